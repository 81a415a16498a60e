"""Reading one clause: phrases joined by `and`, `or` and `not`, perhaps hedged."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from bidtree.hands.context import TRUMPS
from bidtree.hands.expressions import NO_LIMIT, Count, leaves
from bidtree.hands.reader.doubts import not_understood
from bidtree.hands.reader.folding import folded
from bidtree.hands.reader.parts import (
    BLANK,
    HAND,
    NOTHING,
    PATTERN,
    REMARKS,
    SHAPE,
    Part,
    choice,
    denied,
    hedged,
    sharing_strength,
    side_by_side,
    sorts,
    together,
    unread,
)
from bidtree.hands.reader.phrases import phrase
from bidtree.hands.reader.tokens import (
    END,
    NotUnderstood,
    Token,
    remarks_of,
    tokens,
)
from bidtree.hands.reader.vocabulary import Amount

_MAY_REMARK = {"remark", "kind", "half", "shape", "splinter", "tail", "label"}
_VERBS = ("has", "have", "is", "shows", "with")


class Clause(NamedTuple):
    part: Part
    text: str = ""
    options: tuple[Part, ...] = ()
    """The alternatives, if it is a choice."""
    role: str = ""
    """How it bears on the clauses around it.

    `lists`: what follows may go on with its denial or question. `confines`: the rest of the
    sentence holds only at times. `digresses`: that rest may be about something else. `may`: it
    is a permission. `opens`: cases follow. `widens`: its last alternative is "any" hand.
    `figure`: it is a small figure that may be points or cards.
    """
    permitted: tuple[Part, ...] = ()
    """Hands that it allows, whatever the other clauses promise."""
    mentions: frozenset[str] = frozenset()


def read_clause(text: str, strict: bool, read_group: Callable[[str], Clause]) -> Clause:
    """`read_group` reads what stands in brackets."""
    every = tokens(text)
    parser = _Parser(strict, read_group)
    clause = parser.clause(every)
    mentions = {
        remark
        for before, token in zip([END, *every], every, strict=False)
        if token.kind in _MAY_REMARK and before.kind != "not"
        for remark in remarks_of(token)
    }
    text, part = " ".join(text.split()), clause.part
    if "" in part.unread:
        part = part._replace(unread=tuple(words or text for words in part.unread))
    return Clause(part, text, clause.options, clause.role, parser.permitted, frozenset(mentions))


class _Parser:
    def __init__(self, strict: bool, read_group: Callable[[str], Clause]) -> None:
        self._strict, self._read_group = strict, read_group
        self._join = together if strict else side_by_side
        self.permitted: tuple[Part, ...] = ()

    def clause(self, every: list[Token]) -> Clause:
        kinds = {token.kind for token in every}
        if "level" in kinds and not self._strict and _names_the_call_to_make(every):
            return Clause(unread([""]), role="digresses")
        if _is_about_a_call(every) and not kinds & {"may", "hedge", "unknown"}:
            return Clause(unread([""]), role="digresses")
        try:
            clause = self._understood(every, kinds)
        except NotUnderstood as fault:
            part, role, permitted = not_understood(every, fault.args)
            self.permitted += permitted
            return Clause(part, role=role)
        if "label" in kinds and not kinds & {"not", "or", "may", "hedge"}:
            kept = [Part(remarks=remarks_of(token)) for token in every if token.kind == "label"]
            return clause._replace(part=together([clause.part, *kept]))
        return clause

    def _understood(self, every: list[Token], kinds: set[str]) -> Clause:
        for at, token in enumerate(every):
            if token.kind in ("tail", "opposite"):
                return self._with_tail(every[:at], token, every[at + 1 :])
        if "unknown" in kinds:
            raise NotUnderstood(*(token for token in every if token.kind == "unknown"))
        run = folded(every, self._strict)
        if "may" in kinds:
            return self._permission(every, run)
        if "hedge" in kinds:
            if not run:
                return Clause(Part(doubts=HAND), role="confines")
            if (
                len(run) == 1
                and run[0].kind == "amount"
                and run[0].value.low < 9
                and not phrase(run)
                and not self._strict
            ):
                # As in "5+♥, usually six".
                return Clause(NOTHING)
            usual = choice(self._options(run))
            if usual.stated:
                # "5+♥, often 4♥" widens a figure, and takes back nothing else.
                self.permitted += (Part(usual.typical),)
            return Clause(hedged(usual))
        if not run:
            is_remark = bool(kinds - {"either", "and"})
            return Clause(NOTHING if is_remark else BLANK, role="opens" * ("either" in kinds))
        options = self._options(run)
        role = ""
        if "not" in kinds:
            if not self._strict and _is_loose_denial(every):
                options = list(map(hedged, options))
            role = "lists"
        elif "either" in kinds and len(options) == 1:
            role = "opens"
        elif "or" in kinds and any(token.text.lower() == "any" for token in every):
            role = "widens"
        if len(options) == 1:
            return Clause(options[0], role=role)
        part = choice(options if self._strict else sharing_strength(options, options[0]))
        return Clause(part, options=tuple(options), role=role)

    def _with_tail(self, head: list[Token], word: Token, tail: list[Token]) -> Clause:
        """As in "8+ asking for a major". The head of "stopper ask" is the question too."""
        kinds = {token.kind for token in tail}
        if self._strict and (head or _may_hide_a_promise(tail)):
            raise NotUnderstood(word)
        says = word.value or NOTHING
        if (
            word.text.lower() in ("ask", "asking", "inquiry", "enquiry")
            and "to" not in kinds
            and head[-1:]
            and head[-1].kind not in ("remark", "and")
        ):
            return Clause(says, role="lists")
        part = self._understood(head, {token.kind for token in head}).part if head else NOTHING
        if any(token.kind in ("not", "may", "hedge") for token in head):
            says = NOTHING
        if (
            word.kind == "opposite"
            or "or" in kinds
            or any(token.kind == "or" for token in head[-2:])
        ):
            part = hedged(part)
        has_answers = any(token.text.lower() in ("with", "if") for token in tail)
        return Clause(together([part, says]), role="digresses" if has_answers else "lists")

    def _permission(self, every: list[Token], run: list[Token]) -> Clause:
        """ "May have 4♠" promises nothing, and may be an exception to what is promised."""
        if self._strict and (every[0].kind != "may" or _may_hide_a_promise(every)):
            raise NotUnderstood(*(token for token in every if token.kind == "may"))
        at = next(at for at, token in enumerate(every) if token.kind == "may")
        if every[at].value == "after" and at + 1 == len(every):
            every, at = [every[at], *every[:at]], 0
        head = folded(every[:at], self._strict)
        usual = hedged(choice(self._options(head))) if head and head[-1].kind != "or" else NOTHING
        rest = folded(every[at + 1 :], self._strict)
        if not rest:
            # Alone, "optional" is a kind of double, or takes back a length.
            alone = SHAPE if every[at].text.lower() == "optional" else HAND
            return Clause(usual._replace(doubts=0 if run else alone))
        permitted = choice(self._options(rest))
        doubts = permitted.doubts | (REMARKS if "forcing" in permitted.remarks else 0)
        if any(token.kind == "not" for token in rest):
            doubts |= permitted.topics
        part = together([usual, Part(unread=permitted.unread, doubts=doubts)])
        self.permitted += (permitted,)
        return Clause(part, role="may")

    def _options(self, run: list[Token]) -> list[Part]:
        if run and "or" not in [token.kind for token in run]:
            return [self._phrases(run)[0]]
        alternatives: list[list[Token]] = [[]]
        for token in run:
            if token.kind == "or":
                alternatives.append([])
            else:
                alternatives[-1].append(token)
        if not all(alternatives):
            raise NotUnderstood(*run)
        options: list[Part] = []
        denial: Part | None = None
        for alternative in alternatives:
            option, last_denied = self._phrases(alternative)
            if denial and not last_denied and _is_like(denial, option):
                # "No 4♥ or 4♠" denies both.
                options[-1] = together([options[-1], denied(option)])
            else:
                options.append(option)
                denial = last_denied
        return options

    def _phrases(self, run: list[Token]) -> tuple[Part, Part | None]:
        """What the phrases say together, and the last if it was denied."""
        parts: list[Part] = []
        denial: Part | None = None
        at = 0
        while at < len(run):
            if run[at].kind == "and":
                at += 1
                continue
            denies = run[at].kind == "not"
            part, end = self._phrase(run, at + denies, denies)
            if denial and not denies and part.topics and not self._strict:
                # In "not 15-17 balanced" and "denies 5♣ with 4♥", the denial may cover both.
                raise NotUnderstood(*run)
            is_figure = run[at].kind in ("amount", "pair") and not self._strict
            if is_figure and (_may_share_a_limit(run, at) or _counts_a_fit(run[at:])):
                raise NotUnderstood(*run)
            if denies:
                denial = part
            parts.append(denied(part) if denies else part)
            at = end
        return (self._join(parts) if parts else BLANK), denial

    def _phrase(self, run: list[Token], at: int, denies: bool) -> tuple[Part, int]:
        if at == len(run):
            raise NotUnderstood(*run)
        token = run[at]
        if token.kind == "group":
            return self._group(token, run[:at]), at + 1
        if token.kind == "lengths" and at and not self._strict and _is_other_shape(token, run[:at]):
            return unread([token.text], SHAPE), at + 1
        stop = at
        while stop < len(run) and run[stop].kind not in ("and", "group"):
            stop += 1
        ahead = [*run[at:stop], END]
        if denies:
            ahead = ahead if token.kind == "pair" else list(map(_singular, ahead))
        is_length = self._strict and token.kind == "amount" and ahead[1].kind == "suit"
        found = phrase([token, Token("cards", None, ""), *ahead[1:]]) if is_length else None
        if found and found[1] > 2:
            # In `shows=`, even "9+♠" is a length and not points, but "12-14 ♣" cannot be.
            return found[0], at + found[1] - 1
        if found := phrase(ahead):
            return found[0], at + found[1]
        # "No aces" denies one or more, and in `shows=` any figure alone is high cards.
        if denies and token.kind in ("honour", "counted"):
            found = phrase([Token("amount", Amount(1, NO_LIMIT), ""), token])
        elif self._strict and token.kind == "amount":
            found = phrase([token, Token("unit", "hcp", "")])
        if not found:
            raise NotUnderstood(*run)
        return found[0], at + 1

    def _group(self, token: Token, before: list[Token]) -> Part:
        is_aside = before and not self._strict
        if is_aside and token.value.isdigit() and before[-1].kind in ("remark", "shape", "half"):
            # In "to play (9)", the figure may be a footnote or a count of tricks.
            raise NotUnderstood(token)
        inner = self._read_group(token.value)
        self.permitted += inner.permitted
        if is_aside and inner.part.stated & SHAPE and _is_other_shape(token, before):
            return inner.part._replace(doubts=inner.part.doubts | SHAPE)
        return inner.part


def _is_other_shape(token: Token, before: list[Token]) -> bool:
    """The brackets of "5+♦ (4441)" and "5-5 (5-4)" may hold an exception."""
    return bool(re.fullmatch(r"\(\d\+?[-/]?\d[\d+]*\)", token.text)) and any(
        word.kind == "pair" or (word.kind == "suit" and figure.kind in ("amount", "cards"))
        for figure, word in pairwise([END, *before])
    )


def _names_the_call_to_make(every: list[Token]) -> bool:
    """As in "with 3-3 in the minors always 1♣"."""
    if len(every) < 4 or every[0].text.lower() != "with" or every[-2].kind != "level":
        return False
    return every[-3].kind in ("filler", "hedge") or (
        every[-2].value.low < 3 and every[-3].kind == "suit" and len(every[-3].value.options) > 1
    )


def _is_about_a_call(every: list[Token]) -> bool:
    """As in "2♦ is a forcing relay"."""
    verb = {"level": 2, "call": 1}.get(every[0].kind, 0) if every else 0
    return 0 < verb < len(every) and every[verb].text.lower() in ("is", "shows", "asks", "=")


def _may_hide_a_promise(remark: list[Token]) -> bool:
    """In `shows=`, the points of "asks for a major and 8+" must not be lost in silence."""
    return any(token.kind in ("unknown", "and") and token.text != "-" for token in remark)


def _may_share_a_limit(run: list[Token], at: int) -> bool:
    """In "at most 3♥ and 3♠", the limit may cover both suits."""
    words = run[max(at - 3, 0) : at + 2]
    if [token.kind for token in words] != ["amount", "suit", "and", "amount", "suit"]:
        return False
    first, second = words[0].value, words[3].value
    return bool(first.low == 0 and words[0].text[0].isalpha() and second.bare)


def _counts_a_fit(run: list[Token]) -> bool:
    """ "A 4-4 fit" and "9 trumps" count two hands, and "9+ minors" may count two suits."""
    figure, *rest = (token for token in [*run[:4], END, END] if token.kind != "cards")
    if figure.kind == "pair":
        return any(token.text.lower() == "fit" for token in rest[:2])
    if figure.kind != "amount" or not 7 <= figure.value.low <= 11:
        return False
    if rest[0].kind == "support":
        return figure.value.bare or run[1].kind == "cards" or rest[0].value == TRUMPS
    is_two_suits = rest[0].kind == "suit" and rest[0].value.which in ("plural", "each")
    return is_two_suits and (figure.value.high == NO_LIMIT or figure.value.bare)


def _singular(token: Token) -> Token:
    """ "No four-card majors" denies each of them."""
    is_plural = token.kind == "suit" and token.text.lower() in ("majors", "minors")
    return token._replace(value=token.value._replace(which="any")) if is_plural else token


def _is_loose_denial(every: list[Token]) -> bool:
    """ "No good five-card suit" allows a poor one, and "denies 5♦ or has 4♣" denies one thing."""
    denial = every[next(at for at, token in enumerate(every) if token.kind == "not") :]
    return any(
        token.kind == "quality" or (before.kind == "or" and token.text.lower() in _VERBS)
        for before, token in pairwise(denial)
    ) or (every[0].kind == "either")


def _is_like(denial: Part, other: Part) -> bool:
    def measures(part: Part) -> set[str]:
        return {leaf.measure if isinstance(leaf, Count) else "" for leaf in leaves(part.typical)}

    same_sort = sorts(denial.topics) == sorts(other.topics)
    return (
        same_sort
        and not (denial.topics ^ other.topics) & PATTERN
        and measures(denial) == measures(other)
    )
