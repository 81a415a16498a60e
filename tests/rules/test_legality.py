"""The laws, against a model that seats four players and rereads the whole auction each time."""

from hypothesis import given, settings
from hypothesis import strategies as st

from bidtree import BuildError, bid, system

BIDS = [level + strain for level in "1234567" for strain in "CDHSN"]


def allowed(table, call):
    """`table` holds every call from the opening on; the players take turns."""
    if len(table) > 3 and table[-3:] == ["P"] * 3:
        return False
    if call == "P":
        return True
    if call in BIDS:
        return all(BIDS.index(call) > BIDS.index(old) for old in table if old in BIDS)
    spoken = [(at, old) for at, old in enumerate(table) if old != "P"]
    if not spoken or (len(table) - spoken[-1][0]) % 2 == 0:
        return False
    return spoken[-1][1] in BIDS if call == "X" else spoken[-1][1] == "X"


def played(turns):
    """The bidder of the last call if the auction is legal, else None."""
    table, sides = [], []
    for call, ours in turns:
        unwritten = [("P", not ours)] if sides and sides[-1] == ours else []
        for each, side in [*unwritten, (call, ours)]:
            if not allowed(table, each):
                return None
            table.append(each)
            sides.append(side)
    south = next((at for at, call in enumerate(table) if sides[at] and call != "P"), None)
    if south is None:
        return "N" if sides[-1] else "E"
    return "SWNE"[(len(table) - 1 - south) % 4]


@st.composite
def random_auctions(draw):
    """Mostly rising, so that long legal auctions are as common as faults."""
    rank = draw(st.integers(0, 12))
    turns = [(BIDS[rank], draw(st.booleans()))]
    for _ in range(draw(st.integers(0, 9))):
        call = draw(st.sampled_from(["bid", "bid", "bid", "P", "P", "X", "XX"]))
        if call == "bid":
            rank = min(max(rank + draw(st.integers(-1, 7)), 0), 34)
            call = BIDS[rank]
        turns.append((call, draw(st.booleans())))
    return turns


@settings(max_examples=1500)
@given(random_auctions())
def test_an_auction_builds_exactly_when_the_laws_allow_it(turns):
    text = " ".join(call if ours else f"({call})" for call, ours in turns)
    with system("Random") as random:
        bid(text, "it")
    try:
        row = random.find(text)
    except BuildError:
        assert played(turns) is None
    else:
        assert (row.meaning, row.bidder) == ("it", played(turns))
        assert random.find(row.auction) is row


def test_the_model_itself_tells_legal_from_illegal():
    assert played([("1N", True), ("X", False), ("XX", True)]) == "N"
    assert played([("1N", True), ("X", True)]) is None
    assert played([("1N", True), ("P", True), ("2C", True)]) is None
