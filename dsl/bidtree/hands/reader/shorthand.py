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


def _footnote(found: re.Match[str]) -> str:
    """The figure of "15-18, balanced (9)" is too far from the range to stretch it."""
    return found[1] if int(found[3]) < int(found[2]) - 3 else found[0]


# Each group of rules needs a sign that most meanings lack, and is compiled when one has it.
_SPELLED: dict[str, dict[str, str | Callable[[re.Match[str]], str]]] = {
    r"[>→⇒]|\+/-": {r"[-=]+>|[→⇒]": " to ", r"\+/-": "±"},
    # 15..17 and good 14 - bad 17
    r"[….÷～〜]\d|\d~|[\d+] - ": {
        r"(?<=\d)(?:\.\.\.?|[…÷～〜~])(?=\d)": "-",
        r"(?<=[\d+]) - (?:(?:good|bad|poor) |(?<=\+ - )(?=\d\d(?![\d+-])))(?=\d)": "-",
    },
    r"\. ?\d": {r"(?<![\w'♠♥♦♣])(?![abAB]\.)([^\W\d_]{1,6})\. ?(?=\d)": _abbreviation},
    # 3-1-(5-4)
    r"\(\d[-=]\d[-=)]": {
        r"(?<![\w=-])(?:\(?\d\)?[-=]){3}\(?\d\)?(?![\w=-])": (
            lambda x: re.sub("[-=]", "", x[0]) if re.search(r"\(\d(?:.\d){1,2}\)", x[0]) else x[0]
        )
    },
    # ♠5♥4 and ♥: 5+
    r"[♠♥♦♣](?:: ?\d[-+]|\d\+? ?[♠♥♦♣]\d)": {
        r"(?<![\w+=)♠♥♦♣])(?<![\d+] )(?:[♠♥♦♣][0-7]\+? ?){2,4}(?![\w♠♥♦♣-])": (
            lambda suits: re.sub(r"(?<=[\d+]) ?(?=[♠♥♦♣])", ", ", suits[0])
        ),
        r"(?:^|(?<=[,;] ))([♠♥♦♣]): ?(?=[0-7][-+])": r"\1 ",
    },
    r"[\d+=)](?:[SHDCshdc]| [SHDC]\b)": {
        # 5cM, 4+c support
        rf"(?<=[\d+])[cC] ?(?={_SUIT}|major|minor|suit|supp|fit|raise)": " card ",
        # 5+H, 5S4H, 5+ S. A small "6c" may be six cards, and "5-7H" points.
        r"(?<![\d.])([0-7][+=)]?)(?!(?<=-7)H|(?<=[0-3]-[56])H)([SHDCshd](?![^\W\d]|')"
        r"|(?<![67]\+)(?<!-\d) [SHDC](?![\w'/-])|(?<=[67]\+) [SDC](?![\w'/-]))": (
            lambda x: x[1] + x[2][:-1] + SYMBOLS[x[2][-1].upper()]
        ),
    },
    # 3-♥
    r"\d-[♠♥♦♣oOMm]": {rf"(?<![\w+/-])([1-4])-(?={_SUIT})": r"0-\1"},
    r"/\d": {
        r"(?<![\d/-])2/1(?![\d/-])": "two over one",
        # 11/12-14
        r"(?<![\d/-])(\d\d?)/(\d\d?)(?=-\d)": r"(\1)\2",
        # 0-7/8, but not 12-14/18-19
        r"(?<![\d/-])(\d\d?-\d\d?)/(\d\d?)(?![\d+♠♥♦♣-])": (
            lambda x: f"{x[1]}({x[2]})" if int(x[2]) == int(x[1].split("-")[1]) + 1 else x[0]
        ),
    },
    # 12(11)-14 and 14(+)-17
    r"\([\d+-]\d?\)[-+]": {
        r"(?<![\d/-])(\d\d?) ?(\(\d\d?\))(?=-\d|\+(?!\d))": r"\2\1",
        r"(?<=\d)\([+-]\)(?=-\d)": "",
    },
    r"\(\d\)(?!\d)": {r"((\d\d)-\d\d\D{1,60}[a-z]) \((\d)\)": _footnote},
}
_ANY_SIGN = re.compile(f"(?=[^ A-Za-z,])(?:{'|'.join(_SPELLED)})")


def spelled_out(text: str) -> str:
    if _ANY_SIGN.search(text):
        for sign, rules in _SPELLED.items():
            for pattern, spelled in rules.items() if re.search(sign, text) else ():
                text = re.sub(pattern, spelled, text)
    return text
