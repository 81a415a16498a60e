"""General rules for the auctions that no row covers. Call them last: the first rule wins."""

from bidtree import MAJORS, MINORS, Strain, anywhere, bid, note, prefer, section

SUIT_OR_NOTRUMP = "... 1x/2x/3x/1N/2N"
"""Partner has just bid below game, and they have passed."""
FIRST_ROUND = ["1z/2z/3z/1N/2N", "1z 1y/2y/1N", "2z 2y/2N"]
"""Uncontested, the response and opener's rebid have rows for every hand."""


def we_bid(suit: Strain) -> str:
    return f"... 1{suit}/2{suit}/3{suit} ..."


def they_bid(suit: Strain) -> str:
    return f"... (1{suit}/2{suit}/3{suit}/4{suit}) ..."


def general_rules(*artificial: str) -> None:
    """In the `artificial` auctions, a suit that we have bid need not be one that we hold."""
    note("""
        Add your points to the least that partner has shown. Game needs about 25, or 28 in a minor,
        and a slam 33. Play in an eight-card major fit if there is one, and otherwise in notrump.
    """)
    with section("With trumps agreed"):
        with_trumps_agreed()
    with section("With no trumps agreed"):
        choosing_a_game(
            *artificial, *FIRST_ROUND, "1N/2N/3N ...", "... (1z) 1N ...", "(1N) ...", "(2z) 2N ..."
        )


def with_trumps_agreed() -> None:
    with anywhere(trumps="M", game_forced=True):
        bid("4M", "to play", shows="together 0-32")
    with anywhere(trumps="M", game_forced=False):
        bid("4M", "to play", shows="together 24-32, or together 22-32, singleton or void")
    with anywhere(trumps="m", game_forced=True, unless="... 3N/4M/5M"):
        bid("3N", "to play", shows="together 0-30, no singleton or void")
        bid("5m", "to play", shows="together 0-32")
        prefer("3N", "5m")
    with anywhere(trumps="m", game_forced=False, unless="... 3N/4M/5M"):
        bid("3N", "to play", shows="together 25-32, a stopper in their suit")
        bid("5m", "to play", shows="together 27-32")
        prefer("3N", "5m")
    with anywhere(trumps="x", through="5S"):
        bid("6x", "to play", shows="together 33+")
    with anywhere("... (2y/3y)", trumps="x", game_forced=False):
        bid("3x", "competing, no invitation", shows="together 9+x, together 0-22")


def choosing_a_game(*artificial: str) -> None:
    for major in MAJORS:
        elsewhere = [they_bid(major), *artificial]
        with anywhere(we_bid(major), trumps=False, unless=elsewhere):
            fit = f"(together 8+{major} or 7+{major})"
            bid(f"4{major}", "to play", agrees=major, shows=f"{fit}, together 24-31")
            bid(f"6{major}", "to play", agrees=major, shows=f"{fit}, together 32+")
        with anywhere(we_bid(major), trumps=False, game_forced=True, unless=elsewhere):
            fit = f"together 8+{major}"
            bid(f"3{major}", "support, sets trumps", agrees=major, shows=f"{fit}, together 29+")
    with anywhere(SUIT_OR_NOTRUMP, trumps=False, game_forced=True, unless=FIRST_ROUND):
        bid("3N", "to play", shows="together 0-32")
    with anywhere(SUIT_OR_NOTRUMP, trumps=False, unless=FIRST_ROUND):
        bid("3N", "to play", shows="together 25-32, a stopper in their suit")
    for minor in MINORS:
        elsewhere = [they_bid(minor), "... 3N/4M/5M", *artificial]
        with anywhere(we_bid(minor), trumps=False, unless=elsewhere, through="4S"):
            bid(f"5{minor}", "to play", shows=f"together 8+{minor}, together 27-32")
    with anywhere("... 1x/2x/3x/4x/1N/2N/3N", trumps=False, unless=[*FIRST_ROUND, "3N"]):
        bid("6N", "to play", shows="together 33+")
        prefer("3M", "6M", "4M", "6N", "3N", "5m")
