"""Defences to their 1NT. Each writes the double and the two-level suit bids, so choose one."""

from bidtree import MAJORS, MINORS, bid, convention


@convention("Landy")
def landy() -> None:
    """2♣ shows both majors, and all else is natural. By Alvin Landy.

    For example:

        with bid("(1N)", "15-17"):
            landy()
    """
    _penalty_double()
    _majors_in_two_clubs()
    bid("2D", "5+♦, usually six")
    _natural_majors()


@convention("Cappelletti")
def cappelletti() -> None:
    """2♣ is any one suit, 2♦ both majors, and 2♥ or 2♠ that major with a minor.

    Named for Michael Cappelletti; also known as Hamilton, and as Pottage.

        with bid("(1N)", "15-17"):
            cappelletti()
    """
    _penalty_double()
    with bid("2C", "any one suit, usually of six cards", alert=True):
        bid("P", "6+♣")
        with bid("2D", "pass or correct", alert=True):
            bid("P", "diamonds")
            bid("2H", "hearts")
            bid("2S", "spades")
            bid("3C", "clubs")
        bid("2M", "a good 6+M, to play")
        bid("2N", "11-13 points, invites game")
    with bid("2D", "both majors, usually at least 5-4", alert=True):
        bid("P", "6+♦")
        _choose_a_major()
    _major_and_minor()
    _both_minors()


@convention("DONT")
def dont() -> None:
    """The double is any one suit, and a bid shows that suit and a higher one. By Marty Bergen.

    For example:

        with bid("(1N)", "15-17"):
            dont()
    """
    with bid("X", "any one suit, usually of six cards", alert=True):
        with bid("2C", "pass or correct", alert=True):
            bid("P", "clubs")
            bid("2D", "diamonds")
            bid("2H", "hearts")
            bid("2S", "spades, stronger than a direct 2♠")
    with bid("2C", "4+♣ and a higher suit, usually at least 5-4", alert=True):
        bid("P", "3+♣")
        with bid("2D", "pass or correct", alert=True):
            bid("P", "diamonds")
            bid("2H", "hearts")
            bid("2S", "spades")
    with bid("2D", "4+♦ and a major, usually at least 5-4", alert=True):
        bid("P", "3+♦")
        _find_the_major()
    with bid("2H", "both majors, usually at least 5-4", alert=True):
        bid("P", "prefers hearts")
        bid("2S", "prefers spades")
        bid("3M", "4+M, invitational")
    bid("2S", "6+♠, weaker than a double followed by 2♠")


@convention("Meckwell")
def meckwell() -> None:
    """The double is one minor or both majors, and 2♣ or 2♦ that minor with a major.

    By Jeff Meckstroth and Eric Rodwell.

        with bid("(1N)", "15-17"):
            meckwell()
    """
    with bid("X", "one long minor, or both majors", alert=True):
        with bid("2C", "pass or correct", alert=True):
            bid("P", "clubs")
            bid("2D", "diamonds")
            with bid("2H", "both majors", alert=True):
                bid("2S", "prefers spades")
    for minor in MINORS:
        with bid(f"2{minor}", f"4+{minor} and a major, usually at least 5-4", alert=True):
            bid("P", f"3+{minor}")
            _find_the_major()
    _natural_majors()
    _both_minors()


@convention("Woolsey")
def woolsey() -> None:
    """The double is a major with a longer minor, 2♣ both majors, and 2♦ one. By Kit Woolsey.

    For example:

        with bid("(1N)", "15-17"):
            woolsey()
    """
    with bid("X", "a four-card major and a longer minor", alert=True):
        with bid("2C", "pass or correct to the minor", alert=True):
            bid("P", "clubs")
            bid("2D", "diamonds")
        with bid("2D", "asks for the major", alert=True):
            bid("2M", "four cards in M")
        bid("2M", "a good 5+M, to play")
    _majors_in_two_clubs()
    with bid("2D", "one major, usually of six cards", alert=True):
        _find_the_major()
        with bid("2S", "pass or correct; invites game in hearts", alert=True):
            bid("P", "spades")
            bid("3H", "hearts, minimum")
            bid("4H", "hearts, maximum")
    _major_and_minor()
    _both_minors()


def _penalty_double() -> None:
    with bid("X", "penalty, at least as strong as the opener"):
        bid("P", "to defend")
        bid("2x", "very weak, 5+x, to play")


def _natural_majors() -> None:
    with bid("2M", "5+M, usually six"):
        bid("3M", "3+M, invitational")
        bid("4M", "to play")


def _majors_in_two_clubs() -> None:
    with bid("2C", "both majors, usually at least 5-4", alert=True):
        bid("P", "6+♣")
        with bid("2D", "asks for the longer major", alert=True):
            bid("2M", "the longer or better major")
        _choose_a_major()


def _choose_a_major() -> None:
    bid("2M", "preference, to play")
    bid("3M", "4+M, invitational")
    bid("4M", "to play")


def _find_the_major() -> None:
    with bid("2H", "pass or correct", alert=True):
        bid("P", "hearts")
        bid("2S", "spades")


def _major_and_minor() -> None:
    for major in MAJORS:
        with bid(f"2{major}", f"5+{major} and a minor of 4+ cards", alert=True):
            with bid("2N", "asks for the minor", alert=True):
                bid("3m", "4+m")
            bid(f"3{major}", f"3+{major}, invitational")
            bid(f"4{major}", "to play")


def _both_minors() -> None:
    with bid("2N", "5+♣ and 5+♦"):
        bid("3m", "preference, to play")
