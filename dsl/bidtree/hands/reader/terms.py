"""The pair's own vocabulary."""

import re
from collections.abc import Iterable
from functools import lru_cache

from bidtree.hands.reader.parts import STRENGTH, Part
from bidtree.hands.reader.tokens import LABEL, known
from bidtree.text.markdown import has_markup, parse_inline

Terms = tuple[tuple[str, str], ...]
"""Each term's words and what they mean, as stored text. A later term replaces an earlier."""

LONGEST = 1500
"""Longer words are left unread, which bounds the work on any meaning."""
_MOST_TERMS_USED = 100
_SAME = str.maketrans("–−‑’♤♡♢♧\t\r\xa0\u202f", "---'♠♥♦♣    ", f"\ufe0e\ufe0f{LABEL}")
_UNUSUAL = re.compile(f"[{''.join(map(chr, _SAME))}]")
_OPTIONAL_START = re.compile(r"\(([a-z]{2,})-?\)(?=[a-z]{2})", re.IGNORECASE)


class TooLong(Exception):
    pass


def prose(markdown: str) -> str:
    """The words of stored text, without Markdown or what is struck out, in plain characters."""
    if len(markdown) > LONGEST:
        raise TooLong
    if "<br" in markdown:
        markdown = re.sub(r"<br ?/?>", "\n", markdown)
    if has_markup(markdown):
        markdown = "".join(_unmarked(markdown))
    if ")" in markdown:
        markdown = _OPTIONAL_START.sub(_optional, markdown)
    if "—" in markdown or "--" in markdown:
        markdown = re.sub(r"(?<=\d)(?:—|--)(?=\d)", "-", markdown)
    return markdown.translate(_SAME) if _UNUSUAL.search(markdown) else markdown


def _optional(start: re.Match[str]) -> str:
    """Semi-balanced hands include the balanced. Any other such word is left unread."""
    return "semi-" if start[1].lower() == "semi" else f"{start[1]}_"


def _unmarked(markdown: str) -> Iterable[str]:
    struck = 0
    for token in parse_inline(markdown):
        if token.tag == "s":
            struck += token.nesting
        elif token.type.endswith("break"):
            yield "\n"
        elif not struck and token.type != "image":
            yield token.content


def expanded(text: str, terms: Terms) -> str:
    """With each term replaced by what it means. Within its own meaning, a word is ours again."""
    finder, meanings = _glossary(terms)
    used = 0

    def expand(words: str, within: frozenset[str]) -> str:
        def replace(match: re.Match[str]) -> str:
            nonlocal used
            key = _key(match[0])
            if key in within or key not in meanings:
                return match[0]
            if (used := used + 1) > _MOST_TERMS_USED:
                raise TooLong
            return _in_place(key, expand(meanings[key], within | {key}))

        return finder.sub(replace, words)

    text = expand(text, frozenset())
    if len(text) > LONGEST:
        raise TooLong
    return text


def _in_place(words: str, means: str) -> str:
    if re.search(r"[,;]|\d.*\bor\b", means):
        means = f" ({means}) "
    # With `term("GF", "13+")`, GF is still forcing. Any other label just makes a remark.
    _, ours = known(words) or ("", None)
    is_judgement = isinstance(ours, Part) and ours.topics & STRENGTH and ours.remarks
    if is_judgement and re.fullmatch(r"[0-6]-[1-7]", means) and means[0] < means[2]:
        # So small a range could be a length, but not for a word such as "weak".
        means += " HCP"
    if not means.strip():
        return f" {LABEL}{words if ours else ''}{LABEL} "
    return f" {LABEL}{words}{LABEL} {means}" if is_judgement else means


def _key(words: str) -> str:
    # M and m are different suits.
    words = " ".join(words.split())
    return words if words in ("M", "m", "MM", "mm", "oM", "om") else words.lower()


@lru_cache(maxsize=256)
def _glossary(terms: Terms) -> tuple[re.Pattern[str], dict[str, str]]:
    meanings = {_key(prose(words)): prose(means) for words, means in terms if words.strip()}
    spellings = "|".join(map(_pattern, sorted(meanings, key=len, reverse=True)))
    return re.compile(spellings or "(?!)", re.IGNORECASE), meanings


def _pattern(words: str) -> str:
    """A term is found only as whole words, in scripts that put spaces between them."""

    def edge(character: str, look: str) -> str:
        if character.isdigit():
            return rf"(?{look}\d)"
        is_spaced = character.isalpha() and character < "\u0e00"
        return rf"(?{look}[^\W\d_])" if is_spaced else ""

    return edge(words[0], "<!") + r"\s+".join(map(re.escape, words.split())) + edge(words[-1], "!")
