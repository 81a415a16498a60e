"""A macro: a named list of steps that fill in part of a card."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from bidtree.cards.model.fields import find
from bidtree.cards.model.logic import Data, Test
from bidtree.cards.model.values import UNPRINTABLE, BadValue, Value, read_value

Catalogue = Mapping[str, "Macro"]
"""The macros that come with bidtree, by the name that an author imports."""
PARTS = ("system", "style", "minors", "carding", "discards")
"""The parts of the General Approach line, in the order that they are written."""
OWN_GROUP = "Our own"

Setting = str | int | bool | tuple[int, int] | None


class Step(NamedTuple):
    action: Literal["blank", "set", "add", "clear", "say"]
    field: str = ""
    """For `say`, the part of the General Approach line."""
    value: Value = False
    """For `clear`, the only value or phrase that goes."""
    needed: bool = True
    """Whether the card must have this setting to count as holding the macro."""
    test: Data | None = None


class Phrase(NamedTuple):
    """Words that a macro adds to a blank, leaving whatever else is written there.

    Macro("Kickback", slams_other=Phrase("Kickback"))
    """

    text: str


class Also(NamedTuple):
    """A detail that a macro fills in, but that a card need not have for its button to light.

    Macro("Snapdragon", doubles_other=Phrase("Snapdragon"), responsive_double=Also(True))
    """

    value: Setting | Phrase


class Macro:
    """A convention or a whole system, as settings on the card and a button in the editor.

        TRANSFER_WALSH = Macro("Transfer Walsh", SHORT_CLUB, club_transfers=True)

    The macros in `parts` apply first, then `clears` empties fields (`"field=words"` takes out
    only those words, or only that choice), and then the `settings` are made. `group` places the
    button, as `"Group"` or `"Group / subgroup"`, and `about` is its tooltip. `says` gives parts
    of the General Approach line. A `complete` macro blanks the card first, all but the names.
    `a + b` is a macro that applies one and then the other.
    """

    def __init__(
        self,
        name: str,
        /,
        *parts: Macro,
        group: str = OWN_GROUP,
        about: str = "",
        complete: bool = False,
        clears: Iterable[str] = (),
        says: Mapping[str, str] | None = None,
        **settings: Setting | Phrase | Also,
    ) -> None:
        for word, given in (("name", name), ("group", group), ("about", about)):
            if not isinstance(given, str) or not (given.strip() or word == "about"):
                raise BadValue(f"a macro's {word} must be text, not {given!r}")
            if UNPRINTABLE.search(" ".join(given.split())):
                raise BadValue(f"a macro's {word} has a character that cannot be shown: {given!r}")
        if not isinstance(says or {}, Mapping):
            raise BadValue(f'says takes parts and their words, as in {{"style": {says!r}}}')
        for part in parts:
            if not isinstance(part, Macro):
                raise BadValue(f"a macro is built from other macros, not from {part!r}")
        self.name = name
        self.group = group
        self.about = about
        self._parts = parts
        self._is_sum = False
        self._steps: tuple[Step, ...] = (
            *([Step("blank")] if complete else []),
            *(step for part in parts for step in part._steps),
            *map(_clearing, [clears] if isinstance(clears, str) else clears),
            *(_setting(field, given) for field, given in settings.items()),
            *(_saying(part, words) for part, words in (says or {}).items()),
        )

    def __add__(self, other: Macro) -> Macro:
        if not isinstance(other, Macro):
            return NotImplemented
        both = Macro(f"{self.name} + {other.name}", self, other)
        both._is_sum = True
        return both

    def __repr__(self) -> str:
        return f"<Macro {self.name}>"


def steps(macro: Macro) -> tuple[Step, ...]:
    return macro._steps


def is_complete(macro: Macro) -> bool:
    return any(step.action == "blank" for step in macro._steps)


def terms(macro: Macro) -> list[Macro]:
    """The named macros that a sum is made of, in order."""
    found, waiting = [], [macro]
    while waiting:
        term = waiting.pop()
        if term._is_sum:
            waiting += reversed(term._parts)
        else:
            found.append(term)
    return found


def only_if(test: Test, macro: Macro) -> Macro:
    """The same steps, taken only on a card of which `test` is true."""
    limited = Macro(macro.name)
    limited._steps = tuple(step._replace(test=test.data) for step in macro._steps)
    return limited


def restore(name: str, group: str, about: str, stored: Iterable[Step]) -> Macro:
    """A macro read back from a compiled system."""
    macro = Macro(name, group=group, about=about)
    macro._steps = tuple(stored)
    return macro


def _setting(name: str, given: Setting | Phrase | Also) -> Step:
    field = find(name)
    if isinstance(given, Also):
        return _setting(name, given.value)._replace(needed=False)
    if not isinstance(given, Phrase):
        return Step("set", name, read_value(field, given))
    if field.kind != "text":
        raise BadValue(f"{name} is not a blank, so it cannot take a Phrase")
    words = read_value(field, given.text)
    if not words:
        raise BadValue(f"the Phrase for {name} is empty")
    return Step("add", name, words)


def _clearing(target: str) -> Step:
    name, _, only = str(target).partition("=")
    return Step("clear", name, read_value(find(name), only))


def _saying(part: str, words: str) -> Step:
    if part not in PARTS:
        raise BadValue(f"General Approach has no part {part!r}; its parts are {', '.join(PARTS)}")
    phrase = read_value(find("approach"), words)
    if not phrase or ";" in str(phrase):
        raise BadValue(f"the {part} part of General Approach must be one phrase, with no semicolon")
    return Step("say", part, phrase)
