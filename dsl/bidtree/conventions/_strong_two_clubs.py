"""Responses to a strong, artificial 2♣."""

from typing import Literal

from bidtree import CLUBS, MAJORS, NOTRUMP, SUITS, Strain, bid, convention, prefer
from bidtree.conventions._arguments import giving_way, require
from bidtree.conventions._ladder import at, cheapest, game_in, is_below, suits_but
from bidtree.conventions._rows import artificial, choose_game, longest, sign_off


def strong_2c_responses(*, negative: Literal["cheaper minor", "2H"] = "cheaper minor") -> None:
    """2♦ waits, and a new suit shows a good suit and a good hand.

    `negative` is how responder shows a bust: by rebidding the `"cheaper minor"`, or with `"2H"` at
    once, when 2♦ forces to game and 2NT shows hearts. Add your notrump methods after 2♦-2NT.

        with bid("2C", "22+ points, artificial, forcing", artificial=True):
            strong_2c_responses()
            with after("2D-2N"):
                stayman(over="2N")
    """
    at_once = require("negative", negative, ("cheaper minor", "2H")) == "2H"

    @convention("2♣ with a 2♥ negative" if at_once else "2♣ with a waiting 2♦")
    def write() -> None:
        if at_once:
            waiting = "waiting, at least a king or 4 HCP, game forcing"
            with artificial("2D", waiting, forcing="game", alert=True, shows="4+ HCP, or 1+ kings"):
                _openers_rebids("2D", second_negative=False)
            with artificial("2H", "negative: 0-3 HCP, no king", alert=True, shows="0-3, 0 kings"):
                _openers_rebids("2H", second_negative=False)
        else:
            with artificial("2D", "artificial, waiting"):
                _openers_rebids("2D", second_negative=True)
            with bid("2N", "8-10 balanced, no five-card major, game forcing"):
                _after_positive("2N", None)
        positives = {cheapest(suit, "2D"): suit for suit in reversed(SUITS)}
        if at_once:
            positives["2N"] = positives.pop("2H")
        for call, suit in positives.items():
            meaning = f"8+ HCP, 5+{suit}, two of the top three in {suit}, game forcing"
            with bid(call, meaning, alert=call == "2N"):
                _after_positive(call, suit)
        prefer(*positives, *(["2H"] if at_once else ["2N"]), "2D")

    write()


def _openers_rebids(response: str, second_negative: bool) -> None:
    flat = "(balanced or 4441)"
    with bid("2N", "22-24 balanced", shows=f"22-24, {flat}"):
        if response == "2D" and not second_negative:
            choose_game("2N", {})
    bid("3N", "25-27 balanced", shows=f"25-27, {flat}")
    bid("4N", "28+ balanced", forcing=False, shows=f"28+, {flat}")
    for suit in SUITS:
        call = cheapest(suit, response)
        with bid(call, f"5+{suit}, forcing", shows=f"and {longest(suit, SUITS)}"):
            if response == "2H":
                _after_bust(call, suit)
            else:
                _responders_rebids(call, suit, second_negative)
    prefer("2N", "3N", "4N")


def _after_bust(rebid: str, suit: Strain) -> None:
    with giving_way():
        if suit in MAJORS:
            bid(game_in(suit), f"3+{suit}, to play")
        for major in MAJORS:
            if major != suit and is_below(call := cheapest(major, rebid), "3N"):
                bid(call, f"5+{major}, not forcing")
        bid(cheapest(NOTRUMP, rebid), "nothing else to show, not forcing")


def _responders_rebids(rebid: str, suit: Strain, second_negative: bool) -> None:
    support, order = cheapest(suit, rebid), []
    if suit in MAJORS:
        bid(game_in(suit), f"0-4 HCP, 3+{suit}, to play")
        with bid(support, f"5+ HCP, 3+{suit}, game forcing"):
            sign_off(suit)
        order += [game_in(suit), support]
    bust = "3C" if suit in MAJORS else "3D" if suit == CLUBS else ""
    if second_negative and bust:
        with artificial(bust, "second negative: 0-3 HCP", alert=True, shows="0-3 HCP"):
            _after_second_negative(bust, suit)
        order.append(bust)
    for own in reversed(suits_but(suit)):
        call = cheapest(own, rebid)
        if call not in order and is_below(call, "3N"):
            with bid(call, f"5+{own}, game forcing", shows="and 3+ HCP"):
                choose_game(call, {own: 3, suit: 6})
            order.append(call)
    if suit not in MAJORS:
        with bid(support, f"5+ HCP, 4+{suit}, game forcing"):
            sign_off(suit)
        order.append(support)
    if suit in MAJORS:
        with bid("2N", "nothing else to show, game forcing", shows="3+ HCP"):
            choose_game("2N", {suit: 6})
        order.append("2N")
    else:
        bid("3N", "nothing else to show")
    prefer(*order)


def _after_second_negative(negative: str, suit: Strain) -> None:
    with giving_way():
        bid(cheapest(suit, negative), f"6+{suit}, not forcing", shows=f"6+{suit}, 4+ losers")
        bid(game_in(suit), f"6+{suit}, to play", shows=f"6+{suit}, at most 3 losers")
        for major in MAJORS:
            if major != suit:
                with bid(at(3, major), f"4+{major}, forcing"):
                    choose_game(at(3, major), {major: 4})
        bid("3N", "to play")


def _after_positive(response: str, shown: Strain | None) -> None:
    order = []
    for suit in sorted(SUITS, key=lambda suit: (suit != shown, -SUITS.index(suit))):
        call = cheapest(suit, response)
        if suit == shown:
            with bid(call, f"3+{suit}, sets trumps", agrees=suit):
                sign_off(suit)
        else:
            with bid(call, f"5+{suit}"):
                _opposite_a_new_suit(call, suit, shown)
        order.append(call)
    notrump = cheapest(NOTRUMP, response)
    with bid(notrump, "balanced, or nothing else to show"):
        if shown:
            with giving_way():
                bid("6N", "to play", shows="together 33+")
        if notrump == "2N":
            with giving_way():
                _rebid_a_major(notrump, shown)
                bid("3N", "nothing extra, not forcing", shows="together 0-32")
    prefer(*order)


def _opposite_a_new_suit(rebid: str, suit: Strain, shown: Strain | None) -> None:
    """We have 30 points, so the positive hand does not jump to game."""
    support = cheapest(suit, rebid)
    with giving_way():
        with bid(support, f"3+{suit}, sets trumps", agrees=suit):
            sign_off(suit)
        _rebid_a_major(rebid, shown)
        no_fit = "3N" if is_below(rebid, "3N") else "4N"
        bid(no_fit, "no fit, not forcing", shows=f"at most 2{suit}")
    prefer(support, "3M")


def _rebid_a_major(over: str, shown: Strain | None) -> None:
    if shown and shown in MAJORS:
        with bid(cheapest(shown, over), f"6+{shown}"):
            if is_below(cheapest(shown, over), "3N"):
                choose_game(at(3, shown), {shown: 2})
