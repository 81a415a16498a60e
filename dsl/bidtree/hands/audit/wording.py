"""What the audit's text and its page both say."""

import json
from pathlib import Path

from bidtree.hands.audit import Audit
from bidtree.hands.audit.findings import IMPOSSIBLE, MATTERS_OF_TASTE, NO_BID, TWO_BIDS, Edit, Entry
from bidtree.hands.frequencies import Frequency
from bidtree.notation import Notation
from bidtree.text.messages import counted, printable
from bidtree.tree.model import System

EXTENTS = {"whole": "read whole", "part": "read in part", "none": "not read"}
UNREAD = "The commonest words not understood. Say what each means, or leave it empty for a remark:"


def heading(entry: Entry) -> str:
    """What stands before its auction, as in "No bid after"."""
    is_choice = entry.kind in (NO_BID, TWO_BIDS)
    return f"{entry.kind} {'after' if is_choice and entry.spots[0].row else 'at'}"


def caption(entry: Entry) -> str:
    nearest = ", the nearest" if entry.kind == IMPOSSIBLE else ""
    return f"{entry.account.example.hcp} HCP{nearest}"


def share(frequency: Frequency | None) -> str:
    return frequency.percent if frequency else "not known"


def verdict(audit: Audit) -> str:
    """As in "3 findings: 2 no bid, 1 drift."."""
    kinds = [
        f"{count:,} {kind.lower()}"
        for kind, count in audit.counts.items()
        if count and kind not in MATTERS_OF_TASTE
    ]
    return f"{counted(audit.faults, 'finding')}: {', '.join(kinds)}." if kinds else "No findings."


def matters_of_taste(audit: Audit) -> str:
    two_bids, dead_ends = (audit.counts[kind] for kind in MATTERS_OF_TASTE)
    if not two_bids + dead_ends:
        return ""
    how = "" if len(audit.entries) > audit.faults else " --all lists them."
    return (
        f"Matters of taste: {counted(two_bids, 'case')} of two bids, "
        f"{counted(dead_ends, 'dead end')}.{how}"
    )


def coverage(audit: Audit) -> str:
    if not (rows := sum(audit.extents.values())):
        return "No row of ours has a meaning."
    shares = (
        f"{count / rows:.0%} {EXTENTS[extent]} ({count:,})"
        for extent, count in audit.extents.items()
    )
    return f"Of our {counted(rows, 'row')}: {', '.join(shares)}."


def terms(audit: Audit) -> list[str]:
    """Lines of Python. As they stand, they make each phrase a remark."""
    return [f'term({_quoted(words)}, "")  # {counted(n, "row")}' for words, n in audit.unread]


def code(edit: Edit, system: System) -> str:
    """As its author would write it: in their notation, and in BML for a row of a BML file."""
    notation = Notation(system.locale, system.variant)
    if edit.keyword:
        return f"{edit.keyword}={_quoted(edit.text)}"
    if edit.word == "bid" and Path(system.where.file).suffix.lower() == ".bml":
        return f"{edit.calls[0]} = {edit.text}"
    arguments = [*map(notation.format_call, edit.calls), *filter(None, [edit.text])]
    return f"{edit.word}({', '.join(map(_quoted, arguments))})"


def _quoted(text: str) -> str:
    return json.dumps(printable(text), ensure_ascii=False)
