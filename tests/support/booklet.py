"""A reader of the booklet, who follows its references by their words.

An auction here is a tuple of calls as they are shown. A general rule counts as one call: `…` and
its tests. What a call says is its meanings and its notes.
"""

import io
import re
from dataclasses import dataclass
from functools import cache
from unicodedata import normalize

from pypdf import PdfReader

from bidtree.rules.calls import BIDS
from bidtree.rules.conditions import ALWAYS, ENGLISH_WORDS, SEATS, VULS, condition
from bidtree.rules.position import START

SHOWN = [bid.translate(str.maketrans("CDHS", "♣♦♥♠")).replace("N", "NT") for bid in BIDS]
NAMES = {"♣": "club", "♦": "diamond", "♥": "heart", "♠": "spade"}

_TEXT = """
const text = (element, extras = ".section") => {
    const copy = element?.cloneNode(true);
    copy?.querySelectorAll(extras).forEach((extra) => extra.remove());
    return (copy?.textContent ?? "").replace(/\\u00a0/g, "").replace(/\\s+/g, " ").trim();
};
"""
_ON_SCREEN = """
const found = [];
const walk = (body, auction, within) => {
    for (const line of body.querySelectorAll(":scope > :is(.row, .heading, .note.prose)")) {
        const when = Number(line.dataset.when ?? within);
        const said = (line.matches(".row") ? line.children[1] : line).cloneNode(true);
        if (line.dataset.when) said.querySelector(".when").remove();
        const words = text(said, ".aside:not(.general), .kind, .added, .changed");
        const call = line.matches(".rule") ? `…${words}` : text(line.firstElementChild);
        const path = line.matches(".row") ? [...auction, call] : auction;
        if (!line.matches(".heading")) found.push([path, when, line.matches(".note"), words]);
        const next = line.nextElementSibling;
        if (next?.matches(".branch, .part")) walk(next, path, when);
    }
};
walk(document.getElementById("ui.tree"), [], 0xffff);
return found;
"""
_ON_PAPER = """
dispatchEvent(new Event("beforeprint"));
const own = (element, selector) => element?.querySelector(`:scope > ${selector}`);
const each = (element, selector) => [...element.querySelectorAll(selector)];
const place = (element) => element && [text(own(element, ".path")), text(own(element, ".when"))];
const meanings = (element) => each(element, ":scope > .meaning").map(
    (meaning) => [text(own(meaning, ".when")), text(own(meaning, ".text"))]);
return each(document, ".paper .line:not(.pointer, :has(.see))").map((line) => ({
    classes: [...line.classList],
    words: text(line),
    number: text(own(line, ".number")),
    place: place(own(line, ":is(.lead, .use)")),
    head: place(line),
    meanings: meanings(line),
    note: text(own(line, ".text")),
    leaves: each(line, ".leaf").map((leaf) => [text(own(leaf, ".last")), meanings(leaf)]),
    model: place(line.querySelector(".model")),
    section: line.querySelector(".model .section")?.textContent.split("§")[1] ?? "",
    missing: each(line, ".missing").map((gap) => [text(gap, ".when"), text(own(gap, ".when"))]),
}));
"""


def pages(reader, paper="A4"):
    """The text of each page, without ligatures, or the spaces that a PDF does not keep."""
    printed = PdfReader(io.BytesIO(reader.page.pdf(format=paper))).pages
    return [re.sub(r"\s", "", normalize("NFKC", page.extract_text())) for page in printed]


def on_screen(reader, situations):
    """For each situation, what each auction says by the page's own rows."""
    said = {situation: {} for situation in situations}
    for auction, when, is_note, words in reader.page.evaluate(f"() => {{{_TEXT}{_ON_SCREEN}}}"):
        for situation in situations:
            if auction and when & situation:
                said[situation].setdefault(tuple(auction), (set(), set()))[is_note].add(words)
    return said


@cache
def holds(badge):
    """The situations that a badge names."""
    if badge.startswith("except "):
        return ALWAYS & ~holds(badge.removeprefix("except ").strip("()"))
    keys = {words: key.removeprefix("vul.") for key, words in ENGLISH_WORDS.items()}
    when = 0
    for part in badge.split("; "):
        seats, vuls = SEATS, VULS
        for phrase in filter(None, part.split(", ")):
            if phrase.endswith(" seat"):
                seats = map(int, re.findall(r"\d", phrase))
            elif phrase.startswith("unless "):
                vuls = set(VULS) - {keys[phrase.removeprefix("unless ")]}
            else:
                vuls = keys[phrase].split("+")
        when |= condition(seats, vuls)
    return when


@dataclass(frozen=True)
class Carry:
    """A reference, as far down as the reader has followed it."""

    model: tuple
    situation: int
    line: "Reference"
    steps: bool


@dataclass(eq=False)
class Reference:
    when: int
    auction: tuple
    model: tuple
    model_when: int
    heads: dict | None
    """The model's first calls, each with the call here. A copy takes all of ours."""
    words: str
    missing: list

    def swapped(self, text):
        other = {old: new for new, old in re.findall(r"([♣♦♥♠]) for ([♣♦♥♠])", self.words)}
        other |= {NAMES[old]: NAMES[new] for old, new in other.items()}
        return re.sub(r"[♣♦♥♠]|\b[a-z]+?(?=s?\b)", lambda word: other.get(word[0], word[0]), text)


class Paper:
    def __init__(self, reader):
        self.lines = reader.page.evaluate(f"() => {{{_TEXT}{_ON_PAPER}}}")
        self.said, self.references = {}, {}
        self._rules, self._sections = {}, {"": {}}
        self.calls = cache(self._calls)
        context, waiting = ((), ALWAYS), []
        for line in self.lines:
            if "reference" in line["classes"]:
                waiting.append((line, dict(self._rules)))
            else:
                context = self._read(line, context)
        for line, rules in waiting:
            self._refer(line, rules)

    def _auction(self, path, rules=None):
        auction = ()
        for call in filter(None, path.split("–")):
            auction += (
                (self._rules if rules is None else rules)[auction] if call == "…" else call,
            )
        return auction

    def _say(self, auction, meanings, within, is_note=False):
        lines = [(holds(badge) & within, is_note, words) for badge, words in meanings]
        self.said.setdefault(auction[:-1], {}).setdefault(auction[-1:], []).extend(lines)

    def _read(self, line, context):
        classes, (path, badge) = line["classes"], line["head"]
        if "rule-line" in classes:
            self._rules[self._auction(path[:-1])] = "…" + line["meanings"][0][1]
        if line["number"]:
            self._sections[line["number"]] = dict(self._rules)
        if line["place"]:
            context = self._auction(line["place"][0]), holds(line["place"][1])
        if "note-line" in classes:
            context = ((), ALWAYS) if "top" in classes else context
            self._say(context[0], [(badge, line["note"])], context[1], is_note=True)
        elif "run" in classes:
            for call, meanings in line["leaves"]:
                self._say((*context[0], call), meanings, context[1])
        else:
            when = 0
            for each, _ in line["meanings"] or [(badge, "")]:
                when |= holds(each)
            context = self._auction(path), when
            if {"row-line", "rule-line"} & {*classes}:
                self._say(context[0], line["meanings"], ALWAYS)
        return context

    def _refer(self, line, rules):
        auction = self._auction(line["place"][0], rules)
        model = self._auction(line["model"][0], self._sections[line["section"]])
        heads = None
        if "copy" not in line["classes"]:
            calls = [re.split(r"/(?![^<]*>)", each[-1]) for each in (model, auction)]
            heads, auction, model = dict(zip(*calls, strict=True)), auction[:-1], model[:-1]
        missing = [
            (auction + tuple(path.split("–")), holds(badge)) for path, badge in line["missing"]
        ]
        when, model_when = holds(line["place"][1]), holds(line["model"][1])
        reference = Reference(when, auction, model, model_when, heads, line["words"], missing)
        self.references.setdefault(auction, []).append(reference)

    def _calls(self, auction, situation):
        """The calls after an auction, each with what it says and the reference that carries on."""
        found = {}
        for carry in self._carries(auction, situation):
            line, is_top = carry.line, carry.line.auction == auction
            for old, (says, _) in self.calls(carry.model, carry.situation).items():
                call = _carried(old, auction, carry)
                if is_top and (old[0] in "(…" if line.heads is None else old not in line.heads):
                    continue
                assert not is_top or not line.heads or line.heads[old] == call
                path = (*auction, call)
                if call and not any(gap == path and when & situation for gap, when in line.missing):
                    assert call not in found, f"two references give {path}"
                    on = Carry(
                        (*carry.model, old), carry.situation, line, carry.steps and old[0] != "…"
                    )
                    found[call] = tuple({*map(line.swapped, each)} for each in says), on
        for call, lines in self.said.get(auction, {}).items():
            says = tuple(
                {words for when, is_note, words in lines if when & situation and is_note == kind}
                for kind in (False, True)
            )
            if call and says[0]:
                found[call[0]] = says, found.get(call[0], (None, None))[1]
        for call, (says, _) in found.items():
            for carry in self._begun((*auction, call), situation):
                if "with its notes" in carry.line.words:
                    says[1].update(map(carry.line.swapped, self._notes(carry)))
        return found

    def _notes(self, carry):
        *auction, call = carry.model
        lines = self.said.get(tuple(auction), {}).get((call,), [])
        notes = {words for when, is_note, words in lines if is_note and when & carry.situation}
        return notes or self.calls(tuple(auction), carry.situation)[call][0][1]

    def _begun(self, auction, situation):
        for line in self.references.get(auction, ()):
            if line.when & situation:
                there = line.model_when & situation or line.model_when & -line.model_when
                yield Carry(line.model, there, line, "step for step" in line.words)

    def _carries(self, auction, situation):
        above = auction and self.calls(auction[:-1], situation)[auction[-1]][1]
        return [*self._begun(auction, situation), *([above] if above else [])]

    def expanded(self, situation, auction=(), depth=99):
        """What each auction says in one situation, with every reference followed."""
        said = {}
        for call, (says, _) in self.calls(auction, situation).items() if depth else ():
            said[*auction, call] = says
            said |= self.expanded(situation, (*auction, call), depth - (call[0] != "…"))
        return said


def _bid_in(call):
    return next((bid for bid in SHOWN if re.fullmatch(rf"{bid}|\({bid}( \w+)?\)", call)), "")


def _latest(auction):
    bids = [_bid_in(call) for call in auction if _bid_in(call)]
    return SHOWN.index(bids[-1])


def _carried(call, auction, carry):
    """The call that answers here to one of the model's, or nothing if that is illegal."""
    if call[0] == "…":
        return carry.line.swapped(call)
    if (bid := _bid_in(call)) and carry.steps:
        rank = SHOWN.index(bid) - _latest(carry.model) + _latest(auction)
        if rank >= len(SHOWN):
            return ""
        call = call.replace(bid, SHOWN[rank])
    elif bid and "in the meanings" not in carry.line.words:
        call = carry.line.swapped(call)
    position = START
    for each in (*auction, call):
        bid, word = _bid_in(each), each.strip("()").split()[0]
        canonical = BIDS[SHOWN.index(bid)] if bid else {"Pass": "P", "X": "X", "XX": "XX"}.get(word)
        if not canonical:
            return call
        position = position and position.after(canonical, each[0] != "(")
    return call if position else ""
