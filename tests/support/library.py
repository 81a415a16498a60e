"""Every convention in every auction that it accepts, after calls with their usual meanings."""

from itertools import combinations, permutations

from bidtree import MAJORS, MINORS, NOTRUMP, SUITS
from support.conventions import build

NOTRUMP_1, NOTRUMP_2 = ("1N", "15-17 balanced"), ("2N", "20-21 balanced")


def opening(suit):
    return f"1{suit}", f"12-21 points, {5 if suit in MAJORS else 3}+{suit}"


def response(suit):
    return f"+{suit}", f"6+ points, 4+{suit}, forcing"


def theirs(call):
    return f"({call})", "natural"


def after_calls(calls, *statements):
    """A system with these statements after these calls, each given with its meaning."""
    lines = [f"with bid({call!r}, {meaning!r}):" for call, meaning in calls]
    indent = "    " * len(lines)
    lines = ["    " * depth + line for depth, line in enumerate(lines)]
    return build("\n".join([*lines, *(indent + statement for statement in statements)]))


def every_use():
    """The calls so far, and the statement that stands after them."""
    yield from _without_suits()
    for suit in SUITS:
        yield from _with_one_suit(suit)
    for one, other in permutations(SUITS, 2):
        suits, overcalled = f"{one!r}, {other!r}", [theirs(f"1{one}")]
        overcalled.append((f"+{other}", f"8-17 points, 5+{other}"))
        yield overcalled, f"responsive_doubles({suits})"
        for option in (False, True):
            yield overcalled, f"overcall_advances({suits}, new_suit_forcing={option})"
        for option in ("weak", "mixed"):
            statement = f"cue_bid_raises({suits}, jump_raise={option!r})"
            yield [opening(one), theirs(f"+{other}")], statement
        for level in (4, 5):
            raised = [opening(one), (f"2{one}", f"10+ points, 4+{one}")]
            yield raised, f"exclusion_keycard({one!r}, void={other!r}, level={level})"
    for opened, responded in combinations(SUITS, 2):
        yield from _with_two_suits(opened, responded)
    for one, two, three in combinations((*SUITS, NOTRUMP), 3):
        rebid = "12-14 balanced" if three == NOTRUMP else f"12-18 points, 4+{three}"
        yield [opening(one), response(two), (f"1{three}", rebid)], f"xyz{one, two, three}"
    for one, two, three in permutations(SUITS, 3):
        start = [opening(one), response(two), (f"+{three}", f"12-18 points, 4+{three}")]
        for option in (True, False):
            yield start, f"fourth_suit_forcing(*{one, two, three}, to_game={option})"
        if one < three < two:
            start = [*start[:2], (f"2{three}", f"17-21, 4+{three}, 5+{one}, forcing")]
            yield start, f"lebensohl_over_reverses{one, two, three}"


def _without_suits():
    for statement in (
        "stayman(garbage=True, promises_major=False)",
        "jacoby_transfers(both_majors='game forcing', with_texas=True)",
        "minor_suit_transfers(fit_bids='suit')",
        *(f"{name}()" for name in ("two_way_stayman", "minor_suit_relay", "minor_suit_transfers")),
        *(f"{name}()" for name in ("texas_transfers", "notrump_splinters", "stolen_bid_doubles")),
        "gerber()",
    ):
        yield [NOTRUMP_1], statement
    for start in (NOTRUMP_1, NOTRUMP_2):
        over = f"(over={start[0]!r})"
        for name in ("stayman", "jacoby_transfers", "puppet_stayman", "minor_suit_stayman"):
            yield [start], name + over
        yield [start], f"stayman{over}; jacoby_transfers{over}; smolen{over}"
    yield [("3N", "25-27 balanced")], "stayman(over='3N'); jacoby_transfers(over='3N')"
    for style in ("natural", "transfers", "dont"):
        yield [NOTRUMP_1, ("(X)", "penalty")], f"notrump_runout(style={style!r})"
    for negative in ("cheaper minor", "2H"):
        yield [("2C", "22+, artificial, forcing")], f"strong_2c_responses(negative={negative!r})"
    for name in ("flannery", "gambling_3nt", "namyats", "multi_2d"):
        yield [], f"{name}()"
    yield [], "multi_2d(strong='20-21')"
    for name in ("landy", "cappelletti", "dont", "meckwell", "woolsey"):
        yield [("(1N)", "15-17")], f"{name}()"
    yield [opening(SUITS[0])], "walsh()"
    yield [opening(SUITS[0])], "weak_jump_shifts()"
    yield [("(2D)", "Multi")], "against_multi()"
    yield [("(1C)", "16+, artificial")], "mathe()"


def _with_one_suit(suit):
    opened, double = [opening(suit)], ("X", "takeout, 12+ points")
    raised = [*opened, (f"3{suit}", f"10-12 points, 4+{suit}")]
    yield opened, f"splinters({suit!r})"
    yield opened, f"negative_doubles({suit!r}, through='5S')"
    yield [*opened, ("(X)", "takeout")], f"jordan_2nt({suit!r})"
    yield [*opened, (f"(2{suit})", "Michaels")], f"against_michaels({suit!r})"
    yield [theirs(f"1{suit}")], f"unusual_2nt({suit!r})"
    yield [theirs(f"1{suit}"), double], f"responsive_doubles({suit!r}, through='5S')"
    for level in (1, 2, 3):
        bid = theirs(f"{level}{suit}")
        yield [bid], f"michaels({suit!r}, level={level})"
        yield [bid, double], f"takeout_double_advances({suit!r}, level={level})"
    for name in ("blackwood", "grand_slam_force", "control_bids"):
        yield raised, f"{name}({suit!r})"
    for name in ("keycard", "kickback", *["minorwood"] * (suit in MINORS)):
        for kings in ("specific", "number"):
            yield raised, f"{name}({suit!r}, kings={kings!r})"
    if suit in MINORS:
        yield opened, f"inverted_minors({suit!r})"
    else:
        yield from _with_a_major(suit)
    if suit == SUITS[0]:
        return
    for option in (False, True):
        yield opened, f"two_over_one({suit!r}, rebid_shows_six={option})"
    for name in ("ogust", "feature_ask"):
        yield [(f"2{suit}", f"5-10, six {suit.plural}")], f"{name}({suit!r})"
    for fast in ("denies", "shows"):
        yield [NOTRUMP_1, theirs(f"2{suit}")], f"lebensohl({suit!r}, fast={fast!r})"
    yield [theirs(f"2{suit}")], f"leaping_michaels({suit!r})"
    yield [theirs(f"2{suit}"), double], f"lebensohl_over_weak_twos({suit!r})"


def _with_a_major(major):
    opened = [opening(major)]
    raised = [*opened, (f"2{major}", f"6-9 points, 3+{major}")]
    for name in ("jacoby_2nt", "bergen_raises", "drury", "forcing_1nt"):
        yield opened, f"{name}({major!r})"
    yield opened, f"drury({major!r}, reverse=False, two_way=True)"
    for name in ("help_suit_game_tries", "maximal_doubles"):
        yield raised, f"{name}({major!r})"
    yield [*opened, ("(2N)", "minors")], f"unusual_over_unusual({major!r})"
    forced = [*opened, (f"3{major}", f"13+ points, 3+{major}, game forcing")]
    for option in (True, False):
        yield forced, f"serious_3nt({major!r}, serious={option})"


def _with_two_suits(opened, responded):
    start, suits = [opening(opened), response(responded)], f"{opened!r}, {responded!r}"
    weak, strong = [*start, ("1N", "12-14 balanced")], [*start, ("2N", "18-19 balanced")]
    yield weak, f"two_way_new_minor_forcing({suits})"
    yield [theirs(f"1{opened}"), theirs(f"1{responded}")], f"sandwich_notrump({suits})"
    if responded in MAJORS:
        yield start, f"splinters({suits})"
        yield start, f"support_doubles({suits}, through='5S')"
        yield weak, f"checkback({suits})"
        yield weak, f"new_minor_forcing({suits})"
        yield strong, f"new_minor_forcing({suits}, over='2N')"
        yield strong, f"wolff_signoff({suits})"
