"""Two-suited overcalls, and a defence to one."""

from bidtree import DIAMONDS, HEARTS, MAJORS, MINORS, SUITS, Strain, bid, convention
from bidtree.conventions._arguments import our_suit, require, their_bid_suit
from bidtree.conventions._ladder import at, cheapest, game_in, is_below, suits_but


def _two_suiter(name: str, strength: str, shape: str) -> str:
    return f"{name}: {strength}, {shape}" if strength else f"{name}: {shape}"


@convention("Michaels")
def michaels(their_suit: Strain, *, level: int = 1, strength: str = "") -> None:
    """A cue bid of their minor shows both majors; of their major, the other one and a minor.

    By Mike Michaels. `level` is that of their opening, up to 3. `strength`, such as
    `"8+ points"`, goes into the meaning.

        for suit in SUITS:
            with bid(f"(1{suit})", "natural"):
                michaels(suit)
    """
    their_bid_suit(their_suit, SUITS)
    cue = at(require("level", level, (1, 2, 3)) + 1, their_suit)
    majors = [major for major in MAJORS if major != their_suit]
    shape = "5+♥ and 5+♠" if their_suit in MINORS else f"5+{majors[0]} and a five-card minor"
    with bid(cue, _two_suiter("Michaels", strength, shape)):
        for major in majors:
            preference = cheapest(major, cue)
            bid(preference, "preference, to play")
            if is_below(jump := cheapest(major, cue, jump=1), game_in(major)):
                bid(jump, f"4+{major}, preemptive")
            if is_below(preference, game_in(major)):
                bid(game_in(major), "to play")
        if level == 1:
            bid(f"3{their_suit}", "a fit, game or slam interest, forcing")
        bid("3N", "to play", if_legal=True)
        if their_suit in MAJORS:
            with bid("2N" if level == 1 else "4N", "asks for the minor", alert=True):
                bid("+m", "5+m")


@convention("Leaping Michaels")
def leaping_michaels(their_suit: Strain) -> None:
    """Over their weak two, four of a minor shows a strong 5-5 with that minor and a major.

    Over 2♦, 4♦ shows both majors.

        with bid("(2H)", "weak two"):
            leaping_michaels(HEARTS)
    """
    their_bid_suit(their_suit, SUITS[1:])
    if their_suit == DIAMONDS:
        with bid("4C", "5+♣ and a five-card major, game forcing", alert=True):
            with bid("4D", "asks for the major", alert=True):
                bid("4M", "5+M")
            bid("5C", "to play")
        with bid("4D", "5+♥ and 5+♠, game forcing", alert=True):
            bid("4M", "preference, to play")
        return
    major = their_suit.other
    for minor in MINORS:
        with bid(f"4{minor}", f"5+{minor} and 5+{major}, game forcing", alert=True):
            bid(f"4{major}", "preference, to play")
            bid(f"4{their_suit}", "a fit, slam try")
            bid(f"5{minor}", "preference, to play")


@convention("Unusual 2NT")
def unusual_2nt(their_suit: Strain, *, strength: str = "") -> None:
    """A jump to 2NT over their one-bid shows the two lowest unbid suits. By Alvin Roth.

    `strength`, such as `"weak or very strong"`, goes into the meaning.

        with bid("(1S)", "natural"):
            unusual_2nt(SPADES)
    """
    low, high, _ = suits_but(their_bid_suit(their_suit, SUITS))
    with bid("2N", _two_suiter("unusual", strength, f"5+{low} and 5+{high}")):
        for suit in (low, high):
            bid(f"3{suit}", "preference, to play")
            if suit != HEARTS:
                bid(f"4{suit}", f"4+{suit}, preemptive")
            bid(game_in(suit), "to play")
        bid(f"3{their_suit}", "a fit, game or slam interest, forcing")
        bid("3N", "to play")


@convention("Unusual over unusual")
def unusual_over_unusual(major: Strain) -> None:
    """When their 2NT over our `major` shows the minors, 3♣ is good with hearts and 3♦ with spades.

    For example:

        with bid("1S-(2N)", "both minors"):
            unusual_over_unusual(SPADES)
    """
    other = our_suit("major", major, MAJORS).other
    bid("X", "10+ points, can double at least one minor for penalty")
    with bid(f"3{major.paired}", f"3+{major}, limit raise or better", alert=True):
        bid(f"3{major}", "minimum, not forcing")
        bid(f"4{major}", "to play")
    with bid(f"3{other.paired}", f"5+{other}, game forcing", alert=True):
        bid(f"3{major}", f"6+{major}")
        bid(f"3{other}", f"3+{other}")
        bid("3N", "both minors stopped")
    bid(f"3{major}", f"7-9 points, 3+{major}, competitive")
    bid(f"3{other}", f"7-10 points, 6+{other}, not forcing", alert=True)
    bid(f"4{major}", "to play")
