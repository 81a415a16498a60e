"""Two-suited overcalls, and a defence to one."""

from bidtree import (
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
    term,
)
from bidtree.conventions._arguments import (
    giving_way,
    higher_than,
    our_suit,
    require,
    their_bid_suit,
)
from bidtree.conventions._ladder import at, cheapest, game_in, is_below, suits_but
from bidtree.conventions._rows import GAME, artificial, choose_game, sign_off


def _two_suiter(name: str, strength: str, shape: str) -> str:
    return f"{name}: {strength}, {shape}" if strength else f"{name}: {shape}"


def _enough(strength: str) -> str:
    """For `shows=`: with no range given, shape alone is not enough."""
    return "" if strength else "and 6+ points"


def _limit_preferences() -> None:
    """So that the two-suiter knows how little to expect opposite."""
    for words in ("preference", "asks for the minor"):
        term(words, "usually at most 14 HCP")


def _game_with_a_fit(suit: Strain) -> str:
    return f"5+{suit}, or {3 if suit in MAJORS else 4}+{suit}, 12+ points"


def _ask_for_strength(cue: str, suits: list[Strain]) -> None:
    fit = " or ".join(f"3+{suit}" for suit in suits)
    with artificial(cue, "a fit, game or slam interest, forcing", shows=f"14+ points, {fit}"):
        with giving_way():
            if len(suits) == 1:
                _show_strength_and_minor(cue, suits[0])
            else:
                _show_strength(cue, suits)


def _show_strength_and_minor(cue: str, major: Strain) -> None:
    bid(weak := cheapest(major, cue), "at most 11 HCP")
    if weak == game_in(major):
        with bid("+m", "12+ HCP, 5+m, forcing"):
            bid(weak, "no slam in view, to play", agrees=major)
    else:
        bid(game_in(major), "12+ HCP")


def _for_game(suit: Strain) -> int:
    return 24 if suit in MAJORS else 26


def _show_strength(cue: str, suits: list[Strain]) -> None:
    """The fit may be in either suit, so the cheaper is weak and the other strong."""
    near, far = suits if is_below(*(cheapest(suit, cue) for suit in suits)) else suits[::-1]
    with bid(cheapest(near, cue), "at most 11 HCP"):
        shows = f"{far} > {near}, together 0-{_for_game(far) - 1}"
        bid(cheapest(far, cue), "preference, to play", agrees=far, shows=shows)
        for suit, other in ((near, far), (far, near)):
            shows = f"{suit} >= {other}, together {_for_game(suit)}+"
            bid(game_in(suit), "to play", agrees=suit, shows=shows)
    with bid(cheapest(far, cue), "12+ HCP, game forcing"):
        for suit, other in ((near, far), (far, near)):
            bid(game_in(suit), "preference, to play", agrees=suit, shows=f"{suit} >= {other}")


@convention("Michaels")
def michaels(
    their_suit: Strain, *, level: int = 1, strength: str = "", balancing: bool = False
) -> None:
    """A cue bid of their minor shows both majors; of their major, the other one and a minor.

    By Mike Michaels. `level` is that of their opening, up to 3. `strength`, such as
    `"8+ points"`, goes into the meaning. When we are `balancing`, nobody is left to preempt, so the
    cue bid is sound and partner's jump invites game.

        for suit in SUITS:
            with bid(f"(1{suit})", "natural"):
                michaels(suit)
    """
    their_bid_suit(their_suit, SUITS)
    cue = at(require("level", level, (1, 2, 3)) + 1, their_suit)
    majors = [major for major in MAJORS if major != their_suit]
    shape = "5+♥ and 5+♠" if their_suit in MINORS else f"5+{majors[0]} and a five-card minor"
    strength = strength or ("10+ points" if balancing else "")
    with artificial(cue, _two_suiter("Michaels", strength, shape), shows=_enough(strength)):
        _limit_preferences()
        for major in majors:
            preference = cheapest(major, cue)
            better = f"{major} >= {major.other}" if their_suit in MINORS else f"2+{major}"
            bid(preference, "preference, to play", agrees=major, shows=f"and {better}")
            if is_below(jump := cheapest(major, cue, jump=1), game_in(major)):
                if balancing:
                    bid(jump, f"9-11 points, 3+{major}, invitational", agrees=major)
                else:
                    bid(jump, f"4+{major}, preemptive", agrees=major)
            if is_below(preference, game_in(major)):
                shows = f"3+{major}, {12 if level == 1 else 8}+ points"
                if level == 1 and not balancing:
                    shows = _game_with_a_fit(major)
                bid(game_in(major), "to play", agrees=major, shows=shows)
        if level == 1 and not balancing:  # A hand that passed their opening needs no cue bid.
            _ask_for_strength(at(3, their_suit), majors)
        least = 10 if level > 1 else 15 if balancing else 17
        bid("3N", "to play", if_legal=True, shows=f"{least}+ HCP, a {their_suit} stopper")
        if their_suit in MAJORS:
            ask, shows = "2N" if level == 1 else "4N", f"and at most 2{majors[0]}"
            with artificial(ask, "asks for the minor", alert=True, shows=shows):
                bid("+m", "5+m")


@convention("Leaping Michaels")
def leaping_michaels(their_suit: Strain) -> None:
    """Over their weak two, four of a minor shows a strong 5-5 with that minor and a major.

    Over 2♦, 4♦ shows both majors.

        with bid("(2H)", "weak two"):
            leaping_michaels(HEARTS)
    """
    their_bid_suit(their_suit, SUITS[1:])
    strong = "and at most 5 losers, 13+ HCP"
    if their_suit == DIAMONDS:
        meaning = "5+♣ and a five-card major, game forcing"
        with bid("4C", meaning, alert=True, artificial=False, shows=strong):
            with bid("4D", "asks for the major", alert=True):
                bid("4M", "5+M")
            bid("5C", "to play", shows="3+♣, at most 2♥, at most 2♠")
        with bid("4D", "5+♥ and 5+♠, game forcing", alert=True, shows=strong):
            bid("4M", "preference, to play", agrees="M", shows="M >= oM")
        return
    major = their_suit.other
    for minor in MINORS:
        meaning = f"5+{minor} and 5+{major}, game forcing"
        with bid(f"4{minor}", meaning, alert=True, artificial=False, shows=strong):
            shows = f"3+{major}, or {major} >= {minor}"
            bid(f"4{major}", "preference, to play", agrees=major, shows=shows)
            shows = f"12+ points, (3+{major} or 3+{minor})"
            with artificial(f"4{their_suit}", "a fit, slam try", shows=shows), giving_way():
                bid(f"+{major}" if major == SPADES else f"5{minor}", "nothing extra")
            bid(f"5{minor}", "preference, to play", shows=f"{minor} > {major}")
            prefer(f"4{their_suit}", f"4{major}")


@convention("Unusual 2NT")
def unusual_2nt(their_suit: Strain, *, strength: str = "") -> None:
    """A jump to 2NT over their one-bid shows the two lowest unbid suits. By Alvin Roth.

    `strength`, such as `"weak or very strong"`, goes into the meaning.

        with bid("(1S)", "natural"):
            unusual_2nt(SPADES)
    """
    low, high, _ = suits_but(their_bid_suit(their_suit, SUITS))
    meaning = _two_suiter("unusual", strength, f"5+{low} and 5+{high}")
    with artificial("2N", meaning, shows=_enough(strength)):
        _limit_preferences()
        for suit, other in ((low, high), (high, low)):
            bid(f"3{suit}", "preference, to play", agrees=suit, shows=f"and {suit} >= {other}")
            if suit != HEARTS:
                bid(f"4{suit}", f"4+{suit}, preemptive", agrees=suit)
            bid(game_in(suit), "to play", agrees=suit, shows=_game_with_a_fit(suit))
        _ask_for_strength(at(3, their_suit), [low, high])
        bid("3N", "to play", shows=f"17+ HCP, a {their_suit} stopper")


@convention("Unusual over unusual")
def unusual_over_unusual(major: Strain) -> None:
    """When their 2NT over our `major` shows the minors, 3♣ is good with hearts and 3♦ with spades.

    For example:

        with bid("1S-(2N)", "both minors"):
            unusual_over_unusual(SPADES)
    """
    other = our_suit("major", major, MAJORS).other
    bid(
        "X",
        "10+ points, can double at least one minor for penalty",
        shows="10+ points, (4+♣ or 4+♦)",
    )
    meaning = f"3+{major}, limit raise or better"
    with artificial(f"3{major.paired}", meaning, alert=True, agrees=major, shows="and 10+ points"):
        bid(f"3{major}", "minimum, not forcing", shows="together 0-23")
        bid(f"4{major}", "to play", shows=GAME)
    with bid(f"3{other.paired}", f"5+{other}, game forcing", alert=True):
        with bid(f"3{major}", f"6+{major}"):
            choose_game(at(3, major), {major: 2})
        with bid(f"3{other}", f"3+{other}", agrees=other):
            sign_off(other)
        bid("3N", "both minors stopped")
        with giving_way(), artificial("4C", "artificial, nothing else to show", alert=True):
            choose_game("4C", {major: 2}, other)
    bid(f"3{major}", f"7-9 points, 3+{major}, competitive")
    bid(f"3{other}", f"7-10 points, 6+{other}, not forcing", alert=True, artificial=False)
    bid(f"4{major}", "to play", shows=f"at most 10 HCP, 4+{major}, unbalanced")


@convention("Sandwich notrump")
def sandwich_notrump(their_suit: Strain, their_response: Strain) -> None:
    """When they have bid two suits at the one level, 1NT shows the others, weaker than a double.

    For example:

        with bid("(1C)-P-(1H)", "natural"):
            sandwich_notrump(CLUBS, HEARTS)
    """
    their_bid_suit(their_suit, SUITS[:3])
    require("their_response", their_response, higher_than(their_suit, SUITS))
    low, high = suits_but(their_suit, their_response)
    meaning = f"sandwich: 5-11 HCP, at least 5-4 in {low.plural} and {high.plural}"
    shows = f"5-11, 4+{low}, 4+{high}, (5+{low} or 5+{high})"
    with artificial("1N", meaning, alert=True, shows=shows):
        for suit, other in ((low, high), (high, low)):
            better = f"{suit} >= {other}"
            bid(at(2, suit), "preference, to play", agrees=suit, shows=better)
            bid(at(3, suit), f"4+{suit}, preemptive", agrees=suit, shows=f"and {better}")
            if suit in MAJORS:
                bid(game_in(suit), "to play", agrees=suit, shows=f"4+{suit}, 14+ points")
        prefer(*(at(level, suit) for level in (4, 3, 2) for suit in (high, low)))
