"""Random systems with general rules, and a brute-force model of what they answer.

The model shares no code with bidtree. An auction here is every call at the table from the opening,
theirs in parentheses: `["1H", "(P)", "2H"]`.
"""

import random
import re
from dataclasses import dataclass, field
from itertools import permutations

BIDS = [f"{level}{strain}" for level in range(1, 8) for strain in "CDHSN"]
SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
PATTERNS = [
    "...", "...", "... (1x/2x/3x)", "... (2x)", "... (X)", "1M ...", "(1x) ...", "1N ...",
    "... 1N/2N", "1x (1y/2y)", "... X ...", "... 2M (P)", "... (2x) P", "1m ... 2M",
]  # fmt: skip
EXCEPTIONS = ["... XX ...", "1N ...", "... 2N", "... (X) ...", "(1m) ..."]
FLAGS = [
    {}, {}, {}, {}, {"alert": True}, {"artificial": True}, {"alert": True, "artificial": False},
    {"forcing": "game"}, {"agrees": "S", "alert": True},
]  # fmt: skip


def bare(call):
    return call.strip("()")


def is_ours(call):
    return not call.startswith("(")


def legal_calls(auction):
    """The next player's calls, without parentheses."""
    calls = [bare(call) for call in auction]
    if len(calls) > 3 and calls[-3:] == ["P"] * 3:
        return []
    highest = max((BIDS.index(call) for call in calls if call in BIDS), default=-1)
    acted = [at for at, call in enumerate(calls) if call != "P"]
    doubles = []
    if acted and (len(calls) - acted[-1]) % 2:
        doubles = {"X": ["XX"], "XX": []}.get(calls[acted[-1]], ["X"])
    return ["P"] * bool(calls) + doubles + BIDS[highest + 1 :]


def text(auction):
    """As bidtree spells it."""
    return "-".join(call for call in auction if call != "(P)")


def longer(chance, auction):
    """One likely call more, or None at the end."""
    calls = legal_calls(auction)[:8]
    if not calls:
        return None
    ours = not is_ours(auction[-1]) if auction else chance.random() < 0.7
    call = "P" if auction and not ours and chance.random() < 0.55 else chance.choice(calls)
    if ours and len(auction) > 1 and chance.random() < 0.3:
        raised = [bid for bid in calls if bid in BIDS and bid[1] == auction[-2][-1]]
        call = raised[0] if raised else call
    return [*auction, call if ours else f"({call})"]


@dataclass
class Said:
    meaning: str
    flags: dict
    later: dict = field(default_factory=dict)
    """For a rule's row: partner's answers, after their pass."""


@dataclass
class Rule:
    branch: list
    pattern: str
    unless: list
    tests: dict
    rows: dict
    seats: tuple = (1, 2, 3, 4)
    passed: bool | None = None


@dataclass
class Sample:
    rows: dict
    """What the tree says, by auction as a tuple."""
    rules: list

    def source(self):
        lines = []
        for auction, said in self.rows.items():
            lines.append(_bid(text(auction), said))
        for rule in self.rules:
            blocks = [f"after({text(rule.branch)!r})"] * bool(rule.branch)
            blocks.append(f"when(seat={rule.seats})")
            tests = "".join(f", {name}={value!r}" for name, value in rule.tests.items())
            blocks.append(f"anywhere({rule.pattern!r}, unless={rule.unless}{tests})")
            blocks += [f"when(passed={rule.passed})"] * (rule.passed is not None)
            lines.append(f"with {', '.join(blocks)}:")
            for call, said in rule.rows.items():
                lines.append(f"    with {_bid(call, said)}:")
                lines += [f"        {_bid(*each)}" for each in said.later.items()] or [
                    "        pass"
                ]
        return "\n".join(lines) + "\n"

    def auctions(self, chance, count):
        """Auctions that end in a call of ours, most of them in or near the tree."""
        found = []
        while len(found) < count:
            auction = list(chance.choice([(), *self.rows]))
            for _ in range(chance.randint(1, 6)):
                auction = longer(chance, auction) or auction
            if is_ours(auction[-1]):
                found.append(auction)
        return found

    def answer(self, auction, seat=1):
        """(meaning, is general) for the last call, which is ours; or None."""
        trail, general = [], False
        for at, call in enumerate(auction):
            said, general = self.rows.get(tuple(auction[: at + 1])), False
            if not (said and said.meaning) and is_ours(call):
                partner = trail[at - 2] if at > 1 and auction[at - 1] == "(P)" else None
                said = partner and partner.later.get(call)
                said, general = said or self._by_rule(auction[:at], trail, call, seat), True
            trail.append(said)
        return (trail[-1].meaning, general) if trail[-1] else None

    def _by_rule(self, auction, trail, call, seat):
        for rule in sorted(self.rules, key=lambda rule: -len(rule.branch)):
            depth = len(rule.branch)
            if call not in rule.rows or seat not in rule.seats or auction[:depth] != rule.branch:
                continue
            if rule.passed not in (None, seat + len(auction) % 4 > 4):
                continue
            if not _tests_hold(rule.tests, auction, trail):
                continue
            for names in _namings():
                if _fits(rule.pattern, names, rule.branch, auction) and not any(
                    _fits(each, names | dict(zip(free, suits, strict=True)), rule.branch, auction)
                    for each in rule.unless
                    for free in [["m"] * ("m" in each and "m" not in rule.pattern)]
                    for suits in permutations("CD", len(free))
                ):
                    said = rule.rows[call]
                    meaning = said.meaning.replace(" x", f" {SYMBOLS[names['x']]}")
                    return Said(meaning, said.flags, said.later)
        return None


def _bid(calls, said):
    flags = "".join(f", {name}={value!r}" for name, value in said.flags.items())
    return f"bid({calls!r}, {said.meaning!r}{flags}, if_legal=True)"


def _namings():
    for x, y in permutations("CDHS", 2):
        for major in "HS":
            for minor in "CD":
                yield {"x": x, "y": y, "M": major, "m": minor}


def _fits(pattern, names, branch, auction):
    expression, side = "", is_ours(branch[-1]) if branch else None
    for part in re.sub("[xyMm]", lambda name: names[name[0]], pattern).split():
        if part == "...":
            expression, side = expression + r"(\S+ )*", None
            continue
        if side == is_ours(part):
            expression += r"\(P\) " if side else "P "
        side, calls = is_ours(part), bare(part).replace("/", "|")
        expression += f"({calls}) " if side else rf"\(({calls})\) "
    rest = "".join(f"{call} " for call in auction[len(branch) :])
    return re.fullmatch(expression + r"\(P\) " * bool(side), rest)


def _tests_hold(tests, auction, trail):
    ours = [(at, call, trail[at].flags if trail[at] else {}) for at, call in enumerate(auction)]
    ours = [each for each in ours if is_ours(each[1])]

    def natural(flags):
        return not flags.get("artificial", flags.get("alert", False))

    trumps = ""
    for at, call, flags in ours:
        partners = [each for each in ours if each[0] in range(at - 2, -1, -4) and each[1] in BIDS]
        is_raise = call in BIDS and partners and partners[-1][1][1] == call[1] != "N"
        if is_raise and natural(flags) and natural(partners[-1][2]):
            trumps = call[1]
        trumps = flags.get("agrees", trumps)
    bids = [BIDS.index(bare(call)) for call in auction if bare(call) in BIDS]
    facts = {
        "trumps": (trumps, bool(trumps)),
        "game_forced": [any(flags.get("forcing") == "game" for _, _, flags in ours)],
        "contested": [any(not is_ours(call) and call != "(P)" for call in auction)],
        "we_opened": [is_ours(call) for call in auction[:1]],
        "through": BIDS[max(bids, default=0) :],
    }
    return all(value in facts[name] for name, value in tests.items())


def sample(seed, rules=10):
    chance = random.Random(seed)
    rows = {}
    for _ in range(12):
        auction = []
        for _ in range(chance.randint(1, 6)):
            auction = longer(chance, auction) or auction
            if auction[-1] != "(P)" and tuple(auction) not in rows:
                is_path = chance.random() < 0.2 or not is_ours(auction[-1])
                said = Said(f"row {len(rows)}", chance.choice(FLAGS))
                rows[tuple(auction)] = Said("", {}) if is_path else said
    return Sample(rows, [_rule(chance, number, rows) for number in range(rules)])


def _rule(chance, number, rows):
    short = [each for each in rows if len(each) < 4 and each[-1] != "P"]
    branch = list(chance.choice(short)) if chance.random() < 0.3 else []
    pattern = chance.choice([each for each in PATTERNS if each[0] == "." or not branch])
    tests = {
        name: chance.choice(values)
        for name, values in {
            "trumps": [True, False, "H", "S"],
            "game_forced": [True, False],
            "contested": [True, False],
            "we_opened": [True, False],
            "through": ["2H", "3S"],
        }.items()
        if chance.random() < 0.2
    }
    said = {}
    for call in chance.sample(["P", "X", "XX", *BIDS[3:18]], 7):
        meaning = f"rule {number} call {len(said)}" + " of x" * ("x" in pattern)
        said[call] = Said(meaning, chance.choice(FLAGS))
        if call in BIDS:
            for answer in chance.sample(BIDS[BIDS.index(call) + 1 :][:5], 2):
                said[call].later[answer] = Said(
                    f"answer {number} at {BIDS.index(answer)}", chance.choice(FLAGS)
                )
    unless = [
        each for each in EXCEPTIONS if chance.random() < 0.12 and (each[0] == "." or not branch)
    ]
    seats = chance.choice([(1, 2, 3, 4), (1, 2, 3, 4), (1, 2), (3,)])
    return Rule(
        branch, pattern, unless, tests, said, seats, chance.choice([None] * 5 + [True, False])
    )
