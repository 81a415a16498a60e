"""What the 1♥ and 1♠ openings share."""

from bidtree import HEARTS, Strain, bid, prefer

from .source import minimum_rebid, no_call

LIGHT_OPENING = "The source's summary starts the light opening at 12, but its continuations at 11."


def meaning(major: Strain, minimum: int) -> str:
    return f"{minimum}+ with 5+{major}, or 11+ with 5+{major} and 4+{major.other}; forcing"


def hands(major: Strain, minimum: int) -> str:
    longest = f"{major} >= ♣, {major} >= ♦, " + ("♥ > ♠" if major == HEARTS else "♠ >= ♥")
    return f"5+{major}, {longest}, ({minimum}+ or (11+, 4+{major.other}))"


def responses(major: Strain) -> None:
    other = major.other
    prefer("2N", f"3{major}", f"2{major}", f"2{other}", "2D", "2C")
    denies = "3♥ and at most 3♠" if major == HEARTS else "3♠"
    with bid("1N", f"0-9, at most {denies}, NF"):
        rebids_over_a_weak_response(major)
        minimum_rebid(f"2{major}", f"14-17, 6+{major}, NF")
        bid("2C-2N", "0-5, 5♦ and 5♣", alert=True)

    force = "GF except opposite the light 5-4 opening"
    with bid("2C", f"10+ with ♣, a balanced hand or a {major} fit; {force}", alert=True):
        bid("2D", f"11+, 4+{other}, forcing", alert=True)
        bid(f"2{major}", "14+, a one-suiter or ♣ on the side, GF")
        bid(f"2{other}", "14+, 4+♦, GF", alert=True)
        bid("2N", "about 18+, most often 5332, GF")
    with bid("2D", f"10+, 5+♦; {force}"):
        with bid(f"2{other}", f"11+, 4+{other}, forcing"):
            bid("2N", "relay, GF", alert=True)

    bid(f"2{major}", f"about 3-6, 3+{major}, NF")
    with bid(
        "2N",
        f"a raise: 5-9 with 4{major}, 7-9 with 3{major}, or 8-11 with a singleton; forcing",
        alert=True,
    ):
        with bid("3C", "about 17+, asks which raise", alert=True):
            bid("3D", f"7-9, 3{major}", alert=True)
        bid("3D", "artificial game try, about 14-16", alert=True)
        bid(f"3{major}", f"11-13, 4+{other}, NF")
        bid(f"4{major}", "to play")
    bid(f"3{major}", f"preemptive: 4+{major} and next to nothing", alert=True, proposed=True)
    bid("4C", f"a {major} fit, a ♦ void and 2-3 controls", alert=True)


def rebids_over_a_weak_response(major: Strain) -> None:
    """Serves 1♥-1♠, 1♥-1NT and 1♠-1NT."""
    with minimum_rebid("2C", "Gazzilli: 14-17 with ♣, or any 18+; forcing", alert=True):
        bid(
            "2D",
            "relay, 6-9",
            alert=True,
            note=f"A minimum opener goes back to 2{major}. We take other rebids to be GF, "
            "though the source does not confirm it.",
        )
        bid(f"2{major}", f"0-5, 2-3{major}, NF")
        if major == HEARTS:
            no_call("most hands of 0-5 that are short in ♥")
    minimum_rebid("2D", "14-17, 4+♦, NF")
    shapes = "5-5 or 6-4" if major == HEARTS else "5-5"
    with bid("2N", f"18+, {shapes}, forcing", alert=True):
        bid("3C", "asks for the second suit", alert=True)
    bid("3m", f"a good 16 or 17, 5{major} and 5m, invitational")
