"""Answering partner's takeout double or overcall, and raising once they have bid."""

from contextlib import AbstractContextManager, nullcontext
from typing import Literal

from bidtree import (
    HEARTS,
    MAJORS,
    MINORS,
    NOTRUMP,
    SPADES,
    SUITS,
    Strain,
    bid,
    convention,
    prefer,
    when,
)
from bidtree.conventions._arguments import giving_way, our_suit, require, their_bid_suit
from bidtree.conventions._ladder import at, cheapest, game_in, is_below, level_of, suits_but
from bidtree.conventions._rows import (
    GAME,
    NO_GAME,
    artificial,
    choose_game,
    longest,
)

_MINOR_GAME = "together 27+"
_NO_MINOR_GAME = "together 0-26"


@convention("Advances of a takeout double")
def takeout_double_advances(their_suit: Strain, *, level: int = 1) -> None:
    """A suit may be very weak, a jump invites, and only the cue bid forces.

    `level` is that of the bid that partner doubled, up to 3.

        with bid("(1H)-X", "takeout"):
            takeout_double_advances(HEARTS)
    """
    their_bid_suit(their_suit, SUITS)
    doubled = at(require("level", level, (1, 2, 3)), their_suit)
    unbid = sorted(suits_but(their_suit), reverse=True)
    majors = [suit for suit in unbid if suit in MAJORS]
    trumps = f"5+{their_suit}, three of the top five in {their_suit}, or 6+{their_suit}"
    bid("P", f"long, strong {their_suit.plural}, for penalty", shows=trumps)
    # The cue bid over their major preempt passes our best game, so it needs more.
    cue_is_slam_try = level == 3 and their_suit in MAJORS
    games, minor_games, jumps, simple = [], [], {}, {}
    for suit in unbid:
        call, jump = cheapest(suit, doubled), cheapest(suit, doubled, jump=1)
        invites = is_below(jump, game_in(suit)) and is_below(jump, "3N")
        top = 8 if invites or (suit in MAJORS and call != game_in(suit)) else 11
        # A four-card major comes before a longer minor.
        best = _as_long_as(suit, unbid, 3)
        if suit in MAJORS:
            best = f"(({_as_long_as(suit, majors, 4)}) or ({best}))"
        if call == game_in(suit):
            bid(call, f"usually 4+{suit}, to play", shows=best)
            simple[suit] = call
            continue
        weak = "0-11" if top == 11 else "(0-8 or (0-11, 4333))"
        with bid(call, f"0-{top} points, usually 4+{suit}", shows=f"{weak}, {best}"):
            _doublers_rebids(call, suit, their_suit)
        simple[suit] = call
        if invites:
            with bid(jump, f"9-11 points, 4+{suit}, invitational", shows=f"and {best}"):
                with giving_way():
                    _games_opposite_a_jump(suit, their_suit)
            jumps[suit] = jump
        if suit in MAJORS:
            strength = f"12+ points, 5+{suit}" if invites else f"9+ points, 4+{suit}"
            bid(game_in(suit), f"{strength}, to play", shows=f"and {best}")
            games.append(game_in(suit))
        elif cue_is_slam_try:
            bid(
                game_in(suit), f"12+ points, usually 5+{suit}, to play", shows=f"12+ points, {best}"
            )
            minor_games.append(game_in(suit))
    ranges = {1: {"1N": "6-10", "2N": "11-12", "3N": "13-16"}, 2: {"2N": "8-11", "3N": "12-16"}}
    notrumps = ranges.get(level, {"3N": "9-16"})
    for call, points in notrumps.items():
        shows = f"and {', '.join(f'at most 3{major}' for major in majors)}"
        with _where_held(points):
            bid(call, f"{points} HCP, a {their_suit.name} stopper", shows=shows)
    cue = cheapest(their_suit, doubled)
    meaning = "12+ points, artificial, game forcing"
    if cue_is_slam_try:
        meaning = "17+ points, artificial, slam try"
    with artificial(cue, meaning, forcing="game"):
        _answer_cue_bid(cue, their_suit)
    in_majors = [calls[suit] for calls in (jumps, simple) for suit in majors if suit in calls]
    weak_majors = in_majors[-len(majors) :]
    strong = [*games, *in_majors[: -len(majors)]]
    in_minors = [calls[suit] for calls in (jumps, simple) for suit in calls if suit not in MAJORS]
    first = [cue, *strong, *notrumps] if cue_is_slam_try else [*strong, *notrumps, cue]
    prefer("P", *first, *weak_majors, *minor_games, *in_minors)


def _where_held(points: str) -> AbstractContextManager[object]:
    """Keeps a range that would have opened the bidding from a passed hand."""
    least = int(points.rstrip("+").split("-")[0])
    return when(passed=False) if least >= 12 else nullcontext()


def _as_long_as(suit: Strain, others: list[Strain], least: int) -> str:
    longer = (f"{suit} >= {other}" for other in others if other != suit)
    return ", ".join([f"{least}+{suit}", *longer])


def _games_opposite_a_jump(suit: Strain, their_suit: Strain) -> None:
    if suit in MAJORS:
        bid(game_in(suit), f"3+{suit}, to play", shows=f"and {GAME}")
    else:
        bid(game_in(suit), f"4+{suit}, to play", shows=f"and {_MINOR_GAME}")
    bid("3N", f"a {their_suit.name} stopper, to play", shows=f"and {GAME}")
    prefer(*([game_in(suit), "3N"] if suit in MAJORS else ["3N", game_in(suit)]))


def _doublers_rebids(advance: str, suit: Strain, their_suit: Strain) -> None:
    single, jump = cheapest(suit, advance), cheapest(suit, advance, jump=1)
    notrump = cheapest(NOTRUMP, advance)
    new = {cheapest(own, advance): own for own in suits_but(suit, their_suit)}
    with giving_way():
        if is_below(single, game_in(suit)):
            bid(single, f"16-18 points, 4+{suit}, invitational")
            status = "to play" if jump == game_in(suit) else "not forcing"
            bid(jump, f"19-21 points, 4+{suit}, {status}")
        else:
            bid(single, f"18+ points, 4+{suit}, to play")
        for call, own in new.items():
            if call == game_in(own):
                bid(call, f"18+ points, {5 if own in MAJORS else 6}+{own}, to play")
            else:
                bid(call, f"18-21 points, 5+{own}, not forcing")
        if level_of(notrump) < 4:
            bid(notrump, f"19-21 balanced, a {their_suit.name} stopper")
        if level_of(cue := cheapest(their_suit, advance)) < 4:
            with artificial(cue, "22+ points, artificial, forcing"):
                back, positive = cheapest(suit, cue), cheapest(suit, cue, jump=1)
                stopper = f"{their_suit.name} stopper"
                bid(cheapest(NOTRUMP, cue), f"5+ HCP, a {stopper}")
                if suit in MAJORS or is_below(positive, "3N"):
                    shows = f"0-4 HCP, or at most 4{suit}, no {stopper}"
                    bid(back, "0-4 HCP, or nothing else to show", shows=shows)
                    bid(positive, f"5+ HCP, 5+{suit}, no {stopper}")
                else:
                    bid(back, f"0-4 HCP, or no {stopper}")
    prefer(single, jump, *new, notrump, cue)


def _answer_cue_bid(cue: str, their_suit: Strain) -> None:
    suits = sorted(suits_but(their_suit), key=lambda suit: (suit not in MAJORS, suit))
    calls = {cheapest(suit, cue): suit for suit in suits}
    notrump = cheapest(NOTRUMP, cue)
    with giving_way():
        for call, suit in calls.items():
            is_last_resort = level_of(notrump) > 3 and suit == suits[0]
            with bid(call, f"4+{suit}" + ", or nothing else to show" * is_last_resort):
                if is_below(call, game_in(suit)):
                    _go_on_from_a_suit(call, suit, their_suit)
        if level_of(notrump) < 4:
            with bid(notrump, f"a {their_suit.name} stopper, or nothing else to show"):
                choose_game(notrump, {})
    prefer(*calls)


def _go_on_from_a_suit(call: str, suit: Strain, their_suit: Strain) -> None:
    """The cue bidder has no five-card major, and a doubler who bids hearts may have spades too."""
    if not is_below(call, "3N"):
        bid(game_in(suit), "to play", agrees=suit)
        return
    bid(game_in(suit), f"4+{suit}, to play", agrees=suit)
    bid("3N", f"usually a {their_suit.name} stopper, to play")
    if suit == HEARTS and their_suit != SPADES:
        with bid(spades := cheapest(SPADES, call), "four spades, at most three hearts"):
            choose_game(spades, {SPADES: 4})
    prefer("4M", "+S", "3N")


@convention("Advances of an overcall")
def overcall_advances(
    their_suit: Strain, overcalled: Strain, *, new_suit_forcing: bool = False
) -> None:
    """After partner's simple overcall of a one-bid, the cue bid is the good raise.

    The jump cue bid, where it is below three of our suit, is a mixed raise, and the jump raise is
    weak. A new suit is constructive, or with `new_suit_forcing` forces for a round.

        with bid("(1D)-1S", "8-17 points, 5+♠"):
            overcall_advances(DIAMONDS, SPADES)
    """
    their_bid_suit(their_suit, SUITS)
    trump = our_suit("overcalled", overcalled, suits_but(their_suit))
    overcall = cheapest(trump, at(1, their_suit))
    is_low = level_of(overcall) == 1
    raises = []
    if is_below(mixed := cheapest(their_suit, overcall, jump=1), at(3, trump)):
        with artificial(mixed, f"mixed raise: 7-9 points, 4+{trump}", agrees=trump, alert=True):
            _answer_raise(mixed, trump, their_suit, is_limited=True)
        raises.append(mixed)
    raises += _raises(overcall, trump, their_suit, support=3, good=11)
    new = {cheapest(suit, overcall): suit for suit in suits_but(their_suit, trump)}
    for call, suit in new.items():
        points = f"{6 + 2 * level_of(call)}{'+' if new_suit_forcing else '-16'} points"
        meaning = f"{points}, 5+{suit}, {'forcing' if new_suit_forcing else 'not forcing'}"
        with bid(call, meaning, shows=f"and {longest(suit, new.values())}"):
            _answer_new_suit(call, suit, trump, their_suit)
    notrumps = (
        {"1N": "8-11", "2N": "12-14", "3N": "15+"} if is_low else {"2N": "10-12", "3N": "13+"}
    )
    for call, points in notrumps.items():
        with _where_held(points), bid(call, f"{points} HCP, a {their_suit.name} stopper"):
            if call == "2N":
                with giving_way():
                    bid("P", "minimum", shows=NO_GAME)
                    bid("3N", "to play", shows=GAME)
    prefer(*([*raises, *new, *notrumps] if trump in MAJORS else [*new, *notrumps, *raises]))


def _answer_new_suit(advance: str, suit: Strain, overcalled: Strain, their_suit: Strain) -> None:
    support, notrump = cheapest(suit, advance), cheapest(NOTRUMP, advance)
    rebid = cheapest(overcalled, advance)
    with giving_way():
        if suit in MAJORS and is_below(support, game_in(suit)):
            bid(game_in(suit), f"3+{suit}, to play", shows=f"and {GAME}")
        bid(support, f"3+{suit}")
        if level_of(notrump) < 4:
            bid(notrump, f"a {their_suit.name} stopper, no fit", shows=f"a {their_suit} stopper")
        bid(rebid, f"usually 6+{overcalled}, no fit", shows=f"5+{overcalled}, at most 2{suit}")
    prefer(game_in(suit), support, notrump, rebid)


def cue_bid_raises(
    opened: Strain,
    their_suit: Strain,
    *,
    jump_raise: Literal["weak", "mixed"] = "weak",
    support: int | None = None,
) -> None:
    """Over their simple overcall, the cue bid is a limit raise or better.

    That frees the `jump_raise` to be `"weak"`, or `"mixed"`: four trumps and 7-9 points.
    `support` is the fewest trumps for a raise, if not three of a major or four of a minor.

        with bid("1H-(1S)", "natural"):
            cue_bid_raises(HEARTS, SPADES)
    """
    our_suit("opened", opened, SUITS)
    their_bid_suit(their_suit, suits_but(opened))
    is_mixed = require("jump_raise", jump_raise, ("weak", "mixed")) == "mixed"
    overcall = cheapest(their_suit, at(1, opened))
    length = trumps_to_raise(opened, support)

    @convention("Cue-bid and mixed raises" if is_mixed else "Cue-bid raises")
    def write() -> None:
        prefer(*_raises(overcall, opened, their_suit, length, good=10, is_mixed=is_mixed))

    write()


def trumps_to_raise(opened: Strain, support: int | None) -> int:
    return require("support", support, (None, 3, 4, 5)) or (3 if opened in MAJORS else 4)


def _raises(
    over: str, trump: Strain, their_suit: Strain, support: int, good: int, is_mixed: bool = False
) -> list[str]:
    """Writes each raise, and returns them in the order of choice."""
    single, jump = cheapest(trump, over), cheapest(trump, over, jump=1)
    cue = cheapest(their_suit, over)
    # Opposite an opening minor, a major is shown first.
    majors = [major for major in MAJORS if major != their_suit and support > 3 and trump in MINORS]
    shows = "and " + ", ".join(f"at most 3{major}" for major in majors) if majors else ""
    meaning = f"{good}+ points, {support}+{trump}, limit raise or better"
    with artificial(cue, meaning, agrees=trump, shows=shows):
        _answer_raise(cue, trump, their_suit)
    with bid(single, f"6-{good - 1} points, {support}+{trump}", shows=shows):
        if trump in MAJORS:
            with giving_way():
                bid(game_in(trump), "to play", shows=f"{GAME}, or at most 5 losers")
    calls = [cue, single]
    if is_below(jump, game_in(trump)):
        strength = "mixed raise: 7-9 points" if is_mixed else "preemptive: 0-6 points"
        bid(jump, f"{strength}, {support + 1}+{trump}", shows=shows)
        calls.insert(0, jump)
    if trump in MAJORS:
        length = 4 if jump == game_in(trump) else 5
        shape = f"5+{trump}" if length == 5 else f"(5+{trump} or (4+{trump}, singleton or void))"
        bid(game_in(trump), f"{length}+{trump}, preemptive", shows=f"at most 9 HCP, {shape}")
        calls.insert(0, game_in(trump))
    return calls


def _answer_raise(cue: str, trump: Strain, their_suit: Strain, is_limited: bool = False) -> None:
    stop = cheapest(trump, cue)
    game = game_in(trump) if trump in MAJORS else "3N"
    stopper = f"a {their_suit.name} stopper"
    with giving_way():
        if is_limited:
            bid(stop, "no game in view", shows=NO_GAME if trump in MAJORS else _NO_MINOR_GAME)
        else:
            with bid(stop, "minimum, not forcing", shows=NO_GAME):
                _go_on_with_game_values(trump, stopper)
        if trump in MAJORS:
            bid(game, "to play", shows=GAME)
        else:
            bid(game, f"{stopper}, to play", shows=f"and {GAME}")
            meaning = f"extra values, no {their_suit.name} stopper, not forcing"
            if not is_limited:
                with bid(cheapest(trump, cue, jump=1), meaning, shows=GAME):
                    bid(game_in(trump), "to play", shows=_MINOR_GAME)
        prefer(game, stop)


def _go_on_with_game_values(trump: Strain, stopper: str) -> None:
    bid("P", "no game in view", shows=NO_GAME if trump in MAJORS else _NO_MINOR_GAME)
    if trump in MAJORS:
        bid(game_in(trump), "to play", shows="together 25+")
    else:
        bid("3N", f"{stopper}, to play", shows="and together 25+")
        bid(game_in(trump), "to play", shows=_MINOR_GAME)
        prefer("3N")
