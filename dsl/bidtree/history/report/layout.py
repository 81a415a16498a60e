"""The parts of a report, and what it says about each entry in every format."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from bidtree.history.compare.changes import (
    Case,
    Changes,
    Edit,
    Line,
    Place,
    ReportEntry,
    field_texts,
    is_flag,
)
from bidtree.notation import English
from bidtree.rules.auctions import join, split
from bidtree.rules.conditions import ALWAYS, describe
from bidtree.text.messages import counted
from bidtree.text.plain import plain, plain_block
from bidtree.tree.agreement import Agreement

NO_CHANGES = "No agreement has changed."
CONSEQUENCES = "With it"

_SHORT_BRANCH = 8

# A field that is in none of these tables is worded by its own name.
_LABELS = {"announce": "announcement", "proposed": "status"}
_WHEN_SET = {"alert": "alerted", "proposed": "only proposed"}
_WHEN_CLEARED = {"proposed": "now agreed"}


Form = Literal["meaning", "note", "words"]


class Chapter(NamedTuple):
    """The changes of one commit, or all the changes of a diff."""

    changes: Changes
    heading: str = ""
    byline: str = ""
    message: str = ""
    """Why, in the author's words. Plain text."""
    remark: str = ""


class Report(NamedTuple):
    title: str
    subtitle: str
    chapters: list[Chapter]
    remarks: tuple[str, ...] = ()
    """What a reader should know about the whole, such as history that is missing."""


class Fact(NamedTuple):
    """One labelled line of an entry."""

    label: str
    text: str
    tone: Literal["old", "new", "plain"] = "plain"
    form: Form = "meaning"
    """Inline Markdown, full Markdown, or no Markdown."""
    against: str = ""
    """The text that it replaces or is replaced by, to pick out the words that differ."""
    calls: str = ""
    """In a swap, the calls that it is about."""


class Listing(NamedTuple):
    """Continuations, under a caption such as "3 continuations"."""

    caption: str
    lines: tuple[Line, ...]
    is_current: bool

    def brief(self) -> list[Line]:
        """Partner has to learn what applies now, but needs only a reminder of what is gone."""
        if self.is_current:
            return list(self.lines)
        is_short = len(self.lines) <= _SHORT_BRANCH
        return [line._replace(notes=()) for line in self.lines if is_short or line.depth == 1]


class Group(NamedTuple):
    """Some auctions, and what is true of them all."""

    places: list[Place]
    facts: list[Fact]
    listings: tuple[Listing, ...] = ()


def heading(entry: ReportEntry) -> str:
    auctions = len({place.auction for place in entry.places})
    return entry.kind.capitalize() + (f" in {auctions:,} auctions" if auctions > 1 else "")


def summary(changes: Changes) -> str:
    """Such as "2 changed, 1 added"."""
    kinds = Counter(entry.kind for entry in changes.entries)
    parts = [
        f"{kinds[kind]:,} {kind}"
        for kind in ("changed", "swapped", "added", "removed")
        if kind in kinds
    ]
    if changes.card:
        parts.append(f"{len(changes.card)} on the convention card")
    return ", ".join(parts)


def groups(entry: ReportEntry) -> Iterator[Group]:
    for case in entry.cases:
        example = case.example
        if example.kind == "swapped":
            yield from _swap_groups(case)
        elif example.branch:
            yield _branch_group(case)
        else:
            facts = [Fact("means", example.meaning)] if example.meaning else []
            facts += [fact for edit in example.edits for fact in _edit_facts(edit)]
            listings = _listed(example.were, "old ", False) + _listed(example.are, "new ", True)
            yield Group(_placed(case), facts, listings)


def card_facts(old: str, new: str) -> list[Fact]:
    blank = "no" if "yes" in (old, new) else "(blank)"
    return [
        Fact("was", old or blank, "old", "words"),
        Fact("now", new or blank, "new", "words"),
    ]


def parting(place: Place) -> tuple[str, str]:
    """The two auctions of a swap, from where they part."""
    one, other = split(place.auction), split(place.other)
    shared = 0
    while shared < min(len(one), len(other)) - 1 and one[shared] == other[shared]:
        shared += 1
    return join(one[shared:]), join(other[shared:])


def swapped_with(place: Place) -> str:
    """The second auction of a swap: just its last call, if that is all that differs."""
    one, other = parting(place)
    return other if len(split(one)) == len(split(other)) == 1 else place.other


def badges(said: Agreement) -> list[Fact]:
    return [Fact(name, "" if is_flag(name) else text) for name, text in field_texts(said).items()]


def note_label(when: int) -> str:
    return f"note ({describe(when)})" if when else "note"


def _placed(case: Case) -> list[Place]:
    """Without their conditions, if the change itself is of the condition."""
    if case.example.edits[0].what == "when":
        return [place._replace(when=ALWAYS) for place in case.places]
    return case.places


def _edit_facts(edit: Edit) -> Iterator[Fact]:
    what, old, new = edit
    label = _label(what)
    if is_flag(what):
        cleared = _WHEN_CLEARED.get(what, f"no longer {_set(what)}")
        yield Fact(label, f"now {_set(what)}" if new else cleared, "new", "words")
    elif what == "when":
        yield Fact("applied", old or "always", "old", "words")
        yield Fact("applies", new or "always", "new", "words")
    elif what == "default":
        yield Fact("default was", old, "old", "words")
        yield Fact("default now", new, "new", "words")
        yield Fact("also", "online alerts follow the default", form="words")
    elif what == "meaning":
        yield Fact("was", old or "(no meaning)", "old", _form(edit), new if old else "")
        yield Fact("now", new or "(no meaning)", "new", _form(edit), old if new else "")
    else:
        form = _form(edit)
        if old:
            yield Fact(f"{label} was" if new else f"{label} removed", old, "old", form, new)
        if new:
            yield Fact(f"{label} now" if old else f"{label} added", new, "new", form, old)


def _label(name: str) -> str:
    return _LABELS.get(name, name.replace("_", " "))


def _set(flag: str) -> str:
    return _WHEN_SET.get(flag, flag.replace("_", " "))


def _form(edit: Edit) -> Form:
    """Texts that differ only in their markup, such as a word struck out, are shown as written."""
    shown = plain_block if edit.what == "note" else plain
    if shown(edit.old, English) == shown(edit.new, English):
        return "words"
    return "note" if edit.what == "note" else "meaning"


def _swap_groups(case: Case) -> Iterator[Group]:
    by_calls: dict[tuple[str, str], list[Place]] = {}
    for place in case.places:
        by_calls.setdefault(parting(place), []).append(place)
    edits = case.example.edits
    for (one, other), places in by_calls.items():
        facts = [
            fact._replace(calls=calls, against="")
            for calls, own in ((one, edits), (other, [edit.reverse() for edit in edits]))
            for edit in own
            for fact in _edit_facts(edit)
        ]
        if case.example.is_carried:
            facts.append(Fact("also", "each meaning keeps its continuations", form="words"))
        yield Group(places, facts)


def _branch_group(case: Case) -> Group:
    is_added = case.example.kind == "added"
    tone: Literal["old", "new"] = "new" if is_added else "old"
    heads = [line for line in case.example.branch if not line.depth]
    facts = []
    for line in heads:
        label = "means" if is_added else "meant"
        if line.said.meaning:
            label += f" ({describe(line.when)})" if line.when else ""
            facts.append(Fact(label, line.said.meaning, tone))
        facts += [
            Fact(_label(name), _set(name), form="words")
            if is_flag(name)
            else Fact(_label(name), text)
            for name, text in field_texts(line.said).items()
        ]
        facts += [Fact(note_label(when), text, form="note") for text, when in line.notes]
    listings = _listed(case.example.branch[len(heads) :], "", is_added)
    return Group(case.places, list(dict.fromkeys(facts)), listings)


def _listed(lines: tuple[Line, ...], adjective: str, is_current: bool) -> tuple[Listing, ...]:
    caption = counted(len(lines), f"{adjective}continuation")
    return (Listing(caption, lines, is_current),) if lines else ()
