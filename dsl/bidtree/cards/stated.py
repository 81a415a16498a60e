"""The card that a system's `card(...)` statements give, over whatever it inherits."""

import os
from collections.abc import Iterable
from typing import Any

from bidtree.cards.model.engine import Engine
from bidtree.cards.model.fields import FIELDS, find
from bidtree.cards.model.layouts import DEFAULT_LAYOUT, LAYOUTS, is_layout
from bidtree.cards.model.macro import Catalogue, Macro, is_complete, steps, terms
from bidtree.cards.model.stored import macro_from_json, read_file
from bidtree.cards.model.values import BadValue, Card, Fields, read_value
from bidtree.cards.word import Statement
from bidtree.common.diagnostics import BuildError, Diagnostic, Where, error, warning
from bidtree.common.inputs import read_bytes

_ONE_MEANING = ("nt_2s_note", "nt_2n_note", "nt_3c", "nt_3d", "nt_3h", "nt_3s")
"""Responses to 1NT, which two conventions cannot share."""


class StatedCard:
    """The card as its authors state it, with the line and the macro behind each field."""

    def __init__(
        self, inherited: dict[str, Any] | None, where: dict[str, Where], built_in: Catalogue
    ) -> None:
        self.built_in = built_in
        stated: Fields = inherited["stated"] if inherited else {}
        fields: Fields = {name: value for name, value in stated.items() if value}
        self.card = Card(inherited["layout"] if inherited else DEFAULT_LAYOUT, fields)
        self.empty = {name for name, value in stated.items() if not value}
        self.where = dict(where)
        self.source: dict[str, str] = {}
        self.problems: list[Diagnostic] = []
        own = map(macro_from_json, inherited["macros"] if inherited else ())
        self.own_macros = {(macro.group, macro.name): macro for macro in own}

    def add(self, statement: Statement, where: Where) -> None:
        layout = str(statement.layout) if type(statement.layout) is int else statement.layout
        if layout is not None and not is_layout(layout):
            *others, last = (f'"{name}"' for name in LAYOUTS)
            self._refuse(where, f"layout is {', '.join(others)} or {last}, not {layout!r}")
            layout = None
        self._add_buttons(statement, where)
        self._set_layout(layout)
        for source in statement.sources:
            if isinstance(source, Macro):
                self._apply(source, where)
            elif isinstance(source, str | os.PathLike):
                self._load(os.fsdecode(source), where)
                self._set_layout(layout)
            else:
                name = getattr(source, "__name__", None)
                what = f"the function {name}" if name else f"a {type(source).__name__}"
                self._refuse(where, f"card() takes macros and card files, not {what}",
                             "macros are imported from bidtree.macros")  # fmt: skip
        self._find_clashes([s for s in statement.sources if isinstance(s, Macro)], where)
        self._find_overwritten(statement, where)
        self._set(statement, where)

    def _refuse(self, where: Where, message: str, hint: str = "") -> None:
        self.problems.append(error(where, message, hint))

    def _set_layout(self, layout: object) -> None:
        if layout:
            self.card = self.card._replace(layout=str(layout))

    def _engine(self) -> Engine:
        return Engine([*self.built_in.values(), *self.own_macros.values()])

    def _add_buttons(self, statement: Statement, where: Where) -> None:
        given = statement.buttons
        buttons = list(given) if isinstance(given, Iterable) else [given]
        if not all(isinstance(button, Macro) for button in buttons):
            self._refuse(where, "buttons takes a list of macros")
        for macro in (*statement.sources, *buttons):
            for term in terms(macro) if isinstance(macro, Macro) else ():
                if term not in self.built_in.values():
                    self.own_macros[term.group, term.name] = term

    def _replace_card(self, card: Card, named: Iterable[str], where: Where, source: str) -> None:
        changed = (name for name in card.fields if card.fields[name] != self.card.fields.get(name))
        for name in (*named, *changed):
            self.where[name], self.source[name] = where, source
        self.card = card
        self.empty -= card.fields.keys()

    def _apply(self, macro: Macro, where: Where) -> None:
        for term in terms(macro):
            if is_complete(term):
                self.empty.clear()
            named = (step.field for step in steps(term) if step.action == "set")
            self._replace_card(self._engine().apply(self.card, term), named, where, term.name)

    def _load(self, path: str, where: Where) -> None:
        try:
            card = read_file(read_bytes(os.path.join(os.path.dirname(where.file), path), where))
        except BuildError as failure:
            meant = [name for name, macro in self.built_in.items() if path in (name, macro.name)]
            if meant:
                self._refuse(where, f"{path!r} is text, so it is taken for a card file",
                             f"write {meant[0]}, imported from bidtree.macros")  # fmt: skip
            else:
                self.problems += failure.diagnostics
        except BadValue as problem:
            self._refuse(where, f"{path} {problem}")
        else:
            self.empty.clear()
            self._replace_card(card, card.fields, where, os.path.basename(path))

    def _set(self, statement: Statement, where: Where) -> None:
        changes: Fields = {}
        for name, given in statement.fields.items():
            try:
                changes[name] = read_value(find(name), given)
            except BadValue as problem:
                self._refuse(where, str(problem))
        self._replace_card(self._engine().edit(self.card, changes), changes, where, "")
        self.empty |= {name for name, value in changes.items() if not value}

    def _find_overwritten(self, statement: Statement, where: Where) -> None:
        earlier = ""
        for source in statement.sources:
            if isinstance(source, Macro):
                parts = [(term.name, is_complete(term)) for term in terms(source)]
            else:
                parts = [(str(source), True)]
            for name, replaces in parts:
                if earlier and replaces:
                    message = f"{name} replaces the whole card, so {earlier} before it is lost"
                    self.problems.append(warning(where, message, f"put {name} first"))
                earlier = name

    def _find_clashes(self, macros: list[Macro], where: Where) -> None:
        claimed: dict[str, tuple[object, str]] = {}
        for term in (term for macro in macros for term in terms(macro)):
            if is_complete(term):
                claimed.clear()
                continue
            written = {s.field: s.value for s in steps(term) if s.action == "set" and s.value}
            for name in (name for name in _ONE_MEANING if name in written):
                value, earlier = claimed.get(name, (written[name], ""))
                if value != written[name]:
                    call = FIELDS[name].label.split()[0]
                    message = f"{earlier} and {term.name} both give 1NT-{call} a meaning"
                    self.problems.append(warning(where, message, "leave one of them out"))
                claimed[name] = written[name], term.name
