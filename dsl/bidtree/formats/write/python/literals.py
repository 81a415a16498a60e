"""Python source as ruff would format it. Text only ever appears as a string or a comment."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

WIDTH = 88
"""Ruff's default. What is split here stays split at any width, by its trailing comma."""

_WIDEST = 100
"""Ruff joins the parts of a string that fits, so only one longer than this is split."""

INDENT = "    "

# The language would take these braces for an f-string without its f. Markdown hides the escape.
_LIKE_A_FORGOTTEN_F = re.compile(
    r"(?<![{\\])\{(?=__\w+__|(?:after|bid|define|note|section|system|when)[.\[(][^{}\n]*\)\})"
)


class Text(NamedTuple):
    """A string argument."""

    text: str
    keyword: str = ""


def call(start: str, arguments: Sequence[Text | str], end: str, indent: str) -> list[str]:
    """`start(arguments)end`. An argument that is no Text is source already."""
    sources = [each if isinstance(each, str) else _argument(each) for each in arguments]
    line = f"{indent}{start}({', '.join(sources)}){end}"
    if _width(line) <= WIDTH:
        return [line]
    lines, inner = [f"{indent}{start}("], indent + INDENT
    for argument, source in zip(arguments, sources, strict=True):
        is_long = _width(inner + source) > _WIDEST
        if isinstance(argument, Text) and not argument.keyword and is_long:
            parts = _parts(argument.text, max(WIDTH - len(inner) - 3, 30))
            lines += (inner + string(part) for part in parts)
            lines[-1] += ","
        else:
            lines.append(f"{inner}{source},")
    return [*lines, f"{indent}){end}"]


def block_call(start: str, text: str, indent: str) -> list[str]:
    """A call with one triple-quoted string, which the function dedents."""
    escaped = "\n".join(map(_escaped, text.split("\n"))).replace('"""', '""\\"')
    # Editors strip the spaces that end a line, and in Markdown they are a line break.
    lines = [re.sub(" $", r"\\x20", line) for line in escaped.split("\n")]
    inner = indent + INDENT
    return [f'{indent}{start}("""', *(line and inner + line for line in lines), f'{indent}""")']


def string(text: str) -> str:
    quote = "'" if text.count('"') > text.count("'") else '"'
    return quote + _escaped(text).replace(quote, "\\" + quote) + quote


def comment(text: str, indent: str) -> str:
    """Tools obey a comment that starts `fmt:`, `type:` or `noqa`, so those get a slash first."""
    words = "".join(each if each.isprintable() else " " for each in text)
    is_order = re.match(r"(?i)[ #]*(?:(?:fmt|type|ruff|isort|yapf|mypy|pyright) *:|noqa)", words)
    return f"{indent}# {'/ ' * bool(is_order)}{words}".rstrip()


def _argument(argument: Text) -> str:
    return (argument.keyword and argument.keyword + "=") + string(argument.text)


def _escaped(text: str) -> str:
    if "{" in text:
        text = _LIKE_A_FORGOTTEN_F.sub(r"\\{", text)
    text = text.replace("\\", "\\\\")
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def _parts(text: str, room: int) -> list[str]:
    """Split after a space, a line break or the dash in an auction."""
    parts, size = [""], 0
    for word in re.findall(r"[^ \n]{1,60}(?: *\n| +)|[^ \n-]*-|[^ \n-]+ *\n?|[ \n]", text):
        width = _width(string(word)) - 2
        if parts[-1] and (size + width > room or parts[-1].endswith("\n")):
            parts.append("")
            size = 0
        parts[-1] += word
        size += width
    return parts


def _width(line: str) -> int:
    if line.isascii():
        return len(line)
    wide = sum(unicodedata.east_asian_width(each) in "WF" for each in line)
    return len(line) + wide - sum(unicodedata.category(each) in ("Mn", "Me") for each in line)
