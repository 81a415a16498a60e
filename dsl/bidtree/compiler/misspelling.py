"""What an author may have meant by a call that cannot be read."""

import re
from collections.abc import Callable, Iterator

from bidtree.notation import Notation

_STRAIN_LIST = "C, D, H, S or N"
_GUESS = re.compile(r"did you mean ([1-7]|\+\+?)([CDHSN](?:/[CDHSN])*)\?")
_WORDS = {
    **dict.fromkeys(("d", "db", "dble", "double"), "X"),
    **dict.fromkeys(("r", "rd", "rdble", "redbl", "redouble"), "XX"),
    **dict.fromkeys(("nb", "no", "ps", "pas", "passed"), "P"),
}
_STRAINS = {
    "clubs": "C",
    "diamonds": "D",
    "hearts": "H",
    "spades": "S",
    "notrump": "N",
    "majors": "M",
    "minors": "m",
    "red": "red",
    "black": "black",
}


def suggest(text: str, readable: Callable[[str], bool]) -> str:
    """A hint that names the nearest valid spelling."""
    if "{" in text:
        return 'put an f before the string, as in f"2{major}"'
    if ":" in text:
        return f"only their calls take a tag, as in ({text})"
    if " " in text:
        return "give each of their calls its own parentheses, as in (1C) (1H)"
    if text in tuple("1234567"):
        return f"the strain follows the level with no space or dash, as in {text}♥"
    for guess in _guesses(text):
        if guess and readable(guess):
            return f"did you mean {guess}?"
    if text[0].isdigit():
        return f"a bid is a level and a strain: {text[0]}{_STRAIN_LIST}; or describe it, <{text}>"
    return f"to describe a call in words, write <{text}>"


def in_notation(hint: str, notation: Notation) -> str:
    """A hint with the author's own letters: French C is hearts."""
    if notation == Notation():
        return hint
    letters = {strain: notation.format_call(f"1{strain}")[1:] for strain in "CDHSN"}
    if guess := _GUESS.fullmatch(hint):
        return f"did you mean {guess[1]}{'/'.join(letters[each] for each in guess[2].split('/'))}?"
    return hint.replace(_STRAIN_LIST, "{}, {}, {}, {} or {}".format(*letters.values()))


def _guesses(text: str) -> Iterator[str]:
    from difflib import get_close_matches

    lower = text.lower()
    yield _WORDS.get(lower, "")
    yield re.sub(r"[,;|]", "/", text)
    yield re.sub(r"[!*?.,;'\"]+$", "", text)
    yield re.sub(r"\+{3,}", "++", text)
    yield re.sub(r"^(?:step(\d+)|(\d+)steps?|\+0+)$", lambda m: f"+{m[1] or m[2] or 1}", lower)
    yield re.sub(r"^[lI|]", "1", text)
    if found := re.fullmatch(r"([0-9]{1,3}|\+\+?)(.+)", text):
        level, strain = found[1], found[2]
        if level.isdigit():
            level = str(min(max(int(level), 1), 7))
        yield level + strain
        if re.fullmatch(r"(?i)[cdhsn♣♦♥♠]+", strain):
            yield level + "/".join(dict.fromkeys(strain.upper()))
        for name in get_close_matches(strain.lower(), _STRAINS, 1):
            yield level + _STRAINS[name]
        yield level + strain[0]
    if len(text) == 2:
        yield text[::-1]
    for name in get_close_matches(lower, [*_WORDS, "pass", "dbl", "rdbl"], 1, 0.75):
        yield _WORDS.get(name, name)
