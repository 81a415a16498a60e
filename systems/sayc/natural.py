"""Natural bidding, for the auctions that no other agreement covers."""

from bidtree import MAJORS, MINORS, SUITS, Strain, anywhere, bid, note, prefer, section, term

CONVENTIONAL = [
    "1N/2N/3N/2C ...",
    "(1N) ...",
    "(1z) 1N ...",
    "(1z/2z) ... 1N/2N 2C/3C ...",
    "1z (2z/2N) ...",
]
"""Auctions in which a suit may have been bid without being shown, or shown without being bid."""
ANSWER_IS_DUE = [
    "1N (P/X) 2m/2M (P/X)",
    "1N 2S ...",
    "2N 3m/3H",
    "2C 2D 2N 3m/3H",
]
"""After Stayman or a transfer, the notrump bidder does not pick the contract."""
MAJOR_IS_FOUND = ["1N 2C 2M 3M/3oM", "1N 2D/2H ... 3M", "2N 3C 3H 3S", "2C 2D 2M 3M"]
NO_3NT = ["2C 2M/2N", *ANSWER_IS_DUE, *MAJOR_IS_FOUND]
STAYMAN_AFTER_OVERCALL = "(1m/1M/2D/2M) ... 1N/2N 2C/3C"
GAME_IS_REACHED = "... 3N/4M"
PARTNER_DOUBLED = "... X"
PREEMPTER = "2D/2M/3m/3M 2S/2N/3m/3M/3N/4m/4M"
LIMITED = [
    PREEMPTER,
    "1m/1M 1N ...",
    "1y 2y/3y 2z/3y/3z/4y ...",
    "1y 1z 1N/2y/2z 2y/2z/3y/3z/3N/4y/4z",
    "1N 2y 2z 3z/4z",
]
"""The commonest auctions in which a limited hand is to call, and so cannot look for slam."""


def bid_by_us(suit: Strain | str) -> str:
    return f"... 1{suit}/2{suit}/3{suit} ..."


def not_ours(suit: Strain | str) -> list[str]:
    """The auctions in which a bid of this suit may not be natural."""
    return [f"... (1{suit}/2{suit}/3{suit}/4{suit}) ...", *CONVENTIONAL]


def vocabulary() -> None:
    """Words for `shows=`. "Together" adds the least that partner has shown."""
    term("enough for 3NT", "together 25-32")
    term("enough for four of a major", "together 24-32, or together 23-32 and unbalanced")
    term("enough for five of a minor", "together 27-32")
    term("enough for slam", "together 33+")
    term("short of slam", "together 0-32")
    term("a fair suit", "two of the top five in #")
    term("takeout shape", "balanced or 4441 or 5431 or 5440")


def general_rules() -> None:
    note("""
        All of this is common practice. Add your points to the least that partner has shown: about
        25 make game in notrump or a major, 28 in a minor, and 33 a slam. With a point or two
        fewer, invite. Look for eight trumps, in a major first.
    """)
    with section("In a game force"):
        in_a_game_force()
    with section("Games and slams"):
        placing_the_contract()
    with section("Partscores"):
        with_trumps_agreed()
        suits_already_bid()
        new_suits()
        notrump_and_pass()


def in_a_game_force() -> None:
    with anywhere(trumps="M", game_forced=True):
        to_play("4M")
    with anywhere(trumps="m", game_forced=True, unless=GAME_IS_REACHED, through="4S"):
        to_play("5m")
    with anywhere(
        "... 4m", trumps=False, game_forced=True, unless=["... 1N/2N/3N 4m", *not_ours("m")]
    ):
        to_play("5m")
    with anywhere(bid_by_us("x"), trumps=False, game_forced=True, unless=not_ours("x")):
        bid("2x/3x", "support or extra length", shows="together 8+x or 6+x")
    unless = ["2C 2M/2N", "2N 3m/3H", "2C 2D 2N 3m/3H", *MAJOR_IS_FOUND, STAYMAN_AFTER_OVERCALL]
    with anywhere(game_forced=True, unless=unless):
        to_play("3N")
        prefer("4N", "4M", "2M", "3M", "3N", "2m", "3m", "5m")


def to_play(game: str) -> None:
    """The game that any hand may fall back on."""
    term("to play", "short of slam")
    bid(game, "to play")


def placing_the_contract() -> None:
    with anywhere(trumps="M", unless=PREEMPTER):
        bid("4M", "to play", shows="enough for four of a major")
    for trumps, unless in ((False, not_ours("M")), ("m", ["... (1M/2M/3M/4M) ...", "1N/2C ..."])):
        with anywhere(bid_by_us("M"), trumps=trumps, unless=unless):
            bid("4M", "to play", shows="(together 8+M or 7+M), enough for four of a major")
    five = "together 8+m, enough for five of a minor"
    unless = [GAME_IS_REACHED, *not_ours("m")]
    with anywhere(bid_by_us("m"), trumps=False, through="4S", unless=unless):
        bid("5m", "to play", shows=five)
    with anywhere(trumps="m", through="4S", unless=[GAME_IS_REACHED, "1N ...", "2D/3m 3D/4m"]):
        bid("5m", "to play", shows=five)
    with anywhere("... 3M/4M", trumps="M", contested=False, unless=LIMITED):
        poor_trumps = "enough for slam, 0 of the top two in M"
        with bid("5M", "invites slam, asks for good trumps", shows=poor_trumps):
            bid("6M", "two of the top three in M")
    with anywhere("... (4y/5y)", trumps="x", unless="... 4N ..."):
        bid("5x", "to play, or a sacrifice", shows="together 10+x, void in y", if_legal=True)

    with anywhere("... 1N/2N", contested=True):
        bid("3N", "to play", shows="enough for 3NT")
    unless = ["2C", PREEMPTER, *NO_3NT, STAYMAN_AFTER_OVERCALL]
    with anywhere("... 1x/2x/3x/1N/2N/X/XX ...", unless=unless):
        bid("3N", "to play", shows="enough for 3NT, a stopper in their suit")
        prefer("4N", "6M", "6N", "6m", "4M", "3N", "5m")


def with_trumps_agreed() -> None:
    with anywhere("... 2x (P/X)", trumps="x", game_forced=False):
        bid("3x", "invitational", shows="together 22-24")
    with anywhere("... 2M", trumps="M", game_forced=False):
        with bid("+y", "game try, forcing", shows="together 22-23, 4+y"):
            bid("3M", "minimum")
            bid("4M", "maximum")
    with anywhere(trumps="M", contested=False, unless="1N ..."):
        bid("3m/3oM", "values in the suit", shows="together 22-23, 5+#")
        prefer("4M", "3M", "3m/3oM")
    with anywhere("... 2m", trumps="m", game_forced=False, contested=False):
        with bid("+y", "values in y, forcing", shows="together 22+, 4+y, unbalanced"):
            bid("3N", "to play", shows="together 25+, semi-balanced")
            bid("+m", "nothing else to show", shows="3+m")
            prefer("3N")
    with anywhere(trumps="x", game_forced=False, unless=PARTNER_DOUBLED):
        term("to play", "together 0-24, together 9+#")
        bid("3x", "to play")
    with anywhere("... (3y)", trumps="m", game_forced=False):
        bid("4m", "to play", shows="together 0-24, together 10+m")


def suits_already_bid() -> None:
    unless = [PARTNER_DOUBLED, "2x/3x ...", *not_ours("x")]
    with anywhere(bid_by_us("x"), trumps=False, unless=unless):
        term("no game in sight", "together 14-21")
        term("game in sight", "together 22-24")
        fit = "and (together 8+x or 6+x)"
        bid("2x", "support or extra length, no game in sight", shows=fit)
        bid("3x", "support or extra length, game in sight", shows=fit)
    an_answer_is_due = ["... 1N/2N 2C/3C", "(1x) 1N 2y", "(1x) 2N ..."]
    unless = [bid_by_us("x"), *an_answer_is_due, "1N/2N/3N/2C ...", "(1N) ...", "1z (2z/2N) ..."]
    with anywhere("... (1x/2x) ... 1y/2y/3y (P/X/2x)", unless=unless, through="3D"):
        with bid("+x", "cue bid, a strong hand, forcing", artificial=True, shows="together 25+"):
            bid("+N", "x stopped")
            bid("+y", "nothing else to show", shows="3+y")
            prefer("+N")
        prefer("4M", "3N", "+x")


def new_suits() -> None:
    for suit in SUITS:
        unless = [bid_by_us(suit), PARTNER_DOUBLED, *not_ours(suit)]
        with anywhere("... 1m/1M/2m/2M/3m/3M/X ...", trumps=False, unless=unless):
            term("natural", "usually 5+ cards, together 22+")
            if suit in MAJORS:
                bid(f"1{suit}", f"4+{suit}", shows="and together 16+")
            bid(f"2{suit}", "natural", shows=f"and 4+{suit}")
            bid(f"3{suit}", "natural", shows=f"and 4+{suit}, (together 24+ or 6+{suit})")
            if suit in MAJORS:
                bid(f"4{suit}", "to play", shows=f"7+{suit}, enough for four of a major")
            prefer(f"1{suit}", f"2{suit}", *(["3N"] if suit in MINORS else []), f"3{suit}")


def notrump_and_pass() -> None:
    with anywhere("... 1x/2x (P/X/1m/1M/2m/2M)", trumps=False, unless=CONVENTIONAL):
        suitable = "semi-balanced, a stopper in their suit"
        bid("1N", "natural", shows=f"together 17-22, {suitable}", if_legal=True)
        bid("2N", "natural", shows=f"together 23-24, {suitable}")
        prefer("2M", "3M", "1N", "2N")
    with anywhere("... 1N", contested=True):
        bid("2N", "invitational", shows="together 22-24, (semi-balanced or 4441)")
    with anywhere("... (X/1x/2x/3x/4x/1N/2N)", game_forced=False):
        term("nothing to say for now", "usually at most 17 HCP")
        bid("P", "nothing to say for now")
