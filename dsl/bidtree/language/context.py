"""The one stack of open blocks. Nesting alone decides where a statement goes."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar, Token
from dataclasses import dataclass, field
from types import FrameType
from typing import NamedTuple, Self

from bidtree.common.diagnostics import BuildError, Diagnostic, Where, error
from bidtree.common.limits import MAX_NESTING, MAX_ROWS
from bidtree.compiler import written
from bidtree.language.frames import Locator, authors_frame, module_frame
from bidtree.notation import English, Notation


class Draft:
    """A system while it is being written."""

    def __init__(self, source: written.Source, start: FrameType) -> None:
        self.source = source
        self.locator = Locator(start)
        self.unopened: dict[written.Statement, Diagnostic] = {}
        """Blocks that mean nothing unless `with` opens them."""
        self.count = 0

    def finish(self) -> None:
        self.source.diagnostics += self.unopened.values()
        self.unopened, self.locator = {}, Locator(None)


class Place(NamedTuple):
    """An open block."""

    draft: Draft
    body: list[written.Statement]
    notation: Notation = English
    depth: int = 0
    outer: Place | None = None

    def lies_within(self, other: Place) -> bool:
        place: Place | None = self
        while place and place.body is not other.body:
            place = place.outer
        return place is not None


@dataclass
class Run:
    """One file handed to the builder, and what running it has defined."""

    file: str
    name: str
    systems: list[tuple[written.Source, str]] = field(default_factory=list)
    """Each with the file whose top level was running."""
    blockless: Draft | None = None
    unopened: dict[object, Diagnostic] = field(default_factory=dict)


_place: ContextVar[Place | None] = ContextVar("place", default=None)
_run: ContextVar[Run | None] = ContextVar("run", default=None)
current_run = _run.get


@contextmanager
def running(run: Run) -> Iterator[None]:
    place_token, run_token = _place.set(None), _run.set(run)
    try:
        yield
    finally:
        _place.reset(place_token)
        _run.reset(run_token)


class AuthorsLine:
    """Where a word was just called: its line, and the block that takes its statement."""

    __slots__ = ("frame", "place", "where")

    def __init__(self, word: str) -> None:
        self.frame = authors_frame()
        self.place = _place.get() or _top_level(word, self.frame)
        self.where, imported = self.place.draft.locator.locate(self.frame)
        if imported:
            raise _stray(word, self.where)

    def add(self, statement: written.Statement) -> None:
        draft = self.place.draft
        draft.count += 1
        if draft.count > MAX_ROWS:
            message = f"the system has more than {MAX_ROWS:,} rows, notes and blocks"
            raise BuildError([error(self.where, message, "does a loop run for ever?")])
        self.place.body.append(statement)

    @property
    def is_library(self) -> bool:
        """Whether the word was called by one of our conventions, and not by the author."""
        frame: FrameType | None = sys._getframe(1)
        while frame and frame is not self.frame:
            if frame.f_globals.get("__name__", "").startswith("bidtree.conventions"):
                return True
            frame = frame.f_back
        return False

    def complain(self, message: str, hint: str = "") -> None:
        self.place.draft.source.diagnostics.append(error(self.where, message, hint))


def _top_level(word: str, frame: FrameType) -> Place:
    """With no block open, the file handed to the builder is itself the system."""
    run, top = _run.get(), module_frame(frame)
    if run and top.f_code.co_filename == run.file:
        if run.blockless is None:
            run.blockless = Draft(written.Source(Where(run.file), run.name), top)
        return Place(run.blockless, run.blockless.source.body)
    where = Locator(None).locate(frame)[0]
    if run or top.f_globals.get("__name__") != "__main__":
        raise _stray(word, where)
    hint = 'build the file with `bidtree build`, or put its rows under `with system("Name"):`'
    raise BuildError([error(where, f"{word}() stands outside any system", hint)])


def _stray(word: str, where: Where) -> BuildError:
    message = f"{word}() stands at the top level of an imported module, which Python runs only once"
    hint = 'put the rows in a function and call it from the system, or under `with system("Name"):`'
    return BuildError([error(where, message, hint)])


def enter(place: Place) -> Token[Place | None]:
    return _place.set(place)


def leave(token: Token[Place | None]) -> None:
    _place.reset(token)


class Block:
    """What `bid` and its fellows return: open it with `with`, and write its contents beneath."""

    __slots__ = ("_inside", "_statement", "_tokens", "_word")

    def __init__(
        self,
        word: str,
        line: AuthorsLine,
        statement: written.Statement,
        body: list[written.Statement],
    ) -> None:
        draft, _, notation, depth, _ = line.place
        self._word, self._statement = word, statement
        self._inside = draft, body, notation, depth + 1, line.place
        self._tokens: tuple[Token[Place | None], ...] = ()
        line.add(statement)

    def __enter__(self) -> Self:
        place = Place(*self._inside)
        if place.depth > MAX_NESTING:
            message = f"blocks are nested more than {MAX_NESTING} deep"
            raise BuildError(
                [error(self._statement.where, message, "does a function call itself?")]
            )
        around = _place.get()
        if around and around is not place.outer and not place.lies_within(around):
            self._complain_of_move(around)
        place.draft.unopened.pop(self._statement, None)
        self._tokens += (enter(place),)
        return self

    def _complain_of_move(self, around: Place) -> None:
        """Its rows would go where it was made, whatever blocks stand around this `with`."""
        word, where = self._word, around.draft.locator.locate(authors_frame())[0]
        message = f"this opens the {word}() of {self._statement.where}, which is in another block"
        hint = "after()" if word in ("bid", "change") else f"{word}() again here"
        around.draft.source.diagnostics.append(error(where, message, f"call {hint}"))

    def __exit__(self, *exception: object) -> None:
        leave(self._tokens[-1])
        self._tokens = self._tokens[:-1]

    def __bool__(self) -> bool:
        draft, word = self._inside[0], self._word
        draft.unopened.pop(self._statement, None)
        message = f"what belongs to {word}() goes under `with {word}(...):`, not `if {word}(...):`"
        draft.source.diagnostics.append(error(self._statement.where, message))
        return False


def state_card(payload: object) -> None:
    line = AuthorsLine("card")
    line.place.draft.source.cards.append((payload, line.where))
