"""How a clause changes what the next one says: conditions, questions and lists."""

import re
from typing import NamedTuple

from bidtree.hands.reader.clauses import Clause
from bidtree.hands.reader.parts import (
    BLANK,
    HAND,
    NOTHING,
    PATTERN,
    REMARKS,
    SHAPE,
    STRENGTH,
    Part,
    hedged,
    unread,
)
from bidtree.hands.reader.tokens import tokens

_LEAD_TO_CALLS = {"sign-off", "relay", "transfer", "pass or correct", "leads to a call"}
_SUPPOSING = ("with ", "With ", "WITH ", "holding ", "Holding ")
_BARE_SHAPE = r"[3-7](?:[♠♥♦♣Mm]|.card \w+)"
# Few clauses can lean on the one before, and each starts in one of these ways.
_MAY_LEAN = re.compile(r"[1-7](?:.$|.card)|also |[Vv]oid|[Ss]ingleton")


class Piece(NamedTuple):
    link: str
    """What comes before it: `,` `;` `:` `.`, a new line, or the `or` that divides a meaning."""
    clause: Clause


def in_their_place(pieces: list[Piece]) -> list[Piece]:
    """Each clause as the ones before it leave it: "if weak, 6+♥" promises no hearts."""
    placed: list[Piece] = []
    scope, is_confined = "", False
    has_or = any(link == "or" or clause.options for link, clause in pieces)
    for at, (link, clause) in enumerate(pieces):
        before = pieces[at - 1].clause if at else Clause(BLANK)
        if link == "." or (link == ";" and scope != "opens"):
            scope, is_confined = "", False
        goes_on = before.role in ("lists", "may") and (
            (link == "," and bool(clause.options) and bool(clause.part.topics & SHAPE))
            or (link == "\n" and not before.part.topics)
            or (
                link == ":"
                and (before.role == "may" or "asks" in before.mentions or _is_denial(before))
            )
        )
        part = clause.part
        leans = at and (placed[-1].clause.role == "may" or _MAY_LEAN.match(clause.text))
        if at + 1 < len(pieces) and _supposes(clause, pieces[at + 1]):
            clause = clause._replace(part=unread([clause.text]), role="digresses")
            part = clause.part
        elif leans and _is_the_call_meant(before, Piece(link, clause), pieces[at + 1 : at + 2]):
            clause = clause._replace(part=unread([clause.text]))
            part = clause.part
        elif leans and _continues_list(before, Piece(link, clause)):
            clause = clause._replace(part=hedged(part))
        elif (leans and _goes_on_allowing(placed[-1].clause, Piece(link, clause))) or (
            at + 1 < len(pieces) and _begins_to_allow(clause, pieces[at + 1])
        ):
            clause = Clause(NOTHING, clause.text, role="may", permitted=(part,))
            part = clause.part
        if scope == "digresses" or goes_on:
            if part.topics or scope:
                part = unread(part.unread or [clause.text], part.doubts)
            clause = clause._replace(part=part, options=())
            scope = "digresses" if link == ":" else scope
        elif scope or (clause.role == "opens" and not has_or):
            clause = clause._replace(part=hedged(part), options=())
        if is_confined and (alone := pieces[at].clause.part).stated:
            # "15-17; if vulnerable, 12-14" allows both.
            hands = Part(alone.promise, topics=alone.stated & PATTERN)
            clause = clause._replace(permitted=(*clause.permitted, hands))
        is_confined = is_confined or clause.role == "confines"
        if link == "." and clause.role == "confines" and clause.text.lower().startswith("if "):
            # In "11-20, 5+♦. If 18-20: no 4♠", the rest is not even typical.
            scope = "digresses"
        if clause.role in ("confines", "digresses") or (clause.role == "opens" and not has_or):
            scope = scope if scope == "digresses" else clause.role
        is_last = at + 1 == len(pieces) or pieces[at + 1].link in ".;"
        if clause.role == "confines" and is_last and not (part.doubts & HAND or clause.permitted):
            # "15-17, if vulnerable" confines what came before.
            clause = clause._replace(part=part._replace(doubts=HAND | REMARKS))
        placed.append(Piece(link, clause))
    return placed


def bear_on_each_other(one: Piece, following: Piece) -> bool:
    """Whether two plain clauses say anything else for standing side by side."""
    if not (_MAY_LEAN.match(following.clause.text) or one.clause.text.startswith(_SUPPOSING)):
        return False
    return (
        _supposes(one.clause, following)
        or _continues_list(one.clause, following)
        or _is_the_call_meant(one.clause, following, [])
        or _goes_on_allowing(one.clause, following)
    )


def _supposes(clause: Clause, following: Piece) -> bool:
    """As in "with 5♠, open 1♠", which is about another hand."""
    link, advice = following
    if link == ":" and re.fullmatch(r"(?:[a-z]+ )?(?:1[♠♥♦♣]|[1-3]NT?)", advice.text):
        return bool(clause.part.stated)
    if link not in ",:" or not clause.text.startswith(_SUPPOSING):
        return False
    if advice.part.stated:
        return bool(re.fullmatch(r"[a-z]+ [1-4][♠♥♦♣]|[12][♠♥♦♣]", advice.text))
    return bool(advice.part.unread or re.search(r"[1-7](?:[♠♥♦♣]|NT?)", advice.text))


def _is_the_call_meant(before: Clause, piece: Piece, following: list[Piece]) -> bool:
    """As in "Texas, 4♥". With another length after it, "4♥" is one too."""
    return bool(
        not before.part.remarks.isdisjoint(_LEAD_TO_CALLS)
        and not before.part.stated
        and piece.link in ",:"
        and re.fullmatch(r"[1-4][♠♥♦♣]", piece.clause.text)
        and not any(clause.part.stated & SHAPE for _, clause in following)
    )


def _goes_on_allowing(before: Clause, piece: Piece) -> bool:
    """As in "may have 5M, 6m" and "15-17, also 5M332"."""
    text, part = piece.clause.text, piece.clause.part
    if text.startswith("also "):
        return piece.link == "," and bool(part.stated & SHAPE) and not part.topics & STRENGTH
    return (
        before.role == "may"
        and piece.link in ",;"
        and any(hands.topics & SHAPE for hands in before.permitted)
        and bool(re.fullmatch(rf"{_BARE_SHAPE}|\d{{4}}|void|singleton", text))
    )


def _begins_to_allow(clause: Clause, following: Piece) -> bool:
    """As in "5M, 6m possible"."""
    link, last = following
    is_list = link == "," and last.role == "may"
    return is_list and bool(re.match(r"[56][Mm], [56][Mm] ", f"{clause.text}, {last.text}"))


def _continues_list(before: Clause, piece: Piece) -> bool:
    """In "no 5M, 6m" the denial may cover both. In "no 5M, 6+♣" it does not."""
    link, clause = piece
    if link != "," or before.role != "lists" or before.part.unread:
        return False
    is_short = clause.text.lower() in ("void", "singleton")
    if not (is_short or re.fullmatch(_BARE_SHAPE, clause.text)):
        return False
    kinds = {token.kind for token in tokens(before.text)}
    if is_short:
        return "short" in kinds
    return bool(kinds & {"level", "amount"}) and "suit" in kinds and "support" not in kinds


def _is_denial(clause: Clause) -> bool:
    return bool(re.search(r"\b(no|not|denies|denying|without)$", clause.text, re.I))
