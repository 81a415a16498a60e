"""New suits in a two-over-one system: the game-forcing responses, and Walsh."""

from bidtree import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    MAJORS,
    NOTRUMP,
    SPADES,
    SUITS,
    Strain,
    bid,
    convention,
    prefer,
    when,
)
from bidtree.conventions._arguments import giving_way, our_suit
from bidtree.conventions._ladder import at, cheapest, game_in, is_below, level_of, suits_but
from bidtree.conventions._rows import choose_game, longest, sign_off


@convention("Two over one")
def two_over_one(opened: Strain, *, rebid_shows_six: bool = False) -> None:
    """An unpassed hand's new suit at the two level forces to game.

    With nothing to show, opener rebids the suit `opened`, or with `rebid_shows_six` bids 2NT.

        with bid("1S", "12-21 points, 5+♠"):
            two_over_one(SPADES)
            forcing_1nt(SPADES)
    """
    our_suit("opened", opened, SUITS[1:])
    with when(passed=False):
        for suit in SUITS[: SUITS.index(opened)]:
            length = shape = f"{5 if suit == HEARTS else 4}+{suit}"
            if (opened, suit) == (SPADES, CLUBS):
                length, shape = "4+♣ (three with 3=4=3=3)", "(4+♣ or 3=4=3=3)"
            first = longest(suit, suits_but(opened)) if opened in MAJORS else "♣ > ♥, ♣ > ♠"
            shows = f"13+ points, {shape}, {first}"
            with bid(at(2, suit), f"13+ points, {length}, game forcing", shows=shows):
                _openers_rebids(opened, suit, rebid_shows_six)


def _openers_rebids(opened: Strain, responded: Strain, rebid_shows_six: bool) -> None:
    response, support = at(2, responded), at(3, responded)
    new = {cheapest(suit, response): suit for suit in suits_but(opened, responded)}
    for call, suit in new.items():
        with bid(call, f"4+{suit}" if level_of(call) == 2 else f"15+ points, 4+{suit}"):
            _responders_rebids(opened, responded, call, second=suit)
    with bid(
        at(2, opened), f"6+{opened}" if rebid_shows_six else f"5+{opened}, nothing else to show"
    ):
        _responders_rebids(opened, responded, at(2, opened), trumps=2 if rebid_shows_six else 3)
    # A 1♦ opener may have no fifth diamond to fall back on.
    catches_all = rebid_shows_six or opened == DIAMONDS
    with bid("2N", "balanced, or nothing else to show" if catches_all else "balanced"):
        _responders_rebids(opened, responded, "2N")
    with bid(support, f"{3 if responded == HEARTS else 4}+{responded}"):
        if responded == HEARTS:
            sign_off(HEARTS)
        else:
            _responders_rebids(opened, responded, support)
    solid = f"16+ points, 6+{opened}, three of the top four in {opened}"
    with bid(at(3, opened), f"{solid}, sets trumps", agrees=opened):
        if opened in MAJORS:
            sign_off(opened)
        else:
            choose_game(at(3, opened), {})
    cheap = [call for call in new if level_of(call) == 2]
    first = [support] if responded == HEARTS else []
    last = [at(2, opened), "2N"] if catches_all else ["2N", at(2, opened)]
    prefer(*first, at(3, opened), *cheap, support, *new, *last)


def _responders_rebids(
    opened: Strain, responded: Strain, rebid: str, second: Strain | None = None, trumps: int = 3
) -> None:
    order = []
    if opened in MAJORS:
        call = cheapest(opened, rebid)
        fit = f"{trumps}+{opened}"
        if level_of(call) == 3 and level_of(rebid) == 2:
            bid(game_in(opened), f"at most 14, {fit}, to play", agrees=opened)
            order.append(game_in(opened))
        with bid(call, f"{fit}, sets trumps", agrees=opened):
            sign_off(opened)
        order.append(call)
    # Opener's notrump has denied a sixth card, and a rebid may have shown it.
    may_have_six = opened in MAJORS and rebid != "2N" and trumps == 3

    def third_bid(over: str, fits: dict[Strain, int]) -> None:
        again = cheapest(opened, over)
        if may_have_six and is_below(again, "3N"):
            with bid(again, f"6+{opened}"):
                choose_game(again, {opened: 2})
        elif may_have_six:
            fits = {opened: 6, **fits}
        choose_game(over, fits)

    # Once opener has shown two suits, an unbid major is worth showing only cheaply.
    unbid = [
        major
        for major in MAJORS
        if major not in (opened, responded, second)
        and (not second or level_of(cheapest(major, rebid)) == 2)
    ]
    natural = {second: 4} if second and second in MAJORS else {}
    natural |= {responded: 6} | dict.fromkeys(unbid, 4)
    natural |= {suit: 4 for suit in (second, opened) if suit and suit not in MAJORS}
    for suit, length in natural.items():
        call = cheapest(suit, rebid)
        if is_below("3N", call) and suit not in MAJORS:
            continue
        is_fit = suit in (opened, second)
        with bid(call, f"{length}+{suit}", agrees=suit if is_fit else None):
            if is_fit and suit in MAJORS:
                sign_off(suit)
            else:
                # With no second suit, opener has denied an unbid major.
                third_bid(call, {suit: 8 - length} if second or suit == responded else {})
        order.append(call)
    notrump = cheapest(NOTRUMP, rebid)
    if notrump == "2N":
        with bid("2N", "nothing else to show", shows="13+ points"):
            third_bid("2N", {})
        order += ["2N", "3N"]
    else:
        bid(notrump, "nothing else to show, to play")
    prefer(*order)


@convention("Walsh")
def walsh() -> None:
    """Over 1♣, a hand short of a game force bids a major before longer diamonds. By Richard Walsh.

    So after 1♦ a balanced opener need not show a major. Opener's other rebids give way to yours.

        with bid("1C", "12-21 points, 3+♣"):
            walsh()
    """
    with bid(
        "1D",
        "6+ points, 4+♦, forcing; a four-card major only with game values",
        forcing=True,
        shows="6+ points, 4+♦, no four-card major, or 13+ points, 5+♦, ♦ > ♥, ♦ > ♠",
    ):
        bid("1H", "12-18 points, 4+♥, unbalanced")
        bid("1S", "12-18 points, 4+♠, not four hearts, unbalanced")
        with bid("1N", "12-14 balanced, may have a four-card major"):
            for major in MAJORS:
                meaning = f"four {major.plural} and 5+♦, game forcing"
                with when(passed=False), bid(f"2{major}", meaning):
                    with bid(f"3{major}", f"four {major.plural}"):
                        sign_off(major)
                    with bid("2N", f"at most three {major.plural}"):
                        choose_game("2N", {})
        with giving_way():
            _other_rebids_over_diamonds()
        prefer("1N", "2N", "1H", "1S", "2H", "2S", "2D", "3D", "3C", "2C", "3N")
    for major in MAJORS:
        meaning = f"6+ points, 4+{major}, may have longer diamonds, forcing"
        first = f"{longest(major, MAJORS)}, (at most 12 or {major} >= ♦)"
        bid(f"1{major}", meaning, shows=f"6+ points, 4+{major}, {first}")


def _other_rebids_over_diamonds() -> None:
    bid("2C", "12-15 points, 5+♣, no four-card major")
    bid("2D", "12-15 points, 4+♦")
    for major in MAJORS:
        with bid(f"2{major}", f"19+ points, 4+{major}, unbalanced, game forcing"):
            # Responder has four only with game values, so this is no time to sign off.
            with when(passed=False):
                bid(
                    f"3{major}",
                    f"four {major.plural}, slam interest",
                    shows=f"13+ points, 4+{major}",
                )
                prefer(f"3{major}", f"4{major}", "3N")
            choose_game(at(2, major), {})
    bid("2N", "18-19 balanced")
    bid("3C", "16-18 points, 6+♣, invitational")
    bid("3D", "16-18 points, 4+♦, invitational")
    bid("3N", "to play, usually with long clubs", shows="19+ points")
