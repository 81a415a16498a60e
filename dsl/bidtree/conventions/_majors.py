"""Raises of an opening of one of a major, and the forcing 1NT."""

from bidtree import CLUBS, HEARTS, MAJORS, MINORS, SPADES, SUITS, Strain, bid, convention, when
from bidtree.conventions._arguments import higher_than, our_suit
from bidtree.conventions._ladder import at, cheapest, game_in, is_below, suits_but


@convention("Jacoby 2NT")
def jacoby_2nt(major: Strain) -> None:
    """2NT raises `major` to game and asks opener for shortness. By Oswald Jacoby.

    For example:

        with bid("1S", "12-21 points, 5+♠"):
            jacoby_2nt(SPADES)
    """
    our_suit("major", major, MAJORS)
    with bid("2N", f"13+ points, 4+{major}, game forcing", alert=True):
        answers = {
            at(3, major): "18+ points, no singleton or void",
            "3N": "15-17 points, no singleton or void",
        }
        for suit in suits_but(major):
            answers[at(3, suit)] = f"singleton or void in {suit.plural}"
            if suit < major:
                answers[at(4, suit)] = f"a good five-card {suit.name} suit"
        for answer, shown in answers.items():
            with bid(answer, shown, alert=True):
                bid(f"3{major}", "slam interest, asks for a control bid", if_legal=True)
                _control_bids(answer, major, suits_but(major))
                bid(f"4{major}", "minimum or wasted values, to play")
        bid(f"4{major}", "minimum, no singleton or void", alert=True)


def _control_bids(over: str, trump: Strain, suits: list[Strain]) -> None:
    for suit in suits:
        if is_below(call := cheapest(suit, over), game_in(trump)):
            bid(call, f"control in {suit.plural}, slam interest")


def bergen_raises(major: Strain, *, reverse: bool = False) -> None:
    """With four trumps, 3♣ is constructive, 3♦ invites and the jump raise is weak.

    By Marty Bergen. `reverse` exchanges 3♣ and 3♦.

        with bid("1H", "12-21 points, 5+♥"):
            bergen_raises(HEARTS)
    """
    our_suit("major", major, MAJORS)
    raises = [
        f"7-10 points, four {major.plural}, constructive",
        f"10-12 points, four {major.plural}, invitational",
    ]

    @convention("Reverse Bergen raises" if reverse else "Bergen raises")
    def write() -> None:
        for call, shown in zip(("3C", "3D"), raises[::-1] if reverse else raises, strict=True):
            with bid(call, shown, alert=True):
                if call == "3C":
                    with bid("3D", "artificial game try", alert=True):
                        bid(f"3{major}", "minimum")
                        bid(f"4{major}", "maximum")
                bid(f"3{major}", "to play")
                bid(f"4{major}", "to play")
        with bid(f"3{major}", f"0-6 points, four {major.plural}, preemptive", alert=True):
            bid(f"4{major}", "to play")

    write()


@convention("Splinters")
def splinters(opened: Strain, responded: Strain | None = None) -> None:
    """A double jump in a new suit raises partner to game, with a singleton or void in that suit.

    By Dorothy Hayden Truscott and, apart, David Cliff. Given the suit `opened`, these are
    responses. Given the major `responded` at the one level too, they are opener's rebids.

        with bid("1D", "12-21 points, 3+♦"):
            splinters(DIAMONDS)
            with bid("1S", "6+ points, 4+♠, forcing"):
                splinters(DIAMONDS, SPADES)
    """
    trump = our_suit("opened", opened, SUITS if responded is None else SUITS[:3])
    if responded is not None:
        trump = our_suit("responded", responded, higher_than(opened, MAJORS))
    support = f"4+{trump}" if trump in MAJORS else f"5+{trump}, no four-card major"
    for short in suits_but(opened, trump):
        call = cheapest(short, at(1, trump), jump=2)
        meaning = f"{support}, singleton or void in {short.plural}, game forcing"
        with bid(call, meaning, alert=True):
            if trump in MINORS:
                bid("3N", f"{short.plural} well stopped, to play", if_legal=True)
                bid(f"4{trump}", "slam interest, forcing")
            _control_bids(call, trump, suits_but(trump, short))
            bid(game_in(trump), "minimum or wasted values, to play")


def drury(major: Strain, *, reverse: bool = True, two_way: bool = False) -> None:
    """A passed hand's 2♣ is a limit raise that lets a light opener stop low. By Douglas Drury.

    With `reverse`, as most now play, opener's return to `major` is the weak rebid; without it, 2♦
    is. With `two_way`, 2♣ shows three trumps and 2♦ four. It applies only to a passed hand.

        with bid("1S", "12-21 points, 5+♠"):
            bid("2C", "10+ points, 4+♣, forcing")
            drury(SPADES)
    """
    our_suit("major", major, MAJORS)
    names = ("Drury", "Reverse Drury", "Two-way Drury", "Two-way reverse Drury")
    light = "a light opening, no game interest"

    @convention(names[2 * bool(two_way) + bool(reverse)])
    def write() -> None:
        trumps = f"three {major.plural}" if two_way else f"3+{major}"
        with bid("2C", f"10-12 points, {trumps}, invitational", alert=True):
            if reverse:
                with bid("2D", "artificial, a full opening, game interest", alert=True):
                    bid(f"2{major}", "minimum")
                    bid(f"3{major}", "maximum, invitational")
                bid(f"2{major}", light, alert=True)
            else:
                with bid("2D", f"artificial, {light}", alert=True):
                    bid(f"2{major}", "to play")
                bid(f"2{major}", "a full opening, not forcing")
            _other_drury_rebids(major)
        if two_way:
            with bid("2D", f"10-12 points, 4+{major}, invitational", alert=True):
                bid(f"2{major}", light, alert=True)
                bid(f"3{major}", "a full opening, invitational")
                _other_drury_rebids(major)

    with when(passed=True):
        write()


def _other_drury_rebids(major: Strain) -> None:
    if major == SPADES:
        bid("2H", "4+♥, forcing")
    bid(f"4{major}", "to play")


def forcing_1nt(major: Strain, *, semi_forcing: bool = False) -> None:
    """1NT over `major` covers most hands short of a game force. From the Roth-Stone system.

    With `semi_forcing`, opener may pass a balanced minimum.

        with bid("1S", "12-21 points, 5+♠"):
            forcing_1nt(SPADES)
    """
    our_suit("major", major, MAJORS)
    status = "semi-forcing" if semi_forcing else "forcing"
    denies = ", not four spades" if major == HEARTS else ""

    @convention(f"{status.capitalize()} 1NT")
    def write() -> None:
        with bid("1N", f"6-12 points{denies}, {status}", announce=status):
            if semi_forcing:
                bid("P", "minimum, balanced")
            for second in (suit for suit in SUITS if suit < major):
                _second_suit(major, second)
                bid(f"3{second}", f"19-21 points, 4+{second}, game forcing")
            with bid(f"2{major}", f"12-15 points, 6+{major}"):
                bid("2N", "11-12 points, invitational")
                bid(f"3{major}", f"10-12 points, 2+{major}, invitational")
                bid(f"4{major}", f"limit raise with three {major.plural}, to play")
            if major == HEARTS:
                bid("2S", "17+ points, four spades, forcing")
            bid("2N", "18-19 balanced, invitational")
            bid(f"3{major}", f"16-18 points, 6+{major}, invitational")
            bid(f"4{major}", "to play")

    write()


def _second_suit(major: Strain, second: Strain) -> None:
    length = f"3+{second}" if second in MINORS else "4+♥"
    if major == HEARTS and second == CLUBS:
        length += " (two with 4=5=2=2)"
    with bid(f"2{second}", f"12-18 points, {length}, not forcing"):
        bid("P", f"6-9 points, prefers {second.plural}")
        for own in (suit for suit in SUITS if second < suit < major):
            bid(f"2{own}", f"6-9 points, 5+{own}, to play")
        for own in (suit for suit in SUITS if suit < second):
            bid(f"3{own}", f"6-9 points, 6+{own}, to play")
        bid(f"2{major}", f"6-10 points, usually a doubleton {major.name}")
        bid("2N", "11-12 points, invitational")
        bid(f"3{second}", f"10-12 points, {5 if second in MINORS else 4}+{second}, invitational")
        bid(f"3{major}", f"10-12 points, three {major.plural}, invitational")


@convention("Help-suit game tries")
def help_suit_game_tries(major: Strain) -> None:
    """After a raise to two of `major`, a new suit invites game if partner can help in that suit.

    For example:

        with bid("1H-2H", "6-10 points, 3+♥"):
            help_suit_game_tries(HEARTS)
    """
    our_suit("major", major, MAJORS)
    for suit in suits_but(major):
        with bid(f"+{suit}", f"game try, 3+{suit}, asks for help in the suit"):
            bid(f"3{major}", f"no help in {suit.plural}, or a bare minimum")
            bid(f"4{major}", f"honours or shortness in {suit.plural}, or a maximum")
