"""The words that override rows, or use them again."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from typing import Literal, ParamSpec, TypeVar

from bidtree.compiler import written
from bidtree.language import arguments
from bidtree.language.context import AuthorsLine, Block, enter, leave
from bidtree.notation import Notation
from bidtree.rules.conditions import SEATS, VULS
from bidtree.rules.strains import Strain
from bidtree.tree.agreement import DEFAULTS

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


def change(
    auction: str,
    meaning: str | None = None,
    *,
    note: str | None = None,
    alert: bool | None = None,
    announce: str | None = None,
    proposed: bool | None = None,
    artificial: bool | None = None,
    agrees: Strain | str | None = None,
    forcing: bool | Literal["game"] | None = None,
    shows: str | None = None,
) -> Block:
    """Overrides a row and keeps its continuations, only where an enclosing `when` applies.

        bid("1N", "15-17 balanced", announce="15 to 17")
        with when(seat=(3, 4), we_vul=False):
            change("1N", "14-16 balanced", announce="14 to 16")

    Only what you give changes, except that a new meaning drops all that went with the old one but
    `alert` and `proposed`. `note` replaces the row's notes.
    As a `with` block it adds continuations.
    """
    line = AuthorsLine("change")
    override = written.Change(line.where, arguments.calls(line, auction, "the auction"))
    given = {"meaning": meaning, "announce": announce, "alert": alert, "proposed": proposed}
    does = {"artificial": artificial, "agrees": agrees, "forcing": forcing, "shows": shows}
    override.given = arguments.said(line, given | does, dict.fromkeys(DEFAULTS))
    if note is not None:
        override.note = arguments.prose(line, note, "note=")
    return Block("change", line, override, override.body)


def remove(auction: str) -> None:
    """Drops a row and its continuations, only where an enclosing `when` applies.

        bid("2D/H/S", "weak two")
        with when(seat=4):
            remove("2D")

    `auction` continues from the enclosing block. To replace a branch, `remove` and then `bid`.
    """
    line = AuthorsLine("remove")
    line.add(written.Remove(line.where, arguments.calls(line, auction, "the auction")))


def system_on(
    auction: str,
    *,
    swap: Mapping[str, str] | None = None,
    without: str | Iterable[str] = (),
    seat: int | None = None,
    vul: Literal["none", "us", "them", "both"] | None = None,
    steps: str | Iterable[str] = (),
) -> None:
    """Copies to here the branches of an auction that start with a call of ours.

        with bid("1N", "15-17 balanced"):
            bid("2C", "Stayman")
            with bid("(2C)", "natural"):
                system_on("1N", swap={"2C": "X"})

    `auction` starts at the opening. `swap` renames first calls, and `without` leaves some out.
    Calls that are illegal here fall away, and a row written here replaces that call's branch.

    `seat` and `vul` copy the auction as it stands in that situation. `steps=("P", "X")` makes
    those calls the first steps of a relay's answers, and moves the rest down.
    """
    line = AuthorsLine("system_on")
    copy = written.SystemOn(line.where, arguments.calls(line, auction, "the auction"))
    if isinstance(swap, Mapping):
        copy.swap = {arguments.calls(line, a): arguments.calls(line, b) for a, b in swap.items()}
    elif swap is not None:
        line.complain(f"swap= takes a dict, not {swap!r}", 'write swap={"2C": "X"}')
    copy.without = tuple(arguments.calls(line, call) for call in arguments.several(without))
    copy.steps = tuple(
        arguments.one_of(line, call, "steps", ("P", "X", "XX"), '("P", "X"), or ("P", "XX")')
        for call in arguments.several(steps)
    )
    if seat is not None and (type(seat) is not int or seat not in SEATS):
        line.complain(f"seat= takes one seat here: 1, 2, 3 or 4, not {seat!r}")
    elif vul is not None and vul not in VULS:
        line.complain(f'vul= takes "none", "us", "them" or "both", not {vul!r}')
    else:
        copy.seat, copy.vul = seat, vul
    if all(copy.steps) and written.UNREAD not in (
        copy.calls,
        *copy.swap,
        *copy.swap.values(),
        *copy.without,
    ):
        line.add(copy)


def convention(
    name: str, *, notation: str | Notation = "en"
) -> Callable[[Callable[Parameters, Result]], Callable[Parameters, Result]]:
    """Marks a function whose rows belong to a named convention.

        @convention("Splinter")
        def splinter(short: Strain) -> None:
            bid(f"4{short}", f"game raise, 0-1 {short}", alert=True)

        with bid("1S", "5+S"):
            splinter(CLUBS)

    No pattern name is bound inside it, so pass real suits. It is read in its own `notation`, and
    so works in a system of any language.
    """
    if not isinstance(name, str) or not name.strip():
        raise TypeError('a convention needs its name: write @convention("Stayman")')
    own = arguments.as_notation(notation)

    def mark(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
        @wraps(function)
        def within(*args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
            line = AuthorsLine(function.__name__)
            block = written.Convention(line.where, name.strip(), locale=own.locale)
            line.add(block)
            token = enter(line.place._replace(body=block.body, notation=own, outer=line.place))
            try:
                return function(*args, **kwargs)
            finally:
                leave(token)

        return within

    return mark
