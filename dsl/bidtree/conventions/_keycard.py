"""Key-card asks: the four aces and the king of trumps, then the queen, then side kings."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from bidtree import MINORS, NOTRUMP, SUITS, Strain, bid, convention, note, prefer
from bidtree.conventions._aces import SLAM_HAND, answer_interference, or_all_five, stop_in_notrump
from bidtree.conventions._arguments import giving_way, higher_than, our_suit, require
from bidtree.conventions._ladder import (
    above,
    at,
    cheapest,
    is_below,
    level_of,
    stop_in,
    strain_of,
    suits_but,
)
from bidtree.conventions._rows import artificial
from bidtree.language.context import Block
from bidtree.rules.calls import RANK

Answers: TypeAlias = Literal["1430", "3014", "0314"]
Kings: TypeAlias = Literal["specific", "number"]

NONE_OR_THREE, ONE_OR_FOUR = "0 or 3 key cards", "1 or 4 key cards"


def keycard(
    trump: Strain,
    *,
    answers: Answers = "1430",
    kings: Kings = "specific",
    dopi_ropi: bool = True,
    dopi: Literal["zero", "steps"] = "zero",
) -> None:
    """Roman key-card Blackwood: with `trump` agreed, 4NT asks for the aces and the trump king.

    `answers` is `"1430"`, where 5♣ shows one or four, or `"3014"` (also spelt `"0314"`), where it
    shows none or three. The next step asks for the queen. 5NT asks for `kings`: `"specific"` ones,
    or their `"number"`. `dopi_ropi` adds the answers over a double or a bid. There double
    or redouble shows `"zero"` or three, or with `dopi="steps"` whatever 5♣ would have shown.

        with bid("1H-3H", "limit raise"):
            keycard(HEARTS, answers="3014")
    """
    ask = _Ask("4N", our_suit("trump", trump, SUITS), answers, kings, king_ask="5N")

    is_reversed = require("dopi", dopi, ("zero", "steps")) == "steps" and answers == "1430"

    @convention("Key-card 1430" if answers == "1430" else "Key-card 3014")
    def write() -> None:
        with ask.bid():
            ask.write_answers()
            _show_void(trump)
            if dopi_ropi:
                first = (
                    [ONE_OR_FOUR, NONE_OR_THREE] if is_reversed else [NONE_OR_THREE, ONE_OR_FOUR]
                )
                style = " in steps" if is_reversed else ""
                answer_interference(trump, [*first, *_two_key_cards(trump)], "key cards", style)

    write()


@convention("Kickback")
def kickback(trump: Strain, *, answers: Answers = "1430", kings: Kings = "specific") -> None:
    """The bid just above four of `trump` asks for key cards, which saves room. By Jeff Rubens.

    The same strain a level higher asks for kings. `answers` and `kings` are as for `keycard`.

        with bid("1H-3H", "limit raise"):
            kickback(HEARTS)
    """
    strain = our_suit("trump", trump, SUITS).above
    ask = _Ask(at(4, strain), trump, answers, kings, king_ask=at(5, strain))
    with ask.bid():
        ask.write_answers()


@convention("Minorwood")
def minorwood(trump: Strain, *, answers: Answers = "1430", kings: Kings = "specific") -> None:
    """Four of the agreed minor asks for key cards, and a later 4NT is to play.

    Five of the next suit asks for kings. `answers` and `kings` are as for `keycard`.

        with bid("1D-2D", "10+ points, 4+♦, forcing", alert=True):
            minorwood(DIAMONDS)
    """
    our_suit("trump", trump, MINORS)
    ask = _Ask(at(4, trump), trump, answers, kings, at(5, trump.above), stops_in_notrump=True)
    with ask.bid():
        ask.write_answers()


@convention("Exclusion key-card")
def exclusion_keycard(
    trump: Strain, *, void: Strain, level: int = 5, answers: Answers = "1430"
) -> None:
    """An unusual jump shows a `void`, and asks for the key cards outside it. By Bobby Goldman.

    The ask is at `level` 4 or 5. `answers` is as for `keycard`; many play 3014 here even with 1430
    elsewhere, so that no key cards is the cheapest answer.

        with bid("1S-3S", "limit raise"):
            for minor in MINORS:
                exclusion_keycard(SPADES, void=minor, answers="3014")
    """
    require("void", void, suits_but(our_suit("trump", trump, SUITS)))
    call = at(require("level", level, (4, 5)), void)
    ask = _Ask(call, trump, answers, "specific", king_ask="5N", void=void)
    meaning = f"void in {void.plural}; asks for key cards outside it, with {trump.plural} as trumps"
    shows = f"void in {void}, (together 27+ or at most 4 losers)"
    with artificial(call, meaning, agrees=trump, alert=True, shows=shows):
        ask.write_answers()


def _two_key_cards(trump: Strain) -> tuple[str, str]:
    return f"2 key cards without the {trump}Q", f"2 key cards with the {trump}Q"


def _show_void(trump: Strain) -> None:
    answers = {"5N": "2 or 4 key cards and a useful void"}
    for suit in suits_but(trump):
        if suit < trump:
            answers[at(6, suit)] = f"1 or 3 key cards and a void in {suit.plural}"
    for call, meaning in answers.items():
        with artificial(call, meaning), giving_way():
            bid(at(6, trump), "to play")
    if higher := " or ".join(f"void in {suit}" for suit in higher_than(trump, SUITS)):
        meaning = "1 or 3 key cards and a void in a higher suit"
        bid(f"6{trump}", meaning, artificial=True, shows=f"1 or 3 key cards, ({higher})")


@dataclass
class _Ask:
    """One key-card ask, and all that follows it."""

    call: str
    trump: Strain
    answers: Answers
    kings: Kings
    king_ask: str
    void: Strain | None = None
    stops_in_notrump: bool = False

    def __post_init__(self) -> None:
        require("answers", self.answers, ("1430", "3014", "0314"))
        require("kings", self.kings, ("specific", "number"))
        self.slam = at(6, self.trump)
        self.side_suits = suits_but(self.trump, self.void)

    def bid(self) -> Block:
        meaning = f"asks for key cards, with {self.trump.plural} as trumps"
        alert = self.call != "4N"
        return artificial(self.call, meaning, agrees=self.trump, alert=alert, shows=SLAM_HAND)

    def write_answers(self) -> None:
        note(f"With ten known trumps between us, answer as if you held the {self.trump}Q.")
        either_or = (ONE_OR_FOUR, NONE_OR_THREE)
        if self.answers != "1430":
            either_or = (NONE_OR_THREE, ONE_OR_FOUR)
        # What follows an answer never names its count, so 1430 and 3014 differ in two rows alone.
        meanings = (*either_or, *_two_key_cards(self.trump))
        for answer, meaning in zip(above(self.call), meanings, strict=False):
            can_pass = strain_of(answer) == self.trump or (self.stops_in_notrump and answer == "4N")
            shows = self._outside_void(meaning) if self.void else or_all_five(meaning)
            with artificial(
                answer, meaning, alert=self.call != "4N", forcing=not can_pass, shows=shows
            ):
                self._continue(answer, queen_unknown=meaning in either_or)

    def _outside_void(self, answer: str) -> str:
        """For Exclusion, the answer in all five key cards: the void's ace is one more."""
        counts = {ONE_OR_FOUR: (1, 4), NONE_OR_THREE: (0, 3)}.get(answer, (2,))
        queen = answer.partition("key cards")[2]
        return ", or ".join(
            f"{ace}{self.void}A, {count + more} key cards{queen}"
            for ace, more in (("no ", 0), ("", 1))
            for count in counts
        )

    def _continue(self, answer: str, queen_unknown: bool) -> None:
        stop = stop_in(self.trump, answer)
        is_low = stop == "P" or level_of(stop) < 6
        # With a void, the asker needs fewer.
        too_few = "" if self.void else f"at most {3 if queen_unknown else 2} key cards"
        enough = "" if self.void or queen_unknown else "2+ key cards"
        if queen_unknown and stop != "P" and is_low:
            meaning = "to play opposite the lower count; partner goes on with the higher"
            with bid(stop, meaning, shows=too_few or "to play"), giving_way():
                higher = "3+ key cards"
                if self.void:
                    higher = f"4+ key cards, or no {self.void}A, {higher}"
                bid(self.slam, "the higher count", shows=higher)
        else:
            bid(stop, "to play", shows=too_few if is_low else "")
        if stop != self.slam and is_below(answer, self.slam):
            bid(self.slam, "to play", shows=enough)
        if self.stops_in_notrump and is_below(answer, "4N"):
            bid("4N", "to play", forcing=False)
        unavailable = (self.trump, NOTRUMP) if self.stops_in_notrump else (self.trump,)
        next_step = next(call for call in above(answer) if strain_of(call) not in unavailable)
        asks_queen = queen_unknown and is_below(next_step, self.slam)
        if asks_queen:
            self._ask_for_queen(next_step)
        if is_below(next_step if asks_queen else answer, self.king_ask):
            self._ask_for_kings()
        if self.call == "4N" and not (asks_queen and next_step == "5S"):
            stop_in_notrump(self.trump, answer, f"at most {3 if queen_unknown else 1} key cards")
        prefer(self.slam, stop)

    def _ask_for_queen(self, ask: str) -> None:
        queen = f"the {self.trump}Q"
        with artificial(ask, f"asks for {queen}"):
            bid(cheapest(self.trump, ask), f"denies {queen}", artificial=True)
            shown = [suit for suit in self.side_suits if is_below(cheapest(suit, ask), self.slam)]
            kings = [cheapest(suit, ask) for suit in shown]
            for suit, call in zip(shown, kings, strict=True):
                self._answer(call, f"{queen} and the {suit}K")
            notrump = cheapest(NOTRUMP, ask)
            none = "no side king"
            if shown != self.side_suits or not is_below(notrump, self.slam):
                none += f" that can be shown below {self.slam}"
            call = notrump if is_below(notrump, self.slam) else at(7, self.trump)
            self._answer(call, f"{queen}, {none}", _without_kings(shown, queen))
            if kings:
                prefer(*sorted(kings, key=RANK.__getitem__))

    def _ask_for_kings(self) -> None:
        ask, promise = self.king_ask, "we hold all the key cards and the trump queen"
        if self.kings == "number":
            with artificial(ask, f"asks how many side kings; {promise}", shows="asks"):
                counts = ("no side king", "1 side king", "2 side kings", "3 side kings")
                for count, (call, meaning) in enumerate(zip(above(ask), counts, strict=False)):
                    king = f"{self.trump}K"
                    shows = f"no {king}, {count} kings, or {king}, {count + 1} kings"
                    self._answer(call, meaning, shows)
            return
        with artificial(ask, f"asks for the cheapest side king; {promise}", shows="asks"):
            # Notrump stands in for the suit that the ask has used up.
            calls = {
                suit: cheapest(NOTRUMP if suit == strain_of(ask) else suit, ask)
                for suit in self.side_suits
            }
            too_high = [suit for suit, call in calls.items() if is_below(self.slam, call)]
            for suit, call in calls.items():
                extras = ", and extra values" if suit in too_high else ""
                self._answer(call, f"the {suit}K{extras}")
            shows = _without_kings([suit for suit in calls if suit not in too_high])
            meaning = "no side king" + (" that can be shown" if too_high else "")
            self._answer(self.slam, meaning, shows)
            prefer(*sorted(calls.values(), key=RANK.__getitem__))

    def _answer(self, call: str, meaning: str, shows: str = "") -> None:
        """An answer about the queen or kings, and the asker's return to trumps."""
        is_trumps = strain_of(call) == self.trump
        with artificial(call, meaning, forcing=not is_trumps and call != "6N", shows=shows):
            if not is_trumps:
                with giving_way():
                    bid(self.slam if is_below(call, self.slam) else "6N", "to play")


def _without_kings(suits: list[Strain], *held: str) -> str:
    return ", ".join([*held, *(f"no {suit}K" for suit in suits)])
