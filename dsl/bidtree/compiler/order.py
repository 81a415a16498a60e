"""Puts the rows, notes and headings beneath each branch in their final order."""

from __future__ import annotations

from bidtree.compiler.claims import Branch, Claim, Contents, General
from bidtree.compiler.overview import overview
from bidtree.rules.calls import RANK
from bidtree.tree.model import NOWHERE, Item, Note, Row, Rule, Section, See, rows_of, walk_items


def arrange(branch: Branch) -> list[Item]:
    for child in branch.children:
        if child.contents and child.row:
            child.row.items = arrange(child) or ()
    return _items(branch.contents) if branch.contents else []


def _arrange_cases(rule: Rule, general: General) -> bool:
    """Whether any case has a row."""
    for case, root in zip(rule.cases, general.cases, strict=False):
        case.items = arrange(root)
        for item in walk_items(case.items):
            if isinstance(item, Row | See):
                item.auction = item.auction.removeprefix(f"{root.auction}-")
        for row in rows_of(case.items):
            row.parent = None
    rule.cases = [case for case in rule.cases if rows_of(case.items)]
    if general.cases and rule.cases:
        rule.items = overview(general) if len(rule.cases) > 1 else rule.cases[0].items
    return bool(rule.cases)


def _stands(branch: Branch) -> bool:
    return bool(branch.row and (branch.row.items or not branch.scaffold))


def _items(contents: Contents) -> list[Item]:
    items: list[Item] = []
    pointers: dict[str, See] = {}
    for slot in contents.slots:
        if isinstance(slot, Claim):
            for branch in slot.branches:
                if branch.row and (branch.row.items or not branch.scaffold):
                    items.append(branch.row)
            if slot.see and _stands(slot.see.branch):
                see = See(slot.see.branch.auction, slot.see.when)
                if pointers.setdefault(see.auction, see) is see:
                    items.append(see)
                pointers[see.auction].when |= see.when
        elif isinstance(slot, General):
            if slot.rule and _arrange_cases(slot.rule, slot):
                items.append(slot.rule)
        elif isinstance(slot, Note):
            if slot.when:
                items.append(slot)
        else:
            section = Section(slot.title, slot.when, slot.where or NOWHERE, "", _items(slot))
            for item in section.items:
                section.when |= item.when
            if section.when:
                items.append(section)
    if len(items) > 1:
        _sort_runs(items)
    return items


def _sort_runs(items: list[Item]) -> None:
    """Sort each run of our bids by rank. A note keeps its place, and anything else ends the run."""
    run: list[tuple[int, int, Row]] = []
    in_order = True
    for at, item in enumerate((*items, None)):
        if isinstance(item, Row) and item.call in RANK and item.bidder in "SN":
            rank = RANK[item.call]
            in_order = in_order and not (run and run[-1][0] > rank)
            run.append((rank, at, item))
        elif not isinstance(item, Note):
            if not in_order:
                for (_, place, _), (_, _, row) in zip(run, sorted(run), strict=True):
                    items[place] = row
            run, in_order = [], True
