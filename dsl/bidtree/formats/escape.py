"""Makes another format's plain text safe as Markdown, with no more backslashes than it needs."""

import re

from bidtree.rules.strains import SYMBOLS

SUIT_CODES = [(f"!{letter.lower()}", symbol) for letter, symbol in SYMBOLS.items()]
"""How other tools type each suit symbol."""

# One class of characters comes first, because the search can then skip the others at speed.
NEEDS_WORK = re.compile(
    r"""[*\\`_~\]&<!@\n♤♡♢♧\ufe0e\ufe0f/=:CDHS♠♥♦♣] (?:
          (?<![/=:CDHS♠♥♦♣]) | (?<=[/=])(?<!\S.) | (?<=[0-9+/][CDHS]) | (?<=:)\S
        | (?<=[♠♥♦♣])[^\W0-9] )""",
    re.VERBOSE,
)
"""A quick test: where it finds nothing, text can be stored as it is."""

_MAY_BE_SPECIAL = re.compile(r"[\\*`_~\]&<]")
_SPECIAL = re.compile(
    r"""\\(?=[!-/:-@\[-`{-~\n]|\Z)
      | [*`] | (?<![^\W_])_ | _(?![^\W_]) | ~(?=~) | (?<=~)~
      | (?<=\])\( | &(?=\#?\w{1,32};) | <(?=[^\s<>]{1,200}>)(?=[^\s<>]{0,200}[:@])""",
    re.VERBOSE,
)
_FORMULA = tuple(quote + sign for quote in ("", '"') for sign in "-=+@")
_STARTS_BLOCK = re.compile(
    r"^(?:\#+(?= |$)|>|\+(?= |$)|[-=_| :]+$|\[(?=[^\]\n]*\]:))", re.MULTILINE
)


def escape(text: str, *, whole: bool = True) -> str:
    """Unless the text is `whole`, it will stand beside markup that a lone `*` could pair with."""
    if not _MAY_BE_SPECIAL.search(text):
        return text
    lone = {mark for mark in "*`_" if text.count(mark) == 1} if whole else ()
    return _SPECIAL.sub(lambda found: found[0] if found[0] in lone else "\\" + found[0], text)


def escape_line_starts(markdown: str) -> str:
    """For a paragraph, whose lines must not turn into headings, quotations or rules."""
    return _STARTS_BLOCK.sub(r"\\\g<0>", markdown)


def no_formula(field: str) -> str:
    """For a field that may hold HTML entities: a spreadsheet will not take it for a formula."""
    return f"&#{ord(field[0])};{field[1:]}" if field.startswith(_FORMULA) else field


def code_block(lines: list[str]) -> str:
    text = "\n".join(lines)
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}\n{text}\n{fence}"
