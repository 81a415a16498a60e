"""Enquiries opposite a weak two, and conventional openings."""

from bidtree import MAJORS, MINORS, SUITS, Strain, bid, convention
from bidtree.conventions._arguments import our_suit
from bidtree.conventions._ladder import at, is_below, suits_but

WEAK_TWOS = SUITS[1:]


@convention("Feature ask")
def feature_ask(opened: Strain) -> None:
    """2NT asks a weak two for a side ace or king, to be shown only with a maximum.

    For example:

        with bid("2H", "5-11, 6♥, weak two"):
            feature_ask(HEARTS)
    """
    our_suit("opened", opened, WEAK_TWOS)
    answers = {
        at(3, suit): f"maximum, the ace or king of {suit.plural}" for suit in suits_but(opened)
    }
    answers |= {at(3, opened): "minimum", "3N": "maximum, no side ace or king"}
    with bid("2N", "game interest, asks for a feature, forcing"):
        _answer_weak_two(opened, answers, alert=False)


@convention("Ogust")
def ogust(opened: Strain) -> None:
    """2NT asks a weak two about its strength and its suit. Named for Harold Ogust.

    For example:

        with bid("2S", "5-11, 6♠, weak two"):
            ogust(SPADES)
    """
    our_suit("opened", opened, WEAK_TWOS)
    answers = {
        "3C": "minimum, poor suit",
        "3D": "minimum, good suit",
        "3H": "maximum, poor suit",
        "3S": "maximum, good suit",
        "3N": f"a solid suit, headed by {opened}AKQ",
    }
    good = "A good suit has two of the top three honours."
    with bid("2N", "Ogust, asks about strength and suit quality, forcing", note=good):
        _answer_weak_two(opened, answers, alert=True)


def _answer_weak_two(opened: Strain, answers: dict[str, str], alert: bool) -> None:
    partscore = at(3, opened)
    for answer, shown in answers.items():
        with bid(answer, shown, alert=alert):
            if is_below(answer, partscore):
                bid(partscore, "to play")
            elif answer in (partscore, "3N"):
                bid("P", "to play")
            bid("3N", "to play", if_legal=True)
            if opened in MAJORS:
                bid(f"4{opened}", "to play")


@convention("Flannery")
def flannery(*, strength: str = "11-15") -> None:
    """2♦ opens five hearts and four spades, too weak to reverse. By William Flannery.

    For example:

        flannery()
    """
    with bid("2D", f"{strength}, 4♠ and 5♥", alert=True):
        bid("P", "weak, long diamonds")
        bid("2M", "to play")
        with bid("2N", "asks for shape, forcing", alert=True):
            for call, shown in (
                ("3C", "4=5=1=3: three clubs"),
                ("3D", "4=5=3=1: three diamonds"),
                ("3H", "4=5=2=2, minimum"),
                ("3S", "4=5=2=2, maximum, honours in the majors"),
                ("3N", "4=5=2=2, maximum, honours in the minors"),
                ("4C", "4=5=0=4: four clubs"),
                ("4D", "4=5=4=0: four diamonds"),
            ):
                bid(call, shown, alert=True)
        bid("3M", "a fit, invitational")
        bid("3N", "to play")
        for minor in MINORS:
            major = minor.paired
            with bid(f"4{minor}", f"transfer to 4{major}", alert=True):
                bid(f"4{major}", "completes the transfer")
        bid("4M", "to play")


@convention("Gambling 3NT")
def gambling_3nt() -> None:
    """3NT opens a solid minor with little outside.

    For example:

        gambling_3nt()
    """
    with bid("3N", "a solid minor of 7+ cards, no side ace or king", alert=True):
        bid("P", "the other suits stopped, to play")
        for level in (4, 5, 6):
            with bid(f"{level}C", "pass or correct", alert=True):
                bid("P", "clubs")
                bid(f"{level}D", "diamonds")
        with bid("4D", "asks for a singleton or void", alert=True):
            bid("4M", "singleton or void in M", alert=True)
            bid("4N", "no singleton or void", alert=True)
            bid("5m", "long m, singleton or void in om", alert=True)
        bid("4M", "to play")


@convention("Namyats")
def namyats() -> None:
    """4♣ and 4♦ open a strong 4♥ and 4♠, which leaves those bids weak. By Victor Mitchell.

    For example:

        namyats()
        bid("4M", "7+M, preemptive, weaker than the transfer")
    """
    for minor in MINORS:
        major = minor.paired
        meaning = f"a strong suit of 7+{major}, 8 to 9 playing tricks"
        with bid(f"4{minor}", meaning, announce=major.plural):
            with bid("+1", f"asks opener to bid 4{major}; may have slam interest", alert=True):
                bid(f"4{major}", "as asked")
            bid(f"4{major}", "to play")
