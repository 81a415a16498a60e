"""Portable Bridge Notation, as scoring programs write it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from bidtree.hands.boards import (
    SEAT_NAMES,
    SEATS,
    VULNERABLE,
    Board,
    Damaged,
    Made,
    seat_after,
    usual_conditions,
    whole_deal,
)
from bidtree.rules.calls import read_call

_TOKEN = re.compile(
    r"""(?P<gap>\n[ \t]*(?=\n))
    |^%.*|;.*|\{[^{}]*\}
    |\[[ \t]*(?P<tag>\w++)[ \t]*"(?P<value>(?:[^"\n]|"(?![ \t]*\]))*+)"[ \t]*\]
    |(?P<broken>\[.*)
    |(?P<word>=\d+=|(?i:all[ ]pass)|\$\d+|[!?]+|[^\s=$!?;{\[]+|\S)""",
    re.VERBOSE | re.MULTILINE,
)
_VULNERABLE_NAMES = ("None", "NS", "EW", "All")
_VULNERABLE = {
    name.lower(): seats for name, seats in zip(_VULNERABLE_NAMES, VULNERABLE, strict=True)
}
_VULNERABLE |= {"love": "", "-": "", "both": "NSEW"}
_NEEDED = ("deal", "dealer", "vulnerable", "auction")
_READ = (*_NEEDED, "board", *map(str.lower, SEAT_NAMES.values()))
_SEAT = {name.upper(): seat for seat, name in SEAT_NAMES.items()}
_LONGEST_VALUE = 1000
"""One tag may serve every game and one note every call, so this keeps the work linear."""


@dataclass
class _Game:
    line: int = 0
    tags: dict[str, tuple[str, int]] = field(default_factory=dict)
    """The value and the line of each, by its name in lower case."""
    auction: list[tuple[str, int]] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    broken: int = 0

    def value(self, tag: str) -> str:
        found = self.tags.get(tag, ("", 0))[0].strip()
        return "" if found == "?" else found


def read(text: str) -> Iterator[tuple[int, Callable[[], Board]]]:
    """Each game's line, and a function that gives its board or raises Damaged."""
    before: dict[str, str] = {}
    standing: dict[str, str] = {}
    for game in _games(text):
        for tag, (value, line) in game.tags.items():
            if value == "#":
                game.tags[tag] = before.get(tag, ""), line
            elif value.startswith("##"):
                standing[tag], game.tags[tag] = value[2:], (value[2:], line)
        for tag in _READ:
            if tag in standing:
                game.tags.setdefault(tag, (standing[tag], game.line))
        before.update((tag, value) for tag, (value, _) in game.tags.items())
        # A header that only names the event is no board.
        if game.value("deal") or game.auction or game.broken:
            yield game.line, partial(_board, game)


def _games(text: str) -> Iterator[_Game]:
    game, section, line, counted = _Game(), "", 1, 0
    # In a file with an empty line after every line, those end no game.
    is_spaced = not re.search(r"\S[ \t]*+\n[ \t]*+\S", text)
    after_gap = False
    for token in _TOKEN.finditer(text):
        line, counted = line + text.count("\n", counted, token.start()), token.start()
        tag = (token["tag"] or "").lower()
        if token["gap"]:
            after_gap = not is_spaced
            continue
        if not (tag or token["broken"] or token["word"]):
            continue
        # Some programs leave out the empty line between games, and none begins with its auction.
        is_repeated = tag in game.tags and tag in (*_READ, "event")
        if game.line and (is_repeated or (after_gap and tag not in ("auction", "note"))):
            yield game
            game, section = _Game(), ""
        after_gap = False
        if tag:
            value = re.sub(r'\\(["\\])', r"\1", token["value"][:_LONGEST_VALUE])
            game.line = game.line or line
            if tag != "note":
                game.tags[tag], section = (value, line), tag
            elif "auction" in game.tags and (section == "auction" or "play" not in game.tags):
                number, _, note = value.partition(":")
                game.notes[number.strip()] = note.strip()
        elif token["broken"] and token[0][1:].lstrip().lower().startswith(_NEEDED):
            game.line, game.broken = game.line or line, game.broken or line
        elif token["word"] and section == "auction":
            game.auction.append((token[0], line))
    if game.line:
        yield game


def _board(game: _Game) -> Board:
    if game.broken:
        raise Damaged("this tag is not complete", game.broken)
    number, first = game.value("board"), game.value("auction").upper()
    usual = usual_conditions(number)
    dealer = game.value("dealer").upper() or first or (usual[0] if usual else "")
    dealer = _SEAT.get(dealer, dealer)
    first = _SEAT.get(first, first) or dealer
    typed = re.sub(r"(?<=\w)[-/](?=\w)", "", game.value("vulnerable").lower())
    vulnerable = _VULNERABLE.get(typed) if typed else usual[1] if usual else ""
    if dealer not in tuple(SEATS):
        raise Damaged("it does not say who dealt", game.tags.get("dealer", ("", 0))[1])
    if vulnerable is None:
        raise Damaged(f"cannot read the vulnerability {typed!r}", game.tags["vulnerable"][1])
    board = Board(number, dealer, vulnerable, {}, _calls(game))
    skipped = next((at for at, (word, _) in enumerate(game.auction) if word != "-"), 0)
    if board.calls and (first not in tuple(SEATS) or seat_after(first, skipped) != dealer):
        raise Damaged("its auction does not begin with the dealer", game.tags["auction"][1])
    board.players = {seat: game.value(name.lower()) for seat, name in SEAT_NAMES.items()}
    if deal := game.value("deal"):
        start, _, hands = deal.partition(":")
        try:
            if start.strip().upper() not in tuple(SEATS) or len(hands.split()) > 4:
                raise Damaged('a deal is written as "N:" and then four hands')
            seats = (seat_after(start.strip().upper(), at) for at in range(4))
            given = zip(seats, hands.split(), strict=False)
            board.hands = whole_deal({seat: x for seat, x in given if x not in ("-", "...")})
        except Damaged as damage:
            raise Damaged(damage.message, game.tags["deal"][1]) from None
    return board


def _calls(game: _Game) -> list[Made]:
    calls: list[Made] = []
    for word, line in game.auction:
        if word in ("*", "+"):
            break
        if word.upper() in ("AP", "ALL PASS"):
            while len(calls) < 4 or any(made.call != "P" for made in calls[-3:]):
                calls.append(Made("P", line=line))
        elif call := read_call(word.rstrip("*")):
            calls.append(Made(call, word.endswith("*"), line=line))
        elif calls and word[0] == "=" and len(word) > 1:
            note = f"{calls[-1].note} {game.notes.get(word.strip('='), '')}".strip()
            calls[-1] = calls[-1]._replace(alerted=True, note=note[:_LONGEST_VALUE])
        elif calls and word == "!":
            calls[-1] = calls[-1]._replace(alerted=True)
        elif word[0] not in "-$!?":
            raise Damaged(f"cannot read the call {word[:20]!r}", line)
    return calls


def write(boards: Sequence[Board]) -> str:
    lines = ["% PBN 2.1", "% EXPORT"]
    for board in boards:
        hands = " ".join(str(board.hands[seat_after(board.dealer, at)]) for at in range(4))
        tags = {
            "Event": "Practice",
            "Site": "",
            "Date": "????.??.??",
            "Board": board.number,
            **dict.fromkeys(("West", "North", "East", "South"), ""),
            "Dealer": board.dealer,
            "Vulnerable": _VULNERABLE_NAMES[VULNERABLE.index(board.vulnerable)],
            "Deal": f"{board.dealer}:{hands}",
            **dict.fromkeys(("Scoring", "Declarer", "Contract", "Result"), ""),
        }
        lines += [*(f'[{tag} "{value}"]' for tag, value in tags.items()), ""]
    return "\n".join(lines) + "\n"
