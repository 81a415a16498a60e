"""A small markup for the rows of a printed card, and its translation into data for the page.

    Some words        a caption; also *bold*, ^large^ and "coloured"r
    [Label:field]     a box. `field=a,b` is ticked by either value, and a click sets the first.
                      `b?` ticks it but says too little, so the value is also written out.
                      `=a>b` leaves b when unticked. `x&y` needs both; `x~y` sets both, and
                      shows the first that is filled in. A ranked field's box shows its rank.
    {field}           a blank, range, bid or holding. `{field:30}` gives a blank's width, and
                      `{field:[K]Qx}` a holding as printed, with its bold card.
    {+name}           a place for settings that have no box or blank on this layout
    r, b              straight after any of these: red (alert) or blue (announce)
    |                 the next column, in rows passed through `columns`
    >>                pushes the rest of the row to the right
    = and ---         begin a centred row, and a row with a rule above it

Lengths are points, and positions are from the top left corner of the sheet.
"""

import re
from collections.abc import Mapping
from typing import Any

from bidtree.cards.model.fields import FIELDS
from bidtree.cards.model.logic import Test

Json = dict[str, Any]
Box = tuple[float, float, float, float]
"""Left, right, top and bottom."""

_ITEM = re.compile(
    r"(?:\{(?P<input>[^}]+)\}|\[(?P<box>[^\]]+)\]"
    r'|(?P<mark>[*^"])(?P<marked>.+?)(?P=mark))(?P<ink>[rb](?![a-z]))?'
    r'|(?P<push>>>)|(?P<plain>[^{\[*^">\s][^{\[*^">]*)'
)
_STYLES = {"*": "bold", "^": "large", '"': ""}


def columns(widths: str, *rows: str) -> list[str]:
    """Rows whose cells have these widths. A width of 0 takes what is left."""
    return [f"<{widths}>{row}" for row in rows]


def block(box: Box, *rows: str, framed: bool = False) -> Json:
    """Rows that share a rectangle evenly."""
    return {"box": box, "rows": [_row(row) for row in rows], "framed": framed}


def section(title: str, topic: str, box: Box, *content: str | Json, strip: str = "") -> Json:
    """A ruled part of the card. Rows fill it; blocks have their own places within it.

    `topic` names its help. The title is shown where a row says `{?}`, or else on a strip.
    """
    rows = [row for row in content if isinstance(row, str)]
    blocks = [part for part in content if not isinstance(part, str)]
    if rows:
        left, right, top, bottom = box
        blocks.insert(0, block((left + (9 if strip else 0), right, top, bottom), *rows))
    return {"title": title, "topic": topic, "box": box, "strip": strip, "blocks": blocks}


def layout(
    label: str, sections: list[Json], words: Mapping[str, str], implied: Mapping[str, Test]
) -> Json:
    """`words` says which blank takes the settings that have no place of their own: it maps a
    blank to fields, and to `@area` for the rest of an area. `implied` says when a setting goes
    without saying."""
    target = {name: blank for blank, names in words.items() for name in names.split()}
    return {
        "label": label,
        "sections": sections,
        "words": {
            name: blank
            for name, field in FIELDS.items()
            if (blank := target.get(name) or target.get(f"@{field.area}"))
        },
        "implied": {FIELDS[name].id: test.data for name, test in implied.items()},
    }


def _row(text: str) -> Json:
    row: Json = {}
    if text.startswith("<"):
        widths, text = text[1:].split(">", 1)
        row["widths"] = [float(width) for width in widths.split()]
    for sign, flag in (("---", "ruled"), ("=", "centred")):
        if text.startswith(sign):
            row[flag], text = True, text.removeprefix(sign)
    row["cells"] = [[_item(found) for found in _ITEM.finditer(cell)] for cell in text.split("|")]
    return row


def _item(found: re.Match[str]) -> Json:
    item: Json
    if found["input"]:
        item = _input(found["input"])
    elif found["box"]:
        label, _, fields = found["box"].rpartition(":")
        ticks = [_tick(part) for part in re.split("[&~]", fields)]
        item = {"type": "box", "text": label, "ticks": ticks, "all": "&" in fields}
    elif found["push"]:
        item = {"type": "push"}
    elif found["marked"]:
        item = {"type": "caption", "text": found["marked"], "style": _STYLES[found["mark"]]}
    else:
        item = {"type": "caption", "text": found["plain"].strip()}
    if found["ink"]:
        item["ink"] = found["ink"]
    return {key: value for key, value in item.items() if value}


def _input(text: str) -> Json:
    if text == "?":
        return {"type": "title"}
    if text.startswith("+"):
        return {"type": "words", "fields": [text[1:]]}
    names, _, detail = text.partition(":")
    fields = [FIELDS[name].id for name in names.split("~")]
    kind = FIELDS[fields[0]].kind
    if kind == "lead":
        bold = detail.find("[")
        cards = re.sub(r"[\[\]]", "", detail)
        return {"type": kind, "fields": fields, "text": cards, "bold": bold + 1}
    return {"type": kind, "fields": fields, "width": float(detail or 0)}


def _tick(text: str) -> Json:
    name, _, listed = text.partition("=")
    if not listed:
        return {"field": FIELDS[name].id, "values": [True]}
    listed, _, left = listed.partition(">")
    values = [value.removesuffix("?") for value in listed.split(",")]
    if not set(values) <= set(FIELDS[name].options):
        raise KeyError(f"{name} cannot be {listed}")
    if FIELDS[name].ranked:
        values = [order for order in FIELDS[name].options if listed in order.split(", ")]
    vague = [value[:-1] for value in listed.split(",") if value.endswith("?")]
    tick: Json = {"field": name, "values": values, "vague": vague, "left": left}
    return {key: value for key, value in tick.items() if value}
