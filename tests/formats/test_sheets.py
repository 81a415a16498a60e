"""CSV and TSV, as spreadsheets save them."""

import pytest

import bidtree
from support.formats import imported, meanings, warnings

ROWS = {"1N": "15-17, balanced", "1N-2C": "asks", "1N-2C-2H": "4♥", "2C": "strong"}
LAYOUTS = [
    "Auction|Meaning\n1NT|@\n1NT-2♣|asks\n1NT-2♣-2♥|4♥\n2♣|strong",
    "1NT|@\n1NT 2C|asks\n1NT 2C 2H|4♥\n2C|strong",
    "Our system|\n|\nSequence|Description\n1N|@\n|\n1N-2C|asks\n1N-2C-2H|4♥\n\n2C|strong",
    "|Meaning|Auction\n|@|1NT\n|asks|1NT-2♣\n|4♥|1NT-2♣-2♥\n|strong|2♣",
    "Opening|Response|Rebid|Meaning\n1NT|||@\n1NT|2♣||asks\n1NT|2♣|2♥|4♥\n2♣|||strong",
    "Opener|Responder|Opener|Meaning\n1NT|||@\n|2♣||asks\n||2♥|4♥\n2♣|||strong",
    "Rebid|Meaning|Response|Opening\n|@||1NT\n|asks|2♣|1NT\n2♥|4♥|2♣|1NT\n|strong||2♣",
    "Round 1|Round 2|Round 3|Meaning\n1NT|||@\n|2♣||asks\n||2♥|4♥\n2♣|||strong",
    "1NT|@||\n|2♣|asks|\n||2♥|4♥\n2♣|strong||",
    "Auction|Bid|Meaning\n|1NT|@\n1NT|2♣|asks\n1NT-2♣|2♥|4♥\n|2♣|strong",
    "No.|Auction|Meaning\n1|1NT|@\n2|1NT-2♣|asks\n3|1NT-2♣-2♥|4♥\n4|2♣|strong",
    "Openings|\nBid|Meaning\n1NT|@\n2♣|strong\nAfter 1NT|\nBid|Meaning\n2♣|asks\n1NT-2♣|\n2♥|4♥",
]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("separator", "name", "encoding"),
    [(",", "a.csv", "utf-8-sig"), (";", "a.csv", "utf-8"), ("\t", "a.tsv", "utf-16")],
)
def test_layouts(tmp_path, layout, separator, name, encoding):
    text = layout.replace("|", separator).replace("@", '"15-17, balanced"').replace("\n", "\r\n")
    system = imported(tmp_path / name, text.encode(encoding))
    assert (meanings(system), warnings(system)) == (ROWS, [])


def test_further_columns(tmp_path):
    text = 'sep=;\nAuction;Meaning;Alert;Seat;Notes\n1H-2C;"Drury\n3+ *cards*";x;3/4;See the book'
    system = imported(tmp_path / "a.csv", text)
    row = system.find("1H-2C", 3)
    assert (row.meaning, row.alert) == ("Drury  \n3+ \\*cards\\*", True)
    assert row.items[0].text == "See the book" and not system.find("1H-2C", 1)


def test_a_comma_typed_by_hand_stays_in_the_meaning(tmp_path):
    system = imported(tmp_path / "a.csv", "Auction,Meaning\n1NT,15-17, balanced")
    assert meanings(system) == {"1N": "15-17, balanced"}


def test_a_sheet_saved_as_text(tmp_path):
    system = imported(tmp_path / "a.txt", "Opening\tResponse\tMeaning\n1NT\t2C\tasks")
    assert meanings(system) == {"1N-2C": "asks"}


def test_an_open_quotation_mark_swallows_no_rows(tmp_path):
    with pytest.raises(bidtree.BuildError, match=r"a\.csv:2: error: a quotation mark"):
        imported(tmp_path / "a.csv", 'Auction,Meaning\n1NT,"15-17\n2C,strong\n')


def test_a_row_that_is_no_call_is_named(tmp_path):
    system = imported(tmp_path / "a.csv", "Auction,Meaning\n1NT,15-17\n1NT-2Z5,odd\n8C,odder")
    assert meanings(system)["1N"] == "15-17"
    assert [line for line, _ in warnings(system)] == [3, 4]


def test_alerts_saved_as_csv_are_still_alerts(tmp_path):
    system = imported(tmp_path / "a.csv", ",1N,15-17\n1N--,2C,asks\n,2C,strong")
    assert meanings(system) == {"1N": "15-17", "1N-2C": "asks", "2C": "strong"}
