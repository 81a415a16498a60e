"""The interface's own words, from one file for each locale."""

import json
import re
from functools import cache

from bidtree.common.resources import TEMPLATES
from bidtree.rules.conditions import ENGLISH_WORDS, describe
from bidtree.tree import scopes

Words = dict[str, str]
PLACEHOLDER = re.compile(r"\{\w+\}")


@cache
def words_of(locale: str) -> Words:
    """Every key, in English where the locale's file lacks it."""
    path = TEMPLATES / "strings" / f"{locale}.json"
    own: Words = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    return (ENGLISH_WORDS | scopes.ENGLISH_WORDS if locale == "en" else words_of("en")) | own


class Wording:
    """The words of one page. Its script rewrites each element whose `data-t` is a key here."""

    def __init__(self, locale: str) -> None:
        self._locale = locale
        self._conditions: dict[str, tuple[int, int]] = {}
        self._halves: dict[str, tuple[str, int]] = {}
        self._shares: dict[str, str] = {}
        self._words = dict(words_of(locale))

    def __getitem__(self, key: str) -> str:
        return self._words[key]

    def condition(self, when: int, within: int) -> str:
        """Gives the condition a key, so that the script needs no grammar of its own."""
        key = f"when.{when}.{within}"
        if key not in self._conditions:
            self._conditions[key] = when, within
            self._words[key] = describe(when, within, words_of(self._locale))
        return key

    def half(self, key: str, side: int) -> str:
        """Gives a key to the words before (0) or after (1) a string's one placeholder."""
        half = f"{key}.{side}"
        self._halves[half] = key, side
        self._words[half] = PLACEHOLDER.split(self._words[key])[side]
        return half

    def share(self, share: float) -> str:
        """Gives a key to a share of all hands, since languages write figures differently."""
        percent = "<0.01" if 0 < share < 0.0001 else f"{share * 100:.{1 if share >= 0.01 else 2}f}"
        key = f"share.{percent}".replace("<", "under.")
        self._shares[key] = percent
        self._words[key] = _share(percent, self._words)
        return key

    def table(self, locale: str) -> Words:
        """All the keys given out so far, in a locale."""
        words = words_of(locale)
        conditions = {key: describe(*pair, words) for key, pair in self._conditions.items()}
        halves = {
            half: PLACEHOLDER.split(words[key])[side] for half, (key, side) in self._halves.items()
        }
        shares = {key: _share(percent, words) for key, percent in self._shares.items()}
        return words | conditions | halves | shares


def _share(percent: str, words: Words) -> str:
    return words["share"].replace("{percent}", percent.replace(".", words["share.point"]))
