"""Walk two outlines together, situation by situation, and list each place where they differ."""

from collections.abc import Iterator
from itertools import product

from bidtree.history.compare.changes import Difference, Edit, Kind, Line, Place, field_texts
from bidtree.history.compare.notes import note_edits
from bidtree.history.compare.outline import OutlineNode, OutlineRule
from bidtree.history.compare.rules import earlier_forms, precedence
from bidtree.rules.conditions import ALWAYS, describe
from bidtree.tree.agreement import Agreement


def differences(old: OutlineNode, new: OutlineNode) -> list[Difference]:
    """In the order of the page, so a call comes before its continuations."""
    found: list[Difference] = []
    _compare(old, new, ALWAYS, found)
    return found


def _compare(old: OutlineNode, new: OutlineNode, when: int, found: list[Difference]) -> None:
    """Compare an auction where both systems have it."""
    restated = 0
    if old.agreements != new.agreements or old.notes != new.notes or old.guidance != new.guidance:
        for change in _at_auction(old, new, when):
            found.append(change)
            if change.has_new_meaning:
                restated |= change.place.when
    if new.defaults:
        found += _new_defaults(old, new, when)
    if old.rules or new.rules:
        found += _of_rules(old, new, when)
    for before, after in _pairs(old, new):
        had, has = before.when & when if before else 0, after.when & when if after else 0
        if had != has:
            found += _came_and_went(before, after, had, has, restated)
        if before and after and had & has:
            _compare(before, after, had & has, found)


def _of_rules(old: OutlineNode, new: OutlineNode, when: int) -> Iterator[Difference]:
    """One difference for each general rule that came, went or changed."""

    def difference(kind: Kind, rule: OutlineRule, within: int) -> Difference:
        change = Difference(kind, Place(new.auction, within, rule=rule.title), use=new.auction)
        change.section, change.convention = rule.section, rule.convention
        if kind != "changed":
            change.branch, change.is_whole = tuple(_rule_lines(rule, within)), True
        return change

    were, are = ([rule for rule in node.rules if rule.when & when] for node in (old, new))
    earlier = earlier_forms(were, are)
    moves = list(precedence(earlier))
    for rule in were:
        if rule not in earlier.values():
            yield difference("removed", rule, rule.when & when)
    for rule in are:
        has = rule.when & when
        if not (before := earlier.get(rule)):
            yield difference("added", rule, has)
            continue
        had, change = before.when & when, difference("changed", rule, has)
        edits = [Edit("when", describe(before.when), describe(rule.when))] * (had != has)
        edits += [Edit("tests", before.title, rule.title)] * (before.title != rule.title)
        change.edits = (*edits, *(edit for moved, edit in moves if moved is rule))
        change.parts = tuple(_in_rule(before, rule, had, has))
        if change.edits:
            # These are the author's doing, and not the convention's.
            change.convention = ""
            heads = [node for node in rule.shown.children.values() if node.when & has]
            change.calls = tuple((node.auction, _meaning(node, has)) for node in heads)
        if change.edits or change.parts:
            yield change


def _in_rule(old: OutlineRule, new: OutlineRule, had: int, has: int) -> list[Difference]:
    """As its rows are shown; or, if that hides a change, in the first case that has one."""
    if not had & has:
        were, are = _content(old.shown, had), _content(new.shown, has)
        now = Difference("added", Place("", has), branch=tuple(_rule_lines(new, has)))
        return [now] * (were != are)
    found: list[Difference] = []
    cases = ((old.cases[tests], new.cases[tests]) for tests in new.cases if tests in old.cases)
    for before, after in ((old.shown, new.shown), *cases):
        if not found:
            _compare(before, after, had & has, found)
    return found


def _rule_lines(rule: OutlineRule, when: int) -> list[Line]:
    stated: dict[OutlineNode, int] = {}
    lines: list[Line] = []
    _add_lines(rule.shown, 0, _find_stated(rule.shown, when, stated), stated, lines)
    return lines


def _new_defaults(old: OutlineNode, new: OutlineNode, when: int) -> Iterator[Difference]:
    """Alerts answer the first branch of a tagged call, so there the order is an agreement."""
    for call, firsts in new.defaults.items():
        plain = f"{new.auction}-({call})".removeprefix("-")
        tagged_only = when & ~_applies(old, plain) & ~_applies(new, plain)
        for (was, had), (now, has) in product(old.defaults.get(call, {}).items(), firsts.items()):
            # Where one tag simply replaced another, that is reported as removed and added.
            shared = had & has & tagged_only & (_applies(new, was) | _applies(old, now))
            if was != now and shared:
                edit = Edit("default", old.children[was].label, new.children[now].label)
                yield Difference("changed", Place(now, shared), (edit,))


def _applies(parent: OutlineNode, auction: str) -> int:
    return parent.children[auction].when if auction in parent.children else 0


def _pairs(
    old: OutlineNode, new: OutlineNode
) -> Iterator[tuple[OutlineNode | None, OutlineNode | None]]:
    """The continuations in their new order, with each lost one after the one that it followed."""
    lost: dict[str, list[OutlineNode]] = {}
    previous = ""
    for auction, child in old.children.items():
        if auction in new.children:
            previous = auction
        else:
            lost.setdefault(previous, []).append(child)
    yield from ((child, None) for child in lost.get("", ()))
    for auction, child in new.children.items():
        yield old.children.get(auction), child
        if auction in lost:
            yield from ((each, None) for each in lost[auction])


def _at_auction(old: OutlineNode, new: OutlineNode, when: int) -> Iterator[Difference]:
    """Edits that apply in just the same situations make one difference."""
    applies: dict[tuple[Edit, str], int] = {}
    for before, had in old.agreements.items():
        for after, has in new.agreements.items():
            if shared := had & has & when:
                for edit in _edits(before, after):
                    applies[edit, ""] = applies.get((edit, ""), 0) | shared
    for edit, shared, section in note_edits(old, new, when):
        applies[edit, section] = applies.get((edit, section), 0) | shared
    for edit, shared in _guidance_edits(old, new, when):
        applies[edit, ""] = shared

    together: dict[Place, list[Edit]] = {}
    for (edit, section), shared in applies.items():
        together.setdefault(Place(new.auction, shared, section=section), []).append(edit)
    for place, edits in sorted(together.items(), key=lambda each: each[0].when & -each[0].when):
        if edits[0].what == "meaning":
            yield Difference("changed", place, tuple(edits))
        else:
            yield Difference("changed", place, tuple(edits), _meaning(new, place.when))


def _guidance_edits(old: OutlineNode, new: OutlineNode, when: int) -> Iterator[tuple[Edit, int]]:
    for one, other in ((old, new), (new, old)):
        for (what, text), applies in one.guidance.items():
            if only := applies & when & ~other.guidance.get((what, text), 0):
                yield Edit(what, text, "") if one is old else Edit(what, "", text), only


def _edits(old: Agreement, new: Agreement) -> Iterator[Edit]:
    if old.meaning != new.meaning:
        yield Edit("meaning", old.meaning, new.meaning)
    was, now = field_texts(old), field_texts(new)
    for name in sorted(was | now):
        if was.get(name) != now.get(name):
            yield Edit(name, was.get(name, ""), now.get(name, ""))


def _meaning(node: OutlineNode, when: int) -> str:
    """The meaning throughout `when`, or nothing if it varies there."""
    meanings = {said.meaning for said, applies in node.agreements.items() if applies & when}
    return meanings.pop() if len(meanings) == 1 else ""


def _came_and_went(
    old: OutlineNode | None, new: OutlineNode | None, had: int, has: int, restated: int
) -> list[Difference]:
    """`restated` is where the call before has a new meaning, which explains a lost answer."""
    found: list[Difference] = []
    if old and had & ~has:
        found += whole_branch("removed", old, had & ~has)
    if new and has & ~had:
        found += whole_branch("added", new, has & ~had)
    if found and old and new and (had ^ has) & ~restated:
        moved = _new_condition(old, new, had, has)
        return [moved] if moved else found
    return found


def _new_condition(old: OutlineNode, new: OutlineNode, had: int, has: int) -> Difference | None:
    """The same branch under another condition is one change, and needs no spelling out."""
    if not had or not has:
        return None
    meaning = _meaning(new, has)
    if not meaning or _content(old, had) != _content(new, has):
        return None
    edit = Edit("when", describe(old.when), describe(new.when))
    return Difference("changed", Place(new.auction, had ^ has), (edit,), meaning)


def _content(node: OutlineNode, when: int) -> object:
    return (
        {said for said, applies in node.agreements.items() if applies & when},
        {note.words for note, applies in node.notes.items() if applies & when},
        continuations(node, when, in_order=True),
    )


def whole_branch(kind: Kind, node: OutlineNode, when: int) -> Iterator[Difference]:
    """A branch that came or went, as one difference at the first call that says anything."""
    stated: dict[OutlineNode, int] = {}
    when = _find_stated(node, when, stated)
    while when and not node.stated() & when:
        onward = [child for child in node.children.values() if stated.get(child)]
        if len(onward) > 1:
            break
        node = onward[0]
    if when:
        lines: list[Line] = []
        _add_lines(node, 0, when, stated, lines)
        yield Difference(kind, Place(node.auction, when), branch=tuple(lines))


def continuations(node: OutlineNode, when: int, in_order: bool = False) -> list[Line]:
    """The rows beneath a node. `in_order` sorts them, so that two branches can be compared."""
    stated: dict[OutlineNode, int] = {}
    lines: list[Line] = []
    if _find_stated(node, when, stated):
        _add_lines(node, 0, when, stated, lines, in_order)
    return [line for line in lines if line.depth]


def _find_stated(node: OutlineNode, when: int, stated: dict[OutlineNode, int]) -> int:
    """Note, for each node, where it or anything beneath it says something."""
    found = node.stated() & when
    for child in node.children.values():
        if child.when & when:
            found |= _find_stated(child, when, stated)
    stated[node] = found
    return found


def _add_lines(
    node: OutlineNode,
    depth: int,
    within: int,
    stated: dict[OutlineNode, int],
    lines: list[Line],
    in_order: bool = False,
) -> None:
    label, present = node.label if depth else "", stated[node]
    for said, applies in sorted(node.agreements.items(), key=lambda each: each[1] & -each[1]):
        if when := applies & present:
            notes = tuple(
                (note.text, note_when & when if when & ~note_when else 0)
                for note, note_when in node.notes.items()
                if note_when & when
            )
            lines.append(Line(depth, label, said, 0 if when == within else when, notes))
    for rule in node.rules:
        if when := rule.when & present:
            for line in _rule_lines(rule, when):
                if not line.depth:
                    own = 0 if when == present else when
                    line = Line(0, "<general rule>", Agreement(rule.title), own, line.notes)
                lines.append(line._replace(depth=depth + 1 + line.depth))
    for auction in sorted(node.children) if in_order else node.children:
        if stated.get(child := node.children[auction]):
            _add_lines(child, depth + 1, present, stated, lines, in_order)
