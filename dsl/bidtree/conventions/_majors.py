"""Raises of an opening of one of a major, and the forcing 1NT."""

from bidtree import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    MAJORS,
    MINORS,
    SPADES,
    SUITS,
    Strain,
    bid,
    convention,
    prefer,
    when,
)
from bidtree.conventions._arguments import amend, giving_way, higher_than, our_suit
from bidtree.conventions._ladder import at, cheapest, game_in, is_below, suits_but
from bidtree.conventions._rows import (
    GAME,
    artificial,
    choose_game,
    show_controls,
    sign_off,
)

_LIGHT_OPENING, _FULL_OPENING = "at most 12 points", "13-15 points"


@convention("Jacoby 2NT")
def jacoby_2nt(major: Strain) -> None:
    """2NT raises `major` to game and asks opener for shortness. By Oswald Jacoby.

    For example:

        with bid("1S", "12-21 points, 5+♠"):
            jacoby_2nt(SPADES)
    """
    our_suit("major", major, MAJORS)
    with bid("2N", f"13+ points, 4+{major}, game forcing", alert=True, agrees=major):
        answers = {
            at(3, major): ("18+ points, no singleton or void", ""),
            "3N": ("15-17 points, no singleton or void", ""),
        }
        for suit in suits_but(major):
            answers[at(3, suit)] = f"singleton or void in {suit.plural}", ""
            if suit < major:
                good = f"5+{suit}, two of the top three in {suit}"
                answers[at(4, suit)] = f"a good five-card {suit.name} suit", good
        for answer, (shown, shows) in answers.items():
            with bid(answer, shown, alert=True, shows=shows):
                if is_below(answer, at(3, major)):
                    meaning = "slam interest, asks for a control bid"
                    with bid(f"3{major}", meaning, shows="together 27+"):
                        sign_off(major)
                show_controls(answer, major, suits_but(major))
                bid(f"4{major}", "minimum or wasted values, to play")
        shows = "at most 14 points, no singleton or void"
        bid(f"4{major}", "minimum, no singleton or void", alert=True, shows=shows)
        prefer(*(call for call in answers if call[0] == "4"), *(at(3, s) for s in suits_but(major)))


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
            with artificial(call, shown, alert=True, agrees=major):
                if call == "3C":
                    with artificial(
                        "3D", "artificial game try", alert=True, shows="together 22-23"
                    ):
                        bid(f"3{major}", "minimum")
                        bid(f"4{major}", "maximum")
                bid(f"3{major}", "to play", shows="together 0-23")
                bid(f"4{major}", "to play", shows="together 23+")
                prefer(f"4{major}", "3D")
        meaning = f"0-6 points, four {major.plural}, preemptive"
        with bid(f"3{major}", meaning, alert=True, artificial=False):
            bid(f"4{major}", "to play", shows=f"19+ points, or 6+{major}")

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
        # Shortness makes up for a point or two.
        with bid(call, meaning, alert=True, agrees=trump, shows="and together 23+"):
            if trump in MINORS:
                meaning, shows = f"{short.plural} well stopped, to play", f"a {short} stopper"
                bid("3N", meaning, if_legal=True, shows=shows)
                with bid(f"4{trump}", "slam interest, forcing", shows="together 27+"):
                    sign_off(trump)
            show_controls(call, trump, suits_but(trump, short))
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
        with artificial("2C", f"10-12 points, {trumps}, invitational", alert=True, agrees=major):
            if reverse:
                meaning = "artificial, a full opening, game interest"
                with artificial("2D", meaning, alert=True, shows=_FULL_OPENING):
                    bid(f"2{major}", "minimum")
                    bid(f"3{major}", "maximum, invitational")
                bid(f"2{major}", light, alert=True, shows=_LIGHT_OPENING)
            else:
                with artificial("2D", f"artificial, {light}", alert=True, shows=_LIGHT_OPENING):
                    bid(f"2{major}", "to play")
                bid(f"2{major}", "a full opening, not forcing", shows=_FULL_OPENING)
            _other_drury_rebids(major)
        if two_way:
            with artificial(
                "2D", f"10-12 points, 4+{major}, invitational", alert=True, agrees=major
            ):
                bid(f"2{major}", light, alert=True, shows=_LIGHT_OPENING)
                bid(f"3{major}", "a full opening, invitational", shows=_FULL_OPENING)
                _other_drury_rebids(major)

    with when(passed=True):
        write()


def _other_drury_rebids(major: Strain) -> None:
    if major == SPADES:
        with bid("2H", "4+♥, forcing", shows="and 13+ points"), giving_way():
            bid("2S", "minimum")
            bid("3S", "maximum, invitational")
            bid("3H", "4+♥, invitational")
    bid(f"4{major}", "to play", shows="15+ points")
    prefer(f"4{major}", "2H")


def forcing_1nt(major: Strain, *, semi_forcing: bool = False) -> None:
    """1NT over `major` covers most hands short of a game force. From the Roth-Stone system.

    With `semi_forcing`, opener may pass a balanced minimum, as is always so opposite a passed hand.

        with bid("1S", "12-21 points, 5+♠"):
            forcing_1nt(SPADES)
    """
    our_suit("major", major, MAJORS)
    status = "semi-forcing" if semi_forcing else "forcing"
    denies = ", not four spades" if major == HEARTS else ""

    meaning = f"6-12 points{denies}, {status}"
    # A raise to two is better with support and a constructive hand.
    shows = f"and (at most 2{major} or (3{major}, 10+ points))"

    @convention(f"{status.capitalize()} 1NT")
    def write() -> None:
        with bid("1N", meaning, announce=status, shows=shows):
            if semi_forcing:
                bid("P", "minimum, balanced", shows="at most 13, balanced")
            _rebids_over_1nt(major)
        if not semi_forcing:
            with giving_way(), when(passed=True):
                passed = f"6-11 points{denies}, semi-forcing"
                with amend("1N", meaning, passed, announce="semi-forcing", shows=shows):
                    bid("P", "minimum, balanced", shows="at most 13, balanced")
                    _passed_hands_invitations(major)

    write()


def _passed_hands_invitations(major: Strain) -> None:
    """Responder's invitations stop at 11 points, as the 1NT did."""

    def cap(auction: str, least: int, rest: str) -> None:
        points = "11" if least == 11 else f"{least}-11"
        amend(auction, f"{least}-12 points, {rest}", f"{points} points, {rest}")

    limit = f"limit raise with three {major.plural}, to play"
    amend(f"2{major}-4{major}", limit, limit, shows=f"10-11 points, 3{major}")
    cap(f"2{major}-2N", 11, "invitational")
    cap(f"2{major}-3{major}", 10, f"2+{major}, invitational")
    for second in (suit for suit in SUITS if suit < major):
        cap(f"2{second}-2N", 11, "invitational")
        cap(f"2{second}-3{second}", 10, f"{5 if second in MINORS else 4}+{second}, invitational")
        cap(f"2{second}-3{major}", 10, f"three {major.plural}, invitational")


def _rebids_over_1nt(major: Strain) -> None:
    lower = [suit for suit in SUITS if suit < major]
    for second in lower:
        _second_suit(major, second)
        with bid(
            f"3{second}", f"19-21 points, 4+{second}, game forcing", shows=f"19+ points, 4+{second}"
        ):
            choose_game(at(3, second), {second: 4, major: 3})
    with bid(f"2{major}", f"12-15 points, 6+{major}"):
        with bid("2N", "11-12 points, invitational"):
            _accept("3N")
        with bid(f"3{major}", f"10-12 points, 2+{major}, invitational"):
            _accept(f"4{major}", "15+ points")
        meaning = f"limit raise with three {major.plural}, to play"
        bid(f"4{major}", meaning, shows=f"10-12 points, 3{major}")
        prefer(f"4{major}", f"3{major}")
    if major == HEARTS:
        with bid("2S", "17+ points, four spades, forcing"), giving_way():
            bid("2N", "6-7 HCP, not forcing", shows="at most 7")
            bid("3H", "6-7 HCP, 2+♥, not forcing", shows="at most 7, 2+♥")
            bid("3N", "8+ HCP, to play")
            bid("4H", "8+ HCP, three hearts, to play", agrees=HEARTS)
    with bid("2N", "18-19 balanced, invitational"), giving_way():
        bid("3N", "to play", shows=GAME)
        bid(f"4{major}", f"three {major.plural}, to play", agrees=major)
        prefer(f"4{major}", "3N")
    with bid(f"3{major}", f"16-18 points, 6+{major}, invitational"), giving_way():
        bid("3N", f"at most one {major.name}, to play", shows=f"and {GAME}")
        bid(f"4{major}", f"2+{major}, to play", shows=f"and {GAME}")
    bid(f"4{major}", "to play", shows=f"6+{major}, (19+ points or (14+ HCP, at most 4 losers))")
    with giving_way():
        bid("3N", "19-21 balanced, too good to invite")
    jumps = [at(3, second) for second in reversed(lower)]
    heart = ["2H"] if major == SPADES else ["2S"]
    prefer("P", "3N", "2N", *jumps, f"4{major}", f"3{major}", *heart, f"2{major}", "2m")


def _second_suit(major: Strain, second: Strain) -> None:
    length = f"3+{second}" if second in MINORS else "4+♥"
    shape = {CLUBS: "3+♣, ♣ >= ♦, (♣ > ♦ or 3♣)", DIAMONDS: "3+♦, ♦ >= ♣, (♦ > ♣ or 4+♦)"}
    shows = f"12-18 points, {shape.get(second, length)}"
    if major == HEARTS and second == CLUBS:
        length += " (two with 4=5=2=2)"
        shows += ", or 12-18 points, 4=5=2=2"
    with bid(f"2{second}", f"12-18 points, {length}, not forcing", shows=shows):
        shows = f"6-9 points, {second} > {major}"
        bid("P", f"6-9 points, prefers {second.plural}", shows=shows)
        for own in (suit for suit in SUITS if second < suit < major):
            bid(f"2{own}", f"6-9 points, 5+{own}, to play")
        for own in (suit for suit in SUITS if suit < second):
            bid(f"3{own}", f"6-9 points, 6+{own}, to play")
        bid(f"2{major}", f"6-10 points, usually a doubleton {major.name}")
        with bid("2N", "11-12 points, invitational"):
            _accept("3N")
        support = f"{5 if second in MINORS else 4}+{second}"
        with bid(f"3{second}", f"10-12 points, {support}, invitational"):
            _accept("3N" if second in MINORS else "4H")
        with bid(f"3{major}", f"10-12 points, three {major.plural}, invitational", agrees=major):
            _accept(f"4{major}")
        prefer(f"3{major}", f"3{second}", "2N", *(["P"] if second == HEARTS else []), f"2{major}")


def _accept(game: str, shows: str = GAME) -> None:
    with giving_way():
        bid(game, "to play", shows=shows)


@convention("Help-suit game tries")
def help_suit_game_tries(major: Strain) -> None:
    """After a raise to two of `major`, a new suit invites game if partner can help in that suit.

    For example:

        with bid("1H-2H", "6-10 points, 3+♥"):
            help_suit_game_tries(HEARTS)
    """
    our_suit("major", major, MAJORS)
    for suit in suits_but(major):
        meaning = f"game try, 3+{suit}, asks for help in the suit"
        shows = f"3+{suit}, together 21-24"
        with bid(f"+{suit}", meaning, forcing=True, shows=shows):
            helps = f"maximum, or together 22+, (at most 1{suit} or one of the top three in {suit})"
            decline = f"no help in {suit.plural}, or a bare minimum"
            poor = f"minimum, or together 0-21, or 0 of the top two in {suit}"
            bid(f"3{major}", decline, shows=poor)
            bid(f"4{major}", f"honours or shortness in {suit.plural}, or a maximum", shows=helps)
            prefer(f"4{major}", f"3{major}")
