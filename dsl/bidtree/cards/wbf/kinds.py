"""Telling contested calls as players do, by their kind or convention and not auction by auction."""

from collections.abc import Collection, Sequence

from bidtree.cards.wbf.lines import (
    Auction,
    Draft,
    Line,
    Said,
    either,
    heads,
    in_any_suit,
    is_special,
    shown,
    shown_turn,
    words,
)
from bidtree.rules.calls import BIDS, RANK
from bidtree.rules.strains import SYMBOLS

_FEWEST = 3
"""Fewer auctions than this are as quickly read as a name."""


def by_kind(
    draft: Draft,
    saids: Sequence[Said],
    usual: Collection[Auction] = (),
    known: int = 0,
    lead: str = "",
    is_natural: bool = True,
) -> list[Line]:
    """A list of auctions gives way to a name, where one meaning holds for all of that kind.

    The `usual` auctions go without saying. `is_natural` is whether our opening can be raised.
    """
    lines: dict[Said, Line] = {}
    left = list(saids)
    for fineness in (0, 1):

        def kind(before: Auction, call: str, fineness: int = fineness) -> str:
            return _kinds(before, call, is_natural)[fineness]

        groups: dict[tuple[str, str], list[Said]] = {}
        for said in left:
            if (name := kind(said.before, said.row.call)) and not said.condition:
                groups.setdefault((name, _gist(said, is_natural)), []).append(said)
        for (name, gist), group in groups.items():
            calls = {(said.before, said.row.call) for said in group}
            auctions = {before for before, _ in calls}
            possible = {
                (before, call)
                for before in {*usual, *auctions}
                for call in (*BIDS[_highest(before) + 1 :], "X", "XX")
                if kind(before, call) == name
            }
            is_everywhere = calls == possible and auctions <= set(usual)
            is_whole = all(each in calls for each in possible if each[0] in auctions)
            is_alike = len({before[known + 1 :] for before in auctions}) == 1
            if len(calls) < _FEWEST or not (is_everywhere or (is_whole and is_alike)):
                continue
            turns = [said.before[known] for said in group]
            place = f" {'after' if turns[0].ours else 'over'} {either(map(shown_turn, turns))}"
            head = lead + name + place * (not is_everywhere)
            meanings = {words(said.row) for said in group}
            meaning = meanings.pop() if len(meanings) == 1 else gist
            meaning = meaning.removeprefix(f"{name}: ")
            first = any(is_special(said.row) for said in group)
            lines[group[0]] = Line(f"{head[0].upper()}{head[1:]}: {meaning}", first)
            draft.mark(group)
            left = [said for said in left if said not in group]
    named = [lines[said] for said in saids if said in lines]
    return named + draft.tell(left, known, lead)


def _highest(before: Auction) -> int:
    return max(RANK.get(turn.call, 0) for turn in before)


def _kinds(before: Auction, call: str, is_natural: bool) -> tuple[str, str]:
    """Its broad name and its narrow one, if it has them."""
    if call not in RANK or call[1] == "N":
        return (shown(call) if call in RANK or call in ("X", "XX") else ""), ""
    jumps = (RANK[call] - _highest(before) - 1) // 5
    suits = {turn.call[1]: turn.ours for turn in before if turn.call in RANK}
    if suits.get("N") is False or jumps > 1:
        return "", ""
    if suits.get(call[1]) is False:
        return "jump " * jumps + "cue bid", ""
    if suits.get(call[1]) and is_natural:
        return "jump " * jumps + "raise", ""
    name = "single jump" if jumps else "new suit"
    return name, f"{name} at the {call[0]} level"


def _gist(said: Said, is_natural: bool) -> str:
    """With "4+♥" opposite our 1♥ as "4+ support"."""
    text, opening = in_any_suit(said), said.before[0]
    if is_natural and opening.ours and (symbol := SYMBOLS.get(opening.call[1])):
        text = text.replace(f"+{symbol}", "+ support")
    return text


def by_convention(draft: Draft, saids: Sequence[Said]) -> list[Line]:
    """One line for each convention that would take several, and then the other calls."""
    conventions: dict[str, list[Said]] = {}
    for said in saids:
        if said.row.convention and is_special(said.row) and not said.condition:
            conventions.setdefault(said.row.convention, []).append(said)
    long = {name: group for name, group in conventions.items() if len(draft.tell(group)) > 1}
    others = [said for said in saids if said not in long.get(said.row.convention, ())]
    named = (Line(f"{heads(group)}: {name}", True) for name, group in long.items())
    return [*named, *draft.tell(others)]
