"""How the notes on one auction differ."""

from collections.abc import Iterator

from bidtree.history.compare.changes import Edit
from bidtree.history.compare.outline import OutlineNode, Paragraph

Notes = dict[Paragraph, int]

_LOOK_AHEAD = 20
"""How many new paragraphs are tried as the rewrite of an old one, which keeps the work linear."""


def note_edits(old: OutlineNode, new: OutlineNode, when: int) -> Iterator[tuple[Edit, int, str]]:
    """Each edit, with where it applies and the heading that it stands under."""
    gone, come = _missing(old.notes, new.notes, when), _missing(new.notes, old.notes, when)
    yield from _exchanged(gone, come)
    gone, come = _not_moved(gone, new.notes), _not_moved(come, old.notes)
    for before, before_when in gone.items():
        while before_when and (after := _rewrite(before, before_when, come, len(gone) == 1)):
            shared = before_when & come[after]
            yield Edit("note", before.text, after.text), shared, after.section
            before_when &= ~shared
            _take(come, after, shared)
        if before_when:
            yield Edit("note", before.text, ""), before_when, before.section
    for after, after_when in come.items():
        yield Edit("note", "", after.text), after_when, after.section


def _missing(notes: Notes, others: Notes, when: int) -> Notes:
    return {
        note: lost
        for note, note_when in notes.items()
        if (lost := note_when & when & ~others.get(note, 0))
    }


def _exchanged(gone: Notes, come: Notes) -> Iterator[tuple[Edit, int, str]]:
    """Moving a note changes nothing, unless two headings trade theirs: leads against suits and
    against notrump, say."""
    now_under = {note.words: note for note in come}
    moves = {
        (note.section, now_under[note.words].section): note
        for note in gone
        if note.words in now_under
    }
    for (source, target), before in moves.items():
        after = moves.get((target, source))
        if after and source != target and (when := gone[before] & gone[after]):
            yield Edit("note", before.text, after.text), when, source


def _not_moved(notes: Notes, others: Notes) -> Notes:
    anywhere: dict[str, int] = {}
    for note, when in others.items():
        anywhere[note.words] = anywhere.get(note.words, 0) | when
    return {
        note: left for note, when in notes.items() if (left := when & ~anywhere.get(note.words, 0))
    }


def _rewrite(before: Paragraph, when: int, come: Notes, is_alone: bool) -> Paragraph | None:
    """The new paragraph that most resembles an old one, if any does."""
    words = set(before.words.lower().split())
    best, best_score = None, 0.0
    for after, _ in zip(come, range(_LOOK_AHEAD), strict=False):
        if come[after] & when:
            theirs = set(after.words.lower().split())
            score = len(words & theirs) / len(words | theirs)
            if after.section == before.section:
                score += 0.4 if is_alone and len(come) == 1 else 0.2
            if score >= 0.4 and score > best_score:
                best, best_score = after, score
    return best


def _take(notes: Notes, note: Paragraph, when: int) -> None:
    notes[note] &= ~when
    if not notes[note]:
        del notes[note]
