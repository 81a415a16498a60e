"""General rules for the auctions that no row covers. Call them last: the first rule wins."""

from bidtree import anywhere, bid, note, prefer, section

FIRST_ROUND = ["1x", "1x 1y/2y/1N"]
"""Uncontested, the response and opener's rebid have rows of their own."""
DECLINED = "1N 2C/2D/2H 2H/2S 2S/2N 3H/3S"
"""The notrump bidder has a fit, but has turned down an invitation."""


def general_rules(*artificial: str) -> None:
    """The `artificial` auctions have their own ways to choose a game."""
    note("""
        Add your points to the least that partner has shown. Game needs about 25, or 28 in a minor,
        and a slam 33. Play in an eight-card major fit if there is one, and otherwise in notrump.
    """)
    with section("With trumps agreed"):
        with_trumps_agreed()
    with section("With no trumps agreed"):
        choosing_a_game(*artificial)


def with_trumps_agreed() -> None:
    with anywhere(trumps="M", game_forced=True, unless="... 3N"):
        bid("4M", "to play", shows="together 0-32")
    with anywhere(trumps="M", game_forced=False, unless=["... 3N", DECLINED]):
        bid("4M", "to play", shows="together 24-32, or together 22-32, singleton or void")
    with anywhere(trumps="m", game_forced=True, contested=False, through="3S"):
        bid("5m", "to play", shows="together 0-32, singleton or void, or together 31-32")
    with anywhere(trumps="m", game_forced=True, unless="... 3N/4M/5M"):
        flat = "no singleton or void, a stopper in their suit"
        bid("3N", "to play", shows=f"together 0-30, {flat}")
        bid("5m", "to play", shows="together 0-32")
        prefer("3N", "5m")
    with anywhere(trumps="m", game_forced=False, unless=["... 3N/4M/5M", "1N 2S/2N ... 3m"]):
        bid("3N", "to play", shows="together 25-32, a stopper in their suit")
        bid("5m", "to play", shows="together 27-32")
        prefer("3N", "5m")
    with anywhere(trumps="x", game_forced=True, through="5S"):
        bid("6x", "to play", shows="together 33+")
    with anywhere("... (2y/3y)", trumps="x", game_forced=False):
        bid("3x", "competing, no invitation", shows="together 9+x, together 0-22")


def choosing_a_game(*artificial: str) -> None:
    elsewhere = [*FIRST_ROUND, *artificial]
    their_major = "... (1M/2M/3M/4M) ..."
    fit = "(together 8+M or 7+M)"
    for we_bid_it in ("1M ...", "1x ... 1M/2M/3M ...", "(1x/2x/3x) 1M/2M/3M ..."):
        with anywhere(we_bid_it, trumps=False, unless=[their_major, "1m 1N ...", *elsewhere]):
            bid("4M", "to play", agrees="M", shows=f"{fit}, together 24-32")
    with anywhere(
        "1x ... 2m/3m ...", game_forced=True, trumps=False, through="3S", unless=elsewhere
    ):
        bid("5m", "to play", shows="together 9+m, together 27-32, singleton or void")
    with anywhere("1x ... 1N/2N", contested=True, trumps=False, unless=elsewhere):
        bid("3N", "to play; partner has the stopper", shows="together 24-32")
    with anywhere("(1x/2x/3x) 1y/2y/3y ... (1z/2z/3z) ...", trumps=False):
        bid("3N", "to play", shows="together 25+, x stopped, z stopped")
    with anywhere("(1x/2x/3x) 1y/2y/3y ...", trumps=False):
        bid("3N", "to play", shows="together 25+, x stopped")

    with anywhere("1x ...", game_forced=True, trumps=False, through="4S", unless=elsewhere):
        bid("3N", "to play", shows="together 0-32")
        bid("6N", "to play", shows="together 33+")
    with anywhere("1x ...", game_forced=False, trumps=False, unless=elsewhere):
        bid("3N", "to play", shows="together 25+, a stopper in their suit")
