"""Doubles, overcalls and defences to 1NT."""

from functools import partial

from bidtree.cards.model.macro import Also, Macro

_doubles = partial(Macro, group="Competition / doubles")
NEGATIVE_DOUBLES = _doubles(
    "Negative doubles",
    about="Responder's double of an overcall is for takeout, through 3♠.",
    overcall_double="negative",
    negative_thru=Also("3S"),
)
RESPONSIVE_DOUBLES = _doubles(
    "Responsive doubles",
    about="When they bid and raise a suit around partner's action, double is takeout, through 3♠.",
    responsive_double=True,
    responsive_thru=Also("3S"),
)
SUPPORT_DOUBLES = _doubles(
    "Support doubles",
    about="Opener's double or redouble shows three of responder's suit, through 2♥.",
    support_double=True,
    support_thru=Also("2H"),
    support_redouble=True,
)
MAXIMAL_DOUBLES = _doubles(
    "Maximal doubles",
    about="A double invites game when their bid leaves no room for another try.",
    maximal_double=True,
)
JORDAN_2NT = _doubles(
    "Jordan 2NT",
    about="Over a takeout double 2NT is a limit raise or better, so redouble suggests no fit.",
    vs_double_major_2nt="limit+",
    vs_double_minor_2nt="limit+",
    vs_double_redouble="10+",
)
LEBENSOHL_OVER_WEAK_TWOS = _doubles(
    "Lebensohl over weak twos",
    about="After partner doubles a weak two, 2NT asks for 3♣, usually with a poor hand.",
    vs_preempt_double="takeout",
    vs_preempt_lebensohl=True,
)

_overcalls = partial(Macro, group="Competition / overcalls")
MICHAELS = _overcalls(
    "Michaels",
    about="A cuebid shows both majors, or the other major and a minor; 2NT the two lowest suits.",
    cuebid_minor="michaels",
    cuebid_major="michaels",
    jump_2nt="two lowest",
)
UNUSUAL_2NT = _overcalls(
    "Unusual 2NT",
    about="A jump to 2NT shows the two lowest unbid suits.",
    clears=["jump_2nt_conventional", "jump_2nt_note"],
    jump_2nt="two lowest",
)
WEAK_JUMP_OVERCALLS = _overcalls(
    "Weak jump overcalls", about="A jump overcall is a preempt.", jump_overcall="weak"
)


def _defence(name: str, about: str, meanings: str, minors: bool = False) -> Macro:
    double, clubs, diamonds, hearts, spades = meanings.split(" | ")
    return Macro(
        name,
        group="Competition / against 1NT",
        about=about,
        clears=["vs_nt_2n", "vs_nt_other=2NT minors"],
        vs_nt_double=double,
        vs_nt_2c=clubs,
        vs_nt_2d=diamonds,
        vs_nt_2h=hearts,
        vs_nt_2s=spades,
        vs_nt_2n=Also("minors" if minors else False),
    )


NATURAL_VS_1NT = _defence(
    "Natural",
    "Overcalls show the suit bid, and double is for penalty.",
    "penalty | natural | natural | natural | natural",
)
LANDY = _defence(
    "Landy",
    "2♣ shows both majors, and the rest is natural.",
    "penalty | majors | natural | natural | natural",
)
CAPPELLETTI = _defence(
    "Cappelletti",
    "2♣ is any one suit, 2♦ the majors, and a major that suit and a minor.",
    "penalty | one suit | majors | ♥ + minor | ♠ + minor",
    minors=True,
)
DONT = _defence(
    "DONT",
    "Double is any one suit; an overcall shows that suit and a higher one.",
    "one suit | ♣ + higher | ♦ + major | majors | natural",
)
MECKWELL = _defence(
    "Meckwell",
    "Double is one minor or both majors; a minor shows that suit and a major.",
    "one minor or majors | ♣ + major | ♦ + major | natural | natural",
    minors=True,
)
WOOLSEY = _defence(
    "Woolsey",
    "Double is a four-card major with a longer minor, 2♣ the majors, 2♦ one major.",
    "4 major, 5+ minor | majors | one major | 5♥ + minor | 5♠ + minor",
    minors=True,
)
