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
from bidtree.hands.reader.tokens import END, Token, remarks_of, tokens
from bidtree.hands.reader.vocabulary import CONDITIONS, DOUBTS, OTHERS

_ABOUT_SHAPE = ("suit", "pair", "lengths", "short", "shape", "cards", "held", "splinter", "support")
_NOT_ONLY_STOPPERS = {*_ABOUT_SHAPE, "amount", "level", "or", "may"} - {"suit"}


def not_understood(every: list[Token], faulty: tuple[Token, ...]) -> tuple[Part, str]:
    """A clause that promises nothing, and may be an exception to what the others promise.

    Also gives its role, as `Clause` has it.
    """
    flat = [token for token in _flattened(every) if token.text != "-"] or [END]
    words = {token.text.lower() for token in flat}
    kinds = {token.kind for token in flat}
    if len(every) == 1 and every[0].kind == "amount" and not every[0].value.bare:
        # Whether "4-6" is points or cards, it is no exception.
        return unread([""]), ""
    doubts = 0
    for before, token, following in zip([END, *flat], flat, [*flat[1:], END], strict=False):
        doubts |= _doubts(before, token, following)
        # "4+ unless 4432" is an exception only to its own start.
        word = token.text.lower()
        if not (word == "unless" and flat[0].kind in ("amount", "level")):
            doubts |= DOUBTS.get(word.removeprefix("or "), 0)
        if isinstance(token.value, Part) and kinds & {"or", "may"}:
            doubts |= sorts(token.value.topics)
    if flat[0].text.lower() in ("o", "of"):
        # "Or" in Spanish, Italian and Dutch.
        doubts |= HAND
    if "stopper" in kinds and not kinds & _NOT_ONLY_STOPPERS and not words & DOUBTS.keys():
        # Its suits are those that are stopped.
        doubts = HONOURS
    if doubts & REMARKS and "forcing" in remarks_of(flat[0]) and not kinds & {"amount", "suit"}:
        # "Forcing unless a passed hand" is no exception to the range before it.
        return unread(_runs(every, faulty), REMARKS), ""
    role = "digresses" if words & OTHERS else "confines" if words & CONDITIONS else "lists"
    if "either" in kinds:
        role = "opens"
    return unread(_runs(every, faulty), doubts), role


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
    if token.kind in ("honour", "counted", "stopper"):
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
