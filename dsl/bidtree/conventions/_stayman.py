"""Asking a notrump bidder for a suit. Strength is in words, so these suit any notrump range."""

from bidtree import HEARTS, MAJORS, MINORS, SPADES, Strain, after, bid, convention
from bidtree.conventions._arguments import notrump_level


@convention("Stayman")
def stayman(*, over: str = "1N", garbage: bool = False, promises_major: bool = True) -> None:
    """The cheapest club bid asks for a four-card major. By George Rapée and, apart, Jack Marx.

    `over` is partner's bid: 1N, 2N or 3N. Two options apply over 1NT. With `garbage`, a weak hand
    may ask and then stop. Turn `promises_major` off if all invitations to 3NT start with 2♣.

        with bid("1N", "15-17 balanced"):
            stayman()
        with bid("2N", "20-21 balanced"):
            stayman(over="2N")
    """
    level = notrump_level(over, "1N", "2N", "3N") + 1
    meaning = "Stayman, asks for a four-card major"
    if level == 2 and garbage:
        meaning += "; may be weak"
    if level == 2 and not promises_major:
        meaning += "; need not hold one"
    with bid(f"{level}C", meaning):
        with bid(f"{level}D", "no four-card major"):
            if level == 2:
                _partscores_after_denial(garbage, promises_major)
            _games_after_denial(level)
        for major, shown in (
            (HEARTS, "4+♥, may have four spades"),
            (SPADES, "4+♠, not four hearts"),
        ):
            with bid(f"{level}{major}", shown):
                if level == 2:
                    _partscores_after_major(major, garbage, promises_major)
                _games_after_major(major, level)


def _partscores_after_denial(garbage: bool, promises_major: bool) -> None:
    if garbage:
        bid("P", "weak, 4+♦ and short clubs")
        with bid("2H", "weak, 4+♥ and 4+♠"):
            bid("P", "three hearts")
            bid("2S", "three spades, doubleton heart")
    else:
        bid("2H", "5♥ and 4♠, invitational")
    bid("2S", "5♠ and 4♥, invitational")
    if promises_major:
        bid("2N", "a four-card major, invitational")
    else:
        bid("2N", "invitational, need not have a four-card major", alert=True)


def _games_after_denial(level: int) -> None:
    if level == 4:
        bid("4M", "5+M and 4oM, to play")
        bid("4N", "to play")
        return
    # A pattern, so that Smolen's written calls take its place.
    with bid("3M", "5M and 4oM, game forcing"):
        bid("3N", "doubleton M")
        bid("4M", "three cards in M")
    bid("4M", "6M and 4oM, to play")
    bid("3N", "to play")
    _slam_tries(level)


def _partscores_after_major(major: Strain, garbage: bool, promises_major: bool) -> None:
    if garbage:
        bid("P", "weak")
    with bid(f"3{major}", f"4+{major}, invitational"):
        bid("P", "minimum")
        bid(f"4{major}", "maximum")
    if promises_major:
        with bid("2N", f"four {major.other.plural}, no fit, invitational"):
            bid("P", "minimum")
            bid("3N", "maximum")
            if major == HEARTS:
                bid("3S", "minimum, four spades")
                bid("4S", "maximum, four spades")
    elif major == HEARTS:
        bid("2S", "four spades, invitational")
        bid("2N", "no four-card major, invitational", alert=True)
    else:
        bid("2N", "invitational, need not have four hearts", alert=True)


def _games_after_major(major: Strain, level: int) -> None:
    if level == 4:
        bid("4S", "four spades, no heart fit, not forcing", if_legal=True)
        bid("4N", "no fit, to play")
        bid(f"6{major}", "to play")
        return
    with bid(
        "3N",
        f"four {major.other.plural}, no fit, "
        + ("choice of games" if major == HEARTS else "to play"),
    ):
        if major == HEARTS:
            bid("4S", "four spades")
    bid(f"4{major}", "to play")
    _slam_tries(level)


def _slam_tries(level: int) -> None:
    # A pattern, so that a call of your own can be written beside it.
    bid(f"{level + 1}m", "5+m, game forcing, slam interest")
    bid("4N", "invites 6NT, not forcing")


@convention("Smolen")
def smolen(*, over: str = "1N") -> None:
    """When Stayman finds no major, 5-4 bids the shorter, so that opener declares. By Mike Smolen.

    `over` is 1N or 2N. It replaces the natural 3♥ and 3♠ of `stayman`, which it needs beside it.

        with bid("1N", "15-17 balanced"):
            stayman()
            smolen()
    """
    level = notrump_level(over, "1N", "2N") + 1
    with after(f"{level}C-{level}D"):
        for long in MAJORS:
            with bid(f"3{long.other}", f"4{long.other} and 5+{long}, game forcing", alert=True):
                bid(f"3{long}", f"three {long.plural}, good hand for slam", if_legal=True)
                with bid("3N", f"doubleton {long.name}"):
                    with bid(
                        f"4{long.below}", f"transfer, six {long.plural}", announce=long.plural
                    ):
                        bid(f"4{long}", "completes the transfer")
                bid(f"4{long}", f"three {long.plural}")


@convention("Puppet Stayman")
def puppet_stayman(*, over: str = "1N") -> None:
    """3♣ asks for a five-card major, and finds 4-4 fits with opener as declarer.

    `over` is 1N, where it stands beside `stayman`, or 2N, where it is played instead.

        with bid("2N", "20-21 balanced"):
            puppet_stayman(over="2N")
    """
    notrump_level(over, "1N", "2N")
    with bid("3C", "puppet Stayman, asks for a four- or five-card major, game forcing"):
        with bid("3D", "a four-card major, no five-card major", alert=True):
            for held in MAJORS:
                with bid(
                    f"3{held.other}",
                    f"four {held.plural}, not four {held.other.plural}",
                    alert=True,
                ):
                    bid(f"3{held}", f"four {held.plural}, good hand for slam", if_legal=True)
                    bid("3N", f"not four {held.plural}")
                    bid(f"4{held}", f"four {held.plural}")
            bid("3N", "no four-card major, to play")
            for call, aim in (("4C", "slam interest"), ("4D", "choice of games")):
                with bid(call, f"4♥ and 4♠, {aim}", alert=True):
                    bid("4M", "four cards in M")
        for major in MAJORS:
            with bid(f"3{major}", f"five {major.plural}", alert=True):
                bid(f"+{major.other}", f"3+{major}, slam try", alert=True)
                bid("3N", "no fit, to play")
                bid(f"4{major}", "to play")
                bid("4N", "no fit, invites 6NT, not forcing")
        with bid("3N", "no four- or five-card major", alert=True):
            bid("4N", "invites 6NT, not forcing")


def two_way_stayman() -> None:
    """Over 1NT, without transfers: 2♣ asks with at most an invitation, and 2♦ forces to game.

    For example:

        with bid("1N", "12-14 balanced"):
            two_way_stayman()
            bid("2M", "5+M, to play")
    """
    _invitational_stayman()
    _forcing_stayman()


@convention("Stayman")
def _invitational_stayman() -> None:
    with bid("2C", "Stayman, asks for a four-card major; at most invitational"):
        with bid("2D", "no four-card major"):
            bid("2M", "five cards in M, invitational")
            bid("2N", "invitational")
        with bid("2H", "4+♥, may have four spades"):
            bid("2S", "4+♠, invitational")
            bid("2N", "no fit, invitational")
            bid("3H", "4+♥, invitational")
        with bid("2S", "4+♠, not four hearts"):
            bid("2N", "no fit, invitational")
            bid("3S", "4+♠, invitational")


@convention("Forcing Stayman")
def _forcing_stayman() -> None:
    with bid("2D", "artificial, asks for a four-card major, game forcing", alert=True):
        for call, shown in (
            ("2H", "4+♥, may have four spades"),
            ("2S", "4+♠, not four hearts"),
        ):
            with bid(call, shown):
                bid(f"3{call[1]}", "sets trumps, slam interest")
                bid("3N", "no fit, not forcing")
                bid(f"4{call[1]}", "to play")
        for calls, shown in (
            ("2N", "no four-card major or five-card minor"),
            ("3m", "5+m, no four-card major"),
        ):
            with bid(calls, shown):
                bid("3M", "5+M")
                bid("3N", "to play")


@convention("Minor-suit Stayman")
def minor_suit_stayman(*, over: str = "1N") -> None:
    """The cheapest spade bid shows both minors and asks for a four-card fit.

    `over` is 1N or 2N.

        with bid("1N", "15-17 balanced"):
            minor_suit_stayman()
    """
    level = notrump_level(over, "1N", "2N") + 1
    with bid(f"{level}S", "at least 5-4 in the minors, game forcing", alert=True):
        answers = {f"{level}N": "no four-card minor"}
        answers |= {f"{level + 1}{minor}": f"4+{minor}" for minor in MINORS}
        for call, shown in answers.items():
            with bid(call, shown):
                bid(f"{level + 1}M", "singleton or void in M", alert=True)
                bid("3N", "no singleton or void, not forcing", if_legal=True)
