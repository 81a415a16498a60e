"""The second round after one of a suit. The kind of rebid fixes its range, whatever the suits."""

from bidtree import HEARTS, MAJORS, SUITS, Strain, bid, note
from bidtree.conventions import fourth_suit_forcing


def unbid(*named: Strain) -> list[Strain]:
    return [suit for suit in SUITS if suit not in named]


def games(*named: Strain) -> None:
    bid("3N", "to play")
    for suit in named:
        if suit in MAJORS:
            bid(f"4{suit}", "to play")


def after_one_over_one(opened: Strain, responded: Strain) -> None:
    with bid("1N", "13-15 points, balanced"):
        after_notrump_rebid(opened, responded)
    with bid("2N", "18-19 balanced, not forcing"):
        bid(f"3{responded}", f"5+{responded}, game forcing")
        games(responded)

    trumps = f"four {responded.plural} or a good three" if responded in MAJORS else f"4+{responded}"
    with bid(f"2{responded}", f"13-15 points, {trumps}"):
        bid("2N", "11-12 points, invitational")
        bid(f"3{responded}", "11-12 points, invitational")
        bid("+y", "11+ points, natural, forcing")
        games(responded)
    with bid(f"3{responded}", f"16-18 points, four {responded.plural}, invitational"):
        games(responded)
    if responded in MAJORS:
        bid(f"4{responded}", f"19-21 points, four {responded.plural}")

    with bid(f"2{opened}", f"13-15 points, usually 6+{opened}"):
        bid(f"2{responded}", f"6-10 points, 6+{responded}, to play")
        bid("+y", "11+ points, natural or a stopper, forcing")
        invitations(opened, responded)
    with bid(f"3{opened}", f"16-18 points, 6+{opened}, invitational"):
        bid(f"3{responded}", f"5+{responded}, game forcing")
        games(opened, responded)
    game = f"4{opened}" if opened in MAJORS else "3N"
    bid(game, f"19-21 points, a good 6+{opened}")

    for suit in unbid(opened, responded):
        if opened < suit < responded:
            with bid(f"2{suit}", f"reverse: 16+ points, 4+{suit}, longer {opened.plural}, forcing"):
                after_reverse(opened, responded, suit)
        else:
            with bid(f"+{suit}", f"13-18 points, 4+{suit}, not forcing"):
                after_second_suit(opened, responded, suit)
            bid(f"++{suit}", f"19-21 points, 4+{suit}, game forcing")


def invitations(opened: Strain, responded: Strain) -> None:
    bid("2N", "11-12 points, invitational")
    bid(f"3{opened}", f"11-12 points, {opened.name} support, invitational")
    bid(f"3{responded}", f"11-12 points, 6+{responded}, invitational")
    games(opened, responded)


def after_notrump_rebid(opened: Strain, responded: Strain) -> None:
    note("To force, responder must reverse or jump shift, which commits us to game.")
    bid(f"2{opened}", f"6-10 points, {opened.name} support, to play")
    bid(f"2{responded}", f"6-10 points, 5+{responded}, to play")
    for suit in unbid(opened, responded):
        if suit > responded:
            bid(f"2{suit}", f"reverse: four {suit.plural}, longer {responded.plural}, game forcing")
        else:
            bid(f"2{suit}", f"5+{responded} and 4+{suit}, not forcing")
            bid(f"3{suit}", f"4+{suit}, game forcing")
    invitations(opened, responded)


def after_second_suit(opened: Strain, responded: Strain, second: Strain) -> None:
    bid("P", f"6-10 points, prefers {second.plural}")
    bid(f"2{opened}", "6-10 points, preference, to play")
    bid(f"2{responded}", f"6-10 points, usually six {responded.plural}, to play")
    if second > responded:
        bid("1N", "6-10 points, not forcing")
        bid(f"2{second}", f"6-10 points, four {second.plural}")
    if second == HEARTS and second > responded:
        bid("1S", "four spades, forcing")
    bid(f"3{second}", f"11-12 points, 4+{second}, invitational")
    if second in MAJORS:
        bid(f"4{second}", "to play")
    invitations(opened, responded)
    fourth_suit_forcing(opened, responded, second, to_game=False)


def after_reverse(opened: Strain, responded: Strain, second: Strain) -> None:
    bid(f"2{responded}", f"5+{responded}, may be minimum")
    bid("2N", "6-8 points, the unbid suit stopped")
    bid(f"3{opened}", "6-8 points, preference")
    bid(f"3{second}", f"6-8 points, four {second.plural}")
    games(second)
    fourth_suit_forcing(opened, responded, second)


def after_two_over_one(opened: Strain, responded: Strain) -> None:
    note("Responder promises another bid, unless opener goes straight to game.")
    with bid(f"2{opened}", f"13-15 points, 5+{opened}, forcing"):
        bid("2N", "10-11 points, invitational")
        bid(f"3{responded}", f"10-11 points, 6+{responded}, invitational")
        bid(f"3{opened}", f"10-11 points, {opened.name} support, invitational")
        bid("+y", "natural or a stopper, forcing")
        games(opened)
    with bid("2N", "13-15 points, balanced, forcing"):
        bid(f"3{responded}", f"10-11 points, 6+{responded}, not forcing")
        bid(f"3{opened}", f"{opened.name} support, game forcing")
        games(opened, responded)
    bid(f"3{opened}", f"16+ points, 6+{opened}, game forcing")
    bid(f"3{responded}", f"{3 if responded == HEARTS else 4}+{responded}, forcing")
    bid("3N", "18-19 balanced")

    for suit in unbid(opened, responded):
        if responded < suit < opened:
            with bid(f"2{suit}", f"13-18 points, 4+{suit}, forcing"):
                bid(f"2{opened}", f"11-12 points, doubleton {opened.name}, not forcing")
                bid("2N", "10-11 points, invitational")
                bid(f"3{responded}", f"10-11 points, 6+{responded}, invitational")
                bid(f"3{suit}", f"10-11 points, four {suit.plural}, invitational")
                bid(f"3{opened}", f"3+{opened}, game forcing")
                games(opened, suit)
                fourth_suit_forcing(opened, responded, suit)
            bid(f"3{suit}", f"19-21 points, 4+{suit}, game forcing")
        else:
            bid(f"+{suit}", f"16+ points, 4+{suit}, game forcing")


def after_one_notrump(opened: Strain) -> None:
    bid("P", "minimum, balanced")
    bid(f"2{opened}", f"13-15 points, 6+{opened}")
    bid("2N", "18-19 balanced, invitational")
    bid(f"3{opened}", f"16-18 points, 6+{opened}, invitational")
    bid("3N", "to play")
    if opened in MAJORS:
        bid(f"4{opened}", f"19-21 points, 6+{opened}")
    for suit in unbid(opened):
        if suit < opened:
            with bid(f"2{suit}", f"13-18 points, 4+{suit}, not forcing"):
                bid("P", f"prefers {suit.plural}")
                bid(f"2{opened}", "preference, to play")
                bid(f"3{suit}", f"maximum, 4+{suit}, invitational")
            bid(f"3{suit}", f"19-21 points, 4+{suit}, game forcing")
        else:
            bid(f"2{suit}", f"reverse: 16+ points, 4+{suit}, longer {opened.plural}, forcing")
