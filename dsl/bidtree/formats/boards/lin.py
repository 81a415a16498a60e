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
_CALL = re.compile(r"(pass|[pdr]|xx?|[1-7](?:nt|[cdhsn]))(!?)(?:\(([^()]*)\))?|([^\s,-])", re.I)
_HOLDING = re.compile(f"([{SUITS}])([^{SUITS}]*)")
_PARAMETER = re.compile(r"[?&](\w+)=([^&]*)")


@dataclass
class _Table:
    line: int
    fields: dict[str, tuple[str, int]] = field(default_factory=dict)
    calls: list[tuple[str, str, int]] = field(default_factory=list)
    """Each `mb` and `an`, with its value and line."""
    names: list[str] = field(default_factory=list)

    def value(self, key: str) -> str:
        return self.fields.get(key, ("", 0))[0].strip()


def read(text: str, line: int = 1) -> Iterator[Record]:
    """Each board's line, and a function that gives the board or raises Damaged."""
    table, counted = _Table(line), 0
    names: list[str] = []
    for pair in _PAIR.finditer(text):
        line, counted = line + text.count("\n", counted, pair.start()), pair.start()
        key, value = pair[1].lower(), pair[2]
        is_dealt = "md" in table.fields
        if is_dealt and (key in ("qx", "md") or (key == "pn" and (table.calls or table.names))):
            yield table.line, partial(_board, table, table.names or names)
            table = _Table(line)
        if key == "pn":
            names = value.replace("\n", "").split(",")
            table.names = names if len(names) <= 4 else []
        elif key in ("mb", "an"):
            table.calls.append((key, value, line))
        else:
            table.line = line if key == "md" else table.line
            table.fields[key] = value, line
    if "md" in table.fields:
        yield table.line, partial(_board, table, table.names or names)


def _board(table: _Table, names: list[str]) -> Board:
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
        for typed, mark, note, stray in _CALL.findall(value):
            if stray:
                raise Damaged(f"cannot read the call {value[:20]!r}", line)
            call = {"d": "X", "r": "XX"}.get(typed.lower()) or read_call(typed)
            assert call
            calls.append(Made(call, bool(mark or note), note, line))
    return calls


def read_addresses(text: str) -> Iterator[Record]:
    """One address a line. It holds a LIN record, or else the hands and the auction apart."""
    for line, address in enumerate(text.split("\n"), 1):
        if "http" not in address.lower() and "handviewer" not in address:
            continue
        given = {name.lower(): value for name, value in _PARAMETER.findall(address.strip())}
        # Without %20, a plus is a space, as a web form writes it.
        decoded = unquote if "%20" in address or "%7c" not in address.lower() else unquote_plus
        records = list(read(decoded(given.get("lin", "")).replace("\n", " "), line))
        yield from records or [(line, partial(_of_parameters, given, line))]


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
