"""Reading a whole meaning: how its clauses bear on one another."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from bidtree.hands.context import OWN_SUIT
from bidtree.hands.expressions import ANY_HAND, Count, Guess, Leaf, any_of, rewritten
from bidtree.hands.reader.clauses import Clause, read_clause
from bidtree.hands.reader.neighbours import Piece, bear_on_each_other, in_their_place
from bidtree.hands.reader.parts import (
    BLANK,
    HAND,
    PATTERN,
    SHAPE,
    STRENGTH,
    Part,
    choice,
    is_possible,
    sharing_strength,
    side_by_side,
    sorts,
    together,
    unread,
    without,
)
from bidtree.hands.reader.permissions import allowing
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
_ANOTHER_HAND = re.compile(
    r"\s*(?:(?:and |plus )?(?:also |any |all )+(?:GF|FG|game.forc|strong|[12]\d\b)"
    r"|(?:GF|FG|strong) any\s*$)",
    re.I,
)
# Few meanings need these, so they are compiled at their first use.
_BRACKETED_OR = r"\(([Oo][Rr]\b[^()]*)\)"
_BRACKETS = r"(?<!\S)\(([^()]{4,})\)"
_CASE = r"(?im)(?<!\S)(?:\(?(?:[a-h]|[1-8]|i{1,3}|iv)\)(?=\s)|^ *(?:[a-h1-8]\.|[-*•]) |[a-d]\. )"
_CALLS = r"\s*[1-7](?:[♠♥♦♣]|[Mm](?:(?:, ?|/| or )[1-7][Mm])*)\s*"
_RANGE_FIRST = r"(\d\d?)(?:-(\d\d?)|\+)( ?(?i:hcp|points|pts)\b)?(?: |(?=H|[^\x00-⿿]))"
_LINKS = {",": ",", ":": ":", ";": ";", ".": ".", "\n": "\n", " / ": "or", "|": "or"}


def read_words(text: str, strict: bool, depth: int = 0) -> Clause:
    """What the words say, what they permit, and every remark that they mention."""
    pieces = list(_pieces(text, strict, depth))
    mentions: frozenset[str] = frozenset()
    permitted: tuple[Part, ...] = ()
    is_plain = True
    for link, clause in pieces:
        if clause.mentions:
            mentions |= clause.mentions
        permitted += clause.permitted
        is_plain = is_plain and link == "," and not clause.options and clause.role in ("", "lists")
    if strict:
        part = choice([together(_parts(case)) for case in _cases(pieces)])
        return Clause(part, mentions=mentions)
    if is_plain and not any(map(bear_on_each_other, pieces, pieces[1:])):
        part = side_by_side(_parts(pieces))
    else:
        placed = in_their_place(_with_figures_settled(pieces))
        part = _meaning(placed)
        permitted = tuple(hands for _, clause in placed for hands in clause.permitted)
    if "transfer" in part.remarks and not part.unread and (suit := _transfer_suit(pieces)):
        part = _in_suit(part, suit)
    for hands in permitted if part.stated else ():
        part = allowing(part, hands)
    return Clause(part, "", (), "", permitted, mentions)


def outright_clauses(text: str) -> Iterator[str]:
    """The clauses that hold always, those in brackets too. A choice of whole hands has none."""
    pieces = list(_pieces(re.sub(_BRACKETS, r", \1,", text), strict=False, depth=0))
    if not any(link == "or" or _is_lone_hedge(clause) for link, clause in pieces):
        for (_, alone), (_, placed) in zip(pieces, in_their_place(pieces), strict=True):
            if not (alone.options or alone.part.unread) and alone.part == placed.part:
                yield alone.text


def _is_lone_hedge(clause: Clause) -> bool:
    return clause.role == "opens" or (clause.role == "confines" and not clause.part.unread)


@lru_cache(maxsize=65536)
def _clause(text: str, strict: bool, depth: int) -> Clause:
    def read_group(inner: str) -> Clause:
        # A call alone in brackets is often the opponents', and "(5M)" a length that is allowed.
        if depth == DEEPEST or (not strict and re.fullmatch(_CALLS, inner)):
            return Clause(unread([inner], HAND if depth == DEEPEST else SHAPE))
        return read_words(inner, strict, depth + 1)

    return read_clause(text, strict, read_group)


def _pieces(text: str, strict: bool, depth: int) -> Iterator[Piece]:
    if "(o" in text or "(O" in text:
        text = re.sub(_BRACKETED_OR, r", \1,", text)
    if ") " in text or "\n" in text or "b. " in text:
        head, *cases = re.split(_CASE, text)
        if len(cases) > 1:
            text = f"{head}: {', or '.join(cases)}"
    link, is_first, topics = ",", not (strict or depth), 0
    for words, following in _split(text):
        words, follows_or, is_another_hand = _opening(words)
        if follows_or or (is_another_hand and topics & SHAPE and not strict and link != ":"):
            link = "or"
        if words:
            clause = _clause(words, strict, depth)
            is_unpromised = is_first and clause.part.promise == ANY_HAND
            for each in _range_apart(clause) if is_unpromised else (clause,):
                yield Piece(link, each)
                link, topics = ",", topics | each.part.topics
            is_first = False
        if words or (link != "or" and following == ":"):
            link = _LINKS.get(following, ",")


@lru_cache(maxsize=65536)
def _opening(words: str) -> tuple[str, bool, bool]:
    """A clause without a first `or`, whether it had one, and whether it is like "also any GF"."""
    found = _OR.match(words)
    words = words[found.end() if found else 0 :].strip()
    return words, bool(found), bool(_ANOTHER_HAND.match(words))


def _range_apart(clause: Clause) -> list[Clause]:
    """The range that opens "15-17 ausgeglichen" or "6-9 usually with 4♥" stands by itself."""
    if not clause.text[0].isdigit():
        return [clause]
    if not (found := re.match(_RANGE_FIRST, clause.text)):
        return _length_apart(clause) if clause.part.unread else [clause]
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


def _length_apart(clause: Clause) -> list[Clause]:
    """So does the length that opens "5+♥ naturel", if the rest is not about shape."""
    first, _, words = clause.text.partition(" ")
    if words and re.fullmatch(r"[5-7]\+[♠♥♦♣]", first):
        rest = _clause(words, False, 0)
        is_silent = not (rest.part.topics | rest.part.doubts) & SHAPE and rest.role == "lists"
        if is_silent and not {t.kind for t in tokens(words)} & {"or", "not", "may", "hedge"}:
            return [_clause(first, False, 0), rest]
    return [clause]


def _with_figures_settled(pieces: list[Piece]) -> list[Piece]:
    """In "11-21, 5+" the small figure is a length, and in "4-6, 5+♠" it is points."""
    places = [at for at, (_, clause) in enumerate(pieces) if clause.role == "figure"]
    if len(places) != 1 or any(link != "," for link, _ in pieces):
        return pieces
    at, others = places[0], together(_parts(pieces))
    text, clause = pieces[at].clause.text, pieces[at].clause
    if text in ("3+", "4+", "5+"):
        if others.stated == STRENGTH or (not others.stated and _transfer_suit(pieces)):
            clause = _clause(f"{text} cards", False, 0)
    elif text in ("0-3", "2-5", "3-5", "4-6") and not others.stated & STRENGTH:
        points = _clause(f"{text} HCP", False, 0)
        if others.stated & SHAPE:
            clause = points
        elif text == "2-5":
            # Some write this for two or five key cards, which must include an ace.
            promise = any_of([points.part.promise, Count("cards", 1, ranks="A")])
            clause = points._replace(part=points.part._replace(promise=promise))
    return [*pieces[:at], Piece(",", clause), *pieces[at + 1 :]]


def _transfer_suit(pieces: list[Piece]) -> str:
    """The one suit that an opening "transfer to hearts" names, if it does."""
    part = pieces[0].clause.part
    is_named = "transfer" in part.remarks and isinstance(part.typical, Guess)
    test = part.typical[0] if is_named else None
    return test.suit if isinstance(test, Count) and test.measure == "length" else ""


def _in_suit(part: Part, suit: str) -> Part:
    """In "transfer to hearts, 5+ cards", the cards are hearts."""

    def named(leaf: Leaf) -> Leaf:
        return leaf._replace(suit=suit) if isinstance(leaf, Count) and OWN_SUIT in leaf else leaf

    promise, typical = (rewritten(tests, named) for tests in (part.promise, part.typical))
    return part._replace(promise=promise, typical=typical)


def _split(text: str) -> Iterable[tuple[str, str]]:
    """Each clause and the break after it. Brackets keep their contents together."""
    chunks = [*_BREAK.split(text), ""]
    pairs = zip(chunks[::2], chunks[1::2], strict=True)
    return _with_brackets_whole(pairs) if "(" in text else pairs


def _with_brackets_whole(pairs: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    held, depth = "", 0
    for words, following in pairs:
        if depth or "(" in words:
            depth = max(depth + words.count("(") - words.count(")"), 0)
        if depth and following:
            held += words + following
        else:
            yield held + words, following
            held = ""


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
    has_choice = any(clause.options for _, clause in pieces)
    head, body, tail = _shared(_divided(pieces) if has_choice else pieces)
    cases = _cases(body)
    if len(cases) == 1:
        whole = _one_case(head + body + tail)
    else:
        options = sharing_strength(_listed(cases), cases[0][0].clause.part)
        whole = together([*_parts(head), choice(options), *_parts(tail)])
    doubts = HAND * (sum(link == ":" for link, _ in pieces) > 1)
    doubts |= HAND * (pieces[0].link == "or")
    return whole._replace(doubts=whole.doubts | doubts)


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
            or _are_unlike_shapes(hands)
        ):
            return together([choice(hands), *(part for part in sentences if not part.topics)])
    return side_by_side(sentences)


def _are_unlike_shapes(hands: list[Part]) -> bool:
    """As in "6+♣; 8-9 balanced", though 6322 might pass for both."""
    return any(part.stated & PATTERN for part in hands) and not is_possible(
        *(without(part.typical, STRENGTH) for part in hands)
    )
