"""Writes statements as the words of the language."""

import json
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from bidtree.compiler.written import (
    After,
    Anywhere,
    Bid,
    Note,
    Prefer,
    Section,
    Statement,
    Term,
    When,
)
from bidtree.formats.products import Product, products
from bidtree.formats.write.python import literals
from bidtree.formats.write.python.literals import INDENT, Text
from bidtree.rules.conditions import ALWAYS, SEATS
from bidtree.tree.scopes import Tests


@dataclass(slots=True, eq=False)
class ModuleCall(Note):
    """Stands where a file was included. Its text is the name of that file's module."""


class Writer:
    def __init__(self, file: str, comments: Iterable[tuple[int, str]]) -> None:
        self.lines: list[str] = []
        self.words: set[str] = set()
        """Those that have to be imported."""
        self._file, self._comments = file, deque(comments)

    def body(self, body: list[Statement], indent: str, when: int = ALWAYS) -> None:
        start = len(self.lines)
        for statement in body:
            # Chapters get room to breathe; the rows of a table stay together.
            if len(self.lines) > start and isinstance(statement, Section):
                self.lines.append("")
            self._statement(statement, indent, when)
        if len(self.lines) == start or self.lines[-1].startswith(indent + "#"):
            self.lines.append(indent + "pass")

    def comments(self, indent: str, before: float = float("inf")) -> None:
        while self._comments and self._comments[0][0] < before:
            self.lines.append(literals.comment(self._comments.popleft()[1], indent))

    def _statement(self, statement: Statement, indent: str, when: int) -> None:
        if isinstance(statement, When):
            for product in products(statement.condition & when):
                passed = [f"passed={statement.passed}"] * (statement.passed is not None)
                if arguments := [*_condition(product, when), *passed]:
                    self._block("when", arguments, statement.body, indent, product.when)
                else:
                    self.body(statement.body, indent, when)
            return
        where = statement.where.callers[-1] if statement.where.callers else statement.where
        if where.file == self._file:
            self.comments(indent, where.line)
        if isinstance(statement, ModuleCall):
            self.lines += [f"{indent}{statement.text}.define()"]
        elif isinstance(statement, Note):
            self._note(statement.text, indent)
        elif isinstance(statement, Section):
            self._block("section", [Text(statement.title)], statement.body, indent, when)
        elif isinstance(statement, After):
            self._block("after", [Text(statement.calls)], statement.body, indent, when)
        elif isinstance(statement, Anywhere):
            self._block("anywhere", _tests(statement), statement.body, indent, when)
        elif isinstance(statement, Term):
            self._word("term", [Text(statement.words), Text(statement.means)], indent)
        elif isinstance(statement, Prefer):
            self._word("prefer", [Text(calls) for calls in statement.calls], indent)
        else:
            assert isinstance(statement, Bid)
            self._bid(statement, indent, when)

    def _bid(self, bid: Bid, indent: str, when: int) -> None:
        arguments: list[Text | str] = [Text(text) for text in (bid.calls, bid.says.meaning) if text]
        arguments += (_keyword(name, value) for name, value in bid.says.details().items())
        if bid.body:
            self._block("bid", arguments, bid.body, indent, when)
        else:
            self._word("bid", arguments, indent)

    def _word(self, word: str, arguments: list[Text | str], indent: str) -> None:
        self.words.add(word)
        self.lines += literals.call(word, arguments, "", indent)

    def _note(self, text: str, indent: str) -> None:
        self.words.add("note")
        if "\n" in text:
            self.lines += literals.block_call("note", text, indent)
        else:
            self.lines += literals.call("note", [Text(text)], "", indent)

    def _block(
        self, word: str, arguments: list[Text | str], body: list[Statement], indent: str, when: int
    ) -> None:
        self.words.add(word)
        self.lines += literals.call(f"with {word}", arguments, ":", indent)
        self.body(body, indent + INDENT, when)


def _keyword(name: str, value: object) -> Text | str:
    return Text(value, name) if isinstance(value, str) else f"{name}={value}"


def _tests(rule: Anywhere) -> list[Text | str]:
    arguments: list[Text | str] = [] if rule.calls == "..." else [Text(rule.calls)]
    arguments += [f"unless={json.dumps(rule.unless)}"] * bool(rule.unless)
    for name, default in Tests._field_defaults.items():
        if (value := getattr(rule.tests, name)) != default:
            arguments.append(_keyword(name, value))
    return arguments


def _condition(product: Product, within: int) -> list[Text | str]:
    """The arguments of `when`, but for those that an enclosing one has given."""
    arguments: list[Text | str] = []
    if product.seats != SEATS and within & ~Product(product.seats).when:
        arguments.append(f"seat={product.seats[0] if len(product.seats) == 1 else product.seats}")
    if within & ~Product(we=product.we).when:
        arguments.append(f"we_vul={product.we}")
    if within & ~Product(they=product.they).when:
        arguments.append(f"they_vul={product.they}")
    return arguments
