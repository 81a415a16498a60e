"""Checks what authors pass to the words, and brings their text and calls into stored form.

A wrong argument is reported and replaced by a harmless one, so that one run finds every problem.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from textwrap import dedent
from types import ModuleType
from typing import Any

from bidtree.compiler.spelling import Unreadable, read_strain, turns_of
from bidtree.compiler.written import UNREAD
from bidtree.language.context import AuthorsLine
from bidtree.notation import English, Notation, NotationError
from bidtree.notation.authoring import english_call
from bidtree.rules.auctions import join
from bidtree.rules.calls import is_words, read_call
from bidtree.rules.conditions import ALWAYS, SEATS, condition
from bidtree.rules.strains import Strain
from bidtree.text.normalise import normalise
from bidtree.tree.agreement import KINDS

_PLACEHOLDER = re.compile(r"`[^`]*`|(?<![{\\])\{([^\W\d]\w*)(?:[.\[(][^{}\n]*)?\}")


def calls(line: AuthorsLine, value: object, what: str = "the call") -> str:
    """A call or an auction, in English."""
    if not isinstance(value, str):
        line.complain(f"{what} must be a string, not {value!r}", 'write "2H", or f"2{major}"')
        return UNREAD
    notation = line.place.notation
    if notation is English or notation == English or not value.strip():
        return value
    try:
        return join(
            turn if is_words(turn.call) else turn._replace(call=english_call(turn.call, notation))
            for turn in turns_of(value)
        )
    except Unreadable:
        return value
    except NotationError as problem:
        line.complain(str(problem))
        return UNREAD


def said(
    line: AuthorsLine, given: Mapping[str, object], unset: Mapping[str, object]
) -> dict[str, Any]:
    """Fields of an Agreement, each checked by its type. Those left at `unset` are left out."""
    fields: dict[str, Any] = {}
    for name, value in given.items():
        if value is unset[name]:
            continue
        if name in _SPECIAL:
            fields |= _SPECIAL[name](line, value)
        elif KINDS[name] is str:
            fields[name] = text(line, value, "the meaning" if name == "meaning" else f"{name}=")
        else:
            fields[name] = flag(line, value, name)
    return fields


def text(line: AuthorsLine, value: object, what: str) -> str:
    """One line of stored text."""
    typed = _string(line, value, what)
    if "\n" in typed:
        typed = tidy(typed)
    return normalise(typed.strip(), line.place.notation) if typed else ""


def prose(line: AuthorsLine, value: object, what: str) -> str:
    """Stored text of any length, without the indentation of the code around it."""
    return normalise(tidy(_string(line, value, what)), line.place.notation)


def tidy(markdown: str) -> str:
    """Dedent a triple-quoted string, whether or not its text starts beside the quotes."""
    first, _, rest = markdown.partition("\n")
    if rest and first[:1].strip() and all(not each[:1].strip() for each in rest.split("\n")):
        # A line indented under a list item that opens the string may be meant so.
        shallow = re.match(r"(?:[-*+]|\d+\.) ", first) and not rest.startswith("    ")
        return (markdown if shallow else f"{first}\n{dedent(rest)}").strip()
    return dedent(markdown).strip()


def _string(line: AuthorsLine, value: object, what: str) -> str:
    if isinstance(value, Strain):
        return str(value)
    if not isinstance(value, str):
        hint = "a comma at the end of a line makes a tuple" if isinstance(value, tuple) else ""
        line.complain(f"{what} must be a string, not {value!r}", hint)
        return ""
    if "{" in value:
        _expect_f(line, value)
    return value


def _expect_f(line: AuthorsLine, value: str) -> None:
    for found in _PLACEHOLDER.finditer(value):
        variables = line.frame.f_locals if found[1] in line.frame.f_locals else line.frame.f_globals
        meant = variables.get(found[1])
        is_called = found[0].endswith(")}")
        if meant is not None and not isinstance(meant, ModuleType) and callable(meant) <= is_called:
            hint = "put an f before the string; to keep the braces, put them in backticks"
            line.complain(f"{found[0]} is not filled in", hint)
            return


def flag(line: AuthorsLine, value: object, name: str) -> bool:
    if isinstance(value, bool):
        return value
    hint = "the meaning is the explanation; announce= takes words" if name == "alert" else ""
    line.complain(f"{name}= takes True or False, not {value!r}", hint)
    return False


def optional_flag(line: AuthorsLine, value: object, name: str) -> bool | None:
    if value is not None:
        flag(line, value, name)
    return value if isinstance(value, bool) else None


def one_of(
    line: AuthorsLine, value: object, name: str, allowed: Sequence[str], example: str
) -> str:
    """A single call, in its canonical spelling."""
    english = calls(line, value, f"{name}=")
    if (call := read_call(english.strip())) in allowed and call:
        return call
    if english != UNREAD:
        line.complain(f"{name}= cannot take {value!r}", f"write {name}={example}")
    return ""


def suit(line: AuthorsLine, value: object, name: str) -> str:
    """The letter of a suit, or a pattern name."""
    found = _strain(line, value)
    if found and found != "N":
        return found
    line.complain(f"{name}= takes a suit, not {value!r}", f'write {name}=SPADES, or {name}="M"')
    return ""


def _strain(line: AuthorsLine, value: object) -> str | None:
    return read_strain(calls(line, f"+{value}")[1:]) if isinstance(value, str | Strain) else None


def _forcing(line: AuthorsLine, value: object) -> dict[str, Any]:
    if isinstance(value, bool) or value == "game":
        return {"forcing": value}
    line.complain(f'forcing= takes True, False or "game", not {value!r}')
    return {}


def _artificial(line: AuthorsLine, value: object) -> dict[str, Any]:
    artificial = flag(line, value, "artificial")
    return {"artificial": artificial, "uses_suit": artificial and line.is_library}


_SPECIAL: dict[str, Callable[[AuthorsLine, object], dict[str, Any]]] = {
    "agrees": lambda line, value: {"agrees": suit(line, value, "agrees")},
    "artificial": _artificial,
    "forcing": _forcing,
}


def seats(line: AuthorsLine, value: object) -> int:
    if value is None:
        return ALWAYS
    given = several(value)
    if given and all(type(seat) is int and seat in SEATS for seat in given):
        return condition(seat for seat in SEATS if seat in given)
    line.complain(f"seat= takes 1, 2, 3 or 4, not {value!r}", "for several, write seat=(3, 4)")
    return ALWAYS


def several(value: object) -> list[object]:
    """The items of an argument that may also be given singly."""
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def skipped(line: AuthorsLine, value: object, call: str) -> tuple[str, ...]:
    """The strain letters or pattern names of `skip=`."""
    names = []
    for each in several(value):
        if name := _strain(line, each):
            names.append(name)
        else:
            line.complain(f"skip= takes a strain, not {each!r}", 'write skip=HEARTS, or skip="M"')
    if names and not re.search(r"\+[0-9]", call):
        line.complain(f"skip= has no steps to count in {call!r}", 'it goes with a call like "+1"')
    return tuple(names)


def as_notation(notation: str | Notation) -> Notation:
    if not isinstance(notation, str | Notation):
        raise TypeError(f'notation= takes a locale such as "fr", not {notation!r}')
    given = Notation(notation) if isinstance(notation, str) else notation
    return English if given == English else given
