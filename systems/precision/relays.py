"""One scheme for every positive response: opener asks for the shape, and then for the strength."""

from functools import partial

from bidtree import anywhere, bid, convention, note, prefer, system_on, when

answer = partial(bid, artificial=True, alert=True)


def explain() -> None:
    note("""
        After a positive response, opener's cheapest bid is a relay, and responder answers in steps.
        The first relay asks for shape, and a second for strength. Any other bid by opener is
        natural, and ends the relays. If they double the first relay, pass and redouble are the
        first two steps. If they bid, so do we: naturally.

        | Step | After a suit | After 1NT | After 2♥ | Second relay |
        |---|---|---|---|---|
        | 1 | the lowest side suit | no major | short ♣ | 8-10 |
        | 2 | the middle one | hearts | short ♦ | 11-13 |
        | 3 | the highest | spades | short ♥ | 14-16 |
        | 4 | one suit | both majors | short ♠ | 17+ |
        | 5 | 5332, with a major | | | |
    """)


@convention("Relays")
def relay(response: str, *shapes: str) -> None:
    with bid("+1", "relay, asks for shape", artificial=True, alert=True, shows="16+"):
        for step, shape in enumerate(shapes, 1):
            with answer(f"+{step}", shape):
                ask_for_strength()
    with bid("+1 (X)"):
        system_on(f"1C-{response}-+1", steps=("P", "XX"))


def ask_for_strength() -> None:
    with bid("+1", "relay, asks for strength", artificial=True, alert=True, shows="16+"):
        answer("+1", "8-10 HCP")
        answer("+2", "11-13 HCP")
        with when(passed=False):
            answer("+3", "14-16 HCP")
            answer("+4", "17+ HCP")
        place_the_contract()


def place_the_contract() -> None:
    with anywhere("2x/2N/3x/3N/4x"):
        bid("3M", "sets trumps, slam interest", agrees="M", shows="together 8+M, together 29+")
        bid("4m", "sets trumps, slam interest", agrees="m", shows="together 8+m, together 30+")
        bid("4M", "to play", agrees="M", shows="(together 8+M or 6+M), together 0-31")
        bid("6M", "to play", agrees="M", shows="(together 8+M or 6+M), together 32+")
        bid("3N", "to play", shows="together 0-32")
        bid("6N", "to play", shows="together 33+")
        prefer("3M", "6M", "4M", "6N", "4m")
    with anywhere("4m"):
        bid("4N", "to play", shows="together 0-32", forcing=False)
