"""The word `system`, whose value can be compiled and asked as a loaded system can."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Self

from bidtree.common.diagnostics import Diagnostic, Where, error
from bidtree.compiler import written
from bidtree.language.arguments import as_notation
from bidtree.language.context import Draft, Place, current_run, enter, leave
from bidtree.language.frames import authors_frame, module_frame
from bidtree.loading.load import compile_with_card
from bidtree.notation import Notation
from bidtree.text.normalise import normalise
from bidtree.tree.meanings import Cards
from bidtree.tree.model import Row, System


class Definition:
    """A system as written: what `with system(...) as name` gives, and `extends=` takes.

    Once its block has ended it answers as a `System` does, and raises `BuildError` if faulty.
    """

    def __init__(self, source: written.Source, notation: Notation) -> None:
        self._source, self._notation = source, notation
        self._is_open = False
        if run := current_run():
            hint = "write `with system(...):` and indent its rows"
            run.unopened[self] = error(source.where, "system() does nothing without `with`", hint)

    def __repr__(self) -> str:
        return f"<system {self.name}>"

    def __enter__(self) -> Self:
        if self._is_open or self._source.body:
            raise TypeError(f"{self.name} is already defined; to add to it, use extends=")
        frame = authors_frame()
        if run := current_run():
            run.unopened.pop(self, None)
            run.systems.append((self._source, module_frame(frame).f_code.co_filename))
        self._draft, self._is_open = Draft(self._source, frame), True
        self._token = enter(Place(self._draft, self._source.body, self._notation))
        return self

    def __exit__(self, *exception: object) -> None:
        leave(self._token)
        self._draft.finish()
        self._is_open = False

    @property
    def name(self) -> str:
        return self._source.name

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """Its warnings."""
        return self._compiled.diagnostics

    def find(self, auction: str, seat: int = 1, vul: str = "none") -> Row | None:
        """The row for an auction, or None. See `System.find`."""
        return self._compiled.find(auction, seat, vul)

    def choices(
        self, auction: str, hand: str | Cards, seat: int = 1, vul: str = "none"
    ) -> list[Row]:
        """The rows for our next call that the hand fits, the best first. See `System.choices`."""
        return self._compiled.choices(auction, hand, seat, vul)

    def deals(
        self,
        auction: str,
        count: int,
        seed: int | str | None = None,
        seat: int = 1,
        vul: str = "none",
    ) -> list[dict[str, Any]]:
        """Deals that fit an auction. See `System.deals`."""
        return self._compiled.deals(auction, count, seed, seat, vul)

    def walk(self) -> Iterator[Row]:
        """Every row, each before its continuations."""
        return self._compiled.walk()

    @cached_property
    def _compiled(self) -> System:
        return compile_with_card(self._finished())

    def _finished(self) -> written.Source:
        if self._is_open:
            raise TypeError(f"{self.name} cannot be used until its block has ended")
        return self._source


def system(
    name: str,
    *,
    author: str = "",
    extends: Definition | System | None = None,
    notation: str | Notation = "en",
) -> Definition:
    """Opens a block that defines a system. It writes no files, so the module can be imported.

        with system("Strong notrump", author="North and South") as strong:
            bid("1N", "15-17 balanced")

        with system("Weak notrump", extends=strong):
            change("1N", "12-14 balanced")

    `extends` starts from another system, which stays as it was. `notation` is the locale in which
    you write calls and cards, such as `"fr"`.
    """
    if not (isinstance(name, str) and name.strip()):
        raise TypeError(f'a system needs a name, as in system("Our system"), not {name!r}')
    if not isinstance(author, str):
        raise TypeError(f'author= takes one string, as in author="North and South", not {author!r}')
    frame, own = authors_frame(), as_notation(notation)
    where = Where(frame.f_code.co_filename, frame.f_lineno)
    source = written.Source(where, normalise(" ".join(name.split()), own), author.strip())
    source.locale, source.variant, source.base = own.locale, own.variant, _base(extends)
    return Definition(source, own)


def _base(extends: object) -> written.Source | None:
    if isinstance(extends, Definition):
        return extends._finished()
    if isinstance(extends, System):
        from bidtree.compiler.extensions import source_of

        return source_of(extends)
    if extends is not None:
        raise TypeError(
            f"extends= takes a system, not a {type(extends).__name__}: import the name after "
            "`as` in `with system(...) as name`, or use bidtree.load(path)"
        )
    return None
