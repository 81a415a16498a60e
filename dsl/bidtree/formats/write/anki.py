"""Writes flashcards for Anki: the auction on the front, and its meaning on the back."""

from hashlib import sha256
from html import escape

from bidtree.formats.escape import no_formula
from bidtree.formats.write import Export, Losses
from bidtree.rules.auctions import show_auction
from bidtree.rules.conditions import describe
from bidtree.text.plain import plain
from bidtree.tree.model import Note, Row, Section, System, walk_items

_LOSSES = {
    "note": "Notes are left out",
    "heading": "Headings are left out",
    "proposed": "Proposed rows are left out, with their continuations",
    "illegal": "Illegal calls are left out, with their continuations",
    "theirs": "The meanings of their calls get no card, and stand on the front of our answers",
}


def write(system: System) -> Export:
    losses = Losses(_LOSSES)
    lines = ["#separator:tab", "#html:true", "#notetype:Basic", f"#deck:{_one_line(system.name)}"]
    lines += "#columns:Front\tBack\tGUID", "#guid column:3"
    fronts: dict[Row | None, tuple[str, str]] = {None: ("", "")}
    for item in walk_items(system.items):
        if isinstance(item, (Note, Section)):
            losses.add("note" if isinstance(item, Note) else "heading")
        if not isinstance(item, Row) or item.parent not in fronts:
            continue
        if item.proposed or item.fault:
            losses.add("proposed" if item.proposed else "illegal", item.auction)
            continue
        auction, theirs = fronts[item.parent]
        call = _html(show_auction(item.label))
        auction = f"{auction} – {call}" if auction else call
        if item.meaning and not item.ours:
            losses.add("theirs", item.auction)
            theirs += f"<br><small>{call}: {_html(plain(item.meaning))}</small>"
        elif item.ours and (item.meaning or item.announce):
            lines.append(_card(system, item, auction + theirs))
        fronts[item] = auction, theirs
    return Export("\n".join(lines) + "\n", losses.sentences(system))


def _card(system: System, row: Row, front: str) -> str:
    if condition := describe(row.when):
        front += f"<br><small>{condition}</small>"
    back = [_html(plain(row.meaning))] if row.meaning else []
    back += ["<small>Alert</small>"] * row.alert
    back += [f"<small>Announce: {_html(plain(row.announce))}</small>"] if row.announce else []
    # Anki updates the card that has this identity, and keeps its record of reviews.
    identity = sha256(f"{system.name}\n{row.anchor}".encode(errors="replace")).hexdigest()[:20]
    return f"{front}\t{no_formula('<br>'.join(back))}\t{identity}"


def _html(text: str) -> str:
    """A quotation mark would make Anki read the field as CSV, and `[sound:` names a file."""
    safe = escape(_one_line(text), quote=False)
    return safe.replace('"', "&quot;").replace("[sound:", "&#91;sound:")


def _one_line(text: str) -> str:
    return " ".join(text.split())
