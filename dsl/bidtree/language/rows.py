"""The words that write rows and prose."""

from collections.abc import Iterable
from typing import Literal

from bidtree.common.diagnostics import error
from bidtree.compiler import written
from bidtree.language import arguments
from bidtree.language.context import AuthorsLine, Block
from bidtree.rules.calls import BIDS
from bidtree.rules.conditions import vulnerable
from bidtree.rules.strains import Strain
from bidtree.tree.agreement import DEFAULTS, Agreement
from bidtree.tree.scopes import Tests

_UNSET = {**DEFAULTS, "agrees": None}


def bid(
    call: str,
    meaning: str = "",
    *,
    note: str = "",
    alert: bool = False,
    announce: str = "",
    proposed: bool = False,
    if_legal: bool = False,
    skip: Strain | str | Iterable[Strain | str] | None = None,
    artificial: bool | None = None,
    agrees: Strain | str | None = None,
    forcing: bool | Literal["game"] | None = None,
    shows: str = "",
) -> Block:
    """Adds a row. As a `with` block, it holds the continuations.

        with bid("1N", "15-17 balanced", announce="15 to 17"):
            with bid("2C", "Stayman"):
                bid("2M", "4+M")
            bid("(2H) X", "takeout")

    `call` is a call (`2H`), their call (`(2H)`), a sequence (`1N-2C`), a pattern (`2M`, `3x`,
    `3H/S`), a step (`+1`, `+H`) or words (`<new suit>`). `meaning` is what the opponents may be
    told, and `note` is for partner. A `proposed` row stays out of the alerts and the card.
    `if_legal` leaves the row out where it is illegal. `skip` leaves strains out of a step's count.

    An `artificial` call does not show its strain. `agrees` makes a suit trumps. `forcing` and
    `shows` say what the meaning's own words do not make plain.
    """
    line = AuthorsLine("bid")
    row = written.Bid(line.where, arguments.calls(line, call))
    given = {"meaning": meaning, "announce": announce, "alert": alert, "proposed": proposed}
    does = {"artificial": artificial, "agrees": agrees, "forcing": forcing, "shows": shows}
    row.says = Agreement(**arguments.said(line, given | does, _UNSET))
    if note != "":
        row.body.append(written.Note(line.where, arguments.prose(line, note, "note=")))
    if if_legal is not False:
        row.if_legal = arguments.flag(line, if_legal, "if_legal")
    if skip is not None:
        row.skip = arguments.skipped(line, skip, row.calls)
    return Block("bid", line, row, row.body)


def note(markdown: str) -> None:
    """Adds prose for partner to the enclosing system, section or call.

        with bid("1N", "15-17 balanced"):
            note("Upgrade a good 14 with a suit such as KQJxx.")

    It is full Markdown, tables included, and may be indented with the code around it.
    """
    line = AuthorsLine("note")
    line.add(written.Note(line.where, arguments.prose(line, markdown, "the note")))


def section(title: str, *, replace: bool = False) -> Block:
    """Opens a heading over rows, or over prose alone.

        with section("Carding"):
            note("Fourth best, and upside-down attitude.")

    A section may stand at any depth, and is no part of any auction. Using a title again adds to
    that section; with `replace`, its earlier notes go, as when an extension changes the carding.
    """
    line = AuthorsLine("section")
    heading = written.Section(
        line.where, " ".join(arguments.text(line, title, "the title").split())
    )
    if isinstance(title, str) and not heading.title:
        line.complain("the section has no title")
    heading.replace = arguments.flag(line, replace, "replace")
    return _needing_with("section", line, heading)


def when(
    *,
    seat: int | Iterable[int] | None = None,
    passed: bool | None = None,
    we_vul: bool | None = None,
    they_vul: bool | None = None,
) -> Block:
    """Opens a block whose rows, with their branches, apply only under this condition.

        with bid("1S", "5+S"):
            bid("2C", "natural, forcing")
            with when(passed=True):
                bid("2C", "Drury", alert=True)

    `seat` is that of the opening bid: one, or several as in `seat=(3, 4)`. `passed` says whether
    our player who is about to call passed before the opening.
    """
    line = AuthorsLine("when")
    we = arguments.optional_flag(line, we_vul, "we_vul")
    they = arguments.optional_flag(line, they_vul, "they_vul")
    block = written.When(line.where, arguments.seats(line, seat) & vulnerable(we, they))
    block.passed = arguments.optional_flag(line, passed, "passed")
    return _needing_with("when", line, block)


def after(auction: str) -> Block:
    """Reopens an auction that is defined elsewhere, to add to it.

        bid("1N", "15-17 balanced")
        with after("1N (2H)"):
            bid("X", "takeout")

    `auction` continues from the enclosing block. Their calls in it are created as needed.
    """
    line = AuthorsLine("after")
    block = written.After(line.where, arguments.calls(line, auction, "the auction"))
    return _needing_with("after", line, block)


def anywhere(
    auction: str = "...",
    *,
    unless: str | Iterable[str] = (),
    trumps: Strain | str | bool | None = None,
    game_forced: bool | None = None,
    contested: bool | None = None,
    we_opened: bool | None = None,
    through: str | None = None,
) -> Block:
    """Opens a general rule: rows that apply at every turn of ours where all these tests hold.

        with anywhere("... (1x/2x/3x)", unless="1N ...", game_forced=False):
            bid("X", "takeout of x")

    `auction` is the whole auction so far, or what follows the enclosing block; `...` stands for
    any calls, or none. It must match no pattern of `unless`. `trumps` is the agreed suit, True for
    any or False for none. `contested` says that they have bid or doubled, and `through` is the
    highest that the latest bid may be. A row that is written for the call always wins.
    """
    line = AuthorsLine("anywhere")
    rule = written.Anywhere(line.where, arguments.calls(line, auction, "the auction"))
    rule.unless = tuple(
        arguments.calls(line, each, "unless=") for each in arguments.several(unless)
    )
    rule.tests = Tests(
        trumps=trumps
        if isinstance(trumps, bool | None)
        else arguments.suit(line, trumps, "trumps"),
        game_forced=arguments.optional_flag(line, game_forced, "game_forced"),
        contested=arguments.optional_flag(line, contested, "contested"),
        we_opened=arguments.optional_flag(line, we_opened, "we_opened"),
        through="" if through is None else arguments.one_of(line, through, "through", BIDS, '"3S"'),
    )
    return _needing_with("anywhere", line, rule)


def term(words: str, means: str) -> None:
    """Defines your own words, for the meanings and `shows=` of the enclosing block.

        term("invitational", "8-9")
        bid("2N", "invitational, balanced")

    A term reads as what it `means` would in its place. With `""` it says nothing of the hand.
    """
    line = AuthorsLine("term")
    defined = written.Term(
        line.where, arguments.text(line, words, "the term"), arguments.text(line, means, "a term")
    )
    if defined.words:
        line.add(defined)
    elif isinstance(words, str):
        line.complain("the term has no words", 'write term("invitational", "8-9")')


def prefer(*calls: str) -> None:
    """Among the calls of the enclosing block, a hand that fits several makes the earliest.

        bid("1N", "15-17 balanced")
        bid("1M", "12-21, 5+M")
        prefer("1N", "1M")

    The calls of one pattern share a place, and those that are not named come after the rest.
    """
    line = AuthorsLine("prefer")
    named = tuple(arguments.calls(line, call) for call in calls)
    if not named:
        line.complain("prefer() names no call", 'write prefer("1N", "1M")')
    elif written.UNREAD not in named:
        line.add(written.Prefer(line.where, named))


def _needing_with(
    word: str,
    line: AuthorsLine,
    block: written.Section | written.When | written.After | written.Anywhere,
) -> Block:
    hint = f"write `with {word}(...):` and indent what belongs to it"
    line.place.draft.unopened[block] = error(
        line.where, f"{word}() does nothing without `with`", hint
    )
    return Block(word, line, block, block.body)
