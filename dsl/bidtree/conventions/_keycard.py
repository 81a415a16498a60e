"""Key-card asks: the four aces and the king of trumps, then the queen, then side kings."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from bidtree import MINORS, NOTRUMP, SUITS, Strain, bid, convention, note
from bidtree.conventions._aces import answer_interference
from bidtree.conventions._arguments import our_suit, require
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

Answers: TypeAlias = Literal["1430", "3014", "0314"]
Kings: TypeAlias = Literal["specific", "number"]

NONE_OR_THREE, ONE_OR_FOUR = "0 or 3 key cards", "1 or 4 key cards"


def keycard(
    trump: Strain, *, answers: Answers = "1430", kings: Kings = "specific", dopi_ropi: bool = True
) -> None:
    """Roman key-card Blackwood: with `trump` agreed, 4NT asks for the aces and the trump king.

    `answers` is `"1430"`, where 5♣ shows one or four, or `"3014"` (also spelt `"0314"`), where it
    shows none or three. The next step asks for the queen. 5NT asks for `kings`: `"specific"` ones,
    or their `"number"`. `dopi_ropi` adds the answers over a double or a bid.

        with bid("1H-3H", "limit raise"):
            keycard(HEARTS, answers="3014")
    """
    ask = _Ask("4N", our_suit("trump", trump, SUITS), answers, kings, king_ask="5N")

    @convention("Key-card 1430" if answers == "1430" else "Key-card 3014")
    def write() -> None:
        with bid("4N", f"asks for key cards, with {trump.plural} as trumps"):
            ask.write_answers()
            _show_void(trump)
            if dopi_ropi:
                # DOPI is "double 0, pass 1" whichever way the uncontested answers go.
                counts = (NONE_OR_THREE, ONE_OR_FOUR, *_two_key_cards(trump))
                answer_interference(trump, counts, "key cards")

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
    meaning = f"asks for key cards, with {trump.plural} as trumps"
    with bid(ask.call, meaning, alert=strain != NOTRUMP):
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
    with bid(ask.call, f"asks for key cards, with {trump.plural} as trumps", alert=True):
        ask.write_answers()


@convention("Exclusion key-card")
def exclusion_keycard(
    trump: Strain, *, void: Strain, level: int = 5, answers: Answers = "1430"
) -> None:
    """An unusual jump shows a `void`, and asks for the key cards outside it. By Bobby Goldman.

    The ask is at `level` 4 or 5. `answers` is as for `keycard`.

        with bid("1S-3S", "limit raise"):
            for minor in MINORS:
                exclusion_keycard(SPADES, void=minor, answers="3014")
    """
    require("void", void, suits_but(our_suit("trump", trump, SUITS)))
    call = at(require("level", level, (4, 5)), void)
    ask = _Ask(call, trump, answers, "specific", king_ask="5N", void=void)
    meaning = f"void in {void.plural}; asks for key cards outside it, with {trump.plural} as trumps"
    with bid(call, meaning, alert=True):
        ask.write_answers()


def _two_key_cards(trump: Strain) -> tuple[str, str]:
    return f"2 key cards without the {trump}Q", f"2 key cards with the {trump}Q"


def _show_void(trump: Strain) -> None:
    bid("5N", "2 or 4 key cards and a useful void")
    for suit in suits_but(trump):
        if suit < trump:
            bid(f"6{suit}", f"1 or 3 key cards and a void in {suit.plural}")
    if trump.above != NOTRUMP:
        bid(f"6{trump}", "1 or 3 key cards and a void in a higher suit")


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

    def write_answers(self) -> None:
        note(f"With ten known trumps between us, answer as if you held the {self.trump}Q.")
        either_or = (ONE_OR_FOUR, NONE_OR_THREE)
        if self.answers != "1430":
            either_or = (NONE_OR_THREE, ONE_OR_FOUR)
        # What follows an answer never names its count, so 1430 and 3014 differ in two rows alone.
        meanings = (*either_or, *_two_key_cards(self.trump))
        for answer, meaning in zip(above(self.call), meanings, strict=False):
            with bid(answer, meaning, alert=self.call != "4N"):
                self._continue(answer, queen_unknown=meaning in either_or)

    def _continue(self, answer: str, queen_unknown: bool) -> None:
        stop = stop_in(self.trump, answer)
        if queen_unknown and stop != "P" and level_of(stop) < 6:
            bid(stop, "to play opposite the lower count; partner goes on with the higher")
        else:
            bid(stop, "to play")
        if stop != self.slam and is_below(answer, self.slam):
            bid(self.slam, "to play")
        if self.stops_in_notrump and is_below(answer, "4N"):
            bid("4N", "to play")
        unavailable = (self.trump, NOTRUMP) if self.stops_in_notrump else (self.trump,)
        next_step = next(call for call in above(answer) if strain_of(call) not in unavailable)
        asks_queen = queen_unknown and is_below(next_step, self.slam)
        if asks_queen:
            self._ask_for_queen(next_step)
        if is_below(next_step if asks_queen else answer, self.king_ask):
            self._ask_for_kings()

    def _ask_for_queen(self, ask: str) -> None:
        queen = f"the {self.trump}Q"
        with bid(ask, f"asks for {queen}"):
            bid(cheapest(self.trump, ask), f"denies {queen}")
            shown = [suit for suit in self.side_suits if is_below(cheapest(suit, ask), self.slam)]
            for suit in shown:
                bid(cheapest(suit, ask), f"{queen} and the {suit}K")
            notrump = cheapest(NOTRUMP, ask)
            if not is_below(notrump, self.slam):
                bid(f"7{self.trump}", f"{queen}, no side king that can be shown below {self.slam}")
            elif shown == self.side_suits:
                bid(notrump, f"{queen}, no side king")
            else:
                bid(notrump, f"{queen}, no side king that can be shown below {self.slam}")

    def _ask_for_kings(self) -> None:
        ask, promise = self.king_ask, "we hold all the key cards and the trump queen"
        if self.kings == "number":
            with bid(ask, f"asks how many side kings; {promise}"):
                for step, count in enumerate(("no side king", "1 side king", "2 side kings"), 1):
                    bid(f"+{step}", count)
                bid("+4", "3 side kings")
            return
        with bid(ask, f"asks for the cheapest side king; {promise}"):
            # Notrump stands in for the suit that the ask has used up.
            calls = {
                suit: cheapest(NOTRUMP if suit == strain_of(ask) else suit, ask)
                for suit in self.side_suits
            }
            too_high = [suit for suit, call in calls.items() if is_below(self.slam, call)]
            for suit, call in calls.items():
                bid(call, f"the {suit}K" + (", and extra values" if suit in too_high else ""))
            bid(self.slam, "no side king" + (" that can be shown" if too_high else ""))
