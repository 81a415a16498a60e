"""From the text of one clause to its tokens."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from bidtree.hands.expressions import NO_LIMIT
from bidtree.hands.reader.parts import Part
from bidtree.hands.reader.vocabulary import CASED, SPELLINGS, Amount, Suits
from bidtree.rules.strains import LETTERS

LABEL = "\ue000"
"""Marks a word of ours that a term has redefined, so that only its remarks are kept."""


class Token(NamedTuple):
    kind: str
    value: Any
    text: str


END = Token("end", None, "")


class NotUnderstood(Exception):
    """Holds the tokens at fault."""


_SUIT = "[♠♥♦♣]"
_LEXEME = re.compile(
    rf"""(?=\S)(?:(?P<letters>[a-w][a-z]+\b(?!'))
    |(?P<label>{LABEL}[^{LABEL}]*{LABEL})
    |(?P<call>[1-7]\ ?(?:NT|nt|N)\b|[1-3]{_SUIT}(?:-[1-7](?:{_SUIT}|NT?))+)
    |(?P<lengths>(?<![\w(])(?:\d(?:[-=]\d){{3}}|(?:\(?[\dx]\)?){{4}}
        |\d(?:{_SUIT}|[Mm])-?(?:\(?\d{{3}}\)?|\d-\d-\d)
        |(?:\d[♠♥♦♣Mm]-?){{2}}(?:\ ?\([0-4]-?[0-4]\)|[0-4]-?[0-4]))
        (?![\w+=)]|{_SUIT}|-\d))
    |(?P<figure>(?:\(\d\d?\+?\)\ ?-?)?\d\d?(?!\d)\+?(?:\ ?-\ ?\d\d?(?!\d)|/\d\d?(?!\d)
        |(?<=[4-7]\+)\ ?[3-6](?=\+(?!\ ?(?:{_SUIT}|[Mm]\b|card))))?
        (?:\(\+\)|\ ?\+(?!\ )|\+|=(?!\ ?\d))?(?:\ ?\(-?\d\d?\+?\))?
        (?!\d|\.\d|sf|SF|th\b|[nr]d\b|st\b))
    |(?P<honours>{_SUIT}[AKQJ]{{1,4}}(?!\w))
    |(?P<spots>[AKQJH]{{1,4}}(?:10|T)?9?x{{1,7}}\b)
    |(?P<suits>{_SUIT}(?:/?{_SUIT}){{1,3}}(?![\dAKQJ]))
    |(?P<plural>{_SUIT}'?s\b)
    |(?P<word>(?i:e\.g|i\.e)|[^\W_]+(?:'[^\W_]*)?|[<>]=|\S))""",
    re.VERBOSE,
)
_FIGURE = re.compile(
    r"(?:\((\d+)\+?\)-?)?(\d+)(\+?)(?:([-/]?)(\d+))?(\(\+\)|[+=])?(?:\(-?(\d+)(\+?)\))?"
)
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]*)?|[<>]=|\S")


def _key(spelling: str) -> tuple[str, ...]:
    if spelling.replace(" ", "").isalnum():
        return tuple(spelling.lower().split())
    return tuple(word for word in _WORD.findall(spelling.lower()) if word != "-") or (spelling,)


_PHRASES = {_key(spelling): entry for spelling, entry in SPELLINGS.items()}
_BEGINNINGS = {phrase[:end] for phrase in _PHRASES for end in range(1, len(phrase) + 1)}
_BEGIN_PHRASES = {phrase[0] for phrase in _PHRASES if len(phrase) > 1}


def known(words: str) -> tuple[str, Any] | None:
    """The kind and value of a word of the vocabulary."""
    return _PHRASES.get(_key(words))


def remarks_of(token: Token) -> frozenset[str]:
    kind, value, _ = token
    if kind == "label":
        kind, value = known(value) or ("", None)
    part = value[0] if value and kind == "kind" else value
    return part.remarks if isinstance(part, Part) else frozenset()


def tokens(clause: str) -> list[Token]:
    """Brackets, unless part of a figure or shape, give one `group` whose value is its text."""
    found: list[Token] = []
    at = 0
    while match := _LEXEME.search(clause, at):
        kind, text, at = match.lastgroup or "", match[0], match.end()
        if kind == "letters" or (kind == "word" and text != "("):
            found.append(_word(text))
        elif text == "(":
            at = _closing(clause, at)
            found.append(Token("group", clause[match.end() : at], clause[match.start() : at + 1]))
            at += 1
        elif kind == "figure":
            found.append(_figure(text, clause[at : at + 3]))
        elif kind == "suits":
            # "6+♠♥" is six in either, and "5-5 ♠♥" five in both.
            which = "plural" if found and found[-1].kind == "pair" else "any"
            suits = tuple(LETTERS[symbol] for symbol in text.replace("/", ""))
            found.append(Token("suit", Suits(suits, which), text))
        elif kind == "plural":
            found.append(Token("word", text[0], text))
        elif kind == "honours":
            found.append(Token("held", (LETTERS[text[0]], text[1:]), text))
        else:
            is_cased = kind in ("lengths", "spots")
            found.append(Token(kind, text if is_cased else text.lower().strip(LABEL), text))
    return _looked_up(found)


@lru_cache(maxsize=8192)
def _word(text: str) -> Token:
    return Token("word", text.lower().strip(LABEL), text)


def _closing(clause: str, at: int) -> int:
    depth = 1
    for place in range(at, len(clause)):
        depth += (clause[place] == "(") - (clause[place] == ")")
        if not depth:
            return place
    return len(clause)


@lru_cache(maxsize=4096)
def _figure(text: str, following: str) -> Token:
    """An `amount`, a `pair` of lengths such as 5-4, or a `level` that may be that of a call."""
    match = _FIGURE.fullmatch(text.replace(" ", ""))
    if not match:
        return Token("unknown", None, text)
    before, first, plus, link, second, mark, after, more = match.groups("")
    low = int(first)
    high = int(second or first)
    if not second and len(first) == 2 and "44" <= first <= "76" and first[1] in "3456":
        low, high, second = int(first[0]), int(first[1]), first[1]
    if second and high < 8 and (low >= high or (plus and mark)) and not (before or after):
        longer = Amount(low, NO_LIMIT if plus else low, not plus)
        return Token("pair", (longer, Amount(high, NO_LIMIT if mark else high, not mark)), text)
    if low > high or high > 40:
        return Token("unknown", None, text)
    is_open = mark == "+" or (plus and not second)
    reach = [low, high, *(int(figure) for figure in (before, after) if figure)]
    reach += [NO_LIMIT] * bool(is_open or more or mark == "(+)")
    high = NO_LIMIT if is_open and not second else high
    stretch = (min(reach), max(reach))
    bare = not (second or plus or mark)
    # "1/4" is one or four, but many write "15/17" for a range.
    ends_only = link == "/" and high > low + 1 and high < 8
    amount = Amount(low, high, bare, None if stretch == (low, high) else stretch, ends_only)
    is_level = text in "1234567" and re.match(rf"(?:{_SUIT}|[Mm]\b)(?!'?s\b)", following)
    return Token("level" if is_level else "amount", amount, text)


def _looked_up(lexemes: list[Token]) -> list[Token]:
    """With each longest run of words that the vocabulary has as one token."""
    found: list[Token] = []
    at = 0
    while at < len(lexemes):
        kind, value, text = token = lexemes[at]
        if (first := value if kind == "word" else text) not in _BEGIN_PHRASES or kind == "level":
            if kind in ("word", "unknown"):
                found += _named((first,), text)
            else:
                found.append(token)
            at += 1
            continue
        longest: tuple[str, ...] = ()
        phrase, end = longest, at + 1
        for place in range(at, len(lexemes)):
            kind, value, text = lexemes[place]
            if kind == "level":
                break
            if text == "-" and phrase:
                continue
            phrase += (value if kind == "word" else text,)
            if phrase not in _BEGINNINGS:
                break
            is_count = phrase == ("one", "of") and any(
                t.value == "top" for t in lexemes[place:][:3]
            )
            if phrase in _PHRASES and not is_count:
                longest, end = phrase, place + 1
        if end > at + 1:
            found += _named(longest, " ".join([lexeme.text for lexeme in lexemes[at:end]]))
        elif longest or token.kind in ("word", "unknown") or token.text in CASED:
            found += _named(longest, token.text)
        else:
            found.append(token)
        at = end
    return found


@lru_cache(maxsize=8192)
def _named(phrase: tuple[str, ...], text: str) -> list[Token]:
    """The tokens of some words, given their key in the vocabulary if they have one."""
    if text in CASED:
        return [Token("suit", CASED[text], text)]
    if text == "PT":
        # In capitals these are playing tricks, and no points.
        phrase = ("tricks",)
    token = Token(*_PHRASES.get(phrase, ("unknown", None)), text)
    return (token.kind == "unknown" and _run_together(text)) or [token]


def _run_together(word: str) -> list[Token]:
    """The tokens of "5M4m", whose letters and figures make one word."""
    pieces = re.findall(r"\d+|\D+", word)
    if len(pieces) < 2 or pieces[0] not in CASED:
        return []
    return tokens(" ".join(pieces))


def one_suit(token: Token) -> bool:
    return isinstance(token.value, Suits) and len(token.value.options) == 1
