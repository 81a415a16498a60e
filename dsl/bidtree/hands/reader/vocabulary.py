"""The words that the reader knows. Each has a kind, which the grammar uses, and a value.

Spellings are separated by commas. Case and hyphens do not matter, except in `CASED`.
"""

from typing import Any, NamedTuple

from bidtree.hands.context import (
    MAXIMUM,
    MINIMUM,
    NATURAL,
    OWN_SUIT,
    PARTNERS_SUIT,
    SUIT_BID,
    THEIR_SUIT,
    TRUMPS,
    WEAK,
)
from bidtree.hands.expressions import (
    ANY_HAND,
    BALANCED,
    NEARLY_BALANCED,
    NO_HAND,
    NO_LIMIT,
    Count,
    Not,
    Pattern,
    all_of,
    any_of,
    length,
)
from bidtree.hands.hand import SUITS
from bidtree.hands.reader.parts import HAND, NOTHING, REMARKS, SHAPE, STRENGTH, Part, fact, guess


class Suits(NamedTuple):
    """One suit, or several."""

    options: tuple[str, ...]
    which: str = "any"
    """`any` of them, `each` of them, the `plural` that may mean either, or an `unknown` one."""


class Amount(NamedTuple):
    low: int
    high: int
    bare: bool = False
    """A figure alone, which as a length often means "or more"."""
    stretch: tuple[int, int] | None = None
    """The whole range of "(14)15-17"."""
    ends_only: bool = False
    """As in "1 or 4"."""


def _remark(*remarks: str) -> Part:
    return Part(remarks=frozenset(remarks))


_SOME_SHORT_SUIT = any_of(length(suit, 0, 1) for suit in SUITS)
_INVITING = Count("together", 23, 24)
_SUPPORT = length(PARTNERS_SUIT, 3)
_SEMI_BALANCED = Pattern(("5422", "6322"))
_ANY_FLAT = Pattern((*NEARLY_BALANCED.patterns, "7222", "5431", "4441"), "roughly balanced")
_FIGURES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)

REMARK_WORDS: dict[str, Part] = {
    "forcing, forcing as far as, forcing through, f, f1, f1r, forcing for one round, "
    "forcing one round, forcing for a round, forcing 1 round, forcing for 1 round, "
    "one round force, 1 round force, round forcing, one round forcing, rf, "
    "force, 1rf, f1rd, forcing bid": _remark("forcing"),
    "game forcing, game force, gameforcing, gameforce, forcing to game, forces to game, gf, fg, "
    "forces game, force to game, game forcing values, 4sfg, slam forcing, slam force": guess(
        Count("together", 25), "forcing", "game forcing"
    ),
    "game values, game going, game strength, game going values": guess(Count("together", 25)),
    "not forcing, non forcing, nonforcing, nf, passable, may be passed, can be passed, "
    "might be passed": _remark("non-forcing"),
    "semi forcing, semiforcing": _remark("semi-forcing"),
    "invitational, inv, invite, invites, invitation, inviting, invites game, game invite, "
    "game invitation, invitational values, invitational to game, limit": guess(
        _INVITING, "invitational"
    ),
    "invitational+, inv+, invite+, invitational or better, inv or better, invite or better, "
    "invite plus, invitational plus, at least invitational, invitational or stronger, limit+, "
    "limit or better, lim+": guess(Count("together", 23), "invitational or better"),
    "limit raise, lim": guess(all_of([_INVITING, _SUPPORT]), "invitational", "raise"),
    "limit raise or better, limit raise+, limit+ raise": guess(
        all_of([Count("together", 23), _SUPPORT]), "invitational or better", "raise"
    ),
    "raise, simple raise, single raise, jump raise": guess(_SUPPORT, "raise"),
    "mixed raise": guess(length(PARTNERS_SUIT, 4), "mixed", "raise"),
    "mixed": _remark("mixed"),
    "weak, wk, very weak, weakish": guess(WEAK, "weak"),
    "strong, str, very strong": guess(Count("hcp", 16), "strong"),
    "next to nothing": guess(Count("hcp", 0, 5)),
    "intermediate": _remark("intermediate"),
    "opening values, opening strength, opening hand, full opening": guess(Count("hcp", 12)),
    "extras, extra values, extra strength, extra's, non minimum": guess(MAXIMUM),
    "constructive, const, constr": _remark("constructive"),
    "sign off, signoff, signs off, s/o, to play, t/p, drop dead": _remark("sign-off"),
    "pass or correct, p/c, pass/correct": _remark("pass or correct", "artificial"),
    "artificial, art, conventional, waiting, cue bid, cuebid, cue, control bid, fourth suit, "
    "4th suit, last train": _remark("artificial"),
    "fourth suit forcing, 4th suit forcing, fsf, 4sf, new minor forcing, nmf": _remark(
        "artificial", "forcing"
    ),
    "relay, r, puppet, pup, marionette": _remark("artificial", "relay"),
    "takeout, take out, t/o": _remark("takeout"),
    "penalty, penalties, pen, for penalty, for penalties": _remark("penalty"),
    "slam try, slam interest, s/t, slammish, slam invite, slam invitation, slam invitational, "
    "invites slam, quantitative, quant, quantitative invite, quant inv, si, "
    "mst": _remark("slam try"),
    "multi, multi coloured, multi colored": _remark("artificial", "multi"),
    "flannery": _remark("artificial", "flannery"),
    "roman, mini roman": _remark("artificial", "roman"),
    "stayman, stay": _remark("artificial", "convention", "stayman"),
    "jacoby, jacoby 2nt, jacoby 2n": _remark("artificial", "convention", "jacoby"),
    "texas, south african texas, namyats, lebensohl, leb, rubensohl": _remark(
        "artificial", "convention", "leads to a call"
    ),
    "garbage, smolen, gerber, blackwood, bw, rkc, rkcb, rkb, kcb, "
    "keycard blackwood, key card blackwood, roman key card blackwood, kickback, "
    "roman keycard blackwood, exclusion, minorwood, michaels, unusual, "
    "unusual notrump, ghestem, landy, cappelletti, drury, bergen, ogust, gazzilli, checkback, "
    "gambling, jordan, truscott, baron, kokish, woolsey, "
    "leaping michaels": _remark("artificial", "convention"),
    "negative, neg, positive, responsive, competitive, comp, preference, false preference, "
    "reverse, jump, jump shift, game try, g/t, game interest, game or slam interest, forced, "
    "lead directing, l/d, sacrifice, values, some values, limited, unlimited, "
    "any strength, any shape, any distribution, wide range, wide ranging, accept, accepts, "
    "decline, declines, super accept, superaccept, completes the transfer, inverted, encouraging, "
    "discouraging, balancing, obstructive, overcall, opening, response, rebid, weak notrump, "
    "strong notrump, weak nt, strong nt, good suit, strong suit, solid suit, bad suit, poor suit, "
    "weak suit, good hand, bad hand, nothing else to show, nothing to say, nothing extra, "
    "better description, tolerance, feature, as if opened, expects to make, to make, extra length, "
    "trial bid, help suit game try, long suit game try, second negative, double negative, sos, "
    "side king, side ace or king, unbid suits, to defend, unbid suit stopped, other suits stopped, "
    "wasted values, sets trumps, even number of key cards, "
    "odd number of key cards, second suit, little else, for slam, nt, notrump, grand slam force, "
    "weak doubleton, weak side suit, weak trumps, weak support, "
    "to show, catch all, catchall, suggestion to play, game chance, slam chance, "
    "canape, canapé, acol, acol two, precision, polish club, "
    "unt, completes, completion, two over one, nebulous, prepared, better minor, "
    "muiderberg": NOTHING,
}
"""Words that say what a call is for. Any hand that they describe is only typical."""

_WORDS: dict[str, dict[str, Any]] = {
    "remark": REMARK_WORDS,
    "half": {
        "minimum, min, mini": guess(MINIMUM, "minimum"),
        "maximum, max, maxi": guess(MAXIMUM, "maximum"),
    },
    # What the word says, the typical length of a suit named with it, and what is typical alone.
    "kind": {
        "natural, nat, natural bid": (_remark("natural"), (4, NO_LIMIT), NATURAL),
        "transfer, transfers, trf, xfer, tfr": (
            _remark("artificial", "transfer"),
            (5, NO_LIMIT),
            ANY_HAND,
        ),
        "weak two, weak 2, weak two bid": (
            guess(Count("hcp", 5, 10), "weak", "weak two"),
            (6, 6),
            length(OWN_SUIT, 6, 6),
        ),
        "preemptive, pre emptive, preempt, pre empt, pre, barrage, preemptive bid, weak jump, wjs, "
        "weak jump shift, weak jump overcall": (
            guess(WEAK, "preemptive"),
            (6, NO_LIMIT),
            ANY_HAND,
        ),
        "long": (NOTHING, (5, NO_LIMIT), ANY_HAND),
    },
    "shape": {
        "balanced, bal, flat": fact(NEARLY_BALANCED, BALANCED, BALANCED),
        "semi balanced, semibalanced, semi bal, semibal": fact(
            _ANY_FLAT, NEARLY_BALANCED, _SEMI_BALANCED
        ),
        "unbalanced, unbal, un balanced": fact(Not(BALANCED), sure=Not(NEARLY_BALANCED)),
        "flattish, balancedish": fact(ANY_HAND, NEARLY_BALANCED, NO_HAND),
        "one suiter, onesuiter, single suiter, one suited, single suited": guess(
            any_of(length(suit, 6) for suit in SUITS)
        ),
        "two suiter, twosuiter, two suited, 2 suiter, 2 suited": guess(Not(BALANCED), "two-suiter"),
        "distributional, shapely": guess(Not(BALANCED)),
        "three suiter, threesuiter, three suited, 3 suiter, 3 suited": guess(
            Pattern(("4441", "5440", "5431"))
        ),
    },
    # The promised, typical and sure lengths.
    "short": {
        "void, voids": ((0, 0), (0, 0), (0, 0)),
        "singleton, singletons, stiff, sgl, sngl": ((0, 1), (1, 1), (1, 1)),
        "singleton or void, singleton or a void, void or singleton, void or a singleton, "
        "singleton/void, void/singleton, single or void, singletons or voids": ((0, 1),) * 3,
        "short, shortness, shortage, short suit": ((0, 2), (0, 1), (0, 1)),
        "doubleton": ((2, 2),) * 3,
    },
    "splinter": {"splinter, spl, splinter bid": guess(_SOME_SHORT_SUIT, "artificial", "splinter")},
    "suit": {
        "♠, spade, spades": Suits(("S",)),
        "♥, heart, hearts": Suits(("H",)),
        "♦, diamond, diamonds": Suits(("D",)),
        "♣, club, clubs": Suits(("C",)),
        "#, suit bid, bid suit, this suit": Suits((SUIT_BID,)),
        "partner's suit": Suits((PARTNERS_SUIT,)),
        "their suit, opponent's suit, opponents' suit, enemy suit": Suits((THEIR_SUIT,)),
        "major, either major, one major": Suits(("S", "H")),
        "minor, either minor, one minor": Suits(("D", "C")),
        "red suit, red": Suits(("H", "D")),
        "black suit, black": Suits(("S", "C")),
        "some suit, any suit": Suits(tuple(SUITS)),
        "other major": Suits(("S", "H"), "unknown"),
        "other minor": Suits(("D", "C"), "unknown"),
        "another, another suit, side suit": Suits(tuple(SUITS), "unknown"),
        "majors": Suits(("S", "H"), "plural"),
        "minors": Suits(("D", "C"), "plural"),
        "reds, red suits": Suits(("H", "D"), "plural"),
        "blacks, black suits": Suits(("S", "C"), "plural"),
        "both majors, each major": Suits(("S", "H"), "each"),
        "both minors, each minor": Suits(("D", "C"), "each"),
    },
    "support": {"support, supp, fit": PARTNERS_SUIT, "trump, trumps, trump support": TRUMPS},
    "cards": {"card, cards, carder, cd, crd": None},
    "holding": {"suit": None},
    "unit": {
        "hcp, hcps, high card points, high cards, in high cards, pc, hp, p": "hcp",
        "points, point, pts, pt, total points, tp, support points, dummy points, counting shape, "
        "counting distribution, playing points, distributional points, dp, with distribution, "
        "including distribution, incl distribution, including shortness, in support": "points",
    },
    "tricks": {"tricks, playing tricks": None},
    "together": {"together": None},
    "rule": {"rule of": None},
    "counted": {
        "key card, key cards, keycard, keycards, kc, kcs": "key cards",
        "controls, ctrls": "controls",
        "loser, losers": "losers",
    },
    "honour": {"ace, aces": "A", "king, kings": "K", "queen, queens": "Q", "jack, jacks": "J"},
    "top": {"of the top, of top, out of the top": None},
    "tops": {
        "top honours, top honors, top honour, top honor, of 3 top honours, of 3 top honors, "
        "of three top honours, of the three top honours": None
    },
    "honours": {"honours, honors": None},
    "stopper": {"stopper, stoppers, stop, stops, stopped, guard, guarded": None},
    "control": {"control, ctrl": None},
    "longer": {"longer, longest": None},
    "compare": {
        ">, longer than": ">",
        ">=, ≥, at least as long as": ">=",
        "<, shorter than": "<",
        "<=, ≤, no longer than": "<=",
        "=": "=",
    },
    "bound": {
        "at least, no fewer than, no less than, not less than, minimum of": ">=",
        "at most, no more than, not more than, up to, maximum of, limited to": "<=",
        "less than, fewer than, under, below": "<",
        "more than, above": ">",
    },
    "between": {"between, from": None},
    "exactly": {"exactly, precisely": "="},
    "onwards": {
        "or more, or longer, or better, plus, and up, upwards, and above, or above, or higher, "
        "or stronger": ">=",
        "or fewer, or less, or shorter, or below, or under, or weaker": "<=",
    },
    "amount": {
        word: Amount(figure, figure, bare=True) for figure, word in enumerate(_FIGURES.split())
    },
    "in": {"in, of": None},
    "to": {"to, for": None},
    "and": {"and, &, +, -, but": "and", "with, w/": "with"},
    "or": {"or, /, and/or, nor": None},
    "not": {
        "no, not, non, denies, denying, deny, without, w/o, never, lacks, cannot have, "
        "neither, does not have, doesn't have": None
    },
    "hedge": {
        "usually, normally, typically, often, most often, mostly, generally, about, ~, around, "
        "approximately, approx, roughly, circa, ca, or so, ish, in principle, probably, likely, "
        "ideally, preferably, tends to have, suggests, almost always, nearly always, almost, "
        "nearly, as a rule, or equivalent, or the equivalent, "
        "or the same in playing tricks, or equivalent in playing tricks, or playing strength, "
        "or the equivalent in playing tricks, or equivalent playing strength, "
        "commonly, frequently, quasi, usu, typ, abt, prob": None
    },
    "may": {
        "may, might, can, could, maybe, possibly, perhaps, sometimes, occasionally, rarely, "
        "seldom, exceptionally, now and then, not necessarily, need not, does not deny, "
        "doesn't deny, does not promise, doesn't promise, occasional, poss, occ, not always, "
        "not only, not just, doesn't need, does not need, includes, including, incl, also with, "
        "always with, even with": None,
        # These may follow what they allow.
        "possible, ok, allowed, permitted, acceptable, common, rare, optional, unlikely, "
        "not promised, not guaranteed, not required, not needed": "after",
    },
    # The rest of the clause is about something other than this hand.
    "tail": {
        "asks, ask, asking, asks for, inquiry, enquiry, inquires, enquires, inq, looks for, "
        "looking for, pick, choose, choice of games, choice of game, cog, opener picks, "
        "partner picks, opener passes, responder chooses, requests": _remark("asks"),
        "too weak, too strong, too good, not good enough, not strong enough, unsuitable, "
        "not suitable, interest in, doubtful about, offers to play, expects to, values in, "
        "strength in, says nothing about, prefers, help in": NOTHING,
    },
    "opposite": {"opposite, facing": None},
    "quality": {
        "good, bad, decent, poor, fair, sound, useful, solid, sol, excellent, nice, mild, mildly, "
        "semi solid, s sol, strongly, reasonable, robust, chunky, very, full, real, running": None
    },
    "either": {"either, one of, one of several": None},
    "filler": {
        "a, an, the, any, some, hand, hands, shows, showing, show, promises, promising, "
        "guarantees, has, have, be, is, contain, include, shape, distribution, pattern, length, "
        "always, also, still, just, only, too, as well, on the side, again, bare, holding, "
        "suit of, good suit of, poor suit of, of any quality, unknown, unspecified, "
        "undisclosed, !": None
    },
}

CASED = {
    "M": Suits(("S", "H")),
    "m": Suits(("D", "C")),
    "MM": Suits(("S", "H"), "plural"),
    "mm": Suits(("D", "C"), "plural"),
    "oM": Suits(("S", "H"), "unknown"),
    "OM": Suits(("S", "H"), "unknown"),
    "om": Suits(("D", "C"), "unknown"),
}

SPELLINGS: dict[str, tuple[str, Any]] = {
    spelling: (kind, value)
    for kind, entries in _WORDS.items()
    for spellings, value in entries.items()
    for spelling in spellings.split(", ")
}


def _each_of(spellings: str) -> frozenset[str]:
    return frozenset(spellings.split(", "))


def _doubting(words: dict[str, int]) -> dict[str, int]:
    return {word: topics for spellings, topics in words.items() for word in spellings.split(", ")}


DOUBTS = _doubting(
    {
        "less, lighter, light, weaker, stronger, more, upgrade, upgraded, upgrades, upgrading, "
        "downgrade, downgraded, downgrades, shaded, shade, stretch, equivalent, tricks, "
        "±, combined, total, jointly": STRENGTH,
        "shorter, fewer, offshape, off, longer, denied, excluded": SHAPE,
        "unless, except, excepting, exception, exceptions": HAND | REMARKS,
        "otherwise, else, alternatively, variant, variants, option, options, way": HAND,
        # "Or" in other languages.
        "ou, oder, oppure, lub, albo, eller, nebo, vagy, tai, veya, sau, или, 或": HAND,
        "order, versa": SHAPE,
    }
)
"""What a word casts doubt on, when its clause is not understood."""

CONDITIONS = _each_of(
    "if, when, whenever, provided, over, after, against, vs, versus, vul, vulnerable, nv, "
    "nonvul, favourable, favorable, unfavourable, unfavorable, seat, seats, position, "
    "passed, unpassed, ph, uph, imps, matchpoints, competition, 1st, 2nd, 3rd"
)
"""Words that may confine the rest of a sentence to some occasions."""

BEFORE_CALLS = _each_of(
    "invites, inviting, below, under, above, see, cf, via, instead, bid, "
    "bids, open, opens, rebid, rebids, forces"
)
"""Words after which "4♠" is a call and no length."""

AFTER_CALLS = _each_of("opening, opener, overcall, rebid, response, raise, bid")
"""The same, for words that follow it."""

REFERENCES = ("see", "cf", "use")
"""Words that begin a clause about some other call."""

OTHERS = _each_of(
    "partner, partner's, opener, opener's, responder, responder's, advancer, overcaller, "
    "doubler, they, he, she, opponents, opps, then, later, next, now, replies, answers, "
    "responses, steps, e.g, eg, i.e, example"
)
"""Words after which a sentence may be about another hand or a later call."""
