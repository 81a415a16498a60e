"""The text of a BBOalert record, in both directions."""

import re

from bidtree.formats.escape import NEEDS_WORK, SUIT_CODES, escape, escape_line_starts, no_formula
from bidtree.text.markdown import has_markup
from bidtree.text.normalise import normalise

CODES = {"P": "--", "X": "Db", "XX": "Rd"}
"""The calls that are not bids."""

ALERT_BOX = 69
"""The characters that fit. A longer explanation goes to the chat as well."""

TAG = re.compile(r"@[TtADdI]")

_CODE = re.compile("![CDHS]|![cdhs]")
_CUT = "..."
_FILLER = re.compile(
    r"(?i)\W*(?:(?:please|pls)\W+)?(?:read|see) (?:the |in )?chat\W*(?:please\W*)?"
)
_SUITS = [(code.upper(), symbol) for code, symbol in SUIT_CODES]
_SUITS_AS_READ = _SUITS + SUIT_CODES

# The extension obeys these even as entities, so their full-width twins stand in.
_TWINS = {"#": "＃", "%": "％", "@": "＠"}
_FROM_TWINS = str.maketrans({twin: sign for sign, twin in (*_TWINS.items(), ("!", "！"))})
_TWIN = re.compile("[＃％＠！]")
_SIMPLIFIED = {"\\": "/", "–": "-", "—": "-", "−": "-", "‘": "'", "’": "'", "“": '"', "”": '"'}
_REPLACED = str.maketrans({**_TWINS, **_SIMPLIFIED})
_NEEDS_CARE = re.compile(r"[^ \"$'-)+-;=>?A-Z^a-z{-}♣♦♥♠]")


def read(text: str) -> str:
    """Stored text from a decoded explanation, with both the alert box and the chat."""
    if "#" in text:
        box, _, chat = (part.strip() for part in text.partition("#"))
        repeats = chat.startswith(box.removesuffix(_CUT).rstrip())
        is_filler = chat and _FILLER.fullmatch(box)
        text = chat if repeats or is_filler else f"{box} – {chat}" if chat else box
    if "\\\\" in text:
        # Two spaces end a line in Markdown.
        lines = (_read_line(line) for line in re.split(r"\\{2,}", text))
        return "  \n".join(escape_line_starts(line) for line in lines if line)
    return _read_line(text)


def _read_line(text: str) -> str:
    if "!" in text:
        for code, symbol in _SUITS_AS_READ:
            text = text.replace(code, symbol)
    text = " ".join(text.replace("<br>", " ").split())
    has_twins = _TWIN.search(text)
    if not has_twins and not NEEDS_WORK.search(text):
        return text
    text = escape(text)
    if has_twins:
        text = _CODE.sub(r"\\\g<0>", text.translate(_FROM_TWINS))
    return normalise(text)


def decoded(field: str) -> str:
    if field.count("&") == field.count("&#44;"):
        return field.replace("&#44;", ",")
    from html import unescape

    from bidtree.formats.read.decode import clean

    # Python refuses to read a number of thousands of digits.
    return clean(unescape(re.sub(r"&(?=#\w{12})", "&amp;", field)))


def write(meaning: str, alert: bool) -> tuple[str, bool]:
    """The third field, and whether a character had to be simplified."""
    text, simplified = meaning, False
    if _NEEDS_CARE.search(text) or "  " in text:
        text = _words(text)
        if alert and text.startswith("!"):
            text = text[1:]
        simplified = any(sign in text for sign in _SIMPLIFIED)
        text = re.sub("!(?=[CDHScdhs])", "！", text.translate(_REPLACED))
    if not text.isascii():
        for code, symbol in _SUITS:
            text = text.replace(symbol, code)
    if len(text) > ALERT_BOX:
        text = f"{_summary(text)}#{text}"
    return encoded(text), simplified


def encoded(text: str) -> str:
    return no_formula(text.replace("&", "&amp;").replace("<", "&lt;").replace(",", "&#44;"))


def _words(meaning: str) -> str:
    if "[" in meaning or has_markup(meaning):
        from bidtree.text.plain import plain

        meaning = plain(meaning)
    text = " ".join(meaning.split())
    return text if text.isprintable() else "".join(filter(str.isprintable, text))


def _summary(text: str) -> str:
    room = text[: ALERT_BOX - len(_CUT) + 1]
    words = room.rpartition(" ")[0]
    return (words if len(words) > ALERT_BOX // 2 else room[:-1]).rstrip(" ,;:!") + _CUT
