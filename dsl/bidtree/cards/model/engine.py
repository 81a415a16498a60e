"""Editing a card: changes with their links, and macros applied.

`site_templates/card/core/engine.js` does the same in the page. Tests run both on the same cases.
"""

from collections.abc import Iterable

from bidtree.cards.model.fields import FIELDS
from bidtree.cards.model.links import LINKS
from bidtree.cards.model.logic import is_true
from bidtree.cards.model.macro import PARTS, Macro, Step, steps
from bidtree.cards.model.values import MAX_TEXT, Card, Fields, Value, gist, phrases


class Engine:
    """Edits cards. It knows the macros on offer, to keep their General Approach phrases right."""

    def __init__(self, macros: Iterable[Macro]) -> None:
        self._phrases = [(step, macro) for macro in macros for step in _approach_phrases(macro)]

    def edit(self, card: Card, changes: Fields) -> Card:
        """The card with these fields changed, and those that keep in step with them."""
        edited = _copy(card)
        _change(edited, changes)
        return edited if "approach" in changes else self._drop_stale_phrases(card, edited)

    def apply(self, card: Card, macro: Macro) -> Card:
        return self._drop_stale_phrases(card, self._run(card, steps(macro)))

    def holds(self, card: Card, macro: Macro) -> bool:
        """Whether the card has the macro's settings, however they got there."""
        needed = [step for step in self.settings(card, macro) if step.needed]
        if any(step.value for step in needed):
            return all(is_held(card, step) for step in needed)
        said = _approach_phrases(macro)
        return bool(said) and all(_has_words(card, "approach", step.value) for step in said)

    def settings(self, card: Card, macro: Macro) -> list[Step]:
        """The steps that would leave a mark on this card: a later one may undo an earlier."""
        after = self._run(card, steps(macro))
        return [
            step
            for step in steps(macro)
            if step.action in ("set", "add") and _applies(step, after) and is_held(after, step)
        ]

    def _run(self, card: Card, todo: Iterable[Step]) -> Card:
        card = _copy(card)
        for step in todo:
            if not _applies(step, card):
                continue
            if step.action == "blank":
                kept = {name: v for name, v in card.fields.items() if FIELDS[name].area == "names"}
                card = Card(card.layout, kept)
            elif step.action == "say":
                self._say(card, step)
            elif step.action == "clear":
                _clear(card, step)
            elif step.action == "add":
                add_words(card, step.field, step.value)
            elif FIELDS[step.field].kind == "text" or not is_held(card, step):
                _change(card, {step.field: step.value})
        return card

    def _say(self, card: Card, step: Step) -> None:
        """Puts a phrase in its place on the General Approach line, instead of its rivals."""
        part_of = {str(said.value).lower(): said.field for said, _ in self._phrases}
        part_of[str(step.value).lower()] = step.field
        line = phrases(card.fields.get("approach", False))
        line = [phrase for phrase in line if part_of.get(phrase.lower()) != step.field]
        order = [*PARTS, None]
        line = sorted([*line, str(step.value)], key=lambda p: order.index(part_of.get(p.lower())))
        _write(card, "approach", line)

    def _drop_stale_phrases(self, before: Card, after: Card) -> Card:
        # "Short Club" goes when 1♣ is no longer short, but a system keeps its name.
        for step, macro in self._phrases:
            if (
                step.field != "system"
                and _has_words(after, "approach", step.value)
                and self.holds(before, macro)
                and not any(
                    self.holds(after, other)
                    for said, other in self._phrases
                    if said.value == step.value
                )
            ):
                _drop_words(after, "approach", step.value)
        return after


def is_held(card: Card, step: Step) -> bool:
    field, value = FIELDS[step.field], card.fields.get(step.field, False)
    if step.value and field.kind == "text":
        return _has_words(card, step.field, step.value)
    return value == step.value or value in (field.covers or {}).get(str(step.value), ())


def add_words(card: Card, name: str, words: Value) -> None:
    """Adds to a blank, in place, the phrases that it lacks."""
    line = phrases(card.fields.get(name, False))
    known = set(map(gist, line))
    new = [phrase for phrase in phrases(words) if gist(phrase) not in known]
    if new:
        _write(card, name, line + new)


def _approach_phrases(macro: Macro) -> list[Step]:
    """What the macro leaves on the General Approach line: its last phrase for each part."""
    said: dict[str, Step] = {}
    for step in steps(macro):
        if step.action == "say":
            said[step.field] = step
        elif step.action == "blank" or (step.field == "approach" and step.action != "add"):
            said.clear()
    return list(said.values())


def _copy(card: Card) -> Card:
    return Card(card.layout, dict(card.fields))


def _applies(step: Step, card: Card) -> bool:
    return step.test is None or is_true(step.test, card)


def _change(card: Card, changes: Fields) -> None:
    """Changes the card in place. No link overrules a field that this change has already set."""
    fixed = set(changes)
    changed = [name for name, value in changes.items() if _put(card, name, value)]
    for name in changed:
        for link in LINKS:
            if link.field == name and not link.question and is_true(link.test, card):
                for other, value in link.changes.items():
                    if other not in fixed and _put(card, other, value):
                        fixed.add(other)
                        changed.append(other)


def _put(card: Card, name: str, value: Value) -> bool:
    if card.fields.get(name, False) == value:
        return False
    if value:
        card.fields[name] = value
    else:
        del card.fields[name]
    return True


def _has_words(card: Card, name: str, words: Value) -> bool:
    written = set(map(gist, phrases(card.fields.get(name, False))))
    return name in card.fields and all(gist(phrase) in written for phrase in phrases(words))


def _write(card: Card, name: str, line: list[str]) -> None:
    joined = "; ".join(line)
    # A full blank stays as it is, since cutting it would lose the player's own words.
    if len(joined) <= MAX_TEXT:
        _change(card, {name: joined or False})


def _keep_phrases(card: Card, name: str, kept: list[str]) -> None:
    if len(kept) < len(phrases(card.fields.get(name, False))):
        _write(card, name, kept)


def _drop_words(card: Card, name: str, value: Value) -> None:
    gone = set(map(gist, phrases(value)))
    line = phrases(card.fields.get(name, False))
    _keep_phrases(card, name, [phrase for phrase in line if gist(phrase) not in gone])


def _clear(card: Card, step: Step) -> None:
    value = card.fields.get(step.field, False)
    if step.value and FIELDS[step.field].kind == "text":
        word = str(step.value).lower()
        _keep_phrases(card, step.field, [p for p in phrases(value) if word not in p.lower()])
    elif not step.value or value == step.value:
        _change(card, {step.field: False})
