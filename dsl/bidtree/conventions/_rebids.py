"""Artificial second bids by responder."""

from bidtree import CLUBS, HEARTS, MAJORS, MINORS, NOTRUMP, SPADES, SUITS, Strain, bid, convention
from bidtree.conventions._arguments import (
    higher_than,
    notrump_level,
    our_suit,
)
from bidtree.conventions._ladder import at, cheapest, level_of, suits_but


@convention("New minor forcing")
def new_minor_forcing(opened: Strain, responded: Strain, *, over: str = "1N") -> None:
    """After opener's notrump rebid, the unbid minor asks about the majors.

    `responded` is a major, and `over` is the rebid: 1N or 2N. After 1♥-1♠ the ask is in clubs.

        with bid("1D-1S-1N", "12-14 balanced"):
            new_minor_forcing(DIAMONDS, SPADES)
    """
    our_suit("opened", opened, SUITS[:3])
    major = our_suit("responded", responded, higher_than(opened, MAJORS))
    level = notrump_level(over, "1N", "2N") + 1
    new = opened.other if opened in MINORS else CLUBS
    strength = "invitational or better" if level == 2 else "game forcing"
    with bid(at(level, new), f"artificial, usually five {major.plural}, {strength}", alert=True):
        neither = f"doubleton {major.name}"
        if opened in MINORS:
            # The cheaper major comes first, so the dearer denies it.
            rest = f"may have three {major.plural}" if major.other < major else "not three hearts"
            with bid(at(level, major.other), f"four {major.other.plural}, {rest}"):
                if level == 2:
                    bid("2N", "invitational")
                    bid(f"3{major.other}", f"four {major.other.plural}, invitational")
                bid("3N", "not forcing")
                bid(f"4{major.other}", "to play")
            neither += f", not four {major.other.plural}"
        if level == 3:
            with bid(f"3{major}", f"three {major.plural}"):
                bid("3N", f"only four {major.plural}, to play")
                bid(f"4{major}", "to play")
            bid("3N", neither)
            return
        with bid(f"2{major}", f"minimum, three {major.plural}"):
            bid("P", "invitational values")
            bid(f"3{major}", f"5+{major}, slam try")
            bid(f"4{major}", "to play")
        with bid("2N", f"minimum, {neither}"):
            bid("P", "invitational values")
            bid(f"3{major}", f"6+{major}, game forcing")
            bid("3N", "to play")
        with bid(f"3{major}", f"maximum, three {major.plural}, game forcing"):
            bid(f"4{major}", "to play")
        bid("3N", f"maximum, {neither}")


@convention("Two-way new minor forcing")
def two_way_new_minor_forcing(opened: Strain, responded: Strain) -> None:
    """After a 1NT rebid, 2♣ starts every invitation and 2♦ every game force.

    For example:

        with bid("1C-1H-1N", "12-14 balanced"):
            two_way_new_minor_forcing(CLUBS, HEARTS)
    """
    our_suit("opened", opened, SUITS[:3])
    _two_way_checkback(
        opened, our_suit("responded", responded, higher_than(opened, SUITS)), NOTRUMP
    )


@convention("XYZ")
def xyz(opened: Strain, responded: Strain, rebid: Strain) -> None:
    """After any three bids at the one level, 2♣ starts every invitation and 2♦ every game force.

    `rebid` is a suit or `NOTRUMP`.

        with bid("1C-1H-1S", "4♠"):
            xyz(CLUBS, HEARTS, SPADES)
    """
    our_suit("opened", opened, SUITS[:3])
    our_suit("responded", responded, higher_than(opened, SUITS))
    our_suit("rebid", rebid, higher_than(responded, (*SUITS, NOTRUMP)))
    _two_way_checkback(opened, responded, rebid)


def _two_way_checkback(opened: Strain, responded: Strain, rebid: Strain) -> None:
    # What responder, and then opener, shows by bidding each major at the two level.
    invites = {opened: f"three {opened.plural}", responded: f"5+{responded}"}
    answers = {opened: f"good {opened.plural}", responded: f"three {responded.plural}"}
    answers[rebid] = f"five {rebid.plural} and longer {opened.plural}"
    if responded == SPADES and opened in MINORS:
        invites[HEARTS] = "5+♠ and 4+♥"
        bid("2H", "weak, 5+♠ and 4+♥, not forcing")
    if rebid in MAJORS:
        bid(f"2{rebid}", f"weak, four {rebid.plural}, not forcing")
    with bid("2C", "asks for 2♦: weak with diamonds, or any invitation", alert=True):
        with bid("2D", "forced", alert=True):
            bid("P", "weak, to play in diamonds")
            for major in MAJORS:
                shown = invites.get(major, f"four {major.plural}")
                bid(f"2{major}", f"{shown}, invitational")
            bid("2N", "balanced, invitational")
            bid("3m", "natural, invitational")
            if responded in MAJORS:
                bid(f"3{responded}", f"6+{responded}, invitational")
    with bid("2D", "artificial, game forcing", alert=True):
        for major in MAJORS:
            bid(f"2{major}", answers.get(major, f"four {major.plural}"))
        bid("2N", "nothing to show in the majors")
        for minor in MINORS:
            length = {opened: "5+", responded: "3+"}.get(minor, "4+")
            bid(f"3{minor}", f"{length}{minor}")
    with bid("2N", "asks for 3♣: weak with clubs", alert=True):
        with bid("3C", "forced", alert=True):
            bid("P", "to play")
    if responded in MAJORS:
        bid(f"2{responded}", f"weak, 5+{responded}, to play")
        bid(f"3{responded}", f"6+{responded}, a good suit, slam try")


def fourth_suit_forcing(
    opened: Strain, responded: Strain, rebid: Strain, *, to_game: bool = True
) -> None:
    """When we have bid three suits without a jump, the fourth is artificial. By Norman Squire.

    It forces `to_game`, or else for one round. After 1♣-1♦-1♥, 1♠ is left to be natural, and the
    artificial bid is 2♠, a jump that always forces to game.

        with bid("1H-1S-2C", "4+♣"):
            fourth_suit_forcing(HEARTS, SPADES, CLUBS)
    """
    our_suit("opened", opened, SUITS)
    our_suit("responded", responded, suits_but(opened))
    our_suit("rebid", rebid, suits_but(opened, responded))
    [fourth] = suits_but(opened, responded, rebid)
    call = cheapest(fourth, cheapest(rebid, cheapest(responded, at(1, opened))))
    one_round = not to_game and call != "1S"
    if call == "1S":
        call = "2S"
    force = "forcing for one round" if one_round else "game forcing"

    @convention("Fourth suit forcing " + ("to game" if to_game else "for one round"))
    def write() -> None:
        with bid(call, f"fourth suit, may be artificial, {force}", alert=True):
            support = f"three {responded.plural}" if responded in MAJORS else f"3+{responded}"
            bid(f"+{responded}", support)
            bid(f"+{opened}", f"extra length in {opened.plural}, or nothing else to show")
            bid(f"+{rebid}", f"5+{rebid}")
            if level_of(call) == 2 and one_round:
                bid("2N", f"minimum, a {fourth.name} stopper")
                bid("3N", f"extra values, a {fourth.name} stopper")
            else:
                bid("+N", f"a {fourth.name} stopper")
            if level_of(call) == 2:
                bid(f"3{fourth}", f"four {fourth.plural}")

    write()
