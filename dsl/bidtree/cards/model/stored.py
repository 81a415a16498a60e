"""The stored forms of a card: the file that the editor saves, and its part of a system's JSON.

`site_templates/card/core/files.js` writes the file, and reads it by the same rules.
"""

import json
from collections.abc import Iterable
from typing import Any

from bidtree.cards.model.cells import is_cell
from bidtree.cards.model.fields import FIELDS
from bidtree.cards.model.layouts import LAYOUTS, WBF, is_layout
from bidtree.cards.model.macro import PARTS, Macro, Step, restore, steps
from bidtree.cards.model.values import BadValue, Card, Fields, is_valid

FORMAT = 2
"""The newest. A card with nothing of the WBF layout is written as format 1."""
MAX_FILE_BYTES = 1_000_000
UPGRADE = "upgrade bidtree to read it"


def read_file(content: bytes) -> Card:
    """The card in a saved file. Raises `BadValue`, whose message completes "the file …"."""
    if len(content) > MAX_FILE_BYTES:
        raise BadValue("is far too large to be a card")
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        raise BadValue("is damaged: it is not valid JSON") from None
    if not isinstance(data, dict) or data.get("bidtree") != "card":
        raise BadValue("is not a card saved by bidtree's editor")
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise BadValue("is damaged: it has no format number")
    if version > FORMAT:
        raise BadValue(f"has the newer format {version}: {UPGRADE}")
    # Its "drafted" cells are passed over: a system drafts them afresh from its own bids.
    return Card(_layout(data.get("layout")), _fields(data.get("fields")))


def needs_format_2(layout: str, names: Iterable[str]) -> bool:
    return layout == WBF or any(map(is_cell, names))


def check_stored(card: object) -> str | None:
    """What is wrong with the "card" of a system's JSON, if anything."""
    try:
        _require(isinstance(card, dict), "it is not an object")
        assert isinstance(card, dict)
        _layout(card.get("layout"))
        _fields(card.get("fields"))
        _fields(card.get("stated"), may_be_empty=True)
        for key, check in (("notes", _check_note), ("macros", macro_from_json)):
            _require(isinstance(card.get(key), list), f'"{key}" is not a list')
            for entry in card[key]:
                _require(isinstance(entry, dict), f'an entry of "{key}" is not an object')
                check(entry)
    except BadValue as problem:
        return f"the card {problem}"
    return None


def step_to_json(step: Step) -> list[object]:
    return list(step if step.test else step[:4])


def macro_to_json(macro: Macro) -> dict[str, Any]:
    listed = json.loads(json.dumps([step_to_json(step) for step in steps(macro)]))
    return {"name": macro.name, "group": macro.group, "about": macro.about, "steps": listed}


def macro_from_json(data: dict[str, Any]) -> Macro:
    name, group, about, listed = (data.get(key) for key in ("name", "group", "about", "steps"))
    _require(
        all(isinstance(text, str) and text.strip() for text in (name, group))
        and isinstance(about, str)
        and isinstance(listed, list),
        "a macro lacks its name, group or steps",
    )
    return restore(data["name"], data["group"], data["about"], map(_step, data["steps"]))


def _require(test: object, problem: str) -> None:
    if not test:
        raise BadValue(f"is damaged: {problem}")


def _layout(layout: object) -> str:
    _require(is_layout(layout), f"its layout is not one of {', '.join(LAYOUTS)}")
    return str(layout)


def _fields(fields: object, may_be_empty: bool = False) -> Fields:
    _require(isinstance(fields, dict), "it has no fields")
    assert isinstance(fields, dict)
    for name, value in fields.items():
        _check_value(name, value, may_be_empty)
    return dict(fields)


def _check_value(name: object, value: object, may_be_empty: bool) -> None:
    if not isinstance(name, str) or name not in FIELDS:
        raise BadValue(f"has the unknown field {str(name)[:40]!r}: if it is newer, {UPGRADE}")
    _require(
        (may_be_empty and value is False) or is_valid(FIELDS[name], value),
        f"{name} has a value that it cannot hold",
    )


def _check_note(note: dict[str, Any]) -> None:
    values = note.get("values")
    _require(isinstance(values, list) and values, "a note has no values")
    _require(all(isinstance(note.get(k), str) for k in ("auction", "anchor")), "a note has no row")
    for value in note["values"]:
        _check_value(note.get("field"), value, may_be_empty=True)
        _require(value or FIELDS[note["field"]].kind in ("box", "choice"), "a note is empty")


def _step(data: object) -> Step:
    _require(isinstance(data, list) and len(data) in (4, 5), "a macro has a malformed step")
    assert isinstance(data, list)
    step = Step(*data)
    if step.action == "say":
        _require(step.field in PARTS, "a macro names no part of General Approach")
        _check_value("approach", step.value, may_be_empty=False)
    elif step.action != "blank":
        _require(step.action in ("set", "add", "clear"), "a macro has an unknown step")
        _check_value(step.field, step.value, may_be_empty=step.action != "add")
        _require(step.action != "add" or FIELDS[step.field].kind == "text", "a phrase is astray")
    _require(step.test is None or _is_test(step.test), "a macro has a malformed condition")
    return step


def _is_test(data: object, depth: int = 0) -> bool:
    """Whether this is one of the simple conditions that macros use."""
    if not isinstance(data, list) or len(data) < 2 or depth > 10:
        return False
    if data[0] in ("all", "any", "not"):
        return all(_is_test(operand, depth + 1) for operand in data[1:])
    return data[0] in ("has", "is") and all(isinstance(operand, str) for operand in data[1:])
