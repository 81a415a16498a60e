"""What a field is, and the values that each kind of field may hold.

A card keeps only the fields that are filled in: `True` for a ticked box and text for the rest.
"""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from bidtree.rules.calls import BIDS, read_call, show_call
from bidtree.rules.strains import SYMBOLS

Kind = Literal["box", "choice", "text", "range", "points", "bid", "lead", "cell"]
Value = str | bool
"""`False` stands for an empty field in a change; a card never holds it."""
Fields = dict[str, Value]

MAX_TEXT = 400
MAX_CELL = 4000
PROPER_NAMES = {
    "stayman": "Stayman",
    "forcing stayman": "forcing Stayman",
    "michaels": "Michaels",
    "blackwood": "Blackwood",
    "lavinthal": "Lavinthal",
}
"""How to show the choices that have capitals, since all are stored in lower case."""
POINTS = r"[0-9]{1,2}[+-]?"
RANGE = re.compile(rf"({POINTS})?(?:-({POINTS}))?")
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class Card(NamedTuple):
    layout: str
    fields: Fields


class Field(NamedTuple):
    id: str
    kind: Kind
    label: str
    area: str = ""
    options: tuple[str, ...] = ()
    """A choice's values, a lead's holding with each card circled, or the bids worth offering."""
    words: str = ""
    """How it reads on a layout that has no place for it, with `{}` for the value."""
    note: bool = False
    """Whether this blank is where a pair explains its section."""
    covers: Mapping[str, tuple[str, ...]] | None = None
    """Vague choices, each with the exact ones that satisfy it."""
    ranked: bool = False
    """Whether this choice lists several values in order, as in "attitude, count"."""


class BadValue(ValueError):
    """A field or value that no card can hold. The message says what would do."""


def is_valid(field: Field, value: object) -> bool:
    """Whether a stored card may hold this value, in exactly this spelling."""
    if field.kind == "box":
        return value is True
    if not isinstance(value, str) or not value:
        return False
    if field.kind == "text":
        return len(value) <= MAX_TEXT and not UNPRINTABLE.search(value)
    if field.kind == "cell":
        return len(value) <= MAX_CELL and not UNPRINTABLE.search(value.replace("\n", ""))
    if field.kind == "range":
        return bool(RANGE.fullmatch(value))
    if field.kind == "points":
        return bool(re.fullmatch(POINTS, value))
    return value in (BIDS if field.kind == "bid" else field.options)


def read_value(field: Field, given: object) -> Value:
    """The stored spelling of what an author wrote for a field."""
    if given is None or given is False or (isinstance(given, str) and not given.strip()):
        return False
    value = _spell(field, given)
    if isinstance(value, str | bool) and is_valid(field, value):
        return value
    shown = repr(given) if len(repr(given)) < 60 else f"{repr(given)[:50]}…"
    raise BadValue(f"{field.id} cannot be {shown}: it takes {_takes(field)}")


def _spell(field: Field, given: object) -> object:
    if field.kind == "range" and isinstance(given, tuple) and len(given) == 2:
        given = f"{given[0]}-{given[1]}"
    if type(given) is int and field.kind in ("range", "points", "choice", "cell"):
        given = str(given)
    if given is True and field.options == ("yes", "no") and field.label == "artificial":
        given = "yes"
    if not isinstance(given, str):
        return given
    text = re.sub(r"!([cdhs])(?![a-z])", lambda m: SYMBOLS[m[1].upper()], given, flags=re.I)
    if field.kind == "cell":
        return "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
    text = " ".join(text.split())
    if field.kind == "range":
        return re.sub(r" ?(?:to|–) ?| ", lambda m: "-" if m[0].strip() else "", text)
    if field.kind == "bid":
        return read_call(text) or text
    if field.kind == "choice":
        return re.sub(" ?, ?", ", ", text.lower())
    if field.kind == "lead":
        rank = f"[{text.lower().replace('10', 't')}]"
        circled = [option for option in field.options if rank in option.lower()]
        return circled[0] if len(circled) == 1 else text
    return text


def _takes(field: Field) -> str:
    if field.ranked:
        values = ", ".join(f'"{value}"' for value in field.covers or ())
        return f'one of {values}, or several in order, as in "{field.options[3]}"'
    if field.options and field.kind != "bid":
        return "one of " + ", ".join(f'"{option}"' for option in field.options)
    return {
        "box": "True or False",
        "text": f"a line of text, up to {MAX_TEXT} characters",
        "cell": f"text, up to {MAX_CELL} characters",
        "range": 'a range such as "15-17" or "22+"',
        "points": "a point count such as 12",
        "bid": 'a bid from "1C" to "7N"',
    }[field.kind]


def show(field: Field, value: Value) -> str:
    """A value as a player reads it."""
    if isinstance(value, bool):
        return "yes" if value else ""
    if field.kind == "choice":
        return PROPER_NAMES.get(value, value).replace(", ", ", then ")
    return show_call(value) if field.kind == "bid" else value


def ends(value: Value) -> tuple[int | None, int | None]:
    """The low and high ends of a range, where it has them."""
    found = RANGE.fullmatch(value) if isinstance(value, str) else None
    low, high = found.groups() if found else (None, None)
    return (int(low.rstrip("+-")) if low else None, int(high.rstrip("+-")) if high else None)


def phrases(value: Value) -> list[str]:
    """A shared blank holds phrases, parted by semicolons."""
    parts = value.split(";") if isinstance(value, str) else []
    return [part.strip() for part in parts if part.strip()]


def gist(phrase: str) -> str:
    """What identifies a phrase: details after a colon may be edited freely."""
    return phrase.split(":")[0].strip().lower()
