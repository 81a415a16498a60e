"""The cells of the WBF card. Each is a field that holds only what the pair wrote there by hand."""

from collections.abc import Iterator

from bidtree.cards.model.values import Field
from bidtree.rules.calls import BIDS, show_call

EMPTY = "-"
"""Written in a cell, it keeps out the words that would otherwise be filled in."""
FIRST = "* "
"""Begins a drafted line that stays on the card when room is short."""
MORE = "More in our system notes"
"""Ends a drafted cell that had to leave something out."""

OPENINGS = (*BIDS[: BIDS.index("5S") + 1],)
COLUMNS = {
    "artificial": "tick if artificial",
    "length": "min. no. of cards",
    "negative": "neg. dbl thru",
    "description": "description",
    "responses": "responses",
    "later": "subsequent action",
    "competition": "competitive & passed hand bidding",
}
SIDES = {"suit": "suits", "nt": "NT"}
LEADS = {"a": "Ace", "k": "King", "q": "Queen", "j": "Jack", "t": "10", "9": "9"}
LEADS |= {"high": "Hi-x", "low": "Lo-x"}
LEAD_STYLES = {"suit": "Suit", "nt": "NT", "later": "Subseq."}
SIGNALS = {"partner": "Partner’s lead", "declarer": "Declarer’s lead", "discard": "Discarding"}


def opening_cell(call: str, column: str) -> str:
    return f"wbf_{call.lower()}_{column}"


def _cells(**labels: str) -> list[Field]:
    return [Field(f"wbf_{name}", "cell", label) for name, label in labels.items()]


HEADING = _cells(ncbo="NCBO (national federation)", event="event")


def cell_areas() -> Iterator[tuple[str, str, list[Field]]]:
    """The name, title and fields of each group of cells."""
    colours = ("green", "blue", "red", "yellow")
    yield "wbf_summary", "WBF system summary", [
        Field("wbf_category", "choice", "category", options=colours),
        *_cells(
            sticker="brown-sticker conventions",
            approach="general approach and style",
            special="special bids that may require defence",
            forcing_pass="special forcing pass sequences",
            notes="important notes",
            psychics="psychics",
            slams="high level bidding",
        ),
    ]  # fmt: skip
    yield "wbf_defence", "WBF competitive bidding", _cells(
        overcalls="overcalls",
        nt_overcall="1NT overcall",
        jump_overcalls="jump overcalls",
        cue_bids="direct and jump cue bids",
        vs_nt="vs. NT",
        vs_preempts="vs. preempts",
        vs_strong="vs. artificial strong openings",
        vs_double="over opponents’ takeout double",
        takeout="takeout doubles",
        doubles="special, artificial and competitive doubles and redoubles",
    )  # fmt: skip
    styles = {
        f"style_{row}{ending}": f"style, {label}{words}"
        for row, label in LEAD_STYLES.items()
        for ending, words in (("", ""), ("_partner", ", in partner’s suit"))
    }
    leads = {
        f"lead_{card}_{side}": f"{label} vs. {against}"
        for card, label in LEADS.items()
        for side, against in SIDES.items()
    }
    yield "wbf_leads", "WBF leads", _cells(**styles, leads_other="other", **leads)
    signals = {
        f"signal_{side}_{rank}_{to}": f"{label.lower()}, {rank} vs. {against}"
        for side, against in SIDES.items()
        for rank in "123"
        for to, label in SIGNALS.items()
    }
    yield "wbf_signals", "WBF signals", _cells(**signals, signals="signals, including trumps")
    for call in OPENINGS:
        tick, *others = (Field(opening_cell(call, key), "cell", COLUMNS[key]) for key in COLUMNS)
        tick = tick._replace(kind="choice", label="artificial", options=("yes", "no"))
        yield f"wbf_{call.lower()}", f"WBF {show_call(call)} opening", [tick, *others]


def is_cell(name: str) -> bool:
    return name.startswith("wbf_")
