"""`bidtree review`, and reading boards as other programs write them."""

import random
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe
from endplay.parsers import lin, pbn
from endplay.types import Bid, Board, Deal, Player, Vul

import bidtree
from bidtree.cli.main import main
from bidtree.common.diagnostics import Diagnostic
from bidtree.formats.boards import read_boards
from support import core

NOTES = """
with bid("1S", "11-21, 5+S"):
    bid("2N", "11-12 balanced")
    bid("2C", "10+, 4+C, forcing")
    bid("2S", "6-9, 3+S")
    with when(passed=True):
        bid("2C", "8+, 3+S", alert=True)
with anywhere("... (2x)"):
    bid("X", "takeout, at most 2x")
with anywhere("... 2H"):
    bid("3H", "a raise", shows="together 7+♥")
"""
SOUTH, WEST, NORTH, EAST = (
    "AKQ32.K4.QJ2.T93",
    "J9.AQJ982.T4.KQ5",
    "T84.T73.AK98.J42",
    "765.65.7653.A876",
)
DEAL = f'[Deal "S:{SOUTH} {WEST} {NORTH} {EAST}"]'


def suited(hand):
    return "".join(map(str.__add__, "SHDC", hand.split(".")))


HANDS = ",".join(map(suited, (SOUTH, WEST, NORTH)))
LIN = (
    f"pn|Us One,Them,Us Two,Other|st||md|1{HANDS},|rh||ah|Board 7|sv|b|"
    "mb|1S|an|5+ spades|mb|p|mb|2N!|mb|p|mb|p|mb|p|pc|HA|"
)


def game(auction, number=1, dealer="S", more=""):
    tags = f'[Board "{number}"]\n[Dealer "{dealer}"]\n[Vulnerable "None"]\n{DEAL}\n{more}'
    return f'{tags}[Auction "{dealer}"]\n{auction}\n\n'


@pytest.fixture
def read(tmp_path):
    def boards(text, encoding="utf-8"):
        (path := tmp_path / "boards.txt").write_bytes(text.encode(encoding))
        return list(read_boards(str(path)))

    return boards


@pytest.fixture
def review(tmp_path, capfd):
    def run(text, *words):
        (path := tmp_path / "boards.pbn").write_text(text, "utf-8")
        status = main(["review", str(core.write(tmp_path / "ours.py", NOTES)), str(path), *words])
        return (status, *capfd.readouterr())

    return run


def calls(board):
    return " ".join(made.call + "!" * made.alerted for made in board.calls)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_pbn_as_tournaments_write_it(read, encoding):
    text = f"""% PBN 2.1
{{A comment

[Board "99"] with an empty line}}
[Event "##Pairs"][Board "1"] [North "Zoë \\"Z\\""]
[Dealer "S"]
[Vulnerable "Both"]
[Deal "S:{SOUTH} {WEST} {NORTH} -"]
[Auction "S"]
1S pass 2NT! =1= $2 ; a remark
{{slow}} X? AP
[Note "1:limit: no fit"]
[Play "W"]
HA H3 H5 H4
[ScoreTable "PairId_NS\\2R;Score\\5R"]
 1 "420"
[Event "#"]
[Board "2"]
[North "#"]
[Deal "#"]
[Auction "E"]
AP

[Board "3"]
[Deal "#"]
[Auction "N"]
- - 1S +
""".replace('[Board "3"]', '[Board "3"][Dealer "S"]')
    first, second, third = read(text.replace("\n", "\r\n"), encoding)
    assert (first.number, first.dealer, first.vulnerable, first.where.line) == ("1", "S", "NSEW", 5)
    assert (calls(first), first.calls[2].note) == ("1S P 2N! X P P P", "limit: no fit")
    assert str(first.hands["E"]) == EAST
    assert second.players["N"] == first.players["N"] == 'Zoë "Z"'
    assert (second.hands, second.vulnerable, calls(second)) == (first.hands, "NS", "P P P P")
    assert (calls(third), third.is_finished) == ("1S", False)


@pytest.mark.parametrize(
    "source",
    [
        LIN,
        LIN.replace("|mb|2N", "|\nmb|2N"),
        f"https://www.bridgebase.com/tools/handviewer.html?bbo=y&lin={quote(LIN)}",
        f"https://www.bridgebase.com/tools/handviewer.html?lin={LIN}",
        "https://www.bridgebase.com/tools/handviewer.html?b=7&sn=Us%20One"
        f"&s={suited(SOUTH).lower()}&w={suited(WEST)}&n={suited(NORTH)}&a=1s(5%2B%20spades)p2n!ppp",
    ],
)
def test_lin_and_the_hand_viewers_addresses(read, source):
    [board] = read(source)
    assert (board.number, board.dealer, board.vulnerable) == ("7", "S", "NSEW")
    assert (calls(board).replace("1S!", "1S"), board.calls[0].note) == (
        "1S P 2N! P P P",
        "5+ spades",
    )
    assert (str(board.hands["E"]), board.players["S"]) == (EAST, "Us One")
    if source.startswith("http"):
        assert [each.hands for each in read_boards(source)] == [board.hands]


def test_a_match_gives_each_room_its_players(read):
    rooms = "".join(
        f"qx|{room}|st||md|1{HANDS}|sv|o|mb|1S|nt|well | bid|pg||\n" for room in ("o1", "c1", "o2")
    )
    boards = read(f"vg|Final|\npn|a,b,c,d,e,f,g,h|pg||\n{rooms}")
    assert [(each.number, each.players["S"], each.where.line) for each in boards] == [
        ("1", "a", 3), ("1", "e", 4), ("2", "a", 5),
    ]  # fmt: skip
    assert [each.players["S"] for each in read(f"{LIN}\n{LIN.replace('Us One', 'b')}")] == [
        "Us One",
        "b",
    ]


@pytest.mark.parametrize("writer", [pbn, lin])
def test_we_read_endplays_files(read, writer):
    auction = [Bid(each) for each in ("1S", "2H", "X", "XX", "P", "P", "P")]
    auction[2].alertable, auction[2].announcement = True, "negative"
    deal = Deal(f"S:{SOUTH} {WEST} {NORTH} {EAST}")
    written = Board(deal, auction, [], 5, vul=Vul.ew, dealer=Player.south)
    boards = read(writer.dumps([written, written]))
    assert [(each.number, each.dealer, each.vulnerable) for each in boards] == [
        ("5", "S", "EW")
    ] * 2
    assert (calls(boards[1]), boards[1].calls[2].note) == ("1S 2H X! XX P P P", "negative")
    assert str(boards[1].hands["W"]) == WEST


@pytest.mark.parametrize(
    ("damaged", "line", "message"),
    [
        (game("1S 1H"), 13, "West's 1♥ is not a legal call"),
        (game("1S 8Z"), 13, "cannot read the call '8Z'"),
        (game("1S").replace("J9.", "A9."), 11, "two hands hold the ♠A"),
        (
            game("1S").replace("J9.", "9."),
            11,
            "West: '9.AQJ982.T4.KQ5' is not a hand: it has 12 cards, not 13",
        ),
        (game("1S").replace('A876"]', "A8"), 11, "this tag is not complete"),
        (game("1S").replace("None", "Some"), 10, "cannot read the vulnerability 'some'"),
    ],
)
def test_a_damaged_board_is_reported_and_the_others_are_read(read, damaged, line, message):
    first, problem, last = read(game("1S AP") + damaged + game("AP", 3))
    assert (first.number, last.number) == ("1", "3")
    assert (problem.line, problem.message) == (line, f"a board is left out: {message}")


@pytest.mark.parametrize("sample", [game("1S =1= AP", more='[Note "1:a"]\n') * 2, LIN + LIN])
def test_any_damage_gives_only_diagnostics(read, sample):
    chance, kinds = random.Random(1), set()
    for _ in range(300):
        text = list(sample)
        for _ in range(chance.randint(1, 4)):
            text[chance.randrange(len(text))] = chance.choice(["", *'[]{}"|,.:\n =!#-1SxX²'])
        try:
            kinds |= {isinstance(each, Diagnostic) for each in read("".join(text))}
        except bidtree.BuildError as failure:
            assert "no board was found" in str(failure)
    assert kinds == {True, False}


BOARDS = (
    game("1S P 2NT AP")
    + game("1S P 2C P P P", 2)
    + game("P P 1S P 2C", 3, "N")
    + game("1S 2H X P 4S AP", 4)
    + game("1S P 3D AP", 5) * 2
    + game("AP", 6)
)


def test_it_says_which_calls_broke_their_promise_and_how(review):
    status, out, _ = review(BOARDS, "--side", "ns")
    assert status == 0
    assert [line.strip() for line in out.splitlines() if line.startswith(("  !", "  ?"))] == [
        "! North: 2NT shows 11-12 HCP; you held 8",
        "! North: 2♣ shows 10+ HCP, 4+♣; you held 8 HCP, 3 clubs",
        "! South: Pass drops partner in a forcing auction",
        "! North: X shows at most 2♥; you held 3 hearts",
        "? The auction left the notes at 1♠-(2♥)-X-4♠",
        *["? The auction left the notes at 1♠-3♦"] * 2,
    ]
    assert "  N X       takeout, at most 2♥ [general rule]" in out
    assert "The auction is unfinished." in out and "Passed out." in out
    assert "7 boards: 4 calls broke their promises, and 3 auctions left the notes." in out


def test_its_last_lines_can_be_pasted_into_the_system(review, tmp_path):
    lines = review(BOARDS)[1].splitlines()[-2:]
    assert lines[0] == 'bid("1S-3D", "")  # 2 times, as with ♠1084 ♥1073 ♦AK98 ♣J42'
    pasted = core.compiled(tmp_path, NOTES + "\n".join(lines).replace('""', '"new"'), "more.py")
    assert pasted.find("1S-(2H)-X-4S").meaning == "new"


def test_a_player_picks_the_side_and_the_boards(review):
    text = game("1S P 2NT AP", more='[West "Me"]\n') + game("AP", 2, more='[North "Other"]\n')
    _, out, err = review(text, "--player", "me")
    assert "S (1♠)" in out and "1 board: 0 calls broke" in out
    assert err == "note: me did not play 1 board\n"
    assert review(text, "--player", "Nobody")[::2] == (
        2, "bidtree: error: Nobody played none of these boards; they name Me, Other\n",
    )  # fmt: skip


def test_part_of_a_name_will_do_unless_two_players_share_it(review):
    text = game("1S P 2NT AP", more='[West "Ann Lee"]\n[North "Lee, Bob"]\n')
    assert "S (1♠)" in review(text, "--player", "ann")[1]
    assert review(text, "--player", "lee")[0] == 2


def test_past_the_notes_a_call_is_judged_unless_it_counts_on_partner(review):
    assert "1 call broke" in review(game("1S P 1N 2C X AP"))[1]
    out = review(game("1S P 2H P 3H AP"))[1]
    assert "a raise [general rule]" in out
    assert "0 calls broke" in out


def test_names_and_notes_stay_text_in_the_page(review, tmp_path, new_page):
    hostile = "<img src=x onerror=alert(1)>*a*\x1b[2J"
    text = BOARDS + game(f'1S =1= AP\n[Note "1:{hostile}"]', hostile, more=f'[South "{hostile}"]\n')
    assert "\x1b" not in review(text)[1]
    out = tmp_path / "review.html"
    assert review(text, "-o", str(out))[0] == 0
    page = new_page(viewport={"width": 360, "height": 740})
    page.goto(out.as_uri())
    assert page.locator("main img, main em").count() == 0
    assert page.locator("main").text_content().count("<img src=x onerror=alert(1)>*a*") == 3
    assert page.locator(".finding").first.inner_text() == "North: 2NT shows 11-12 HCP; you held 8."
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    faults = Axe().run(page).response["violations"]
    assert [each["id"] for each in faults if each["impact"] in ("serious", "critical")] == []
    assert review(BOARDS, "-o", str(out))[0] == 0


VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
EXPLAINED = LIN.replace("5+ spades", "5+ spades & 12")


@pytest.mark.parametrize(
    "text",
    [
        f"{VIEWER}lin={EXPLAINED}",
        f"{VIEWER}lin={quote(quote(EXPLAINED))}",
        f"<{VIEWER}bbo=y&amp;lin={quote(EXPLAINED)}>",
        f"https://example.com/url?q={quote(f'{VIEWER}lin={quote(EXPLAINED)}', safe='')}&sa=D",
        f"Look at this:\n{VIEWER}lin={quote(EXPLAINED)}\nSent from https://example.com today",
        f"""<a href="{VIEWER}myhand=M-1" onclick="hv_popuplin('{quote(EXPLAINED)}');">Movie</a>""",
        EXPLAINED.replace("mb|2N!|", "mb|3S|mb|p|ub|2|mb|2N!|") + "mb|p|",
    ],
)
def test_a_board_is_whole_however_it_was_passed_on(read, text):
    [board] = read(text)
    assert (calls(board), board.calls[0].note) == ("1S P 2N! P P P", "5+ spades & 12")
    assert board.players["S"] == "Us One"


def test_no_board_takes_the_fields_of_its_neighbour(read):
    boards = read(f"ah|Board 1|sv|o|md|1{HANDS}|mb|1S|ah|Board 2|sv|n|md|1{HANDS}|mb|1N|")
    assert [(x.number, x.vulnerable, calls(x)) for x in boards] == [
        ("1", "", "1S"),
        ("2", "NS", "1N"),
    ]
    no_deal, board = read(f"qx|o1|mb|1S|mb|p|qx|o2|md|1{HANDS}|mb|2C|")
    assert ("no deal" in no_deal.message, calls(board)) == (True, "2C")
    games = "".join(f'[South "{name}"]\n{game("1S AP").strip()}\n' for name in "ab")
    assert [board.players["S"] for board in read(games)] == ["a", "b"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\n\n"),
        ("[Auction", "\n[Auction"),
        ("AP", "All Pass"),
        ("AP", "Pass Pass Pass Pass"),
        ('"S"', '"South"'),
        ('Auction "S"', 'Auction ""'),
        ('"NS"', '"N-S"'),
        ("[Note", '[Contract "1S"]\n[Note'),
    ],
)
def test_pbn_that_strays_from_the_standard(read, old, new):
    text = game('1S =1= AP\n[Note "1:five"]').replace("None", "NS")
    boards = read(2 * text.replace(old, new))
    found = [(x.dealer, x.vulnerable, calls(x), x.calls[0].note, len(x.hands)) for x in boards]
    assert found == 2 * [("S", "NS", "1S! P P P", "five", 4)]
