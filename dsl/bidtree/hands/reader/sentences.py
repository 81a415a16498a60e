"""Reading a whole meaning: how its clauses bear on one another."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bidtree.hands.expressions import ANY_HAND, Count, Expression, Pattern, all_of, conditions
from bidtree.hands.reader.clauses import Clause, read_clause
from bidtree.hands.reader.parts import (
    BLANK,
    HAND,
    PATTERN,
    REMARKS,
    SHAPE,
    STRENGTH,
    Part,
    choice,
    hedged,
    is_possible,
    sharing_strength,
    side_by_side,
    sorts,
    together,
    unread,
    without,
)
from bidtree.hands.reader.tokens import tokens

DEEPEST = 5
_BREAK = re.compile(
    r"(?!\w)([,;:\n]|(?<!e\.g)(?<!i\.e)\.(?=\s|$)|(?<=\D) -+ |(?<=\d) -+ (?!\d)|—| / |\|)"
)
_OR = re.compile(
    r"\s*(?:or else|or|else|otherwise)\b"
    r"(?! (?:more|less|fewer|better|longer|so|(?:the )?equivalent|the same in)\b)",
    re.I,
)
_BRACKETED_OR = re.compile(r"\((or\b[^()]*)\)", re.I)
_BRACKETS = re.compile(r"(?<!\S)\(([^()]{4,})\)")
_CASE = re.compile(
    r"(?<!\S)(?:\(?(?:[a-h]|[1-8]|i{1,3}|iv)\)(?=\s)|^ *(?:[a-h1-8]\.|[-*•]) |[a-d]\. )",
    re.I | re.M,
)
_ANOTHER_HAND = re.compile(
    r"\s*(?:(?:and |plus )?(?:also |any |all )+(?:GF|FG|game.forc|strong|[12]\d\b)"
    r"|(?:GF|FG|strong) any\s*$)",
    re.I,
)
_RANGE_FIRST = re.compile(r"(\d\d?)(?:-(\d\d?)|\+)( ?(?i:hcp|points|pts)\b)?(?: |(?=[^\x00-⿿]))")
_SUPPOSES = re.compile(r"(?:with|holding) ", re.I)
_CALL = re.compile(r"\s*[1-7][♠♥♦♣]\s*")
_LINKS = {",": ",", ":": ":", ";": ";", ".": ".", "\n": "\n", " / ": "or", "|": "or"}


class Piece(NamedTuple):
    link: str
    """What comes before it: `,` `;` `:` `.`, a new line, or the `or` that divides a meaning."""
    clause: Clause


def read_words(text: str, strict: bool, depth: int = 0) -> tuple[Part, frozenset[str]]:
    """What the words say, and every remark that they mention."""
    pieces = list(_pieces(text, strict, depth))
    mentions: frozenset[str] = frozenset()
    is_plain = True
    for link, clause in pieces:
        mentions |= clause.mentions
        is_plain = is_plain and link == "," and not clause.options and clause.role in ("", "lists")
    is_plain = is_plain and not any(map(_is_doubtful, pieces, pieces[1:]))
    if strict:
        return choice([together(_parts(case)) for case in _cases(pieces)]), mentions
    if is_plain:
        return side_by_side([clause.part for _, clause in pieces] or [BLANK]), mentions
    return _meaning(_in_their_place(pieces)), mentions


def outright_clauses(text: str) -> Iterator[str]:
    """The clauses that hold always, those in brackets too. A choice of whole hands has none."""
    pieces = list(_pieces(_BRACKETS.sub(r", \1,", text), strict=False, depth=0))
    if not any(link == "or" or _is_lone_hedge(clause) for link, clause in pieces):
        for (_, alone), (_, placed) in zip(pieces, _in_their_place(pieces), strict=True):
            if not (alone.options or alone.part.unread) and alone.part == placed.part:
                yield alone.text


def _is_lone_hedge(clause: Clause) -> bool:
    return clause.role == "opens" or (clause.role == "confines" and not clause.part.unread)


@lru_cache(maxsize=65536)
def _clause(text: str, strict: bool, depth: int) -> Clause:
    def read_group(inner: str) -> Part:
        # A call alone in brackets is often the opponents'.
        if depth == DEEPEST or (not strict and _CALL.fullmatch(inner)):
            return unread([inner], HAND if depth == DEEPEST else SHAPE)
        return read_words(inner, strict, depth + 1)[0]

    return read_clause(text, strict, read_group)


def _pieces(text: str, strict: bool, depth: int) -> Iterator[Piece]:
    if ")" in text or "\n" in text or "b. " in text:
        text = _BRACKETED_OR.sub(r", \1,", text)
        head, *cases = _CASE.split(text)
        if len(cases) > 1:
            text = f"{head}: {', or '.join(cases)}"
    link, is_first, topics = ",", not (strict or depth), 0
    for words, following in _split(text):
        if found := _OR.match(words):
            link, words = "or", words[found.end() :]
        words = words.strip()
        if topics & SHAPE and not strict and link != ":" and _ANOTHER_HAND.match(words):
            # As in "5+♥, also any GF".
            link = "or"
        if words:
            clause = _clause(words, strict, depth)
            for each in _range_apart(clause) if is_first else [clause]:
                yield Piece(link, each)
                link, topics = ",", topics | each.part.topics
            is_first = False
        if words or (link != "or" and following == ":"):
            link = _LINKS.get(following, ",")


def _range_apart(clause: Clause) -> list[Clause]:
    """The range that opens "15-17 ausgeglichen" or "6-9 usually with 4♥" stands by itself."""
    if clause.part.promise != ANY_HAND or not (found := _RANGE_FIRST.match(clause.text)):
        return [clause]
    low, high, words = int(found[1]), int(found[2] or 0), clause.text[found.end() :]
    # Other figures may count tricks, cards, or the points of both hands.
    is_points = found[3] or 11 <= low < 24 or (low < 11 and high >= max(9, low + 3))
    rest, every = _clause(words, False, 0), tokens(words)
    if (
        not (is_points and every)
        or (rest.part.topics | rest.part.doubts) & STRENGTH
        or rest.role in ("confines", "digresses", "opens")
        or any(token.kind in ("or", "opposite", "tricks", "together") for token in every)
        or every[0].kind in ("cards", "not", "onwards")
        or every[0].text.lower().startswith(("or ", "ish", "approx", "in principle"))
    ):
        return [clause]
    # An unknown word may name points for shape.
    unit = " points" * (every[0].kind == "unknown" and not found[3] and len(every[0].text) < 4)
    return [_clause(found[0] + unit, False, 0), rest]


def _split(text: str) -> Iterator[tuple[str, str]]:
    """Each clause and the break after it. Brackets keep their contents together."""
    chunks = [*_BREAK.split(text), ""]
    held, depth = "", 0
    for at in range(0, len(chunks), 2):
        words, following = chunks[at], chunks[at + 1]
        if depth or "(" in words:
            depth = max(depth + words.count("(") - words.count(")"), 0)
        if depth and following:
            held += words + following
        else:
            yield held + words, following
            held = ""


def _in_their_place(pieces: list[Piece]) -> list[Piece]:
    """Each clause as the ones before it leave it: "if weak, 6+♥" promises no hearts."""
    placed: list[Piece] = []
    scope = ""
    has_or = any(link == "or" or clause.options for link, clause in pieces)
    for at, (link, clause) in enumerate(pieces):
        before = pieces[at - 1].clause if at else Clause(BLANK)
        if link == "." or (link == ";" and scope != "opens"):
            scope = ""
        goes_on = before.role in ("lists", "may") and (
            (link == "," and bool(clause.options) and bool(clause.part.topics & SHAPE))
            or (link == "\n" and not before.part.topics)
            or (
                link == ":"
                and (before.role == "may" or "asks" in before.mentions or _is_denial(before))
            )
        )
        part = clause.part
        if at + 1 < len(pieces) and _supposes(clause, pieces[at + 1]):
            clause = clause._replace(part=unread([clause.text]), role="digresses")
            part = clause.part
        elif at and _continues_list(before, Piece(link, clause)):
            clause = clause._replace(part=hedged(part))
        if scope == "digresses" or goes_on:
            if part.topics or scope:
                part = unread(part.unread or [clause.text], part.doubts)
            clause = clause._replace(part=part, options=())
            scope = "digresses" if link == ":" else scope
        elif scope or (clause.role == "opens" and not has_or):
            clause = clause._replace(part=hedged(part), options=())
        if link == "." and clause.role == "confines" and clause.text.lower().startswith("if "):
            # In "11-20, 5+♦. If 18-20: no 4♠", the rest is not even typical.
            scope = "digresses"
        if clause.role in ("confines", "digresses") or (clause.role == "opens" and not has_or):
            scope = scope if scope == "digresses" else clause.role
        is_last = at + 1 == len(pieces) or pieces[at + 1].link in ".;"
        if clause.role == "confines" and is_last and not part.doubts & HAND:
            # "15-17, if vulnerable" confines what came before.
            clause = clause._replace(part=part._replace(doubts=HAND | REMARKS))
        placed.append(Piece(link, clause))
    return placed


def _is_doubtful(one: Piece, following: Piece) -> bool:
    return _supposes(one.clause, following) or _continues_list(one.clause, following)


def _supposes(clause: Clause, following: Piece) -> bool:
    """As in "with 5♠, open 1♠", which is about another hand."""
    link, advice = following
    return bool(
        _SUPPOSES.match(clause.text)
        and link == ","
        and not advice.part.stated
        and (advice.part.unread or re.search(r"[1-7](?:[♠♥♦♣]|NT?)", advice.text))
    )


def _continues_list(before: Clause, piece: Piece) -> bool:
    """In "no 5M, 6m" the denial may cover both. In "no 5M, 6+♣" it does not."""
    link, clause = piece
    if link != "," or before.role != "lists" or before.part.unread:
        return False
    kinds = {token.kind for token in tokens(before.text)}
    if re.fullmatch(r"[3-7](?:[♠♥♦♣Mm]|.card \w+)", clause.text):
        return bool(kinds & {"level", "amount"}) and "suit" in kinds and "support" not in kinds
    return "short" in kinds and clause.text.lower() in ("void", "singleton")


def _is_denial(clause: Clause) -> bool:
    return bool(re.search(r"\b(no|not|denies|denying|without)$", clause.text, re.I))


def _parts(pieces: list[Piece]) -> list[Part]:
    return [clause.part for _, clause in pieces] or [BLANK]


def _cases(pieces: list[Piece], links: tuple[str, ...] = ("or",)) -> list[list[Piece]]:
    cases: list[list[Piece]] = [[]]
    for piece in pieces:
        if piece.link in links and cases[-1]:
            cases.append([])
        cases[-1].append(piece)
    return cases


def _meaning(pieces: list[Piece]) -> Part:
    head, body, tail = _shared(_divided(pieces))
    cases = _cases(body)
    if len(cases) == 1:
        whole = _one_case(head + body + tail)
    else:
        options = sharing_strength(_listed(cases), cases[0][0].clause.part)
        whole = together([*_parts(head), choice(options), *_parts(tail)])
    doubts = HAND * (sum(link == ":" for link, _ in pieces) > 1)
    doubts |= HAND * (pieces[0].link == "or")
    promise = whole.promise
    for _, clause in pieces:
        if clause.role == "may":
            promise = _allowing(promise, clause.permitted)
    return whole._replace(promise=promise, doubts=whole.doubts | doubts)


def _allowing(promise: Expression, permitted: Part) -> Expression:
    """The promise without what "may be …" is an exception to. A balanced hand may have 5♥."""
    topics = permitted.topics | (PATTERN if permitted.topics & SHAPE else 0)
    return all_of(
        test
        if isinstance(test, Pattern)
        and not permitted.topics & PATTERN
        and is_possible(test, permitted.typical)
        else without(test, topics)
        for test in conditions(promise)
    )


def _divided(pieces: list[Piece]) -> list[Piece]:
    """With the whole meaning divided at each `or` that is more than a choice within its clause."""
    divided: list[Piece] = []
    for case in _cases(pieces):
        for at, (link, clause) in enumerate(case):
            if clause.options and _divides(clause, _parts(case[:at]), _parts(case[at + 1 :])):
                divided += [
                    Piece("or" if place else link, Clause(option, clause.text))
                    for place, option in enumerate(clause.options)
                ]
            else:
                divided.append(Piece(link, clause))
    return divided


def _divides(clause: Clause, before: list[Part], after: list[Part]) -> bool:
    earlier, later = together(before), together(after)
    if not earlier.topics | later.topics:
        return False
    first, *others = (sorts(option.topics) for option in clause.options)
    if any(other & ~first & sorts(earlier.topics | later.topics) for other in others):
        # The later hand has its own range or shape: "15-17, balanced or 18+".
        return True
    if any(first & ~other & sorts(later.topics) for other in others):
        return True
    if first & sorts(earlier.stated) & sorts(later.stated):
        return True
    if clause.role == "widens" and any(other == STRENGTH for other in others):
        return True
    if before and all(part.stated & PATTERN for part in (before[-1], *clause.options)):
        # The end of a list of shapes: "11-15, 4414, 4405 or 4315".
        return False
    if before and all(map(_is_long_suit, (before[-1], *clause.options))):
        # The end of a list of suits: "6+♣, 6+♦ or 6+♥" is not 6-6.
        return True
    around = (earlier.promise, later.promise)
    return not all(is_possible(option.promise, *around) for option in clause.options)


def _is_long_suit(part: Part) -> bool:
    test = part.promise
    return isinstance(test, Count) and test.measure == "length" and test.low > 5


def _shared(pieces: list[Piece]) -> tuple[list[Piece], list[Piece], list[Piece]]:
    """The clauses before and after the cases that hold for them all, as in "12-14: …; forcing"."""
    links = [link for link, _ in pieces]
    if "or" not in links:
        return [], pieces, []
    first, start = links.index("or"), 0
    if ":" in links[:first]:
        colon = links.index(":")
        head, rest = together(_parts(pieces[:colon])), together(_parts(pieces[first:]))
        # In "10-13 unbalanced: 6+♣, or 5♣ and 4♦" the cases only add their suits.
        adds_suits = head.stated & STRENGTH and head.stated & PATTERN
        clash = STRENGTH | PATTERN if adds_suits else sorts(head.topics)
        start = 0 if clash & (rest.topics if adds_suits else sorts(rest.topics)) else colon
    while start < first - 1 and not pieces[start].clause.part.topics:
        start += 1
    end = len(pieces)
    for at in reversed(range(len(links) - links[::-1].index("or"), len(pieces))):
        if pieces[at].clause.part.stated:
            break
        if links[at] in (";", "."):
            end = at
    return pieces[:start], pieces[start:end], pieces[end:]


def _listed(cases: list[list[Piece]]) -> list[Part]:
    """What each case says. In "6+♣, 6+♦, or 6+♥" the commas divide cases too."""
    first, others = _parts(cases[0]), [_one_case(case) for case in cases[1:]]
    like = sorts(others[0].topics)
    size = 0
    for link, clause in reversed(cases[0]) if len(cases[1]) == 1 else ():
        if not sorts(clause.part.topics) & like:
            break
        size += 1
        if link == ":":
            break
    if size < 2 or (
        like & STRENGTH
        and like & SHAPE
        and not all(sorts(part.topics) == like for part in first[-size:])
    ):
        return [_one_case(cases[0]), *others]
    return [together([*first[:-size], choice(first[-size:])]), *others]


def _one_case(pieces: list[Piece]) -> Part:
    """Sentences that each describe a hand of their own are cases, though no `or` says so."""
    sentences = [side_by_side(_parts(group)) for group in _cases(pieces, (";", ".", "\n"))]
    hands = [part for part in sentences if part.topics]
    if len(hands) > 1:
        full = sum(bool(part.topics & STRENGTH and part.topics & SHAPE) for part in hands)
        strengths = sum(bool(part.topics & STRENGTH) for part in hands)
        promises = [part.promise for part in hands]
        if (
            full > 1
            or (strengths > 1 and full and all(part.stated for part in hands))
            or not is_possible(*promises)
        ):
            return together([choice(hands), *(part for part in sentences if not part.topics)])
    return side_by_side(sentences)
