"""A reader only lists its rows, and the compiler applies its dialect."""

import pytest

from bidtree.common.diagnostics import Where
from bidtree.compiler.compile import compile_source
from bidtree.compiler.written import Dialect, under
from bidtree.formats.read.document import Document, Passage, chain
from bidtree.formats.read.labels import read_sequence
from bidtree.formats.write.python import as_python
from bidtree.rules.conditions import ALWAYS, condition
from bidtree.tree.agreement import Agreement
from support.formats import imported, meanings, warnings


def document_of(dialect, *rows):
    """Each row is its calls, its meaning, and perhaps some seats."""
    body = []
    for line, (calls, meaning, *seats) in enumerate(rows, 1):
        sequence = []
        chain(Where("a.txt", line), read_sequence(calls).labels, sequence).says = Agreement(meaning)
        under(condition(seats) if seats else ALWAYS, sequence[0], body).extend(sequence)
    return Document("a.txt", dialect, passages=[Passage(body)])


def system_of(dialect, *rows):
    return compile_source(document_of(dialect, *rows).source())


@pytest.mark.parametrize(
    ("dialect", "calls", "auctions"),
    [
        (Dialect(), "1H-3M", {"1H-3H", "1H-3S"}),
        (Dialect(first_use_skips=True), "1H-3M", {"1H-3S"}),
        (Dialect(loose=True), "1H-3M", {"1H-3H"}),
        (Dialect(), "1H-3oM", {"1H-<3oM>"}),
        (Dialect(infers_other=True), "1H-3oM", {"1H-3S"}),
        (Dialect(), "1C-1D-2x-3y", {"1C-1D-2H-3S", "1C-1D-2S-3H"}),
        (Dialect(ranked=True), "1C-1D-2x-3y", {"1C-1D-2H-3S"}),
        (Dialect(), "(1C)-(1H)-X", {"(1C)-P-(1H)-X"}),
    ],
)
def test_the_dialect_decides_what_calls_stand_for(dialect, calls, auctions):
    assert set(meanings(system_of(dialect, (calls, "a")))) == auctions


@pytest.mark.parametrize(("last_wins", "meaning"), [(False, "weak"), (True, "strong")])
def test_the_dialect_decides_between_two_meanings(last_wins, meaning):
    system = system_of(Dialect(last_wins=last_wins), ("1N", "weak"), ("1N", "strong"))
    assert meanings(system) == {"1N": meaning}


@pytest.mark.parametrize("shares", [False, True])
def test_a_meaning_for_some_seats_may_keep_the_continuations(shares):
    rows = ("1N", "weak"), ("1N-2C", "Stayman"), ("1N", "strong", 3)
    found = meanings(system_of(Dialect(shares_continuations=shares), *rows), seat=3)
    assert (found["1N"], "1N-2C" in found) == ("strong", shares)


def test_compiling_leaves_the_document_as_it_was_read():
    document = document_of(Dialect(shares_continuations=True), ("1N", "weak"), ("1N", "strong", 3))
    python = as_python(document, compile_source(document.source()), "a")["a.py"]
    assert 'bid("1N", "weak")' in python and 'bid("1N", "strong")' in python


def test_each_record_after_too_many_passes_is_warned_of(tmp_path):
    system = imported(tmp_path / "a.bboalert", "--------1C--,1H,a\n--------1C--,1S,b")
    assert [line for line, _ in warnings(system)] == [1, 2]
