"""Responder's second call after a one-level response, when opener has not jumped or reversed."""

from bidtree import HEARTS, MAJORS, MINORS, SPADES, SUITS, Strain, bid, change, prefer, remove, when
from bidtree.conventions import fourth_suit_forcing, help_suit_game_tries, new_minor_forcing

WEAK = "at most 10"
INVITES = "11-12"
GAME = "13+, together 0-32"


def unbid(*named: Strain) -> list[Strain]:
    return [suit for suit in SUITS if suit not in named]


def invite(call: str, meaning: str, game: str, shows: str = "") -> None:
    """An invitation, with the bid that accepts it."""
    with bid(call, f"{meaning}, invitational", shows=shows):
        bid(game, "accepts", shows="together 24-32")


def game_in(suit: Strain) -> str:
    return f"4{suit}" if suit in MAJORS else "3N"


def after_one_notrump(opened: Strain, major: Strain) -> None:
    weak, invites = "together 0-22", "together 23-24"
    bid("P", "no game in view", shows=weak)
    new_minor_forcing(opened, major)
    asks = f"2{opened.other}" if opened in MINORS else "2C"
    with when(passed=True):  # No slam try, and no game force.
        remove(f"{asks}-2{major}/2N-3{major}")
    if major == HEARTS:  # Opener would have bid spades.
        change(asks, shows="together 23+, 5+♥")
        remove(f"{asks}-2S")
    bid(f"2{major}", f"5+{major}, to play", shows=f"and {weak}, (6+{major} or unbalanced)")
    if opened < HEARTS < major:
        with bid("2H", "5+♠ and 4+♥, not forcing", shows=f"and {weak}"):
            bid("2S", "prefers spades", shows="♠ >= ♥")
    else:
        bid(f"2{opened}", "support, to play", shows=f"together 8+{opened}, {weak}, unbalanced")
    invite("2N", "no interest in a major", "3N", shows=invites)
    invite(f"3{major}", f"6+{major}", f"4{major}")
    if opened == HEARTS:
        invite("3H", "three hearts", "4H")
    with when(passed=False):
        bid("3N", "to play", shows="together 25-32")
        bid(f"4{major}", f"6+{major}, to play", shows="and together 25-29")
    hearts = ["3H", "2H"] if opened == HEARTS else ["2H"] if major == SPADES else []
    prefer("4M", f"3{major}", *hearts, f"2{major}", "2m", "2N", "3N", "P")


def after_a_raise(major: Strain, opened: Strain | None = None) -> None:
    bid("P", "no game in view", shows=WEAK)
    help_suit_game_tries(major)
    if opened == HEARTS:  # Opener has five, so this is support and not a plea for help.
        remove("3H")
        invite("3H", "11-12 points, three hearts", "4H")
    elif opened:  # Opener cannot be short there.
        helps = f"maximum, or together 22+, one of the top three in {opened}"
        change(f"+{opened}-4{major}", f"honours in {opened.plural}, or a maximum", shows=helps)
    invite(f"3{major}", f"11-12 points, 4+{major}", f"4{major}")
    bid(f"4{major}", "to play", shows="13+ points, together 0-30")
    prefer(f"4{major}", "P", *(["3H"] if opened == HEARTS else []), f"3{major}")


def after_a_repeat(opened: Strain, responded: Strain) -> None:
    bid("P", "no game in view", shows=WEAK)
    if responded > opened:
        meaning = f"6+{responded}, at most one {opened.name}, to play"
        bid(f"2{responded}", meaning, shows=f"and {WEAK}")
    new = unbid(opened, responded)
    invitations(opened, responded, support=2)
    with when(passed=False):
        for suit, fourth in (new, new[::-1]):
            meaning = f"values in {suit.plural}, game forcing"
            with bid(f"+{suit}", meaning, shows=f"13+, 3+{suit}, 5+{responded}"):
                bid(f"+{responded}", f"3+{responded}", agrees=responded)
                if opened < suit == HEARTS < responded:
                    bid("3H", "four hearts")
                bid("+N", f"a {fourth.name} stopper")
                bid(f"+{opened}", "nothing else to show")
                prefer(f"+{responded}")
        bid("3N", "to play", shows=GAME)
        bid("6N", "to play", shows="together 33+")
    prefer("4M", "3H/3S", *(f"+{suit}" for suit in new), "3N", "2N", "3m", "2M", "P")


def after_a_second_suit(
    opened: Strain, responded: Strain, second: Strain, opener_is_limited: bool = False
) -> None:
    [fourth] = unbid(opened, responded, second)
    at_the_one_level = second > responded

    def tries_again(trumps: Strain | None = None) -> None:
        if opener_is_limited:
            return
        call, game = (f"3{trumps}", f"4{trumps}") if trumps else ("2N", "3N")
        invite(call, "16-18", game)

    if at_the_one_level:
        with bid("1N", "6-10, not forcing", shows=WEAK):
            tries_again()
        with bid(f"2{second}", f"6-10, 4+{second}", shows=f"{WEAK}, 4+{second}"):
            tries_again(second)
        fit = f"together 7+{opened}"
        with bid(f"2{opened}", "6-10, preference", shows=f"{WEAK}, {fit}, unbalanced"):
            tries_again()
    else:
        bid("P", f"6-10, prefers {second.plural}", shows=f"{WEAK}, {second} > {opened}")
        meaning = "6-10, preference, may be a doubleton"
        with bid(f"2{opened}", meaning, shows=f"{WEAK}, {opened} >= {second}"):
            tries_again()
    bid(f"2{responded}", f"6-9, 6+{responded}, to play", shows=f"at most 9, 6+{responded}")
    invitations(opened, responded, support=3 if opened in MAJORS else 4)
    invite(f"3{second}", f"{INVITES}, 4+{second}", game_in(second))
    asks = "2S" if at_the_one_level and fourth == SPADES else f"+{fourth}"
    with when(passed=False):
        fourth_suit_forcing(opened, responded, second)
        change(asks, shows=f"13+, at most 3{second}" if second in MAJORS else "13+")
        if second in MAJORS:
            bid(f"4{second}", f"4+{second}, to play", shows=f"and {GAME}")
        no_fifth = f", at most 4{responded}" if responded in MAJORS else ""
        bid("3N", "to play", shows=f"{GAME}, a {fourth} stopper{no_fifth}")
    raises = [f"2{second}"] if at_the_one_level else []
    weak = [*raises, f"2{responded}", f"2{opened}", "1N" if at_the_one_level else "P"]
    prefer("4M", f"3{second}", f"3{opened}", f"3{responded}", "2N", *weak, "3N", asks)


def invitations(opened: Strain, responded: Strain, support: int) -> None:
    invite("2N", INVITES, "3N")
    invite(f"3{opened}", f"{INVITES}, {support}+{opened}", game_in(opened))
    invite(f"3{responded}", f"10-12, 6+{responded}", game_in(responded))
