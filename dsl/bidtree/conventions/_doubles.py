"""Competitive doubles. Each function writes the opposing bids that it applies over."""

from bidtree import HEARTS, MAJORS, MINORS, NOTRUMP, SUITS, Strain, bid, convention, prefer
from bidtree.conventions._arguments import (
    giving_way,
    higher_than,
    our_suit,
    require_bid,
    their_bid_suit,
)
from bidtree.conventions._ladder import (
    at,
    cheapest,
    game_in,
    is_below,
    level_of,
    strain_of,
    suits_but,
    up_to,
)
from bidtree.conventions._rows import (
    GAME,
    GAME_ONLY,
    INVITING,
    NO_GAME,
    WEAK,
    artificial,
)


def _their_bids(suits: list[Strain], over: str, through: str) -> list[str]:
    last = require_bid("through", through)
    if level_of(last) > 5:
        raise ValueError(f"`through` must be below the six level, not {through!r}")
    bids = [call for call in up_to(last, over) if strain_of(call) in suits]
    if not bids:
        raise ValueError(f"`through` is too low: they have no bid to double up to {through!r}")
    return bids


def _points(their_bid: str) -> str:
    return f"{min(4 + 2 * level_of(their_bid), 10)}+ points"


@convention("Negative doubles")
def negative_doubles(opened: Strain, *, through: str = "3S", limited: bool = False) -> None:
    """Responder's double of a suit overcall, as high as `through`, is for takeout.

    By Alvin Roth and Tobias Stone. A `limited` opener, as with a strong club, has no strong rebids.

        with bid("1D", "12-21 points, 3+♦"):
            negative_doubles(DIAMONDS, through="2S")
    """
    our_suit("opened", opened, SUITS)
    for overcall in _their_bids(suits_but(opened), at(1, opened), through):
        unbid = suits_but(opened, strain_of(overcall))
        majors = [suit for suit in unbid if suit in MAJORS]
        shape = _negative_shape(overcall, majors)
        points = _points(overcall)
        shows = f"{points}, {_negative_hand(overcall, majors)}"
        with artificial(
            f"({overcall})-X", f"negative: {points}, {shape}", forcing=None, shows=shows
        ):
            _answer_negative_double(opened, overcall, majors or unbid, limited)


def _negative_shape(overcall: str, majors: list[Strain]) -> str:
    if not majors:
        return "both minors"
    if overcall == "1D":
        return "4+♥ and 4+♠"
    if overcall == "1H":
        return "exactly four spades"
    if len(majors) == 2:
        return "at least one four-card major"
    if overcall == "1S":
        return "four hearts, or longer hearts in a hand too weak for 2♥"
    return f"4+{majors[0]}"


def _negative_hand(overcall: str, majors: list[Strain]) -> str:
    if not majors:
        return "4+♣, 4+♦"
    if overcall in ("1D", "1H"):
        return _negative_shape(overcall, majors)
    # A longer major is bid, unless the hand is too weak for that.
    return (
        "(" + " or ".join(f"4{major} or (5+{major}, at most 12 points)" for major in majors) + ")"
    )


def _answer_negative_double(
    opened: Strain, overcall: str, shown: list[Strain], limited: bool
) -> None:
    theirs = strain_of(overcall)
    majors = [suit for suit in shown if suit in MAJORS]
    extras = "maximum" if limited else "16-18 points"
    least = "minimum" if limited else "at most 16 HCP"

    def invite(call: str, suit: Strain, length: int, agrees: Strain | None = None) -> None:
        bid(
            call,
            f"{extras}, {length}+{suit}, invitational",
            agrees=agrees,
            shows=f"{extras}, {length}+{suit}",
        )

    # A flat minimum with no fit and no stopper bids 1NT, rebids its minor, or at last defends.
    no_fit = ", ".join(f"at most 3{suit}" for suit in shown)
    stuck = f"(balanced or 4441), at most 4{opened}, {no_fit}"
    penalty = f"long, strong {theirs.plural}, for penalty"
    trumps = f"4+{theirs}, three of the top five in {theirs}"
    if level_of(overcall) == 1:
        trumps += f", (5+{theirs} or four of the top five in {theirs})"
    elif level_of(overcall) > 2 and opened in MINORS and not limited:
        penalty = f"for penalty: strong {theirs.plural}, or a flat hand with no bid"
        trumps += f", or {stuck}, {least}, no {theirs} stopper"
    bid("P", penalty, shows=trumps)

    def jump_to_game(suit: Strain, length: int, could_invite: bool) -> None:
        if not (limited and could_invite):
            shows = f"and {'maximum' if limited else GAME}"
            bid(
                game_in(suit),
                f"{length}+{suit}, to play",
                agrees=suit if suit in shown else None,
                shows=shows,
            )

    # Over a minor at the two level or higher, the double promises only one of the majors.
    is_sure = len(shown) == 1 or overcall == "1D" or theirs in MAJORS
    for suit in shown:
        fit = suit if is_sure else None
        simple, jump = cheapest(suit, overcall), cheapest(suit, overcall, jump=1)
        if not is_below(simple, game_in(suit)):
            bid(simple, f"4+{suit}, to play", agrees=suit)
            continue
        length = f"3+{suit}" if level_of(simple) == 1 else f"4+{suit}"
        agrees = fit if level_of(simple) > 1 else None
        bid(simple, f"minimum, {length}", agrees=agrees, shows=f"{least}, {length}")
        if is_below(jump, game_in(suit)):
            # Over a one-level answer the first jump only confirms the fourth trump.
            if level_of(simple) == 1:
                bid(
                    jump,
                    f"sound minimum, four {suit.plural}",
                    agrees=suit,
                    shows=f"13-15 points, 4{suit}",
                )
                jump = cheapest(suit, overcall, jump=2)
            invite(jump, suit, 4, agrees=fit)
        if suit in MAJORS:
            jump_to_game(suit, 4, is_below(jump, game_in(suit)))
    for second in suits_but(opened, theirs, *shown):
        if second < opened and level_of(overcall) < 3:
            bid(cheapest(second, overcall), f"4+{second}, not forcing", shows="and at most 18")
    rebid, stopper = cheapest(opened, overcall), f"a {theirs.name} stopper"
    jump = cheapest(opened, overcall, jump=1)
    can_invite = is_below(jump, "3N")
    most = least if limited else "at most 17 HCP"  # With 17, it may have no other bid.
    if level_of(rebid) > 3 or (limited and not can_invite):
        bid(rebid, f"5+{opened}, usually six")
    elif opened in MAJORS or limited or level_of(overcall) != 2:
        bid(rebid, f"minimum, 5+{opened}, usually six", shows=f"{most}, 5+{opened}")
    else:
        shows = f"{least}, (5+{opened} or ({stuck}, no {theirs} stopper))"
        bid(rebid, f"minimum, usually 5+{opened}", shows=shows)
    with giving_way():
        if can_invite:
            invite(jump, opened, 6)
        if opened in MAJORS and is_below(rebid, game_in(opened)):
            jump_to_game(opened, 6, can_invite)
    if level_of(overcall) < 4 and limited:
        shows = f"semi-balanced or 4441 or 3+{theirs} or at most 4{opened}"
        bid(cheapest(NOTRUMP, overcall), f"usually {stopper}", shows=shows)
    elif level_of(overcall) < 4:
        if level_of(overcall) == 1:
            bid("1N", f"usually {stopper}, minimum", shows=f"{least}, ({stopper} or ({stuck}))")
        elif level_of(overcall) == 2:
            bid("2N", f"{stopper}, minimum", shows=f"{least}, {stopper}")
        else:
            bid("3N", f"{stopper}, to play")
        if level_of(overcall) < 3:
            bid(cheapest(NOTRUMP, overcall, jump=1), f"18-19 balanced, {stopper}")
        cue, shows = cheapest(theirs, overcall), "18+ HCP, or 19+ points, or together 25+"
        with bid(cue, "artificial, game forcing", artificial=True, shows=shows):
            _answer_cue_bid(opened, cue, majors if overcall != "1H" else [])
    prefer(
        "P", *(at(level, suit) for level in (4, 3, 2) for suit in majors), "+N", "++N", f"+{theirs}"
    )


def _answer_cue_bid(opened: Strain, cue: str, majors: list[Strain]) -> None:
    """The doubler shows a fifth card in one of these `majors`, a stopper or a long minor."""
    if is_below(game_in(opened), cue):
        return
    stopper = f"a {strain_of(cue).name} stopper"

    def place_the_game(over: str, long: Strain | None = None) -> None:
        if long:
            bid(game_in(long), f"3+{long}, to play", agrees=long)
        if is_below(over, "3N"):
            bid("3N", f"{stopper}, to play")
        bid(game_in(opened), f"usually 6+{opened}, to play", agrees=opened)
        raises = [game_in(long)] if long else []
        prefer(*(["3N", *raises] if long in MINORS else [*raises, "4M", "3N"]))

    with giving_way():
        if len(majors) == 2 and level_of(cue) == 4:  # There is room only to name the major.
            for major in majors:
                bid(game_in(major), f"4+{major}", shows=f"and {major} >= {major.other}")
            return
        for major in majors:
            call = cheapest(major, cue)
            if is_below(call, game_in(major)):
                with bid(call, f"5+{major}"):
                    place_the_game(call, major)
            elif call == game_in(major):
                bid(call, f"5+{major}, to play", agrees=major)
        if is_below(cue, "3N"):
            bid("3N", f"{stopper}, to play")
        minors = []
        for minor in suits_but(opened, strain_of(cue), *MAJORS):
            if is_below(call := cheapest(minor, cue), "3N"):
                with bid(call, f"5+{minor}"):
                    place_the_game(call, minor)
                minors.append(call)
        back = cheapest(opened, cue)
        with bid(back, "nothing else to show, may be short", shows="nothing else to show"):
            if back != game_in(opened):
                place_the_game(back)
        prefer(*(cheapest(major, cue) for major in majors), "3N", *minors, back)


@convention("Responsive doubles")
def responsive_doubles(
    their_suit: Strain, overcalled: Strain | None = None, *, through: str = "3S"
) -> None:
    """When they raise over partner's takeout double or overcall, a double asks partner to choose.

    By F. Fielding-Reid. Give the suit that partner `overcalled`, without a jump, if there is one.

        with bid("(1H)", "natural"):
            with bid("X", "takeout"):
                responsive_doubles(HEARTS)
            with bid("2C", "5+♣"):
                responsive_doubles(HEARTS, CLUBS)
    """
    latest = at(1, their_bid_suit(their_suit, SUITS))
    if overcalled is None:
        suits = list(MAJORS if their_suit in MINORS else MINORS)
        shape = "both majors" if their_suit in MINORS else "both minors"
        if their_suit in MAJORS:
            shape += ", not four spades" if their_suit == HEARTS else ", may have four hearts"
        hand = f"4+{suits[0]}, 4+{suits[1]}" + (", at most 3♠" if their_suit == HEARTS else "")
    else:
        latest = cheapest(our_suit("overcalled", overcalled, suits_but(their_suit)), latest)
        suits = suits_but(their_suit, overcalled)
        shape = f"4+{suits[0]} and 4+{suits[1]}, no good fit for {overcalled.plural}"
        hand = f"4+{suits[0]}, 4+{suits[1]}, at most 2{overcalled}"
    for their_raise in _their_bids([their_suit], latest, through):
        points = _points(their_raise)
        meaning, shows = f"responsive: {points}, {shape}", f"{points}, {hand}"
        with bid(f"({their_raise})-X", meaning, artificial=True, shows=shows):
            for suit, other in (suits, suits[::-1]):
                shows = f"{suit} >= {other}"
                call = cheapest(suit, their_raise)
                status = "not forcing" if is_below(call, game_in(suit)) else "to play"
                bid(call, f"prefers {suit.plural}, {status}", agrees=suit, shows=shows)
            if overcalled is not None:
                bid(f"+{overcalled}", f"6+{overcalled}, no fit")


@convention("Support doubles")
def support_doubles(opened: Strain, responded: Strain, *, through: str = "2H") -> None:
    """When they act over a major-suit response, opener's double or redouble shows three trumps.

    By Eric Rodwell. A raise then shows four. It applies to overcalls as high as `through`.

        with bid("1D-1S", "6+ points, 4+♠, forcing"):
            support_doubles(DIAMONDS, SPADES)
    """
    our_suit("opened", opened, SUITS[:3])
    major = our_suit("responded", responded, higher_than(opened, MAJORS))
    response = at(1, major)
    for action in ("X", *_their_bids(suits_but(opened, major), response, through)):
        double, latest = ("XX", response) if action == "X" else ("X", action)
        lowest = cheapest(major, latest)
        with bid(f"({action})"):
            bid("P", f"minimum, usually fewer than three {major.plural}")
            meaning = f"support: exactly three {major.plural}, any strength"
            with bid(double, meaning, artificial=True, shows=f"3{major}"):
                bid("1N", f"6-10 points, four {major.plural}, not forcing", if_legal=True)
                meaning = f"four {major.plural}, prefers {opened.plural}, not forcing"
                fit = f"together {5 + level_of(cheapest(opened, latest))}+{opened}"
                bid(f"+{opened}", meaning, shows=f"4{major}, {fit}, {NO_GAME}")
                for level in range(level_of(lowest), 5):
                    aim = "invitational" if level_of(lowest) < level < 4 else "to play"
                    strength = GAME if level == 4 else WEAK if aim == "to play" else INVITING
                    shows = f"{4 if strength == WEAK else 5}+{major}, {strength}"
                    bid(at(level, major), f"usually 5+{major}, {aim}", agrees=major, shows=shows)
                with giving_way():
                    four = f"four {major.plural}"
                    if action != "X":
                        four += f", usually a {strain_of(action).name} stopper"
                    shows = f"4{major}, {INVITING}"
                    bid("2N", f"{four}, invitational", shows=shows, if_legal=True)
                    bid("3N", f"{four}, to play", shows=f"4{major}, {GAME_ONLY}", if_legal=True)
                    prefer("3N", "2N", "1N", f"+{opened}")
            bid(lowest, f"four {major.plural}, not forcing", shows="and at most 16")


@convention("Maximal doubles")
def maximal_doubles(major: Strain) -> None:
    """When they compete to the bid just below three of our raised `major`, double invites game.

    Three of the major is then only competitive.

        with bid("1S-(2H)-2S", "6-9 points, 3+♠"):
            maximal_doubles(SPADES)
    """
    our_suit("major", major, MAJORS)
    with bid(f"(3{major.below})"):
        meaning = f"maximal: invites game in {major.plural}"
        with artificial("X", meaning, agrees=major, shows="together 22-24"):
            bid(f"3{major}", "minimum")
            bid(f"4{major}", "maximum")
        shows = f"together 0-21, 6+{major}"
        bid(f"3{major}", "competitive, does not invite game", forcing=False, shows=shows)
        bid(f"4{major}", "to play", shows="together 25+, or at most 5 losers")
