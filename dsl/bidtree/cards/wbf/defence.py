"""The left column of the WBF card's first page: when they open, or double our opening."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from bidtree.cards.wbf.claims import claims_of_calls, claims_of_cell
from bidtree.cards.wbf.kinds import by_convention, by_kind
from bidtree.cards.wbf.lines import (
    UNPASSED,
    Auction,
    Draft,
    Line,
    Said,
    conventions_beneath,
    either,
    is_special,
    turn_of,
)
from bidtree.cards.wbf.methods import is_slam_method
from bidtree.rules.auctions import Turn
from bidtree.rules.calls import BIDS, RANK
from bidtree.rules.conditions import ALWAYS, passed_hand

_PASS = Turn("P", True, "")
_SUITS = ("1C", "1D", "1H", "1S")
_STRONG = re.compile(r"strong|precision|artificial|\b(1[5-9]|2\d)\+", re.IGNORECASE)
_OPENED = [(Turn(call, False, ""),) for call in _SUITS]
_LIVE = [(*first, _PASS, *second) for first, second in combinations(_OPENED, 2)]
"""Each has bid a suit, and we are in fourth seat."""
_ROOM = 1200
_MOST_LINES = 3
"""For one convention. If it takes more, its name stays on the card and they may move to a note."""


def draft_defence(draft: Draft) -> None:
    direct: dict[str, list[Said]] = {}
    reopening: dict[str, list[Said]] = {}
    for opening, cell in _their_openings(draft):
        for found, before in ((direct, (opening,)), (reopening, (opening, _PASS))):
            for said in _entries(draft, before):
                place = cell or _kind(opening.call, said.row.call)
                found.setdefault(place, []).append(said._replace(before=(opening,)))
    for cell, saids in direct.items():
        draft.write(cell, *_told(draft, cell, saids))
        if cell == "wbf_nt_overcall":
            rows = [said.row for said in (*saids, *reopening.get(cell, ()))]
            draft.claims += claims_of_cell(cell, rows)
        elif cell == "wbf_vs_nt":
            draft.claims += claims_of_calls(cell, saids)
        if cell != "wbf_takeout":
            special = [said for said in saids if _may_need_defence(said)]
            draft.write("wbf_special", *(Line(line.text) for line in by_convention(draft, special)))
    for cell, saids in _fourth_seat(draft).items():
        draft.write(cell, *by_kind(draft, saids, _LIVE, lead="4th live "))
    for cell, saids in reopening.items():
        draft.write(cell, *_told(draft, cell, saids, "Reopening "))
    for cell, saids in direct.items():
        draft.write(cell, *_advances(draft, saids), room=_ROOM)

    doubled = [(Turn(call, True, ""), Turn("X", False, "")) for call in _SUITS]
    calls = (said for before in doubled for said in draft.calls(before, usual=UNPASSED))
    saids = [said for said in calls if _is_news(said)]
    draft.write("wbf_vs_double", *_over_a_double(draft, saids, doubled), room=_ROOM)


def _entries(draft: Draft, before: Auction) -> Iterator[Said]:
    """Our first calls once they have opened. The seat of their bid would read as ours."""
    passed = passed_hand(1 if len(before) == 1 else 3)
    plainer = {ALWAYS & ~passed: "", passed: "passed hand"}
    for said in filter(_is_news, draft.calls(before)):
        yield said._replace(condition=plainer.get(said.when, said.condition))


def _over_a_double(draft: Draft, saids: Sequence[Said], doubled: Sequence[Auction]) -> list[Line]:
    """An artificial opening has no raise, and its suit is a new one."""
    strange = {said.row.call for said in draft.calls(()) if said.row.says.artificial}
    natural = [said for said in saids if said.before[0].call not in strange]
    others = [said for said in saids if said.before[0].call in strange]
    return by_kind(draft, natural, () if others else doubled) + draft.tell(others)


def _may_need_defence(said: Said) -> bool:
    return said.row.call in RANK and (said.row.alert or not said.row.says.natural)


def _fourth_seat(draft: Draft) -> dict[str, list[Said]]:
    found: dict[str, list[Said]] = {}
    for before in _LIVE:
        for said in _entries(draft, before):
            is_cue = said.row.call[1:] == before[0].call[1]
            cell = "wbf_cue_bids" if is_cue else _kind(before[-1].call, said.row.call)
            found.setdefault(cell, []).append(said)
    return found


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
    if cell == "wbf_vs_nt" and {said.before for said in saids} == {(Turn("1N", False, ""),)}:
        return draft.tell(saids, known=1, lead=lead)
    names = [said.row.convention for said in saids if _may_need_defence(said)]
    spelled: list[Line] = []
    lines: list[Line] = []
    for name in filter(None, dict.fromkeys(names)):
        group = [said for said in saids if said.row.convention == name and _may_need_defence(said)]
        if len(told := draft.tell(group, lead=lead)) > _MOST_LINES and not lead:
            lines += by_convention(draft, group)
            spelled += (Line(line.text) for line in told)
            saids = [said for said in saids if said not in group]
    return by_kind(draft, saids, _OPENED, lead=lead) + lines + spelled


def _advances(draft: Draft, saids: Sequence[Said]) -> Iterator[Line]:
    advances = [reply for said in saids for reply in draft.replies(said)]
    advances = [each for each in advances if not (each.row.general and is_slam_method(each.row))]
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
