"""Style and opening bids."""

from functools import partial
from typing import Any

from bidtree.cards.model.fields import TWOS
from bidtree.cards.model.logic import has, holds
from bidtree.cards.model.macro import Also, Macro, Phrase, only_if


def each_two(settings: dict[str, Any], clears: tuple[str, ...] = ()) -> list[Macro]:
    """The same settings for 2♦, 2♥ and 2♠, by the ending of each field's name."""
    return [
        Macro(
            two,
            clears=[f"{two}_{ending}" for ending in clears],
            **{two if key == "type" else f"{two}_{key}": value for key, value in settings.items()},
        )
        for two in TWOS
    ]


def _weak_two_ask(ask: str, rival: str) -> list[Macro]:
    asks = each_two({"responses": Phrase(ask), "2nt_force": True}, (f"responses={rival}",))
    # Until the card says which two-bids are weak, take it that all three are.
    return [
        only_if(holds(two, "weak") | ~has(*TWOS), macro)
        for two, macro in zip(TWOS, asks, strict=True)
    ]


_style = partial(Macro, group="Style / approach")
TWO_OVER_ONE_FORCING = _style(
    "2/1 game force",
    about="A new suit at the two level forces to game, and 1NT over a major is forcing.",
    two_over_one="game forcing",
    major_1nt="forcing",
)
LIGHT_STYLE = _style(
    "Light style",
    about="Very light openings, third-hand openings, overcalls and preempts.",
    says={"style": "Light style"},
    light_openings=True,
    light_third_hand=True,
    light_overcalls=True,
    preempt_style="very light",
)
SOUND_STYLE = _style(
    "Sound style",
    about="Sound preempts, and nothing very light.",
    says={"style": "Sound style"},
    clears=["light_openings", "light_third_hand", "light_overcalls"],
    preempt_style="sound",
)

_suits = partial(Macro, group="Openings / suits")
_STRONG_CLUB = ["forcing_1c", "prepare=strong 1♣", "minors_other=1♣ 16+", "minors_other=1♦ 11-15"]
FIVE_CARD_MAJORS = _suits(
    "Five-card majors",
    about="1♥ and 1♠ promise five cards in every seat.",
    major_length=5,
    major_length_3rd=5,
)
FOUR_CARD_MAJORS = _suits(
    "Four-card majors",
    about="1♥ and 1♠ may be four cards, and the 1NT response is not forcing.",
    clears=["major_1nt"],
    major_length=4,
    major_length_3rd=4,
)
BETTER_MINOR = _suits(
    "Better minor",
    about="1♣ and 1♦ each promise three cards.",
    says={"minors": "Better minor"},
    clears=[*_STRONG_CLUB, "club_4432"],
    club_length=3,
    diamond_length=3,
)
SHORT_CLUB = _suits(
    "Short Club",
    about="1♦ promises four cards, so 1♣ may be short. It is not forcing.",
    says={"minors": "Short Club"},
    clears=_STRONG_CLUB,
    club_length="0-2",
    diamond_length=4,
)

_notrump = partial(Macro, group="Openings / notrump")
_SECOND_RANGE = ["nt_range_2", "nt_when", "nt_same_responses"]
STRONG_NOTRUMP = _notrump(
    "Strong 1NT",
    about="1NT is 15-17 and 2NT is 20-21.",
    clears=_SECOND_RANGE,
    nt_range="15-17",
    nt_style=Also("strong"),
    two_nt_range="20-21",
)
WEAK_NOTRUMP = _notrump(
    "Weak 1NT",
    about="1NT is 12-14.",
    clears=_SECOND_RANGE,
    nt_range="12-14",
    nt_style=Also("weak"),
)
GAMBLING_3NT = _notrump(
    "Gambling 3NT",
    about="3NT shows a long solid minor and little else.",
    clears=["three_nt_range"],
    three_nt_note="Gambling: solid minor",
    three_nt_one_suit=Also(True),
)

_twos = partial(Macro, group="Openings / two and up")
STRONG_2C = _twos(
    "Strong 2♣",
    about="2♣ is artificial, 22 or more, and 2♦ waits.",
    clears=[
        "forcing_twos",
        "two_clubs_describe",
        "two_clubs_describe_2",
        "two_clubs_responses=2♦ asks",
    ],
    forcing_2c=True,
    two_clubs_range="22+",
    two_clubs="very strong",
    two_clubs_2d="waiting",
)
BUST_2H = _twos(
    "2♥ bust reply",
    about="Over 2♣, 2♥ shows a bust and the waiting 2♦ forces to game.",
    two_clubs_2d="waiting",
    two_clubs_responses=Phrase("2♥ bust, 2♦ game force"),
    two_clubs_2h_negative=Also(True),
)
WEAK_TWOS = _twos(
    "Weak twos",
    *each_two({"range": "5-11", "type": "weak", "2nt_force": True}, clears=("describe",)),
    about="2♦, 2♥ and 2♠ are 5-11, and the 2NT response is forcing.",
    clears=["forcing_twos"],
)
STRONG_TWOS = _twos(
    "Strong twos",
    *each_two(
        {"type": "strong"}, clears=("range", "describe", "2nt_force", "new_suit_nf", "responses")
    ),
    about="2♦, 2♥ and 2♠ are natural, strong and forcing.",
    forcing_twos=True,
)
FEATURE_ASK = _twos(
    "Feature ask",
    *_weak_two_ask("feature", "Ogust"),
    about="2NT over a weak two asks for a side ace or king.",
)
OGUST = _twos(
    "Ogust",
    *_weak_two_ask("Ogust", "feature"),
    about="2NT over a weak two asks how good the hand and the suit are.",
)
_TWO_DIAMONDS = Macro(
    "Conventional 2♦",
    clears=["two_diamonds_responses"],
    two_diamonds_range="11-15",
    two_diamonds="conventional",
    two_diamonds_2nt_force=True,
)
FLANNERY = _twos(
    "Flannery",
    _TWO_DIAMONDS,
    about="2♦ is a minimum opening with four spades and five hearts.",
    two_diamonds_describe="4♠ and 5♥",
)
MINI_ROMAN = _twos(
    "Mini-Roman",
    _TWO_DIAMONDS,
    about="2♦ is a minimum opening with three suits.",
    two_diamonds_describe="three-suiter",
)
NAMYATS = _twos("Namyats", about="4♣ and 4♦ are strong 4♥ and 4♠ openings.", namyats=True)
