"""Page two of the WBF card, and what page one says of the openings."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bidtree.cards.model.cells import EMPTY, OPENINGS, opening_cell
from bidtree.cards.model.logic import has, holds, matches
from bidtree.cards.readings.wording import is_shapeless, point_range
from bidtree.cards.wbf.claims import Claim, claims_of_calls, claims_of_cell
from bidtree.cards.wbf.kinds import by_convention, by_kind
from bidtree.cards.wbf.lines import (
    UNPASSED,
    Draft,
    Line,
    Said,
    aside,
    conventions_beneath,
    either,
    in_any_suit,
    is_final,
    is_special,
    shown,
    shown_turn,
    turn_of,
    with_otherwise,
    words,
)
from bidtree.cards.wbf.methods import is_slam_method
from bidtree.hands.bounds import bounds
from bidtree.hands.cells import limits
from bidtree.hands.expressions import Expression
from bidtree.hands.picture import Picture, reading_of
from bidtree.rules.auctions import Turn
from bidtree.rules.calls import BIDS, RANK
from bidtree.tree.model import Row

_ARTIFICIAL = {"artificial", "transfer", "relay", "multi", "roman", "flannery"}
_OBVIOUS = {"completes the transfer"}
_ROOM = 1000
"""Characters for the later rounds of one opening. A card is no copy of the notes."""


class Shape(NamedTuple):
    """What an opening says of its own strain. None is "cannot tell"."""

    artificial: bool | None
    least: int | None
    usual: int | None


def draft_openings(draft: Draft, has_negative_level: bool) -> None:
    by_call: dict[str, list[Said]] = {}
    for said in draft.calls(()):
        by_call.setdefault(said.row.call, []).append(said)
    draft.write("wbf_approach", draft.system.name)
    shapes = {call: _shape_of_all(saids) for call, saids in by_call.items()}
    for call, saids in by_call.items():
        if shapes[call].artificial or any(said.row.alert for said in saids):
            draft.write("wbf_special", *(line.text for line in draft.tell(saids)))
    alerted: list[Said] = []
    for call, saids in by_call.items():
        if call in OPENINGS:
            _describe(draft, call, saids, shapes[call])
            responses = _continue(draft, call, saids, not shapes[call].artificial)
            alerted += filter(_may_need_defence, responses)
            if _is_one_of_a_suit(call) and not has_negative_level:
                _negative_doubles(draft, call)
        elif call != "P":
            draft.write("wbf_notes", *draft.tell(saids, lead="Opening "))
    draft.write("wbf_special", *(Line(line.text) for line in by_convention(draft, alerted)))
    _approach(draft, by_call, shapes)
    _category(draft, by_call, shapes)


def gives_jump_shifts(draft: Draft) -> bool:
    """Whether the responses already tell of jump shifts over each natural one of a suit."""
    artificial = {said.row.call for said in draft.calls(()) if _shape(said.row).artificial}
    for call in {*OPENINGS[:4]} - artificial:
        jumps = {bid for bid in BIDS[RANK[call] + 6 : RANK[call] + 10] if bid[1] != "N"}
        if jumps.isdisjoint(said.row.call for said in draft.calls((Turn(call, True, ""),))):
            return False
    return True


def _shape(row: Row) -> Shape:
    call, stated = Picture.before(row).read(row), row.says.artificial
    if stated is None and (call.reading.remarks & _ARTIFICIAL or is_shapeless(row.meaning)):
        stated = True
    if row.call not in RANK:
        return Shape(stated, None, None)
    is_whole = call.extent == "whole" and call.says_something
    if row.call[1] == "N":
        pattern = r"^(?!.*balanced).*\b(running|solid|gambling|minors|majors|two-suiter|5-5)\b"
        if stated is None and re.search(pattern, words(row).lower()):
            stated = True
        is_flat = re.search(r"(?<!un)bal", row.meaning.lower()) or "natural" in call.reading.remarks
        return Shape(False if stated is None and (is_flat or not row.alert) else stated, None, None)
    least, usual = (_fewest(each, row.call[1]) for each in (call.promise, call.typical))
    if stated is None and (
        usual >= (2 if row.call[0] == "1" else 4) or "natural" in call.reading.remarks
    ):
        stated = False
    elif stated is None and is_whole and row.alert:
        stated = True
    elif stated is None and not row.alert:
        stated = False
    is_firm = least == usual and (least > 0 or (is_whole and stated))
    return Shape(stated, least if is_firm else None, usual or None)


def _fewest(hands: Expression, suit: str) -> int:
    cells = bounds(hands).outer
    return limits(cells).lengths["SHDC".index(suit)][0] if cells else 0


def _shape_of_all(saids: Sequence[Said]) -> Shape:
    """In whatever seat: artificial if it ever is, and as short as it ever is."""
    ticks, leasts, usuals = zip(*(_shape(said.row) for said in saids), strict=True)
    return Shape(
        any(ticks) or (None if None in ticks else False),
        None if None in leasts else min(leasts),
        None if None in usuals else min(usuals),
    )


def _describe(draft: Draft, call: str, saids: Sequence[Said], shape: Shape) -> None:
    tick, length, cell = (opening_cell(call, c) for c in ("artificial", "length", "description"))
    rows = [said.row for said in saids]
    draft.mark(saids)
    for said in with_otherwise(saids):
        draft.write(cell, ": ".join(filter(None, (said.condition, words(said.row)))))
    draft.claims += claims_of_cell(cell, rows)
    if shape.artificial is None:
        draft.claims.append(Claim(tick, ~has(tick), rows[0], is_open=True))
    else:
        draft.write(tick, "yes" if shape.artificial else "no")
        # A pair may well tick a short minor or a two-suiter, so only a long suit denies a tick.
        if shape.artificial or ((shape.least or 0) > 3 and not any(map(is_special, rows))):
            draft.claims.append(
                Claim(tick, holds(tick, "no" if shape.artificial else "yes"), rows[0])
            )
    if shape.least is not None:
        draft.write(length, str(shape.least))
        wrong = matches(length, r"\d") & ~matches(length, str(shape.least))
        draft.claims.append(Claim(length, wrong, rows[0]))
    elif shape.usual:
        draft.write(length, f"({shape.usual})")


def _continue(draft: Draft, call: str, saids: Sequence[Said], is_natural: bool) -> list[Said]:
    """Writes all that follows an opening, and gives its responses."""
    cell, later, contested = (opening_cell(call, c) for c in ("responses", "later", "competition"))
    opened = sum(said.when for said in saids)
    unpassed = opened & UNPASSED or opened
    every = draft.calls((Turn(call, True, ""),), opened)
    found = [said for said in every if _is_news(said.row, call) and not _is_slam_rule(said.row)]
    responses = [said.seen(unpassed, opened) for said in found if said.when & unpassed]
    responses = _opposite(responses, saids)
    draft.write(cell, *_responses(draft, call, responses))
    draft.claims += claims_of_calls(cell, responses)
    draft.write(later, *_rebids(draft, responses, unpassed), room=_ROOM)

    passed = opened & ~unpassed
    changed = [said.seen(passed, passed) for said in found if not said.when & unpassed]
    draft.write(contested, *(line.text for line in draft.tell(changed, known=1, lead="PH ")))
    kept = {said.row.call for said in every if said.when & passed}
    gone = (said.row.call for said in responses if said.row.call not in kept and not said.condition)
    if passed and (calls := either(map(shown, gone))):
        draft.write(contested, Line(f"Not by PH: {calls}"))
    draft.write(contested, *_in_competition(draft, saids, unpassed, is_natural), room=_ROOM)
    return responses


def _may_need_defence(response: Said) -> bool:
    """Over a higher response the opponents seldom need one, except for a convention."""
    opening, row = response.before[0].call, response.row
    if not _is_one_of_a_suit(opening):
        return False
    rise = RANK.get(row.call, 99) - RANK[opening]
    return (rise < 5 and not row.says.natural) or (rise < 10 and row.alert and bool(row.convention))


def _is_one_of_a_suit(call: str) -> bool:
    return call in OPENINGS[:4]


def _opposite(calls: Sequence[Said], openings: Sequence[Said]) -> list[Said]:
    """Where the opening's range decides, that is shorter to say than the seat and vulnerability."""
    ranges = [point_range(opening.row.meaning) for opening in openings]
    if not all(ranges) or len(set(ranges)) < len(ranges):
        return list(calls)
    labels = {each.when: f"opposite {span}" for each, span in zip(openings, ranges, strict=True)}
    labelled = [
        said._replace(condition=said.condition and labels.get(said.when, said.condition))
        for said in calls
    ]
    return sorted(labelled, key=lambda said: -said.when.bit_count() if said.condition else -99)


def _responses(draft: Draft, call: str, responses: Sequence[Said]) -> list[Line]:
    """New suits and the raise of a three-bid get names, so that like preempts can share a row."""
    higher = {bid for bid in BIDS[RANK[call] + 1 : RANK["3N"]] if call[0] == "3"}
    suits = [said for said in responses if said.row.call in higher and not said.condition]
    meanings = set(map(in_any_suit, suits))
    if len(meanings) != 1 or len(suits) != len(higher):
        return draft.tell(responses, known=1)
    named = Line(f"New suit at the 3 level: {meanings.pop()}", is_special(suits[0].row))
    others = draft.tell([said for said in responses if said not in suits], known=1)
    raised = f"^{shown(f'4{call[1]}')}:"
    return [named, *(line._replace(text=re.sub(raised, "Raise:", line.text)) for line in others)]


def _rebids(draft: Draft, responses: Sequence[Said], unpassed: int) -> Iterator[Line]:
    """The answers to an artificial response, and any other rebid that could not be guessed."""
    told = [said.row for said in responses]
    for said in responses:
        rebids = with_otherwise(draft.replies(said, unpassed))
        main = [each for each in rebids if _is_main(each.row, said.row)]
        told += (each.row for each in main)
        if not all(is_final(each.row) or words(each.row) in _OBVIOUS for each in main):
            answers = "; ".join(line.text.replace(": ", " = ", 1) for line in draft.tell(main, 2))
            first = said.row.says.artificial or any(is_special(each.row) for each in main)
            yield Line(f"After {shown(said.row.call)}{aside(said.condition)}: {answers}", first)
    uncontested = (row for said in responses for row in said.row.children if row.ours)
    if names := conventions_beneath(uncontested, but=told):
        yield Line("Later: " + ", ".join(names), True)


def _is_slam_rule(row: Row) -> bool:
    """High level bidding tells these once."""
    return row.general and is_slam_method(row)


def _is_main(rebid: Row, response: Row) -> bool:
    if _is_slam_rule(rebid) or (is_slam_method(rebid) and RANK.get(rebid.call, 0) > RANK["3N"]):
        return False
    # A rule that lets any auction end is no answer to this one.
    is_answer = is_special(response) and not (rebid.general and is_final(rebid))
    return is_answer or is_special(rebid) or rebid.call == "1N"


def _is_news(row: Row, opening: str) -> bool:
    """A natural pass goes without saying, and so does a game that a rule or a preempt invites."""
    return not (is_final(row) and (row.call == "P" or row.general or opening[0] > "2"))


def _in_competition(
    draft: Draft, saids: Sequence[Said], unpassed: int, is_natural: bool
) -> Iterator[Line]:
    """Page one has what follows their double of one of a suit."""
    call, opened = saids[0].row.call, sum(said.when for said in saids)
    is_suit = _is_one_of_a_suit(call)
    rows = (row for said in saids for row in said.row.children if not row.ours and row.definite)
    theirs = {turn_of(row): _as_shown(row) for row in rows}
    if draft.system.rules and call[0] in "12":
        named = {turn.call for turn in theirs}
        nearest = ("X", *BIDS[RANK[call] + 1 : RANK[call] + 11])
        unwritten = (Turn(each, False, "") for each in nearest if each not in named)
        theirs |= {turn: turn for turn in unwritten}
    named_over: dict[tuple[str, str], list[str]] = {}
    own: list[Said] = []
    for turn in sorted(theirs, key=lambda turn: RANK.get(turn.call, -1)):
        if is_suit and turn.call == "X":
            continue
        for said in _opposite(draft.calls((Turn(call, True, ""), turn), opened, unpassed), saids):
            if _is_slam_rule(said.row):
                continue
            if said.row.origin == f"{call}-{said.row.call}":
                named_over.setdefault(("system on", said.condition), []).append(shown_turn(turn))
            elif _is_named_well(said.row):
                key = said.row.convention, said.condition
                named_over.setdefault(key, []).append(shown_turn(turn))
            elif is_special(said.row) or said.row.call in ("X", "XX"):
                own.append(said._replace(before=(said.before[0], theirs[turn])))
    for (name, condition), over in named_over.items():
        if not (is_suit and name == "Negative doubles"):
            yield Line(f"{either(over)}{aside(condition)}: {name}", True)
    yield from by_kind(draft, own, known=1, is_natural=is_natural)


def _as_shown(theirs: Row) -> Turn:
    """An artificial call is named, if one word does it: `(2♥ Michaels)`."""
    is_named = theirs.says.artificial and not theirs.tag and words(theirs).isalpha()
    return turn_of(theirs)._replace(tag=words(theirs)) if is_named else turn_of(theirs)


def _is_named_well(row: Row) -> bool:
    """A copy of another call must say which call it is, and "Defence to" says nothing."""
    return bool(row.convention) and not (row.origin or row.convention.startswith("Defence to"))


def _negative_doubles(draft: Draft, call: str) -> None:
    """Notes seldom spell out every level, so a level needs a convention, a rule or an end."""
    cell, highest = opening_cell(call, "negative"), None
    for overcall in (bid for bid in BIDS[RANK[call] + 1 :] if bid[1] != "N"):
        after = draft.calls((Turn(call, True, ""), Turn(overcall, False, "")))
        doubles = [said.row for said in after if said.row.call == "X"]
        if doubles and all(map(_is_negative, doubles)):
            highest = overcall, doubles[0]
        elif overcall[1] != call[1]:
            if highest and not (doubles or highest[1].convention or highest[1].general):
                highest = None
            break
    draft.write(cell, shown(highest[0]) if highest else EMPTY)
    if highest:
        lower = "|".join(shown(bid).lower() for bid in BIDS[: RANK[highest[0]]])
        draft.claims.append(Claim(cell, matches(cell, f"^({lower})$"), highest[1]))


def _is_negative(row: Row) -> bool:
    said = f"{row.convention} {row.meaning}".lower()
    return "negative" in said or "takeout" in reading_of(row).remarks


def _kind(shape: Shape) -> str:
    if shape.artificial:
        return "artificial"
    return f"{shape.least}+" if shape.least else f"usually {shape.usual}+"


def _approach(draft: Draft, by_call: dict[str, list[Said]], shapes: dict[str, Shape]) -> None:
    notrump = with_otherwise(by_call.get("1N", ()))
    lengths = [
        f"{shown(call)} {_kind(shape)}"
        for call in OPENINGS[:4]
        if (shape := shapes.get(call)) and (shape.artificial or shape.usual)
    ]
    draft.write("wbf_approach", "Suit openings: " + ", ".join(lengths) if lengths else "")
    draft.write("wbf_approach", *(line.text for line in draft.tell(notrump)))
    responses = draft.calls((Turn("1S", True, ""),), usual=UNPASSED)
    two_over_one = [said for said in responses if said.row.call in ("2C", "2D", "2H")]
    lines = draft.tell(two_over_one, lead="2 over 1, ")
    draft.write("wbf_approach", *(line.text for line in lines))


def _category(draft: Draft, by_call: dict[str, list[Said]], shapes: dict[str, Shape]) -> None:
    """Only a suggestion: the WBF's policy has more to it than the openings show."""

    def least_points(call: str) -> list[int]:
        spans = (reading_of(said.row).points for said in by_call[call])
        return [span[0] for span in spans if span]

    ones = [call for call in OPENINGS[:5] if call in shapes]
    if not ones or any(shapes[call].artificial is None for call in ones):
        return
    artificial = [call for call in ones if shapes[call].artificial]
    club = least_points("1C") if "1C" in artificial else []
    is_strong_club = bool(club) and len(club) == len(by_call["1C"]) and min(club) >= 15
    if "P" in shapes and (shapes["P"].artificial or max(least_points("P"), default=0) >= 10):
        colour = "yellow"
    elif is_strong_club and set(artificial) <= {"1C", "1D"}:
        colour = "blue"
    else:
        colour = "red" if artificial else "green"
    draft.write("wbf_category", colour)
    if artificial and colour != "green":
        row = by_call[artificial[0]][0].row
        if (shapes[artificial[0]].least or 0) < 2:
            draft.claims.append(Claim("wbf_category", holds("wbf_category", "green"), row))
