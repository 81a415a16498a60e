"""Other authors' files, against tables of their meanings that were made without bidtree."""

import csv
import re

import pytest

from bidtree.rules.conditions import ALWAYS, condition, situation, vulnerable
from bidtree.text.names import substitute
from bidtree.text.plain import plain
from support.formats import CORPUS, SITUATIONS, imported


def table(path):
    with path.open(encoding="utf-8") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


MANIFEST = table(CORPUS / "MANIFEST.tsv") if CORPUS.is_dir() else []
pytestmark = pytest.mark.skipif(not MANIFEST, reason="set BML_CORPUS to a folder of BML files")

# The table has a later meaning for these. The first, which wins, is a row that stands in the column
# of the meaning above it, and that other readers swallow as more of that meaning.
MISREAD_BY_THE_TABLE = {f"uncontested-bidding.bml:{line}" for line in (973, 976, 1011, 1013, 1062)}


def when_of(row):
    seats = ALWAYS if row["seat"] == "0" else condition(map(int, row["seat"]))
    return seats & vulnerable(*({"Y": True, "N": False}.get(side) for side in row["vul"]))


def comparable(text, bound):
    """The words, with suits and bound names as letters, and one kind of dash and of space."""
    names = dict(pair.split("=") for pair in bound.split())
    others = {"C": "D", "D": "C", "H": "S", "S": "H"}
    names |= {f"o{name}": others[names[name]] for name in "Mm" if name in names}
    text = re.sub(r"!([cdhs])", lambda code: "♣♦♥♠"["cdhs".index(code[1])], text)
    text = substitute(text, {name: suit for name, suit in names.items() if name[-1] in "Mm"})
    for name, suit in names.items():
        if name in "XYZ":
            text = re.sub(rf"(?<![A-Za-z])[{name}{name.lower()}](?![A-Za-z])", suit, text)
    text = text.translate(str.maketrans("♣♦♥♠", "CDHS")).replace("NT", "N")
    return " ".join(re.sub("—|–|-+", "-", text).split())


def without_bml_markup(text):
    text = re.sub(r"\[(.*?)\]\(#.*?\)", r"\1", text.replace("\\n", " "))
    return re.sub(r"(?<!\S)([*/=])(\S(?:.*?\S)?)\1(?!\w)", r"\2", text)


@pytest.mark.parametrize("listed", MANIFEST, ids=lambda listed: listed["oracle"])
def test_every_expected_row_is_found(listed):
    system = imported(CORPUS / "files" / listed["path"])
    rows = table(CORPUS / "expected" / listed["oracle"])
    assert len(rows) == int(listed["oracle_rows"])
    conditions = {}
    for row in rows:
        conditions.setdefault(row["auction"], []).append(when_of(row))
    wrong = []
    for row in rows:
        when = when_of(row)
        for other in conditions[row["auction"]]:
            if other != when_of(row) and other & when_of(row) == other:
                when &= ~other
        wanted = comparable(without_bml_markup(row["meaning"]), row["bound"])
        places = [place for place in SITUATIONS if situation(*place) & when]
        assert places
        found = [system.find(row["auction"], *place) for place in places]
        texts = {each and comparable(plain(each.meaning), row["bound"]) for each in found}
        if (texts == {wanted}) == (row["source"] in MISREAD_BY_THE_TABLE) or None in texts:
            wrong.append((row["source"], row["auction"], wanted, texts))
    assert not wrong, "\n".join(map(str, wrong))
