"""Giving a compiled system its card, and checking the two against each other."""

from collections.abc import Iterator, Sequence

from bidtree.cards.filling import Filled, fill
from bidtree.cards.model.cells import EMPTY, is_cell
from bidtree.cards.model.checks import Stock, findings, stock_phrases
from bidtree.cards.model.engine import Engine
from bidtree.cards.model.fields import FIELDS, in_order, title
from bidtree.cards.model.layouts import WBF
from bidtree.cards.model.logic import is_true
from bidtree.cards.model.macro import Catalogue, steps
from bidtree.cards.model.stored import macro_to_json, needs_format_2
from bidtree.cards.model.values import show
from bidtree.cards.readings import Reading, contradiction
from bidtree.cards.readings.meanings import unread
from bidtree.cards.stated import StatedCard
from bidtree.cards.word import Statement
from bidtree.common.diagnostics import Diagnostic, Where, notice, warning
from bidtree.rules.auctions import show_auction
from bidtree.tree.model import Row, System

_MACRO_NAMES = {
    "Key-card 1430": "RKC 1430",
    "Key-card 3014": "RKC 0314",
    "Reverse Bergen raises": "Reverse Bergen",
    "Two-way new minor forcing": "Two-way NMF",
    "Forcing Stayman": "Two-way Stayman",
}
"""Where a convention's macro has another name."""


def attach_card(
    system: System, stated: Sequence[tuple[object, Where]], base: System | None, built_in: Catalogue
) -> list[Diagnostic]:
    """Sets `system.card`. Only what the base states is inherited: each tree fills in its own."""
    card = StatedCard(base.card if base else None, base.card_where if base else {}, built_in)
    for statement, where in stated:
        assert isinstance(statement, Statement)
        card.add(statement, where)
    filled = fill(system, card.card, card.empty, built_in)
    notes = {(reading.field, reading.values): reading.row for reading in filled.readings[::-1]}
    order = {name: place for place, name in enumerate(FIELDS)}
    for name in filter(is_cell, card.empty):
        # A cell that holds nothing is filled in, so one to be left empty must say so.
        if FIELDS[name].kind == "cell" or "no" in FIELDS[name].options:
            filled.card.fields[name] = EMPTY if FIELDS[name].kind == "cell" else "no"
    system.card_where = card.where
    system.card = {
        "layout": card.card.layout,
        "fields": in_order(filled.card.fields),
        "stated": in_order({**dict.fromkeys(card.empty, False), **card.card.fields}),
        "notes": [
            {"field": name, "values": list(values), "auction": row.auction, "anchor": row.anchor}
            for (name, values), row in sorted(notes.items(), key=lambda note: order[note[0][0]])
        ],
        "macros": [macro_to_json(macro) for macro in card.own_macros.values()],
    }
    own = (step.field for macro in card.own_macros.values() for step in steps(macro))
    if needs_format_2(card.card.layout, [*system.card["stated"], *own]):
        system.card["format"] = 2
    if any(problem.severity == "error" for problem in card.problems):
        return card.problems
    stock = stock_phrases([*built_in.values(), *card.own_macros.values()], system.card)
    is_wbf = card.card.layout == WBF
    first_line = stated[0][1] if stated else system.where
    return [
        *card.problems,
        *_disagreements(card, filled, system.where),
        *_contradictions(card, filled, stock, first_line),
        *_gaps({} if is_wbf else unread(system, filled.card, card.empty), first_line),
        *(_wbf_faults(system, card, filled, first_line) if "format" in system.card else ()),
    ]


def _wbf_faults(
    system: System, card: StatedCard, filled: Filled, fallback: Where
) -> Iterator[Diagnostic]:
    from bidtree.cards.wbf import draft_card

    drafted, is_wbf = draft_card(system), card.card.layout == WBF
    for cell, test, row, is_open in drafted.claims:
        if not is_true(test.data, filled.card):
            continue
        place = f" at {row.where}" if row.where.file else ""
        bid = f'{show_auction(row.auction)}{place} is "{" ".join(row.meaning.split())}"'
        if not is_open:
            held = " | ".join(str(filled.card.fields[cell]).splitlines())
            message = f'on the card, "{title(cell)}" is "{held[:200]}", but {bid}'
            hint = f"change the bid or {cell}, or leave {cell} out to have it filled in"
            yield warning(card.where.get(cell, fallback), message, hint)
        elif is_wbf:
            message = f"the card cannot tell whether an opening is artificial: {bid}"
            yield notice(fallback, message, f'give card() {cell}="yes" or "no"')
    colour = drafted.cells.get("wbf_category")
    if is_wbf and "wbf_category" not in {*filled.card.fields, *card.empty}:
        hint = f'the openings suggest {colour}: if so, give card() wbf_category="{colour}"'
        hint = hint if colour else "give card() wbf_category"
        yield notice(fallback, "the card's category is not confirmed", hint)


def _disagreements(card: StatedCard, filled: Filled, fallback: Where) -> Iterator[Diagnostic]:
    """One warning for each pair of lines that disagree, however many fields they share."""
    pairs: dict[tuple[Where, Where], dict[str, Reading]] = {}
    told: set[str] = set()
    for reading in filled.disputed:
        if reading.field not in told:
            told.add(reading.field)
            lines = card.where.get(reading.field, fallback), reading.row.where
            pairs.setdefault(lines, {})[reading.field] = reading
    for (card_line, bid_line), readings in pairs.items():
        name, reading = next(iter(readings.items()))
        held = show(FIELDS[name], card.card.fields.get(name, False))
        source = f" (from {card.source[name]})" if card.source.get(name) else ""
        said = f'"{title(name)}" is {held}' if held else f'"{title(name)}" is left empty'
        place = f" at {bid_line}" if bid_line.file else ""
        meaning = " ".join(reading.row.meaning.split())
        convention = reading.row.convention
        origin = f" ({convention})" if convention.lower() not in meaning.lower() else ""
        report = warning if any(each.strict for each in readings.values()) else notice
        yield report(
            card_line,
            f"on the card, {said}{source}, but {show_auction(reading.row.auction)}{place} "
            f'is "{meaning}"{origin}',
            f"change the bid, or give card() {_remedy(card, [*readings.values()], filled)}",
        )


def _remedy(card: StatedCard, disputed: list[Reading], filled: Filled) -> str:
    """The macro of the rows' own convention, if it ends the dispute, and else each field."""
    convention = disputed[0].row.convention
    own = [each for each in filled.readings if convention and each.row.convention == convention]
    wanted = _MACRO_NAMES.get(convention, convention).lower()
    for name, macro in card.built_in.items():
        if macro.name.lower() == wanted:
            mended = Engine(card.built_in.values()).apply(card.card, macro)
            tests = (contradiction(each.field, each.values, card.built_in) for each in own)
            if not any(is_true(test.data, mended) for test in tests):
                return f"{name} after its other macros, imported from bidtree.macros"
    values = {each.field: each.values[0] for each in disputed}
    return ", ".join(
        f"{name}={value}" if isinstance(value, bool) else f'{name}="{value}"'
        for name, value in values.items()
    )


def _contradictions(
    card: StatedCard, filled: Filled, stock: Stock, fallback: Where
) -> Iterator[Diagnostic]:
    """The card's own errors. Its warnings may be real agreements, so only the editor shows them."""
    unexcused = findings(filled.card)
    for check in findings(filled.card, stock):
        if check.severity != "error":
            continue
        stated = [name for name in check.fields if name in card.card.fields]
        read = set(check.fields) - set(stated)
        rows = [each.row for each in filled.readings if each.field in read and each.row.where.file]
        hint = f"the fields are {', '.join(check.fields[:4])}"
        if rows:
            hint += f"; see {show_auction(rows[0].auction)} at {rows[0].where}"
        where = card.where.get(stated[0], fallback) if stated else fallback
        # `--strict` fails only on what the author stated, in a section with no words in it.
        report = warning if stated and check in unexcused else notice
        yield report(where, f"on the card: {check.message}", hint)


def _gaps(rows: dict[str, Row], where: Where) -> Iterator[Diagnostic]:
    if rows:
        gaps = (f"{title(name)} ({show_auction(row.auction)})" for name, row in rows.items())
        yield notice(
            where,
            f"the card could not be filled in from the bids for {'; '.join(gaps)}",
            f"give card() {', '.join(rows)}",
        )
