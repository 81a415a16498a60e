"""The left column of the WBF card's first page: when they open, or double our opening."""

import re
from collections.abc import Iterator, Sequence

from bidtree.cards.wbf.claims import claims_of_calls, claims_of_cell
from bidtree.cards.wbf.lines import (
    UNPASSED,
    Draft,
    Line,
    Said,
    conventions_beneath,
    either,
    is_special,
    replies,
    shown_turn,
    turn_of,
)
from bidtree.rules.auctions import Turn
from bidtree.rules.calls import BIDS, RANK

_PASS = Turn("P", True, "")
_SUITS = ("1C", "1D", "1H", "1S")
_STRONG = re.compile(r"strong|precision|artificial|\b(1[5-9]|2\d)\+", re.IGNORECASE)
_ROOM = 1200


def draft_defence(draft: Draft) -> None:
    direct: dict[str, list[Said]] = {}
    reopening: dict[str, list[Said]] = {}
    for opening, cell in _their_openings(draft):
        for found, before in ((direct, (opening,)), (reopening, (opening, _PASS))):
            for said in draft.calls(before):
                if _is_news(said):
                    place = cell or _kind(opening.call, said.row.call)
                    found.setdefault(place, []).append(said._replace(before=(opening,)))
    for cell, saids in direct.items():
        draft.write(cell, *_told(draft, cell, saids))
        if cell == "wbf_nt_overcall":
            rows = [said.row for said in (*saids, *reopening.get(cell, ()))]
            draft.claims += claims_of_cell(cell, rows)
        elif cell == "wbf_vs_nt":
            draft.claims += claims_of_calls(cell, saids)
        elif cell != "wbf_takeout":
            alerted = [said for said in saids if said.row.alert and said.row.call in RANK]
            draft.write("wbf_special", *(Line(line.text) for line in draft.tell(alerted)))
    for cell, saids in reopening.items():
        draft.write(cell, *_told(draft, cell, saids, "Reopening "))
    for cell, saids in direct.items():
        draft.write(cell, *_advances(draft, saids), room=_ROOM)

    doubled = [(Turn(call, True, ""), Turn("X", False, "")) for call in _SUITS]
    calls = (said for before in doubled for said in draft.calls(before, usual=UNPASSED))
    saids = [said for said in calls if _is_news(said)]
    draft.write("wbf_vs_double", *draft.tell(saids), room=_ROOM)


def _is_news(said: Said) -> bool:
    row = said.row
    return is_special(row) or not (row.call == "P" or (row.general and row.meaning == "to play"))


def _their_openings(draft: Draft) -> Iterator[tuple[Turn, str]]:
    """Each with its cell, or "" for one of a suit, where the cell depends on our call."""
    rows = [row for row in draft.system.children if not row.ours and row.call in RANK]
    meanings = {turn_of(row): f"{row.tag} {row.meaning}" for row in rows}
    if draft.system.rules:
        named = {row.call for row in rows}
        usual = (bid for bid in BIDS[: RANK["4S"] + 1] if bid not in (*named, "2C", "2N", "3N"))
        meanings |= {Turn(bid, False, ""): "" for bid in usual}
    for turn in sorted(meanings, key=lambda turn: RANK[turn.call]):
        if turn.call[1] == "N":
            yield turn, "wbf_vs_nt"
        elif turn.call in ("1C", "1D", "2C", "2D") and _is_strong(meanings[turn]):
            yield turn, "wbf_vs_strong"
        else:
            yield turn, "" if turn.call in _SUITS else "wbf_vs_preempts"


def _is_strong(meaning: str) -> bool:
    return bool(_STRONG.search(meaning)) and not re.search("weak|multi", meaning.lower())


def _kind(opening: str, call: str) -> str:
    if call == "X":
        return "wbf_takeout"
    if call not in RANK:
        return "wbf_overcalls"
    if call == "1N":
        return "wbf_nt_overcall"
    if call[1] == opening[1]:
        return "wbf_cue_bids"
    return "wbf_jump_overcalls" if RANK[call] - RANK[opening] > 5 else "wbf_overcalls"


def _told(draft: Draft, cell: str, saids: Sequence[Said], lead: str = "") -> list[Line]:
    """A list of auctions gives way to a name, where one meaning holds for all of that kind."""
    if cell == "wbf_vs_nt" and {said.before for said in saids} == {(Turn("1N", False, ""),)}:
        return draft.tell(saids, known=1, lead=lead)
    kinds: dict[str, list[Said]] = {}
    for said in saids:
        kinds.setdefault(_name(cell, said), []).append(said)
    lines = []
    for name, group in kinds.items():
        told = draft.tell(group, lead=lead)
        openings = either(shown_turn(said.before[0]) for said in group)
        if name and len(told) == 1 and len(group) > 2 and not group[0].condition:
            over = "" if openings == "(1♣/1♦/1♥/1♠)" else f" over {openings}"
            head = f"{lead}{name}{over}"
            told = [Line(f"{head[0].upper()}{head[1:]}: {told[0].text.partition(': ')[2]}", True)]
        lines += told
    return lines


def _name(cell: str, said: Said) -> str:
    opening, call = said.before[0].call, said.row.call
    if call not in RANK or call[1] == "N":
        return {"X": "X", "1N": "1NT", "2N": "2NT", "3N": "3NT"}.get(call, "")
    jumps = (RANK[call] - RANK[opening] - 1) // 5
    if opening[1] == "N" or jumps > 1:
        return ""
    if call[1] == opening[1]:
        return "jump cue bid" if jumps else "cue bid"
    if jumps:
        return "single jump"
    return f"suit at the {call[0]} level" if cell == "wbf_overcalls" else "new suit"


def _advances(draft: Draft, saids: Sequence[Said]) -> Iterator[Line]:
    advances = [reply for said in saids for reply in replies(said)]
    if copied := [each for each in advances if each.row.origin.startswith(("1N-", "2N-"))]:
        openings = either(each.row.origin[0] + "NT" for each in copied)
        yield Line(f"Responses to notrump as to a {openings} opening")
    names = conventions_beneath((each.row for each in advances), but=(s.row for s in saids))
    # The library's name for natural replies tells an opponent nothing.
    if names := [name for name in names if not name.startswith("Advances")]:
        yield Line("Responses: " + ", ".join(names))
    own = [each for each in advances if not (each.row.convention or each.row.origin)]
    for line in draft.tell([each for each in own if each.row.alert]):
        yield Line(line.text)
