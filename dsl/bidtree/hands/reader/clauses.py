"""Reading one clause: phrases joined by `and`, `or` and `not`, perhaps hedged."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from bidtree.hands.expressions import NO_LIMIT, Count, leaves
from bidtree.hands.reader.parts import (
    BLANK,
    HAND,
    HONOURS,
    NOTHING,
    PATTERN,
    REMARKS,
    SHAPE,
    STRENGTH,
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
from bidtree.hands.reader.phrases import bounded, phrase
from bidtree.hands.reader.tokens import Token, known, one_suit, tokens
from bidtree.hands.reader.vocabulary import CONDITIONS, DOUBTS, OTHERS, Amount, Suits

_END = Token("end", None, "")
_VERBS = ("has", "have", "is", "shows", "with")
_REMARKS = ("remark", "kind", "splinter")
_NAME_CALLS = {"sign-off", "relay", "transfer", "convention", "pass or correct"}
_ABOUT_SHAPE = ("suit", "pair", "lengths", "short", "shape", "cards", "held", "splinter", "support")
_NOT_ONLY_STOPPERS = {*_ABOUT_SHAPE, "amount", "level", "or", "may"} - {"suit"}


class Clause(NamedTuple):
    part: Part
    text: str = ""
    options: tuple[Part, ...] = ()
    """The alternatives, if it is a choice."""
    role: str = ""
    """How it bears on the clauses around it.

    `lists`: what follows may go on with its denial or question. `confines`: the rest of the
    sentence holds only at times. `digresses`: that rest may be about something else. `may`: it
    allows `permitted`. `opens`: cases follow. `widens`: its last alternative is "any" hand.
    """
    permitted: Part = NOTHING
    mentions: frozenset[str] = frozenset()


def read_clause(text: str, strict: bool, read_group: Callable[[str], Part]) -> Clause:
    """`read_group` reads what stands in brackets."""
    every = tokens(text)
    clause = _Parser(strict, read_group).clause(every)
    mentions = {
        remark
        for before, token in zip([_END, *every], every, strict=False)
        if before.kind != "not"
        for remark in _remarks(token)
    }
    text = " ".join(text.split())
    part = clause.part._replace(unread=tuple(words or text for words in clause.part.unread))
    return clause._replace(part=part, text=text, mentions=frozenset(mentions))


def _remarks(token: Token) -> frozenset[str]:
    kind, value = known(token.value) or ("", None) if token.kind == "label" else token[:2]
    part = value[0] if value and kind == "kind" else value
    return part.remarks if isinstance(part, Part) else frozenset()


class _NotUnderstood(Exception):
    """Holds the tokens at fault."""


class _Parser:
    def __init__(self, strict: bool, read_group: Callable[[str], Part]) -> None:
        self._strict, self._read_group = strict, read_group
        self._join = together if strict else side_by_side

    def clause(self, every: list[Token]) -> Clause:
        kinds = {token.kind for token in every}
        if _is_about_a_call(every) and not kinds & {"may", "hedge", "unknown"}:
            return Clause(unread([""]), role="digresses")
        try:
            clause = self._understood(every, kinds)
        except _NotUnderstood as fault:
            return _not_understood(every, fault.args)
        if "label" in kinds and not kinds & {"not", "or", "may", "hedge"}:
            kept = [Part(remarks=_remarks(token)) for token in every if token.kind == "label"]
            return clause._replace(part=together([clause.part, *kept]))
        return clause

    def _understood(self, every: list[Token], kinds: set[str]) -> Clause:
        for at, token in enumerate(every):
            if token.kind in ("tail", "opposite"):
                return self._with_tail(every[:at], token, every[at + 1 :])
        if "unknown" in kinds:
            raise _NotUnderstood(*(token for token in every if token.kind == "unknown"))
        run = _folded(every)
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
            return Clause(hedged(choice(self._options(run))))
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
        part = choice(options if self._strict else sharing_strength(options, options[0]))
        return Clause(part, options=tuple(options) if options[1:] else (), role=role)

    def _with_tail(self, head: list[Token], word: Token, tail: list[Token]) -> Clause:
        """As in "8+ asking for a major". The head of "stopper ask" is the question too."""
        if self._strict and (tail or head):
            raise _NotUnderstood(word)
        kinds = {token.kind for token in tail}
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
        if self._strict:
            raise _NotUnderstood(*(token for token in every if token.kind == "may"))
        at = next(at for at, token in enumerate(every) if token.kind == "may")
        if every[at].value == "after" and at + 1 == len(every):
            every, at = [every[at], *every[:at]], 0
        head = _folded(every[:at])
        usual = hedged(choice(self._options(head))) if head and head[-1].kind != "or" else NOTHING
        rest = _folded(every[at + 1 :])
        if not rest:
            return Clause(usual._replace(doubts=0 if run else HAND))
        permitted = choice(self._options(rest))
        doubts = permitted.doubts | (REMARKS if "forcing" in permitted.remarks else 0)
        if any(token.kind == "not" for token in rest):
            doubts |= permitted.topics
        part = together([usual, Part(unread=permitted.unread, doubts=doubts)])
        return Clause(part, role="may", permitted=permitted)

    def _options(self, run: list[Token]) -> list[Part]:
        alternatives: list[list[Token]] = [[]]
        for token in run:
            if token.kind == "or":
                alternatives.append([])
            else:
                alternatives[-1].append(token)
        if not all(alternatives):
            raise _NotUnderstood(*run)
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
                raise _NotUnderstood(*run)
            if denies:
                denial = part
            parts.append(denied(part) if denies else part)
            at = end
        return (self._join(parts) if parts else BLANK), denial

    def _phrase(self, run: list[Token], at: int, denies: bool) -> tuple[Part, int]:
        if at == len(run):
            raise _NotUnderstood(*run)
        token = run[at]
        if token.kind == "group":
            return self._read_group(token.value), at + 1
        stop = next((n for n in range(at, len(run)) if run[n].kind in ("and", "group")), len(run))
        ahead = [*run[at:stop], _END]
        if denies:
            ahead = ahead if token.kind == "pair" else list(map(_singular, ahead))
        is_length = self._strict and token.kind == "amount" and ahead[1].kind == "suit"
        if is_length and (found := phrase([token, Token("cards", None, ""), *ahead[1:]])):
            # In `shows=`, even "9+♠" is a length and not points.
            return found[0], at + found[1] - 1
        if found := phrase(ahead):
            return found[0], at + found[1]
        # "No aces" denies one or more, and in `shows=` any figure alone is high cards.
        if denies and token.kind in ("honour", "counted"):
            found = phrase([Token("amount", Amount(1, NO_LIMIT), ""), token])
        elif self._strict and token.kind == "amount":
            found = phrase([token, Token("unit", "hcp", "")])
        if not found:
            raise _NotUnderstood(*run)
        return found[0], at + 1


def _is_about_a_call(every: list[Token]) -> bool:
    """As in "2♦ is a forcing relay"."""
    verb = {"level": 2, "call": 1}.get(every[0].kind, 0) if every else 0
    return 0 < verb < len(every) and every[verb].text.lower() in ("is", "shows", "asks")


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


def _folded(every: list[Token]) -> list[Token]:
    """Without idle words, and with each amount, call and list of suits as one token."""
    run: list[Token] = []
    idle = ("filler", "quality", "either", "hedge", "may", "label")
    for at, token in enumerate(every):
        if token.kind in idle or (token.text == "-" and not _joins_lengths(every, at)):
            continue
        if (
            run
            and run[-1].kind == "call"
            and token.kind == "suit"
            and every[at - 1].kind == "level"
        ):
            continue
        if token.kind == "level":
            token = token._replace(kind="call" if _is_call(every, at) else "amount")
        run.append(token)
        following = next(
            (other for other in every[at + 1 : at + 3] if other.kind not in idle), _END
        )
        while _fold_end(run, following):
            pass
    return run


def _joins_lengths(every: list[Token], at: int) -> bool:
    if (
        at
        and every[at - 1].kind == "amount"
        and (at + 1 == len(every) or every[at + 1].kind != "cards")
    ):
        # "7-" is "seven or fewer" to some.
        raise _NotUnderstood(*every)
    return at > 0 and every[at - 1].kind == "suit"


def _is_call(every: list[Token], at: int) -> bool:
    """Whether "3♥" is a call here, and not three hearts."""
    level = every[at].value.low
    before = every[at - 1] if at else _END
    after = every[at + 2] if at + 2 < len(every) else _END
    if before.kind in ("to", "in") and (at < 2 or every[at - 2].kind != "amount"):
        return True
    if before.text.lower() in ("below", "under") or (before.kind == "quality" and level < 5):
        return True
    if _remarks(before) & _NAME_CALLS or (level < 5 and _remarks(after) & _NAME_CALLS):
        return level < 5 or "sign-off" in _remarks(before)
    is_named = before.kind in _REMARKS or (after.kind in _REMARKS and before.kind != "suit")
    return is_named and (
        level < 4 or (level == 4 and "preemptive" in _remarks(before) | _remarks(after))
    )


def _fold_end(run: list[Token], following: Token) -> bool:
    """Makes one token of the last two or three, if they are one thing."""
    first, link, last = [_END, _END, *run[-3:]][-3:]
    before = run[-4].kind if len(run) > 3 else ""
    size = 3
    value: Amount | Suits | str
    if first.kind == last.kind == "amount" and link.kind in ("to", "or"):
        one, other = first.value, last.value
        is_start = one.bare or (link.kind == "to" and one.high == NO_LIMIT)
        if not is_start or one.low >= other.low or (link.kind == "or" and not other.bare):
            return False
        value = Amount(one.low, other.high, ends_only=link.kind == "or" and other.low > one.low + 1)
    elif last.kind == "amount" and link.kind in ("bound", "exactly", "compare"):
        if following.kind == "to" or (
            link.value == "=" and link.kind == "compare" and first.kind not in ("suit", "unit")
        ):
            return False
        value, size = bounded(last.value, link.value), 2
    elif first.kind == last.kind == "honour" and link.kind == "or":
        value = first.value + last.value
    elif one_suit(first) and one_suit(last) and link.kind in ("and", "or"):
        has_length = before in ("amount", "cards")
        ends = following.kind in ("end", "and", "or", "group")
        if link.value == "with" or following.kind == "compare" or before == "compare":
            return False
        if (has_length and link.kind == "and") or (before and not ends and before != "not"):
            return False
        if following.kind in ("amount", "level") or (
            not before and link.kind == "and" and not ends
        ):
            return False
        value = Suits(
            first.value.options + last.value.options, "any" if link.kind == "or" else "plural"
        )
    else:
        return False
    run[-size:] = [Token(last.kind, value, " ".join(token.text for token in run[-size:]))]
    return True


def _not_understood(every: list[Token], faulty: tuple[Token, ...]) -> Clause:
    """A clause that promises nothing, and may be an exception to what the others promise."""
    flat = [token for token in _flattened(every) if token.text != "-"] or [_END]
    words = {token.text.lower() for token in flat}
    kinds = {token.kind for token in flat}
    if len(every) == 1 and every[0].kind == "amount" and not every[0].value.bare:
        # Whether "4-6" is points or cards, it is no exception.
        return Clause(unread([""]))
    doubts = 0
    for before, token, following in zip([_END, *flat], flat, [*flat[1:], _END], strict=False):
        doubts |= _doubts(before, token, following)
        # "4+ unless 4432" is an exception only to its own start.
        if not (token.text.lower() == "unless" and flat[0].kind in ("amount", "level")):
            doubts |= DOUBTS.get(token.text.lower(), 0)
        if kinds & {"or", "may"} and isinstance(token.value, Part):
            doubts |= sorts(token.value.topics)
    if "stopper" in kinds and not kinds & _NOT_ONLY_STOPPERS and not words & DOUBTS.keys():
        # Its suits are those that are stopped.
        doubts = HONOURS
    if doubts & REMARKS and "forcing" in _remarks(flat[0]) and not kinds & {"amount", "suit"}:
        # "Forcing unless a passed hand" is no exception to the range before it.
        return Clause(unread(_runs(every, faulty), REMARKS))
    role = "digresses" if words & OTHERS else "confines" if words & CONDITIONS else "lists"
    if "either" in kinds:
        role = "opens"
    return Clause(unread(_runs(every, faulty), doubts), role=role)


def _flattened(every: list[Token]) -> list[Token]:
    flat: list[Token] = []
    for token in every:
        flat += (
            tokens(token.value.replace("(", " ").replace(")", " "))
            if token.kind == "group"
            else [token]
        )
    return flat


def _doubts(before: Token, token: Token, following: Token) -> int:
    if token.kind in _ABOUT_SHAPE:
        return SHAPE | HONOURS
    if token.kind in ("honour", "counted", "stopper"):
        return HONOURS
    if token.kind == "amount" and following.kind not in ("suit", "cards", "support"):
        low, high = token.value[:2]
        if following.kind == "unit" or low > 8 or (before.text == "from" and low > 5):
            return STRENGTH
        return SHAPE | HONOURS | (STRENGTH if (low if high == NO_LIMIT else high) > 4 else 0)
    return STRENGTH if token.kind == "amount" and token.value.low > 7 else 0


def _runs(every: list[Token], faulty: tuple[Token, ...]) -> list[str]:
    """The words at fault, with neighbours kept together, as a term would name them.

    If each word is known but they make no phrase, `""` stands for the whole clause.
    """
    if any(token.kind != "unknown" for token in faulty):
        return [""]
    runs: list[str] = []
    joined = False
    for token in every:
        if token.kind == "unknown":
            runs.append(f"{runs.pop()} {token.text}" if joined else token.text)
        joined = token.kind == "unknown"
    return runs
