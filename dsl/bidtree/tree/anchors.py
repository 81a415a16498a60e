"""Stable ids for rows and sections, so that a link survives a rebuild.

A row's anchor is its auction. Where seat or vulnerability gives an auction several rows, the one
for the earliest situation keeps that anchor and the others add theirs: `1N~3none`. No anchor
contains a full stop, so a page can use one in ids of its own. A general rule is named for its
tests, and its rows share its anchor.
"""

import re
from collections.abc import Iterator

from bidtree.rules.conditions import earliest
from bidtree.tree.lookup import Index, slug
from bidtree.tree.model import Row, Rule, Section, System, walk_items

_WORDS = re.compile(r"<([^<>]*)>")


def add_anchors(system: System) -> None:
    """The last step in making a System."""
    index = system._index = Index()
    first: dict[str, Row] = {}
    sections = []
    for item in walk_items(system.items):
        if isinstance(item, Row):
            other = first.setdefault(item.auction, item)
            if other is not item:
                index.variants.setdefault(item.auction, [other]).append(item)
        elif isinstance(item, Section):
            sections.append(item)
        elif isinstance(item, Rule):
            index.rules += _with_inner_rules(item)

    repeats: dict[str, int] = {}

    def name(item: Row | Section | Rule, anchor: str) -> None:
        if anchor in index.anchors:
            repeats[anchor] = repeats.get(anchor, 1) + 1
            anchor = f"{anchor}~{repeats[anchor]}"
        item.anchor = anchor
        index.anchors[anchor] = item

    for auction, row in first.items():
        anchor = auction
        if "<" in auction:
            anchor = anchor_of(auction)
            index.variants.setdefault(auction, [row])
        if rows := index.variants.get(auction):
            row, *later = sorted(rows, key=lambda row: row.when & -row.when)
            for variant in later:
                name(variant, "{}~{}{}".format(anchor, *earliest(variant.when)))
        name(row, anchor)
    for section in sections:
        name(section, slug(section.title))
        index.sections.setdefault(slug(section.title), section)
    shown_in: dict[Rule, Rule] = {}
    for rule in index.rules:
        if rule in shown_in:
            rule.anchor = shown_in[rule].anchor
        else:
            name(rule, "rule-" + slug(rule.title))
        if len(rule.cases) > 1:
            # Its cases are shown as one, so the rules within them have no place of their own.
            shown_in |= dict.fromkeys(_with_inner_rules(rule), rule)
        for item in walk_items([*rule.items, *(x for case in rule.cases for x in case.items)]):
            if isinstance(item, Row):
                item.rule, item.anchor = rule, rule.anchor


def anchor_of(auction: str) -> str:
    return _WORDS.sub(lambda words: "_" + slug(words[1]).replace("-", "_"), auction)


def _with_inner_rules(rule: Rule) -> Iterator[Rule]:
    yield rule
    for case in rule.cases:
        for item in walk_items(case.items):
            if isinstance(item, Rule):
                yield from _with_inner_rules(item)
