"""The interface's own words, from one file for each locale."""

import json
from functools import cache

from bidtree.resources import TEMPLATES
from bidtree.rules.conditions import SEATS, VULS, Part, grouped, simplest

Words = dict[str, str]


@cache
def words_of(locale: str) -> Words:
    """Every key, in English where the locale's file lacks it."""
    path = TEMPLATES / "strings" / f"{locale}.json"
    own: Words = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    return own if locale == "en" else words_of("en") | own


def describe(when: int, within: int, words: Words) -> str:
    """A condition, for a reader who knows that `within` holds."""
    exception, parts = simplest(when, within)
    text = "; ".join(_describe_part(part, words) for part in parts)
    return words["when.except"].replace("{condition}", grouped(text)) if exception else text


def _describe_part(part: Part, words: Words) -> str:
    seats, vuls = part
    phrases = []
    if seats != SEATS:
        ordinals = "/".join(words[f"seat.{seat}"] for seat in seats)
        phrases.append(words["seat.some"].replace("{seats}", ordinals))
    if len(vuls) == 3:
        [other] = (vul for vul in VULS if vul not in vuls)
        phrases.append(words["when.unless"].replace("{condition}", words[f"vul.{other}"]))
    elif vuls != VULS:
        phrases.append(words["vul." + "+".join(vuls)])
    return ", ".join(phrases)


class Wording:
    """The words of one page. Its script rewrites each element whose `data-t` is a key here."""

    def __init__(self, locale: str) -> None:
        self._locale = locale
        self._conditions: dict[str, tuple[int, int]] = {}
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

    def table(self, locale: str) -> Words:
        """All the keys given out so far, in a locale."""
        words = words_of(locale)
        return words | {key: describe(*pair, words) for key, pair in self._conditions.items()}
