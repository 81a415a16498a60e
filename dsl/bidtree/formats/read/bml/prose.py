"""The blocks of BML that are not bid tables, as Markdown."""

import re

from bidtree.formats.escape import escape_line_starts
from bidtree.formats.read.bml.inline import inline
from bidtree.formats.read.bml.shapes import indent_of, shape
from bidtree.formats.read.labels import read_sequence
from bidtree.rules.calls import show_call

_BULLET = re.compile(r"(?:-(?!-)\s*|[–—•]\s+)")
_NUMBER = re.compile(r"([0-9]{1,3})[.)]\s+")
_HOLDING = r"((?:10|[2-9AKQJTxX])+|[-–—]+)"
_HAND = re.compile(r"\s*([NESW]):?\s*" + r"\s+".join([_HOLDING] * 4) + "$")
_RULE = re.compile(r"[-+|:=\s]*-[-+|:=\s]*$")
_PLAYERS = {"W": "West", "N": "North", "E": "East", "S": "South"}
_CALL_NAMES = {"P": "Pass"}


def diagram(lines: list[str]) -> str | None:
    """A deal or a sample auction, either of which can start like a bid table."""
    return _deal(lines) or _sample_auction(lines)


def markdown(lines: list[str]) -> str:
    first = lines[0].lstrip()
    if first.startswith("|"):
        return _grid(lines)
    if _BULLET.match(first) or _NUMBER.match(first):
        return _list(lines)
    return _paragraph([line.strip() for line in lines])


def _paragraph(lines: list[str]) -> str:
    return escape_line_starts(inline("\n".join(lines)))


def _list(lines: list[str]) -> str:
    items: list[tuple[str, list[str]]] = []
    outer: list[tuple[int, int]] = []
    """The indentation of each enclosing item as typed, and that of its text as written."""
    for line in lines:
        text, indent = line.strip(), indent_of(line)
        mark = _BULLET.match(text) or _NUMBER.match(text)
        if not mark:
            items[-1][1].append(text)
            continue
        while outer and outer[-1][0] >= indent:
            outer.pop()
        start = " " * (outer[-1][1] if outer else 0) + (f"{mark[1]}. " if mark.groups() else "- ")
        if len(outer) < 8:
            outer.append((indent, len(start)))
        items.append((start, [text[mark.end() :]]))
    written = []
    for start, texts in items:
        term, is_term, rest = texts[0].partition(" :: ")
        text = _paragraph([rest.strip() if is_term else term, *texts[1:]])
        if is_term and term.strip():
            text = f"**{inline(term.strip().strip('*'))}**: {text}"
        written.append((start + text.replace("\n", "\n" + " " * len(start))).rstrip())
    return "\n".join(written)


def _grid(lines: list[str]) -> str:
    rows = [line.strip().removeprefix("|").removesuffix("|").split("|") for line in lines]
    rows = [row for row, line in zip(rows, lines, strict=True) if not _RULE.match(line[:500])]
    if not rows:
        return _paragraph([line.strip() for line in lines])
    return _table([[inline(cell.strip()) for cell in row] for row in rows])


def _table(rows: list[list[str]]) -> str:
    width = max(map(len, rows))
    head = rows[0] + [""] * (width - len(rows[0]))
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * width, *rows[1:]])


def _deal(lines: list[str]) -> str | None:
    if len(lines) > 8 or not _HAND.match(lines[-1][:200]):
        return None
    hands = [_HAND.match(line[:200]) for line in lines]
    caption = [line.strip() for line, hand in zip(lines, hands, strict=True) if not hand]
    written = [_paragraph(caption) + "\n"] if caption else []
    for hand in filter(None, hands):
        held = [re.sub("[-–—]+", "–", cards).replace("X", "x") for cards in hand.groups()[1:]]
        written.append("- {}: ♠{} ♥{} ♦{} ♣{}".format(_PLAYERS[hand[1]], *held))
    return "\n".join(written)


def _sample_auction(lines: list[str]) -> str | None:
    if len(lines[0].split()) != 4 or not all(map(_call, lines[0].split())):
        return None
    if any(row.is_firm and row.has_equals for row in (shape(x.lstrip()) for x in lines[1:30])):
        return None
    rows = [[_call(word) or inline(word.replace("|", "/")) for word in x.split()] for x in lines]
    return _table([list(_PLAYERS.values()), *rows])


def _call(word: str) -> str:
    (label, *more), is_open = read_sequence(word)
    if more or is_open or not (label.understood and label.plain):
        return ""
    shown = _CALL_NAMES.get(label.plain) or show_call(label.plain)
    return (shown if label.ours else f"({shown})") + "!" * label.alert
