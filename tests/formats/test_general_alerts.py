"""The alerts of general rules."""

import random
import re
from itertools import product

import pytest

from bidtree.formats.write import export
from bidtree.formats.write.bboalert import contexts
from support import general
from support.formats import SITUATIONS, Extension, python_system


def alerts(system):
    return Extension(export(system, "bboalert").text)


def promised(sample):
    """Each auction of the tree at our turn, at once or after any one call of theirs."""
    for auction in [[], *map(list, sample.rows)]:
        if not auction or not general.is_ours(auction[-1]):
            yield auction
            auction = [*auction, "P"] if auction else auction
        yield from ([*auction, f"({call})"] for call in general.legal_calls(auction))


@pytest.mark.parametrize("seed", range(8))
def test_alerts_agree_with_a_brute_force_model(tmp_path, seed):
    sample, chance = general.sample(seed, 14), random.Random(seed)
    extension = alerts(python_system(tmp_path, sample.source()))

    def both(auction, seat):
        expected = sample.answer(auction, seat)
        said = extension.explains(general.text(auction), seat) or ""
        said = re.sub("!([CDHS])", lambda suit: general.SYMBOLS[suit[1]], said)
        return said, expected[0] if expected else ""

    by_rule = 0
    low = [each for each in promised(sample) if not each or each[-1][1] not in "4567"]
    for before in chance.sample(low, 60):
        seat = chance.randint(1, 4)
        for call in general.legal_calls(before)[:8]:
            auction = [*before, call]
            said, expected = both(auction, seat)
            assert said == expected, auction
            if said.startswith("rule"):
                by_rule += 1
                for later in sample.rules[int(said.split()[1])].rows[call].later:
                    said, expected = both([*auction, "(P)", later], seat)
                    assert said == expected != "", (auction, later)
    assert by_rule > 20
    for auction in sample.auctions(chance, 150):
        said, expected = both(auction, chance.randint(1, 4))
        assert said in ("", expected), auction


SYSTEM = """
    with bid("1H", "5+H"):
        bid("3H", "limit")
        bid("(2S) X", "penalty", proposed=True)
        bid("(2C:natural) 2D", "forcing")
        bid("(2C:majors) 2D", "to play")
        bid("(P:slow) 4N", "to play")
    bid("1H-3H-4N-5S", "two with the queen")
    with when(we_vul=True):
        bid("1H (2D) X", "values")
    with anywhere("... (2C:natural)"):
        bid("3C", "cue")
    with anywhere("... (2x)"):
        bid("X", "takeout of x", artificial=True)
        bid("2N", "good-bad", proposed=True)
    with anywhere("... (2x)"):
        bid("2N", "natural")
    with anywhere(trumps=HEARTS), bid("4N", "key cards, please"):
        bid("5C", "1 or 4")
        bid("5S", "two")
        bid("(X) XX", "0 or 3")
"""


def test_written_rows_tags_and_proposals(tmp_path):
    system = python_system(tmp_path, SYSTEM)
    extension = alerts(system)
    for auction, place in product(
        [
            "1H-(2D)-X",
            "1H-(2C)-3C",
            "1H-(2C)-X",
            "(2S)-X",
            "1H-4N",
            "1H-3H-4N",
            "1H-3H-4N-5C",
            "1H-3H-4N-5S",
            "1H-3H-(4S)-4N-(X)-XX",
            "1H-(2C)-P-(2H)-X",
        ],
        SITUATIONS,
    ):
        expected = system.find(auction, *place).meaning.replace("♦", "!D").replace("♣", "!C")
        expected = expected.replace("♥", "!H").replace("♠", "!S")
        assert extension.explains(auction, *place) == expected, auction
    for silent in ("1H-(2S)-X", "1H-(2S)-2N", "1H-(2D)-3C", "1H-(3S)-4N", "1S-2C-(2H)-X"):
        assert extension.explains(silent) is None
    said = " ".join(export(system, "bboalert").left_out)
    assert "General rules give no alert once" in said and "artificial=" in said


@pytest.mark.parametrize("longest", [25, 20_000])
def test_an_expression_matches_just_its_auctions(monkeypatch, longest):
    monkeypatch.setattr(contexts, "_LONGEST", longest)
    chance, calls = random.Random(1), ["1C", "1D", "2C", "2D", "--"]
    every = ["".join(each) for length in range(4) for each in product(calls, repeat=length)]
    for _ in range(40):
        given = [
            (context, frozenset(chance.sample(["", *calls], chance.randint(1, 3))))
            for context in chance.sample(every[:31], chance.randint(1, 20))
        ]
        found = contexts.expressions(given)
        matched = {each for each in every if any(re.fullmatch(x, each) for x in found)}
        assert matched == {context + call for context, ends in given for call in ends}
