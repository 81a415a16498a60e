"""Bridge Base Online's LIN files, and the addresses of its hand viewer. None is ever fetched."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import unquote, unquote_plus

from bidtree.hands.boards import (
    SEATS,
    VULNERABLE,
    Board,
    Damaged,
    Made,
    usual_conditions,
    whole_deal,
)
from bidtree.hands.hand import SUITS
from bidtree.rules.calls import read_call

Record = tuple[int, Callable[[], Board]]

_ORDER = "SWNE"
_VULNERABLE = dict(zip("oneb", VULNERABLE, strict=True)) | {"0": "", "-": "", "": ""}
_PAIR = re.compile(r"(?<![^\s|])([A-Za-z]{2})\|([^|]*)(?:\||\Z)")
_CALL = re.compile(
    r"(pass|[pdr]|xx?|[1-7](?:nt|[cdhsn]))(!?)(?:\(((?:[^()]|\([^()]*+\))*+)\))?|([^\s,-])", re.I
)
_HOLDING = re.compile(f"([{SUITS}])([^{SUITS}]*)")
_PARAMETER = re.compile(r"[?&](?:amp;)?(\w+)=([^&#]*)")
_START = re.compile(r"(?<![a-z])[a-z]{2}\|", re.I)
_ENCODED_DEAL = re.compile(r"md%(?:25){0,2}7c", re.I)


@dataclass
class _Table:
    line: int
    fields: dict[str, tuple[str, int]] = field(default_factory=dict)
    calls: list[tuple[str, str, int]] = field(default_factory=list)
    """Each `mb`, `an` and `ub`, with its value and line."""
    names: list[str] = field(default_factory=list)

    def value(self, key: str) -> str:
        return self.fields.get(key, ("", 0))[0].strip()

    def is_ended_by(self, key: str) -> bool:
        """Nothing marks where a board ends, and its fields may stand before its deal."""
        if "md" not in self.fields:
            return key == "qx" and bool(self.calls)
        if key == "pn":
            return bool(self.calls or self.names)
        return key in ("qx", "md") or (key in ("ah", "sv") and key in self.fields)


def read(text: str) -> Iterator[Record]:
    """Each board's line, and a function that gives the board or raises Damaged."""
    words = text.lstrip()
    has_addresses = words[:4].lower() == "http" or "handviewer" in text
    if not _START.match(words) and (has_addresses or _ENCODED_DEAL.search(text)):
        return _addresses(text)
    return _records(text, 1)


def _records(text: str, line: int) -> Iterator[Record]:
    table, counted = _Table(line), 0
    names: list[str] = []
    for pair in _PAIR.finditer(text):
        line, counted = line + text.count("\n", counted, pair.start()), pair.start()
        key, value = pair[1].lower(), pair[2]
        if table.is_ended_by(key):
            yield table.line, partial(_board, table, table.names or names)
            table = _Table(line)
        if key == "pn":
            names = value.replace("\n", "").rstrip(", ").split(",")[:8]
            table.names = names if len(names) <= 4 else []
        elif key in ("mb", "an", "ub"):
            table.calls.append((key, value, line))
        else:
            table.line = line if key == "md" else table.line
            table.fields[key] = value, line
    if "md" in table.fields or table.calls:
        yield table.line, partial(_board, table, table.names or names)


def _board(table: _Table, names: list[str]) -> Board:
    if "md" not in table.fields:
        raise Damaged("it has no deal")
    found = re.search(r"[0-9]+", table.value("ah")) or re.search(r"[0-9]+", table.value("qx"))
    number, deal = found[0] if found else "", "".join(table.value("md").split())
    usual = usual_conditions(number)
    if deal[:1] not in tuple("1234") and not usual:
        raise Damaged("it does not say who dealt")
    dealer = usual[0] if usual and deal[:1] not in tuple("1234") else _ORDER[int(deal[0]) - 1]
    vulnerable = _VULNERABLE.get(table.value("sv").lower())
    if vulnerable is None:
        message = f"cannot read the vulnerability {table.value('sv')[:20]!r}"
        raise Damaged(message, table.fields["sv"][1])
    typed = zip(_ORDER, deal.lstrip("01234").split(","), strict=False)
    hands = whole_deal({seat: _dotted(hand) for seat, hand in typed if hand.upper().strip(SUITS)})
    # A match has eight names, and the closed room's come last.
    is_closed = len(names) > 4 and table.value("qx").lower().startswith("c")
    players = zip(_ORDER, map(str.strip, names[4 * is_closed :]), strict=False)
    return Board(number, dealer, vulnerable, hands, _calls(table), dict(players))


def _dotted(hand: str) -> str:
    holdings = dict(_HOLDING.findall(hand.upper()))
    return ".".join(holdings.get(suit, "") for suit in SUITS) if holdings else hand


def _calls(table: _Table) -> list[Made]:
    calls: list[Made] = []
    for key, value, line in table.calls:
        if key == "an":
            calls[-1:] = [made._replace(note=" ".join(value.split())) for made in calls[-1:]]
            continue
        if key == "ub":
            # An undo takes back so many calls.
            undone = int(value) if re.fullmatch("[1-9][0-9]?", value) else 1
            del calls[-undone:]
            continue
        for typed, mark, note, stray in _CALL.findall(value):
            if stray:
                raise Damaged(f"cannot read the call {value[:20]!r}", line)
            call = {"d": "X", "r": "XX"}.get(typed.lower()) or read_call(typed)
            assert call
            calls.append(Made(call, bool(mark or note), note, line))
    return calls


def _addresses(text: str) -> Iterator[Record]:
    """Those in a message or a saved page. Each holds LIN, or else the hands and auction apart."""
    for line, words in enumerate(text.split("\n"), 1):
        records = [record for each in _lin_in(words) for record in _records(each, line)]
        if not records and ("handviewer.html?" in words or re.fullmatch(r"\s*http\S+\s*", words)):
            given = {name.lower(): value for name, value in _PARAMETER.findall(words.strip())}
            records = [(line, partial(_of_parameters, given, line))]
        yield from records


def _lin_in(words: str) -> Iterator[str]:
    # Where the bars are not encoded, an ampersand may be part of an explanation.
    for part in re.split("lin=" if "md|" in words.lower() else 'lin=|[&"]', words):
        for again in ("md%25257c", "md%257c"):
            part = unquote(part) if again in part.lower() else part
        # As a web form writes it, a plus is a space.
        is_form = not re.search("%20| ", part.strip()) and re.search("%7c|%2b", part, re.I)
        part = (unquote_plus if is_form else unquote)(part).replace("\n", " ")
        if "md|" in part.lower() and (start := _START.search(part)):
            yield part[start.start() :]


def _of_parameters(encoded: dict[str, str], line: int) -> Board:
    given = {name: unquote(value) for name, value in encoded.items()}
    if not given.keys() & set(SEATS.lower()):
        raise Damaged("the address does not hold the hands; open it, and save the board as LIN")
    number = given.get("b", "")
    dealer, vulnerable = usual_conditions(number) or ("N", "")
    dealer = given.get("d", dealer).upper()
    hands = ",".join(given.get(seat.lower(), "") for seat in _ORDER)
    fields = {
        "md": f"{_ORDER.index(dealer) + 1 if dealer in tuple(_ORDER) else ''}{hands}",
        "sv": given.get("v", "oneb"[VULNERABLE.index(vulnerable)]),
        "ah": number,
    }
    table = _Table(line, {key: (value, line) for key, value in fields.items()})
    table.calls = [("mb", given.get("a", "").rstrip("?"), line)]
    return _board(table, [given.get(f"{seat.lower()}n", "") for seat in _ORDER])


def write(boards: Sequence[Board]) -> str:
    lines = []
    for board in boards:
        hands = ",".join(
            "".join(map(str.__add__, SUITS, board.hands[seat].holdings)) for seat in _ORDER
        )
        lines.append(
            f"qx|o{board.number}|pn|South,West,North,East|st||"
            f"md|{_ORDER.index(board.dealer) + 1}{hands}|rh||"
            f"ah|Board {board.number}|sv|{'oneb'[VULNERABLE.index(board.vulnerable)]}|pg||\n"
        )
    return "".join(lines)
