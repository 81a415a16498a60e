"""The interface's words."""

import json
import random
import re

import pytest

from bidtree.common.resources import TEMPLATES
from bidtree.notation import LOCALES
from bidtree.rules import conditions
from bidtree.site import strings
from bidtree.tree import scopes


def placeholders(locale):
    words = json.loads((TEMPLATES / "strings" / f"{locale}.json").read_text("utf-8"))
    if locale == "en":
        words |= conditions.ENGLISH_WORDS | scopes.ENGLISH_WORDS
    assert all(words.values())
    return {key: sorted(re.findall(r"\{\w+\}", text)) for key, text in words.items()}


@pytest.mark.parametrize("locale", LOCALES)
def test_each_locale_has_every_key_with_the_same_placeholders(locale):
    assert placeholders(locale) == placeholders("en")


def test_english_stands_in_for_a_missing_key(tmp_path, monkeypatch):
    english = strings.words_of("en")
    (tmp_path / "strings").mkdir()
    (tmp_path / "strings" / "fr.json").write_text('{"print": "Imprimer"}')
    monkeypatch.setattr(strings, "TEMPLATES", tmp_path)
    assert strings.words_of.__wrapped__("fr") == english | {"print": "Imprimer"}


def test_english_conditions_read_as_they_do_in_the_terminal():
    chance, wording = random.Random(1), strings.Wording("en")
    for _ in range(2000):
        within = chance.choice([conditions.ALWAYS, chance.getrandbits(16)])
        when = within & chance.getrandbits(16)
        assert wording[wording.condition(when, within)] == conditions.describe(when, within)


def test_every_key_that_the_scripts_name_exists():
    paths = [path for page in ("viewer", "practice") for path in (TEMPLATES / page).glob("*.js")]
    scripts = "".join(path.read_text("utf-8") for path in paths)
    named = set(re.findall(r'\b(?:word|wordNode|phrase|button|warn)\("([^"]+)"', scripts))
    assert len(named) > 5
    assert named <= set(strings.words_of("en"))
