"""Walk two outlines together, situation by situation, and list each place where they differ."""

from collections.abc import Iterator

from bidtree.history.branches import continuations, whole_branch
from bidtree.history.changes import Difference, Edit, Place
from bidtree.history.notes import note_edits
from bidtree.history.outline import Agreement, Node
from bidtree.rules.conditions import ALWAYS, describe


def differences(old: Node, new: Node) -> list[Difference]:
    """In the order of the page, so a call comes before its continuations."""
    found: list[Difference] = []
    _compare(old, new, ALWAYS, found)
    return found


def _compare(old: Node, new: Node, when: int, found: list[Difference]) -> None:
    """Compare an auction where both systems have it."""
    restated = 0
    if old.agreements != new.agreements or old.notes != new.notes:
        for change in _at_auction(old, new, when):
            found.append(change)
            if change.has_new_meaning:
                restated |= change.place.when
    for before, after in _pairs(old, new):
        had, has = before.when & when if before else 0, after.when & when if after else 0
        if had != has:
            found += _came_and_went(before, after, had, has, restated)
        if before and after and had & has:
            _compare(before, after, had & has, found)


def _pairs(old: Node, new: Node) -> Iterator[tuple[Node | None, Node | None]]:
    """The continuations in their new order, with each lost one after the one that it followed."""
    lost: dict[str, list[Node]] = {}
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


def _at_auction(old: Node, new: Node, when: int) -> Iterator[Difference]:
    """Edits that apply in just the same situations make one difference."""
    applies: dict[tuple[Edit, str], int] = {}
    for before, had in old.agreements.items():
        for after, has in new.agreements.items():
            if shared := had & has & when:
                for edit in _edits(before, after):
                    applies[edit, ""] = applies.get((edit, ""), 0) | shared
    for edit, shared, section in note_edits(old, new, when):
        applies[edit, section] = applies.get((edit, section), 0) | shared

    together: dict[Place, list[Edit]] = {}
    for (edit, section), shared in applies.items():
        together.setdefault(Place(new.auction, shared, section=section), []).append(edit)
    for place, edits in sorted(together.items(), key=lambda each: each[0].when & -each[0].when):
        if edits[0].what == "meaning":
            yield Difference("changed", place, tuple(edits))
        else:
            yield Difference("changed", place, tuple(edits), _meaning(new, place.when))


def _edits(old: Agreement, new: Agreement) -> Iterator[Edit]:
    if old.meaning != new.meaning:
        yield Edit("meaning", old.meaning, new.meaning)
    if old.alert != new.alert:
        yield Edit("alert", "yes" * old.alert, "yes" * new.alert)
    if old.announce != new.announce:
        yield Edit("announce", old.announce, new.announce)
    if old.proposed != new.proposed:
        yield Edit("proposed", "yes" * old.proposed, "yes" * new.proposed)


def _meaning(node: Node, when: int) -> str:
    """The meaning throughout `when`, or nothing if it varies there."""
    meanings = {said.meaning for said, applies in node.agreements.items() if applies & when}
    return meanings.pop() if len(meanings) == 1 else ""


def _came_and_went(
    old: Node | None, new: Node | None, had: int, has: int, restated: int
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


def _new_condition(old: Node, new: Node, had: int, has: int) -> Difference | None:
    """The same branch under another condition is one change, and needs no spelling out."""
    if not had or not has:
        return None
    meaning = _meaning(new, has)
    if not meaning or _content(old, had) != _content(new, has):
        return None
    edit = Edit("when", describe(old.when), describe(new.when))
    return Difference("changed", Place(new.auction, had ^ has), (edit,), meaning)


def _content(node: Node, when: int) -> object:
    return (
        {said for said, applies in node.agreements.items() if applies & when},
        {note.words for note, applies in node.notes.items() if applies & when},
        continuations(node, when, in_order=True),
    )
