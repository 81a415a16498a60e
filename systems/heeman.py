"""Heeman. Four auctions end in the same set of rebids, so that set is one function."""

from bidtree import (
    HEARTS,
    MAJORS,
    MINORS,
    SPADES,
    SUITS,
    Strain,
    bid,
    note,
    prefer,
    section,
    system,
    term,
)


def ending(major: Strain, *, slow: bool) -> None:
    """Responder's rebids, having shown `major` through 2♣ (slow) or by a direct transfer."""
    length = f"5{major}" if slow else f"4{major}"
    flat = f"a {'five' if slow else 'four'}-card {major} suit"
    side = "4+" if slow else "5+"
    long_suit = f"a {'good' if slow else 'poor'} suit of 6+{major}"

    bid("2N", f"{flat}, invites 3NT or 4{major}", alert=True)
    bid("3m", f"{length} and {side}m, invitational", alert=True)
    for call in MAJORS:
        bid(f"3{call}", f"{length} and {side}{call.paired}, GF", alert=True)
    bid("3N", f"{flat}; opener passes or bids 4{major}", alert=True)
    bid("4m", f"{long_suit}, short in m, slam try", alert=True)
    bid(f"4{major}", f"{long_suit}, invites slam, NF")
    bid("4N", f"{flat}, invites 6NT or 6{major}, NF", alert=True)

    # Four of the other major asks for key cards, with two exceptions.
    if not slow and major == HEARTS:
        note("4♠ is unused here. We have no way to show long hearts with short spades.")
    elif not slow and major == SPADES:
        bid("4H", "6+♠ of any quality, short in ♥, slam try", alert=True)
    else:
        bid(f"4{major.other}", f"Roman key-card ask for {major}", alert=True)


def after_puppet() -> None:
    """1NT-2♣-2♦."""
    bid("P", "weak, 5+♦")
    with bid("2H", "transfer, 5+♠", announce="spades"):
        with bid("2S", "completes the transfer"):
            ending(SPADES, slow=True)
    with bid("2S", "both minors and at most invitational, or a slam try in one minor", alert=True):
        with bid("2N", "minimum"):
            bid("3C", "both minors; opener passes or bids 3♦", alert=True)
            long_minor()
        with bid("3m", "maximum, prefers m"):
            bid("P", "weak with both minors")
            long_minor()
    ending(HEARTS, slow=True)


def long_minor() -> None:
    for call in MAJORS:
        with bid(f"3{call}", f"6+{call.paired}, slam try", alert=True):
            with bid("3N", "a poor hand for slam"):
                bid(f"4{call.paired}", "sets trumps all the same")
    bid("3N", "to play")


def after_transfer(major: Strain) -> None:
    """1NT-2♦ and 1NT-2♥."""
    with bid(f"2{major}", "denies good four-card support"):
        bid("P", f"weak, 5+{major}")
        if major == HEARTS:
            with bid("2S", "4+♥ and 4+♠, invitational or better"):
                both_majors()
        ending(major, slow=False)

    support = f"good support with 4{major}"
    order = "Many pairs swap this and the jump in the major. We follow the source."
    bid("2N", f"minimum, {support}", alert=True, proposed=True, note=order)
    bid(f"3{major}", f"maximum, {support}", proposed=True)
    for suit in SUITS:
        if suit != major:
            bid(
                f"+{suit}",
                f"maximum, {support}, and Ax, Kx or xx in {suit}",
                alert=True,
                shows=f"maximum, 4{major}, 2{suit}",
            )


def both_majors() -> None:
    """1NT-2♦-2♥-2♠."""
    with bid("2N", "minimum, no four-card major"):
        bid("P", "4-4 in the majors, and only an invitation")
        major_lengths()
    with bid("3C", "any maximum, GF", alert=True):
        major_lengths()
    bid("3H", "minimum, 4♥, NF")
    bid("3S", "minimum, 4♠, NF", note="The source says maximum, but every maximum bids 3♣.")
    for major in MAJORS:
        bid(f"3{major}-4N", f"six-key-card ask for {major}", alert=True)


def major_lengths() -> None:
    for major, other_length in ((HEARTS, "4-5♠"), (SPADES, "4♥")):
        shows = f"5+{major} and {other_length}"
        with bid(
            f"3{major.below}", f"transfer: {shows}, invitational or better", announce=major.plural
        ):
            with bid(f"3{major}", "completes the transfer"):
                if major == HEARTS:
                    bid("3S", "5♥ and 5♠, forcing")
                bid("3N", "to play")
                bid("4m", f"6+{major}, a control in m, slam try")
                bid(f"4{major}", f"6+{major}, invites slam, NF")
                bid("4N", f"six-key-card ask for {major}", alert=True)
        bid(f"4{major}", f"6{major} and 4{major.other}, to play")
    bid("3S", "4=4=4=1, a mild slam try", alert=True)
    bid("3N", "4-4 in the majors; opener picks the game")


def after_range_ask() -> None:
    """1NT-2♠."""
    with bid("2N", "minimum"):
        bid("P", "balanced, and only an invitation")
        bid("3C", "6+♣, to play")
        slam_tries()
    with bid("3C", "maximum", alert=True):
        bid("P", "weak, 6+♣")
        bid("3N", "to play")
        slam_tries()


def slam_tries() -> None:
    with bid("3D", "CONFIT: a balanced slam try, asks for controls", alert=True):
        note("""
            Count two controls for an ace and one for a king. After the answer we look for a fit:
            bid suits up the line, and rebid one to show five cards. Opener goes up a level only
            to raise. When responder bids notrump, that is the contract.
        """)
        for step, controls in enumerate(("3-4", 5, 6, 7, 8), start=1):
            bid(f"+{step}", f"{controls} controls", alert=True)
    for call in MAJORS:
        bid(f"3{call}", f"both minors, longer {call.paired}, slam try", alert=True)


def after_long_major_invitation() -> None:
    """1NT-3♦."""
    with bid("3H", "declines if the suit is ♥; says nothing about ♠", alert=True):
        bid("P", "6+♥")
        bid("3S", "6+♠, invitational")
    with bid("3S", "accepts if the suit is ♥, declines if it is ♠", alert=True):
        bid("P", "6+♠")
        bid("4H", "6+♥")
    with bid("3N", "accepts in either major; responder chooses who declares", alert=True):
        for major in MAJORS:
            bid(f"4{major.paired}", f"transfer to 4{major}", announce=major.plural)
        bid("4M", "to play")
    bid("4C", "accepts in either major; responder transfers to it", alert=True)
    bid("4D", "accepts in either major; responder bids it", alert=True)


with system("Heeman", author="Wim Heemskerk") as heeman:
    note("""
        Responses to 1NT without Stayman: responder does the describing, and the defenders learn
        little about opener's hand. A major can be shown slowly, through 2♣, or at once.

        | Route | Length | With a minor | With 6+ cards |
        |---|---|---|---|
        | slow: [♥](#1N-2C-2D), [♠](#1N-2C-2D-2H-2S) | five | 5-4 or longer | a good suit |
        | fast: [♥](#1N-2D-2H), [♠](#1N-2H-2S) | four | the minor has 5+ | a poor suit |
    """)

    for words, means in {"weak": "0-7", "invitational": "8-9", "slam try": "15+"}.items():
        term(words, means)

    with bid("1N", "15-17 balanced", announce="15 to 17"):
        prefer("3C", "3M", "3D", "4D/4H", "4S", "2D", "2H", "2C", "2S", "3N", "4N")
        with bid(
            "2C",
            "puppet to 2♦: weak with ♦, invitational or better with a five-card major, both minors "
            "and at most invitational, or a slam try with a long minor or a good long major",
            alert=True,
            shows="weak, 5+♦, or 8+, 5 in a major, or 0-9, 5-5 in the minors, or slam try, "
            "(6+ in a minor or 6+ in a major)",
        ):
            with bid("2D", "forced", alert=True):
                after_puppet()

        for major in MAJORS:
            hands = f"weak with 5+{major}, a slam try with a poor suit of 6+{major}, or "
            hands += f"invitational or better with 4{major}"
            if major == HEARTS:
                hands += " or with both majors"
            poor = f"6+{major}, at most 1 of the top three in {major}"
            shows = f"weak, 5+{major}, or slam try, {poor}, or 8+, 4{major}"
            shows += ", or 8+, 4+♥, 4+♠" if major == HEARTS else ""
            with bid(f"2{major.below}", f"transfer: {hands}", announce=major.plural, shows=shows):
                after_transfer(major)

        with bid(
            "2S",
            "asks the range: a balanced invitation, weak with 6+♣, or a slam try that is balanced "
            "or has both minors",
            alert=True,
            shows="invitational, balanced, or weak, 6+♣, or slam try, (balanced or (4+♣, 4+♦))",
        ):
            after_range_ask()

        with bid("2N", "asks for a weak doubleton, Jx or worse", alert=True):
            for doubleton in SUITS:
                with bid(
                    f"3{doubleton}",
                    f"a doubleton {doubleton}, Jx or worse",
                    alert=True,
                    shows=f"2{doubleton}, 0 of the top three in {doubleton}",
                ):
                    for minor in MINORS:
                        force = "forcing" if minor == doubleton else "invitational"
                        bid(f"4{minor}", f"natural, {force}")
                    bid("4N", "invites 6NT, NF")
            bid("3N", "no weak doubleton")

        with bid("3C", "puppet to 3♦: a slam try with 4441", alert=True):
            with bid("3D", "forced", alert=True):
                bid("3H", "4=1=4=4, slam try", alert=True)
                bid("3S", "1=4=4=4, slam try", alert=True)
                bid("3N", "4=4=1=4, invites slam, NF", alert=True)
                bid(
                    "4C",
                    "4=4=4=1, a strong slam try",
                    alert=True,
                    note="A mild try [shows both majors first](#1N-2D-2H-2S).",
                )

        with bid("3D", "invitational with 6+ cards in either major, forcing", alert=True):
            after_long_major_invitation()

        with bid("3M", "a singleton M, 3oM, and 5-4 or 4-5 in the minors; GF", alert=True):
            bid("3N", "to play")
            bid("4m", "4+m, NF")
            bid("4M", "asks for the longer minor, GF", alert=True)
            bid("4oM", "to play")

        bid("3N", "to play", shows="10-14")
        with bid("4C", "Gerber, with 1430 answers"):
            for step, aces in enumerate(("1 or 4", "0 or 3", "2"), start=1):
                bid(f"+{step}", f"{aces} aces")
        for major in MAJORS:
            bid(
                f"4{major.below}",
                f"transfer to 4{major}, 6+{major}",
                announce=major.plural,
                shows="and 10-14",
            )
        bid("4S", "5♦ and 5♣; opener picks the game", alert=True, shows="and 10-14")
        bid("4N", "invites 6NT, NF", shows="16-17 balanced")
        bid("5m", "to play")

    bid("<other openings>", "as your system has them")

    with section("About these notes"):
        note("""
            | Term | Meaning |
            |---|---|
            | weak | about 0-7 high-card points |
            | invitational | 8-9 |
            | GF | 10+, forcing to game |
            | slam try | about 15+, forcing to game |
            | NF | not forcing |
            | 4=4=1=4 | ♠, ♥, ♦ and ♣ in that order |
            | six key cards | the four aces and, we presume, the kings of both majors |
            | proposed | unconfirmed, so agree it before you play it |

            Heeman is Wim Heemskerk's invention. This version follows George Leung's adaptation in
            *Bidding System As Code*. The point ranges, and some plain passes and sign-offs, are
            common practice that we have added.

            Alerts and announcements are the ACBL's. Announce a transfer by its suit, and explain
            if asked that it may have only four cards. An alert above 3NT, from opener's second call
            on, is delayed until the auction ends.
        """)
