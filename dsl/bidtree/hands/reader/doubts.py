"""What a clause that is not understood may take back from the rest of a meaning."""

from bidtree.hands.expressions import NO_LIMIT
from bidtree.hands.reader.parts import (
    HAND,
    HONOURS,
    REMARKS,
    SHAPE,
    STRENGTH,
    Part,
    sorts,
    unread,
)
from bidtree.hands.reader.phrases import phrase
from bidtree.hands.reader.tokens import END, Token, remarks_of, tokens
from bidtree.hands.reader.vocabulary import BEFORE_CALLS, CONDITIONS, DOUBTS, OTHERS, REFERENCES

_ABOUT_SHAPE = ("suit", "pair", "lengths", "short", "shape", "cards", "held", "splinter", "support")
_NOT_ONLY_STOPPERS = {*_ABOUT_SHAPE, "amount", "level", "or", "may"} - {"suit"}
_ABOUT_HONOURS = ("honour", "honours", "tops", "counted", "stopper", "spots")


def not_understood(
    every: list[Token], faulty: tuple[Token, ...]
) -> tuple[Part, str, tuple[Part, ...]]:
    """A clause that promises nothing, and may be an exception to what the others promise.

    Also gives its role and what it permits, as `Clause` has them.
    """
    flat = [token for token in _flattened(every) if token.text != "-"] or [END]
    words = {token.text.lower() for token in flat}
    kinds = {token.kind for token in flat}
    if len(every) == 1 and every[0].kind == "amount" and not every[0].value.bare:
        # Whether "4-6" is points or cards, it is no exception.
        return unread([""]), "figure", ()
    if flat[0].text.lower() in REFERENCES:
        return unread(_runs(every, faulty)), "lists", ()
    doubts = _all_doubts(flat, kinds)
    permitted: tuple[Part, ...] = ()
    if flat[0].kind == "amount" and words & CONDITIONS and (found := phrase(flat)):
        # "12+ if balanced" is an exception only as far as its own range.
        others = _all_doubts(flat[found[1] :], kinds)
        if found[0].topics == STRENGTH and not others & STRENGTH:
            doubts, permitted = others, (found[0],)
    if flat[0].text.lower() in ("o", "of"):
        # "Or" in Spanish, Italian and Dutch.
        doubts |= HAND
    if "stopper" in kinds and not kinds & _NOT_ONLY_STOPPERS and not words & DOUBTS.keys():
        # Its suits are those that are stopped.
        doubts = HONOURS
    if doubts & REMARKS and "forcing" in remarks_of(flat[0]) and not kinds & {"amount", "suit"}:
        # "Forcing unless a passed hand" is no exception to the range before it.
        return unread(_runs(every, faulty), REMARKS), "", ()
    role = "digresses" if words & OTHERS else "confines" if words & CONDITIONS else "lists"
    if "either" in kinds:
        role = "opens"
    return unread(_runs(every, faulty), doubts), role, permitted


def _all_doubts(flat: list[Token], kinds: set[str]) -> int:
    doubts, before, in_call = 0, END, False
    is_open = "or" in kinds or "may" in kinds
    for at, token in enumerate(flat):
        following = flat[at + 1] if at + 1 < len(flat) else END
        if not in_call and token.kind != "unknown":
            doubts |= _doubts(before, token, following)
        in_call = token.kind == "level" and _is_surely_a_call(before, token, flat[at + 2 : at + 3])
        # "4+ unless 4432" is an exception only to its own start.
        word = token.text.lower()
        if not (word == "unless" and flat[0].kind in ("amount", "level")):
            doubts |= DOUBTS.get(word.removeprefix("or "), 0)
        if is_open and isinstance(token.value, Part):
            doubts |= sorts(token.value.topics)
        before = token
    return doubts


def _is_surely_a_call(before: Token, level: Token, after: list[Token]) -> bool:
    """The suits of "see 1♣" and "2♦ Stayman" are no lengths."""
    if before.text.lower() in BEFORE_CALLS:
        return True
    return level.value.low < 4 and any(
        token.kind == "tail" or token.text == "=" or "artificial" in remarks_of(token)
        for token in after
    )


def _flattened(every: list[Token]) -> list[Token]:
    flat: list[Token] = []
    for token in every:
        flat += (
            tokens(token.value.replace("(", " ").replace(")", " "))
            if token.kind == "group"
            else [token]
        )
    return flat


def _doubts(before: Token, token: Token, following: Token) -> int:
    if token.kind in _ABOUT_SHAPE:
        return SHAPE | HONOURS
    if token.kind in _ABOUT_HONOURS:
        return HONOURS
    if token.kind == "unit":
        # As in "10-12, counting distribution".
        return STRENGTH if token.value == "points" and before.kind != "amount" else 0
    if token.kind == "amount" and following.kind in _ABOUT_HONOURS and token.value.low < 4:
        return HONOURS
    if token.kind == "amount" and following.kind not in ("suit", "cards", "support"):
        low, high = token.value[:2]
        if following.kind == "unit" or low > 8 or (before.text == "from" and low > 5):
            return STRENGTH
        return SHAPE | HONOURS | (STRENGTH if (low if high == NO_LIMIT else high) > 4 else 0)
    return STRENGTH if token.kind == "amount" and token.value.low > 7 else 0


def _runs(every: list[Token], faulty: tuple[Token, ...]) -> list[str]:
    """The words at fault, with neighbours kept together, as a term would name them.

    If each word is known but they make no phrase, `""` stands for the whole clause.
    """
    if any(token.kind != "unknown" for token in faulty):
        return [""]
    runs: list[str] = []
    joined = False
    for token in every:
        if token.kind == "unknown":
            runs.append(f"{runs.pop()} {token.text}" if joined else token.text)
        joined = token.kind == "unknown"
    return runs
