"""Shorthand, spelled out before a meaning is cut into clauses."""

import re
from collections.abc import Callable

from bidtree.hands.reader.tokens import known
from bidtree.rules.strains import SYMBOLS

_SUIT = r"(?:[♠♥♦♣]|[oO]?[Mm]\b)"


def _abbreviation(found: re.Match[str]) -> str:
    """The stop in "max. 7" or "excl. 4♠" ends no sentence, as that in "GF. 5+♥" does."""
    kind, _ = known(found[1]) or ("unknown", None)
    return f"{found[1]} " if kind in ("unknown", "half", "hedge", "may") else found[0]


_SPELLED: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"[-=]+>|[→⇒]": " to ",
    r"\+/-": "±",
    r"(?<=\d)(?:\.\.\.?|[…÷～〜])(?=\d)": "-",
    r"(?<![\w'♠♥♦♣])(?![abAB]\.)([^\W\d_]{1,6})\. ?(?=\d)": _abbreviation,
    # 5cM, 4+c support
    rf"(?<=[\d+])[cC] ?(?={_SUIT}|major|minor|suit|supp|fit|raise)": " card ",
    # 5+H, 5S4H. A small "6c" may be six cards.
    r"(?:(?<=(?<![\d.])[0-7])|(?<=(?<![\d.])[0-7][+=)]))[SHDCshd](?![^\W\d]|')": (
        lambda letter: SYMBOLS[letter[0].upper()]
    ),
    # 3-♥
    rf"(?<![\w+/-])([1-4])-(?={_SUIT})": r"0-\1",
    # 11/12-14, 12(11)-14 and 14(+)-17
    r"(?<![\d/-])(\d\d?)/(\d\d?)(?=-\d)": r"(\1)\2",
    r"(?<![\d/-])(\d\d?) ?(\(\d\d?\))(?=-\d|\+(?!\d))": r"\2\1",
    r"(?<=\d)\([+-]\)(?=-\d)": "",
    # 0-7/8, but not 12-14/18-19
    r"(?<![\d/-])(\d\d?-\d\d?)/(\d\d?)(?![\d+♠♥♦♣-])": (
        lambda x: f"{x[1]}({x[2]})" if int(x[2]) == int(x[1].split("-")[1]) + 1 else x[0]
    ),
}
_RULES = [(re.compile(pattern), spelled) for pattern, spelled in _SPELLED.items()]
# Each rule needs one of these, and most meanings have none.
_MAY_HAVE_SOME = re.compile(
    r"(?=[^ A-Za-z,])"
    r"(?:[>→⇒…÷～〜]|\+/-|\. ?\d|/\d|[\d+=)][SHDCshdc]|\d-[♠♥♦♣oOMm]|\([\d+-]\d?\)[-+])"
)


def spelled_out(text: str) -> str:
    if _MAY_HAVE_SOME.search(text):
        for pattern, spelled in _RULES:
            text = pattern.sub(spelled, text)
    return text
