from bidtree import CLUBS, DIAMONDS, HEARTS, MAJORS, SPADES, Strain, bid, change, prefer, when

SHAPES = "balanced, any 4441, 6322 with a minor, or 5422 unless both majors"
HANDS = (
    "(balanced or 4441 or 6322 or 5422), no 6+♥, no 6+♠, (at most 3♥ or at most 3♠ or 4432 or 4441)"
)


def opening() -> None:
    with bid("1N", f"12-14: {SHAPES}", announce="12 to 14", shows=f"12-14, {HANDS}"):
        with bid(
            "2C",
            "Stayman, as a rule invitational or better",
            shows="together 23+, 4+ in a major, or together 23-24, balanced, or 5+♠, 4+♥",
        ):
            stayman()
        with bid(
            "2D",
            "transfer: 5+♥, an invitation with 4♥ and a longer minor, or GF with either "
            "five-card major",
            announce="hearts",
            alert=True,
            shows="5+♥, or 4♥, 5+ in a minor, together 23-24, or 5♠, together 25+, unbalanced",
            note="Alert as well as announce, since a game force may have spades and no hearts.",
        ):
            transfer_to_hearts()
        with bid(
            "2H",
            "transfer: 5+♠, or an invitation with 4♠ and a longer suit",
            announce="spades",
            shows="5+♠, or 4♠, (5+♥ or 5+ in a minor), together 23-24",
        ):
            transfer_to_spades()
        two_suiters()

        with bid("3C", "asks for a five-card major or 5422, GF", alert=True, proposed=True):
            bid("3D", "denies a five-card minor with a four-card major", alert=True)
            bid("3H", "5♣ and a four-card major", alert=True)
            bid("3S", "5♦ and a four-card major", alert=True, proposed=True)
        bid("3M", "short in M, 5-4 or longer in the minors, GF", alert=True)
        bid("3N", "to play", shows="together 25-32")
        for major in MAJORS:
            bid(
                f"4{major.paired}",
                f"transfer to 4{major}",
                announce=major.plural,
                shows=f"6+{major}, together 24+",
            )
        prefer("4m", "3M", "2H", "2D", "2C", "3N")

    with when(we_vul=False):
        change("1N", f"11-14: {SHAPES}", announce="11 to 14", shows=f"11-14, {HANDS}")


def stayman() -> None:
    with bid("2D", "no four-card major"):
        bid("2H", "puppet to 2♠: weak with 5+♠ and 4+♥, or one of several GF hands", alert=True)
        bid("2S", "relay, GF", alert=True, proposed=True)
        bid("2N", "invitational")
        for suit in (CLUBS, HEARTS):
            bid(f"3{suit}", f"5+{suit}, GF")
        for suit in (DIAMONDS, SPADES):
            bid(f"3{suit}", f"5+{suit}, GF", proposed=True)

    with bid("2H", "4+♥"):
        with bid("2S", "relay, invitational or better", alert=True):
            bid("2N", "minimum, at most 3♠, NF")
            bid("3m", "maximum, 4+m")
            bid("3H", "maximum, 5♥ or 3=4=3=3")
            bid("3S", "minimum, 4♠")
            bid("3N", "maximum, 4♠", alert=True)
        bid("2N", "invitational, no four-card major", alert=True)
        raises(HEARTS)

    with bid("2S", "4+♠, at most 3♥"):
        bid("2N", "invitational")
        with bid("3C", "relay, GF", alert=True):
            bid("3D", "4+♦")
            bid("3H", "4=3=3=3", alert=True)
            bid("3S", "5♠332")
            bid("3N", "4+♣", alert=True, proposed=True)
        bid("3H", "6+♥, slam try")
        raises(SPADES)


def raises(major: Strain) -> None:
    bid(f"3{major}", f"4{major}, invitational")
    bid("4m", f"slam try with a {major} fit; the cheapest control is in m", alert=True)


def transfer_to_hearts() -> None:
    with bid("2H", "the usual answer"):
        natural_rebids(HEARTS)
        with bid("2S", "puppet to 2NT: either five-card major, GF", alert=True):
            with bid("2N", "forced", alert=True):
                bid("3m", "4m, and 5-3 or 3-5 in the majors", alert=True)
                bid("3H", "5=4=2=2", alert=True, proposed=True)
                bid("3S", "5♠ and 1♥, with 4-3 in the minors", alert=True)
                bid("3N", "5♥ and 1♠, with 4-3 in the minors", alert=True)
        bid("3S", "5+♥ and 5+♠, slam try")
        bid("4m", "5+♥ and 5+m, slam try")
    bid("3H", "a minimum with 4♥, or a maximum 3=4=3=3")


def transfer_to_spades() -> None:
    with bid("2S", "the usual answer"):
        natural_rebids(SPADES)
        bid("3H", "4♠ and 5+♥, invitational", alert=True)
        bid("4m", "5♠ and 5m, slam try")
        bid("4H", "5♠ and 5♥; opener picks the game")
    for call, suit in {"2N": CLUBS, "3C": DIAMONDS, "3D": HEARTS}.items():
        with bid(call, f"4♠ and a useful doubleton in {suit}", alert=True):
            bid("3H", "transfers again", announce="spades")


def natural_rebids(major: Strain) -> None:
    bid("2N", f"5{major}, invitational")
    bid("3m", f"4{major} and 5+m, invitational", alert=True)
    bid(f"3{major}", f"6+{major}, invitational")
    bid("3N", f"5{major}; opener picks the game")


def two_suiters() -> None:
    moved = "The source, unsure here, repeats a hand that starts with 2NT. This one had no bid."
    with bid("2S", "puppet to 2NT: one of several 5-5 hands", alert=True):
        with bid("2N", "forced", alert=True):
            bid("3C", "5♦ and 5♣, GF", alert=True, note=moved)
            bid("3D", "5♥ and 5♦, invitational", alert=True)
            bid("3H", "5♠ and 5♥, invitational", alert=True, note=moved)
            bid("3S", "5♠ and 5♣, invitational", alert=True, proposed=True)

    with bid(
        "2N",
        "puppet to 3♣: weak with a long minor, or invitational with 5♥5♣ or 5♠5♦",
        alert=True,
    ):
        with bid("3C", "forced", alert=True):
            bid("P", "long ♣")
            bid("3D", "long ♦, to play")
            for major in MAJORS:
                bid(f"3{major}", f"5{major} and 5{major.paired}, invitational", alert=True)
