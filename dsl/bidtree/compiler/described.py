"""Calls that another tool's file describes in words, but which the auction decides."""

import re

from bidtree.compiler.overlaps import Auction
from bidtree.rules.calls import CALLS

_CUE = re.compile(r"([1-7]|jump|low|high)?cue(?:bid)?")
_JUMPS = {"jump": 1, "jumpshift": 1, "doublejump": 2, "doublejumpshift": 2}
_SUITS = "CDHS"


def decided(words: str, ours: bool, auction: Auction) -> list[str]:
    """The legal calls that the words stand for here; none if that cannot be told."""
    name, position = re.sub(r"[<> _-]", "", words.lower()), auction.position
    calls: list[str | None] = []
    if position.vague or not position.opened:
        return []
    if not ours:
        calls += (call for call in CALLS if call != "P" and name == "any")
    elif name in _JUMPS:
        calls += (position.cheapest(x, _JUMPS[name]) for x in _SUITS if x not in position.suits)
    elif cue := _CUE.fullmatch(name):
        theirs = {label[2] for label in auction.labels() if re.match(r"\([1-7]", label)}
        kind, suits = cue[1] or "", [x for x in _SUITS if x in theirs]
        if len(suits) == (2 if kind in ("low", "high") else 1):
            suit = suits[kind == "high"]
            calls.append(kind + suit if kind.isdigit() else position.cheapest(suit, kind == "jump"))
    return [call for call in calls if call and position.after(call, ours)]


def written_out(root: Auction, auction: Auction) -> set[str]:
    """The labels that have agreements of their own after the same calls, in another tree."""
    for label in auction.labels():
        if label not in root.next:
            return set()
        root = root.next[label]
    return {label for label, after in root.next.items() if after.meanings or label[0] == "("}
