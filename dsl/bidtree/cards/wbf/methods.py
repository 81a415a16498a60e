"""What the WBF card says of methods that belong to no one opening: slams, doubles and the like."""

import re
from collections.abc import Sequence

from bidtree.cards.wbf.lines import Draft, Line, aside, either, shown, words
from bidtree.hands.picture import forcing_of
from bidtree.rules.auctions import show_auction
from bidtree.rules.calls import RANK
from bidtree.rules.conditions import describe
from bidtree.rules.strains import BY_LETTER, SYMBOLS
from bidtree.tree.model import Row, Rule, rows_of, rules_of
from bidtree.tree.scopes import GAP

_SLAM = re.compile(
    r"key.?cards?|\brkc|blackwood|gerber|kickback|minorwood|exclusion|turbo|grand slam"
    r"|asks? for (aces|kings|controls)|control.(bid|showing)|\bcontrol in|\ba control",
    re.IGNORECASE,
)
_ROOM = 1200
_MOST_AUCTIONS = 2


def draft_methods(draft: Draft) -> None:
    general: dict[tuple[str, str], list[tuple[Rule, Row]]] = {}
    for rule in draft.system.rules:
        for row in rows_of(rule.items):
            if row.ours and row.meaning and not row.proposed and (cell := _cell(row, rule)):
                if _is_told(draft, rule, cell):
                    continue
                gist = re.sub("[♣♦♥♠]|(club|diamond|heart|spade)", "", words(row))
                general.setdefault((cell, row.convention or gist), []).append((rule, row))
    places = _places(draft)
    # The opponents most need 4NT, and the last lines may move to a note.
    for (cell, _), uses in sorted(general.items(), key=lambda pair: pair[1][0][1].call != "4N"):
        uses = [(rule, row) for rule, row in uses if rule in places]
        if uses:
            draft.write(cell, *_rule_lines(cell, uses, places), room=_ROOM)

    named = {name for _, name in general}
    written: dict[tuple[str, str], list[Row]] = {}
    for row in draft.rows:
        if row.ours and row.meaning and row.parent and not (row.origin or row.convention in named):
            is_first = not row.convention or row.convention != row.parent.convention
            if is_first and (cell := _cell(row)):
                written.setdefault((cell, words(row)), []).append(row)
    for (cell, meaning), rows in written.items():
        if "Control bids" in named and meaning.startswith("control in "):
            continue
        auctions = list(dict.fromkeys(_placed(row) for row in rows))
        head = ", ".join(auctions[:_MOST_AUCTIONS]) + " and others" * (len(auctions) > 2)
        answers = _answers(rows) if cell == "wbf_slams" else ""
        draft.write(cell, Line(f"{head}: {meaning}{answers}"), room=_ROOM)


def _is_told(draft: Draft, rule: Rule, cell: str) -> bool:
    """Whether other cells have all that this one would say of a rule for the first rounds."""
    rows = (row for case in rule.cases for row in rows_of(case.items) if row.meaning)
    mine = [row for row in rows if _cell(row, rule) == cell]
    return GAP not in rule.tests.auction and cell != "wbf_slams" and draft.told.issuperset(mine)


def is_slam_method(row: Row) -> bool:
    return bool(_SLAM.search(f"{row.convention} {row.meaning}"))


def _placed(row: Row) -> str:
    return show_auction(row.auction) + aside(describe(row.when))


def _places(draft: Draft) -> dict[Rule, str]:
    """The auction that each rule stands beneath. A rule beneath a proposed row has none."""
    places = dict.fromkeys(rules_of(draft.system.items), "")
    if len(places) < len(draft.system.rules):
        for row in draft.rows:
            for rule in rules_of(row.items) if row.items else ():
                places[rule] = f"after {show_auction(row.auction)}"
    return places


def _cell(row: Row, rule: Rule | None = None) -> str:
    """Where page one tells this row, if it does."""
    if row.call == "P":
        return "wbf_forcing_pass" if forcing_of(row) else ""
    if row.call in ("X", "XX"):
        # The agreements name the library's doubles, and other cells have those of the first round.
        is_later = rule or (row.alert and row.auction.count("-") > 2)
        if not is_later or row.convention:
            return ""
        is_defence = rule and (rule.tests.we_opened is False or rule.title.startswith("after ("))
        return "wbf_takeout" if is_defence and "takeout" in words(row) else "wbf_doubles"
    if rule:
        if is_slam_method(row):
            return "wbf_slams"
        return "wbf_notes" if row.alert or row.says.artificial else ""
    if RANK.get(row.call, 0) > RANK["3N"] and is_slam_method(row):
        return "" if row.parent and is_slam_method(row.parent) else "wbf_slams"
    return ""


def _rule_lines(cell: str, uses: Sequence[tuple[Rule, Row]], places: dict[Rule, str]) -> list[Line]:
    """One line for all the uses of a method, if they differ only in the trump suit."""
    rows = [row for _, row in uses]
    trumps = [rule.tests.trumps for rule, _ in uses]
    name, meanings = rows[0].convention, {words(row) for row in rows}
    calls = either(shown(row.call) for row in rows)
    is_plain = not any(places[rule] or describe(row.when) for rule, row in uses)
    if is_plain and all(suit in SYMBOLS for suit in trumps) and (name or len(meanings) == 1):
        suits = [SYMBOLS[suit] for suit in "CDHS" if suit in trumps]
        agreed = "a suit" if len(suits) == len(SYMBOLS) else either(suits)
        meaning = meanings.pop() if len(meanings) == 1 else name
        answers = _answers(rows, [*map(str, trumps)])
        return [Line(f"{calls} with {agreed} agreed: {meaning}{answers}", True)]
    if name and len(meanings) > 1:
        return [Line(name, True)]
    lines = []
    for rule, row in uses:
        # The exceptions would take more room than the rule.
        title, *exceptions = rule.title.split(", but not ")
        where = ", ".join(filter(None, (places[rule], title, describe(row.when))))
        head = f"{shown(row.call)} {where}" + " (with exceptions)" * bool(exceptions)
        answers = _answers([row]) if cell == "wbf_slams" else ""
        lines.append(Line(f"{head}: {words(row)}{answers}", row.alert or not row.says.natural))
    return lines


def _answers(asks: Sequence[Row], trumps: Sequence[str] = ()) -> str:
    """The replies that are the same after each of these, whose trumps may differ."""
    first, *others = (
        [
            f"{shown(row.call)} = {_of_trumps(words(row), suit)}"
            for row in ask.children
            if row.ours and row.meaning and not row.proposed and row.when == ask.when
        ]
        for ask, suit in zip(asks, trumps or [""] * len(asks), strict=True)
    )
    shared = [answer for answer in first if all(answer in other for other in others)]
    return f" ({'; '.join(shared)})" if shared else ""


def _of_trumps(meaning: str, letter: str) -> str:
    if not letter:
        return meaning
    suit = BY_LETTER[letter]
    queen = rf"{suit.symbol} ?Q\b|(?:{suit.symbol}|{suit.name}) queen|queen of {suit.name}s"
    return re.sub(queen, "trump queen", meaning)
