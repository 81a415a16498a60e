"""A branch that came or went, as one difference."""

from collections.abc import Iterator

from bidtree.history.changes import Difference, Kind, Line, Place
from bidtree.history.outline import Node


def whole_branch(kind: Kind, node: Node, when: int) -> Iterator[Difference]:
    """Nothing if only a bare path lies there. A path to a single call is named by that call."""
    stated: dict[Node, int] = {}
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


def continuations(node: Node, when: int, in_order: bool = False) -> list[Line]:
    """The rows beneath a node. `in_order` sorts them, so that two branches can be compared."""
    stated: dict[Node, int] = {}
    lines: list[Line] = []
    if _find_stated(node, when, stated):
        _add_lines(node, 0, when, stated, lines, in_order)
    return [line for line in lines if line.depth]


def _find_stated(node: Node, when: int, stated: dict[Node, int]) -> int:
    """Note, for each node, where it or anything beneath it says something."""
    found = node.stated() & when
    for child in node.children.values():
        if child.when & when:
            found |= _find_stated(child, when, stated)
    stated[node] = found
    return found


def _add_lines(
    node: Node,
    depth: int,
    within: int,
    stated: dict[Node, int],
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
    for auction in sorted(node.children) if in_order else node.children:
        if stated.get(child := node.children[auction]):
            _add_lines(child, depth + 1, present, stated, lines, in_order)
