"""Enquiries opposite a weak two, and conventional openings."""

from bidtree import HEARTS, MAJORS, MINORS, SPADES, SUITS, Strain, bid, convention, prefer
from bidtree.conventions._arguments import giving_way, our_suit
from bidtree.conventions._ladder import at, is_below, strain_of, suits_but
from bidtree.conventions._rows import (
    GAME,
    INVITING,
    WEAK,
    answer_invitation,
    artificial,
    choose_game,
)

WEAK_TWOS = SUITS[1:]
_GAME_INTEREST = "15+ HCP, or 15+ points, 2+ support"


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
    with artificial("2N", "game interest, asks for a feature, forcing", shows=_GAME_INTEREST):
        no_feature = ", ".join(f"0 of the top two in {suit}" for suit in suits_but(opened))
        shows = {
            at(3, suit): f"maximum, one of the top two in {suit}" for suit in suits_but(opened)
        }
        _answer_weak_two(opened, answers, shows | {"3N": f"maximum, {no_feature}"}, alert=False)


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
    top = f"of the top three in {opened}"
    shows = {
        "3C": f"minimum, at most 1 {top}",
        "3D": f"minimum, 2 {top}",
        "3H": f"maximum, at most 1 {top}",
        "3S": f"maximum, 2 {top}",
    }
    meaning = "Ogust, asks about strength and suit quality, forcing"
    with artificial("2N", meaning, note=good, shows=_GAME_INTEREST):
        _answer_weak_two(opened, answers, shows | {"3N": f"{opened}AKQ"}, alert=True)
        prefer("3N", "3D", "3S")


def _answer_weak_two(
    opened: Strain, answers: dict[str, str], shows: dict[str, str], alert: bool
) -> None:
    partscore = at(3, opened)
    for answer, shown in answers.items():
        can_pass = answer in (partscore, "3N")
        with bid(
            answer,
            shown,
            alert=alert,
            artificial=alert or not can_pass,
            forcing=not can_pass,
            shows=shows.get(answer, ""),
        ):
            # Past three of the suit there is no stopping.
            can_stop = is_below(answer, partscore) or answer == partscore
            game = "together 22+, " if can_stop else ""
            if is_below(answer, partscore):
                bid(partscore, "to play", shows="together 0-22")
            elif can_pass:
                bid("P", "to play", shows="together 0-22" if can_stop else "")
            misfit = f"at most 1{opened}" if opened in MAJORS else "any shape"
            bid("3N", "to play", if_legal=True, shows=game + misfit)
            if opened in MAJORS:
                bid(f"4{opened}", "to play", agrees=opened, shows=f"{game}2+{opened}")


@convention("Flannery")
def flannery(*, strength: str = "11-15") -> None:
    """2♦ opens five hearts and four spades, too weak to reverse. By William Flannery.

    For example:

        flannery()
    """
    with bid("2D", f"{strength}, 4♠ and 5♥", alert=True, artificial=True):
        bid("P", "weak, long diamonds", shows=f"{WEAK}, 6+♦")
        bid("2M", "to play", shows=f"{WEAK}, M >= oM")
        with bid("2N", "asks for shape, forcing", alert=True, shows="together 22+"):
            for call, shown in (
                ("3C", "4=5=1=3: three clubs"),
                ("3D", "4=5=3=1: three diamonds"),
                ("3H", "4=5=2=2, minimum"),
                ("3S", "4=5=2=2, maximum, honours in the majors"),
                ("3N", "4=5=2=2, maximum, honours in the minors"),
                ("4C", "4=5=0=4: four clubs"),
                ("4D", "4=5=4=0: four diamonds"),
            ):
                shows = shown.partition(":")[0].partition(", honours")[0]
                is_forcing = call not in ("3H", "3N")
                with bid(call, shown, alert=True, forcing=is_forcing, shows=shows):
                    minor = strain_of(call) if call[0] == "4" else None
                    choose_game(call, {SPADES: 4, HEARTS: 3}, minor)
        with bid("3M", "a fit, invitational", agrees="M", shows=f"{INVITING}, 3+M, M >= oM"):
            answer_invitation("4M")
        bid("3N", "to play", shows="together 25-30, at most 2♥, at most 3♠")
        for minor in MINORS:
            major = minor.paired
            meaning, shows = (
                f"transfer to 4{major}",
                f"{GAME}, {3 if major == HEARTS else 4}+{major}",
            )
            with artificial(f"4{minor}", meaning, announce=major.plural, agrees=major, shows=shows):
                bid(f"4{major}", "completes the transfer")
        bid("4M", "to play", agrees="M", shows="4+M, together 23-30")
        prefer("P", "3M", "4m", "3N", "2M")


@convention("Gambling 3NT")
def gambling_3nt() -> None:
    """3NT opens a solid minor with little outside.

    For example:

        gambling_3nt()
    """
    shows = "(7+♣, ♣AKQ, 1 ace, 1 king) or (7+♦, ♦AKQ, 1 ace, 1 king)"
    with bid("3N", "a solid minor of 7+ cards, no side ace or king", alert=True, shows=shows):
        bid("P", "the other suits stopped, to play", shows="both majors stopped")
        for level, shows in ((4, ""), (5, "3+♣, 3+♦"), (6, "6+ controls")):
            with bid(f"{level}C", "pass or correct", alert=True, shows=shows):
                bid("P", "clubs", shows="7+♣")
                bid(f"{level}D", "diamonds", shows="7+♦")
        with artificial("4D", "asks for a singleton or void", alert=True, shows="17+ HCP"):
            for call, meaning in (("4M", "singleton or void in M"), ("4N", "no singleton or void")):
                with artificial(call, meaning, alert=True), giving_way():
                    with bid("5C", "pass or correct", alert=True):
                        bid("5D", "diamonds", shows="7+♦")
            bid("5m", "long m, singleton or void in om", alert=True, artificial=False)
        bid("4M", "to play", shows="6+M, 12+ points")
        prefer("4M", "4D", "P", "6C", "5C")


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
        shows = f"7+{major}, two of the top three in {major}, 4-5 losers, at most 16 HCP"
        with artificial(f"4{minor}", meaning, announce=major.plural, agrees=major, shows=shows):
            meaning = f"asks opener to bid 4{major}; may have slam interest"
            with artificial("+1", meaning, alert=True):
                bid(f"4{major}", "as asked", shows="forced")
            bid(f"4{major}", "to play")


@convention("Multi")
def multi_2d(*, strength: str = "5-10", strong: str = "") -> None:
    """2♦ is a weak two in either major. From Terence Reese and Jeremy Flint.

    `strength` is the weak two's range. `strong`, such as `"20-21"`, adds a balanced hand in that
    range. The ACBL allows the Multi only in some events.

        multi_2d(strong="20-21")
    """
    big = f"{strong} balanced"
    meaning = f"Multi: {strength}, six cards in a major" + (f", or {big}" if strong else "")

    def show_strong_hand(call: str) -> None:
        if strong:
            bid(call, big)

    def weak_two(major: Strain) -> str:
        return f"{strength}, six {major.plural}"

    with bid("2D", meaning, artificial=True, alert=True, forcing=bool(strong) or None):
        if not strong:
            bid("P", "6+♦, to play", shows="at most 13, 6+♦, at most 1♥ or at most 1♠")
        with bid("2H", "pass or correct", alert=True):
            bid("P", weak_two(HEARTS))
            bid("2S", weak_two(SPADES))
            show_strong_hand("2N")
        shows = "12-15, 3+♥, at most 2♠"
        with bid("2S", "pass or correct; invites game in hearts", alert=True, shows=shows):
            bid("P", weak_two(SPADES))
            bid("3H", f"{weak_two(HEARTS)}, minimum", shows="and at most 7")
            bid("4H", f"{weak_two(HEARTS)}, maximum", shows="and 8+")
            show_strong_hand("2N")
        with artificial("2N", "asks for the suit and strength", alert=True, shows="15+ HCP"):
            for major in MAJORS:
                for call, half, shows in (
                    (at(3, major.paired), "maximum", "and 8+"),
                    (at(3, major), "minimum", "and at most 7"),
                ):
                    is_natural = half == "minimum"
                    with bid(
                        call,
                        f"{weak_two(major)}, {half}",
                        alert=True,
                        artificial=not is_natural,
                        forcing=False if is_natural else "game",
                        shows=shows,
                    ):
                        if is_natural:
                            bid("P", "to play", shows="at most 17")
                        extra = ", 18+" if is_natural else ""
                        bid(f"4{major}", "to play", agrees=major, shows=f"2+{major}{extra}")
                        bid("3N", "to play", shows=f"at most 1{major}{extra}")
            show_strong_hand("3N")
        for level, trumps in ((3, 3), (4, 4)):
            shows = f"at most 14, {trumps}+♥, {trumps}+♠"
            with bid(f"{level}H", "pass or correct, preemptive", alert=True, shows=shows):
                bid("P", weak_two(HEARTS))
                bid(f"{level}S", weak_two(SPADES))
                show_strong_hand(f"{level}N")
        prefer("2N", "4H", "3H", "2S", "P")
