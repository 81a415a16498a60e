"""The parts of a report, and what it says about each entry in every format."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from bidtree.history.compare.changes import (
    Case,
    Changes,
    Difference,
    Edit,
    Line,
    Place,
    ReportEntry,
    Topic,
    field_texts,
    is_flag,
)
from bidtree.notation import English
from bidtree.rules.auctions import join, split
from bidtree.rules.conditions import ALWAYS, describe
from bidtree.text.messages import counted
from bidtree.text.plain import plain, plain_block
from bidtree.tree.agreement import Agreement
from bidtree.tree.keywords import KEYWORDS

NO_CHANGES = "No agreement has changed."
CONSEQUENCES = "With it"

_SHORT_BRANCH = 8
_FEW_PLACES = 4
_VARIES = "in the others, each with its own suits and steps"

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
    page_remark: str | None = None
    """In place of a remark that names a file, which means nothing to partner."""


class Report(NamedTuple):
    title: str
    subtitle: str
    chapters: list[Chapter]
    remarks: tuple[str, ...] = ()
    """What a reader should know about the whole, such as history that is missing."""
    page_subtitle: str = ""
    """In place of a subtitle that names files."""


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
    is_brief: bool = False
    """Its convention says where it applies, so a few of the places will do."""

    def listed(self) -> list[Place]:
        is_cut = self.is_brief and len(self.places) > _FEW_PLACES
        return self.places[: _FEW_PLACES - 1] if is_cut else self.places


def heading(entry: ReportEntry) -> str:
    """Such as "Changed", or "Stayman: changed in 3 auctions". Plain text."""
    places = {(place.auction, place.rule) for place in entry.uses or entry.places}
    rules = sum(bool(rule) for _, rule in places)
    sizes = (len(places) - rules, "auction"), (rules, "general rule")
    counts = " and ".join(counted(size, noun) for size, noun in sizes if size)
    kind = f"{entry.convention}: {entry.kind}" if entry.convention else entry.kind.capitalize()
    return f"{kind} in {counts}" if len(places) > 1 else kind


def overview(changes: Changes) -> list[tuple[Topic, str]]:
    """What happened to each convention and section. A very short report needs none."""
    if len(changes.entries) < 2 or sum(len(entry.places) for entry in changes.entries) < 3:
        return []
    lines: dict[tuple[str, str], list[Topic]] = {}
    for topic in changes.topics:
        lines.setdefault((topic.name, topic.opening), []).append(topic)
    return [(topics[0], ", ".join(map(_happened, topics))) for topics in lines.values()]


def _happened(topic: Topic) -> str:
    if topic.in_rules:
        return f"{counted(topic.size, 'rule')} {topic.kind}"
    return f"{topic.kind} in {counted(topic.size, 'auction')}"


def newly_marked(changes: Changes) -> str:
    if not changes.newly_marked:
        return ""
    which = counted(len(changes.newly_marked), "convention")
    return f"Not listed: the calls of {which} are now marked as artificial, forcing or the like."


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
        found = list(_groups(case, entry.kind))
        if entry.uses and (case.varies or len(found) > 1):
            facts = [*found[0].facts, Fact("likewise", _VARIES, form="words")]
            found = [found[0]._replace(places=case.places, facts=facts)]
        yield from (group._replace(is_brief=bool(entry.uses)) for group in found)


def _groups(case: Case, within: str) -> Iterator[Group]:
    """`within` is the kind that the heading has given."""
    example = case.example
    if example.kind == "swapped":
        yield from _swap_groups(case)
    elif example.branch:
        yield _branch_group(case, within)
    else:
        facts = [Fact("means", example.meaning)] if example.meaning else []
        facts += [Fact("means", text, calls=call) for call, text in example.calls if text]
        facts += [fact for edit in example.edits for fact in _edit_facts(edit)]
        listings = _listed(example.were, "old continuation", False)
        listings += _listed(example.are, "new continuation", True)
        for part in example.parts:
            group = _rule_part(part, example.place.when)
            facts, listings = facts + group.facts, listings + group.listings
        yield Group(_placed(case), facts, listings)


def _rule_part(part: Difference, within: int) -> Group:
    """A change to a rule's rows, with each line under its calls."""
    [group] = _groups(Case(part, [part.place]), "changed")
    calls, condition = part.place.auction, describe(group.places[0].when, within)
    about = "".join(f" ({each})" for each in (part.place.rule, condition) if each)
    facts = [
        fact._replace(calls="-".join(filter(None, (calls, fact.calls))), label=fact.label + about)
        for fact in group.facts
    ]
    return group._replace(facts=facts)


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
    return [
        Fact(text, "") if name in KEYWORDS else Fact(name, "" if is_flag(name) else text)
        for name, text in field_texts(said).items()
    ]


def note_label(when: int) -> str:
    return f"note ({describe(when)})" if when else "note"


def _placed(case: Case) -> list[Place]:
    """Without their conditions, if the change itself is of the condition."""
    if any(edit.what == "when" for edit in case.example.edits):
        return [place._replace(when=ALWAYS) for place in case.places]
    return case.places


def _edit_facts(edit: Edit) -> Iterator[Fact]:
    what, old, new = edit
    label = _label(what)
    if what in KEYWORDS:
        now = f"now {new}" + (old and f" (was: {old})")
        yield Fact("call", now if new else f"no longer marked “{old}”", "new", "words")
    elif what == "tests":
        yield Fact("applied", old, "old", "words", new)
        yield Fact("applies", new, "new", "words", old)
    elif what == "order":
        verb = "wins over" if new else "gives way to"
        yield Fact("order", f"now {verb} the rule “{old or new}” where both apply", "new", "words")
    elif is_flag(what):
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
    if edit.what in ("term", "preference"):
        return "words"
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


def _branch_group(case: Case, within: str) -> Group:
    is_added = case.example.kind == "added"
    tone: Literal["old", "new"] = "new" if is_added else "old"
    heads = [line for line in case.example.branch if not line.depth]
    facts = []
    for line in heads:
        label = "means" if is_added else "meant"
        if within != case.example.kind:
            label = case.example.kind
        if line.said.meaning or within != case.example.kind:
            label += f" ({describe(line.when)})" if line.when else ""
            facts.append(Fact(label, line.said.meaning or "(no meaning)", tone))
        facts += [
            Fact("call", text, form="words")
            if name in KEYWORDS
            else Fact(_label(name), _set(name), form="words")
            if is_flag(name)
            else Fact(_label(name), text)
            for name, text in field_texts(line.said).items()
        ]
        facts += [Fact(note_label(when), text, form="note") for text, when in line.notes]
    noun = "row" if case.example.place.rule else "continuation"
    listings = _listed(case.example.branch[len(heads) :], noun, is_added)
    return Group(case.places, list(dict.fromkeys(facts)), listings)


def _listed(lines: tuple[Line, ...], noun: str, is_current: bool) -> tuple[Listing, ...]:
    caption = counted(len(lines), noun)
    return (Listing(caption, lines, is_current),) if lines else ()
