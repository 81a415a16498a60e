"""Works out which auction some calls stand in, and whether that is certain."""

from __future__ import annotations

import re
from typing import NamedTuple

from bidtree.compiler.patterns import overlap
from bidtree.compiler.spelling import Written, plain_call
from bidtree.formats.read.labels import Labels, same
from bidtree.formats.read.notes.cues import DIALECT, Cue, is_legal
from bidtree.rules.calls import RANK
from bidtree.rules.conditions import ALWAYS

_Tree = dict[object, "_Tree"]


class Context(NamedTuple):
    """What the rows at some place in a page follow."""

    auction: Labels | None = None
    """Empty for openings, and None if nothing tells."""
    is_sure: bool = False
    when: int = ALWAYS
    is_plain: bool = False
    """Whether its heading names the auction and nothing else, unlike "Polish 1♣"."""
    says_answers: bool = False
    """Whether the rows are said to be no openings."""
    disturbed: Labels = ()
    """The auction above a heading such as "Over interference", which their call may follow."""
    says_contest: bool = False
    """Whether a heading above speaks of their bidding."""
    topic: Labels = ()
    """The openings that a heading above names in words."""

    def for_call(self, call: Written) -> Context:
        is_interference = self.disturbed and not (self.auction or call.ours)
        return Context(self.disturbed, False, self.when) if is_interference else self


class Known:
    """The auctions that have been met so far."""

    def __init__(self) -> None:
        self._root: _Tree = {}
        self._named: dict[str, Labels] = {}
        self.has_whole_headers = False
        """Whether the author has headed a table with a sequence from the opening."""
        self._restated: set[Labels] = set()
        """The auctions beneath which a sequence has started again from the opening."""

    def __contains__(self, auction: Labels) -> bool:
        node = self._root
        for label in auction:
            found = node.get((label.choices, label.ours))
            if found is None:
                return False
            node = found
        return True

    def add(self, auction: Labels, meaning: str = "") -> None:
        node = self._root
        for label in auction:
            node = node.setdefault((label.choices, label.ours), {})
        if name := re.match(r"[*_(]*([^\W\d_][^,;:.()*_]{2,30})", meaning):
            self._named[name[1].strip().lower()] = auction

    def under(self, cue: Cue, outer: Context, latest: Labels = ()) -> Context:
        """The context that a cue makes inside another. The `latest` rows followed that auction."""
        topic = cue.topic or outer.topic
        is_theirs = cue.says_over and outer.says_contest and not (outer.auction or outer.disturbed)
        if is_theirs and len(cue.auction) == 1 and cue.auction[0].ours and not cue.says_openings:
            cue = cue._replace(auction=(cue.auction[0]._replace(ours=False),), is_vague=True)
        elif cue.topic and (is_theirs or cue.says_against) and not (cue.auction or outer.auction):
            theirs = (cue.topic[0]._replace(ours=False),)
            cue, topic = cue._replace(auction=theirs, says_contest=False, is_vague=True), ()
        elif topic and cue.says_answers and not (cue.auction or outer.auction or cue.says_contest):
            cue = cue._replace(auction=topic, is_vague=True)
        elif len(cue.auction) == 1 and not (outer.auction or cue.says_openings):
            cue = _beneath_topic(cue, outer.topic)
        if not cue.auction[1:] and (found := re.fullmatch("(?:if|when) (.+) doubled", cue.name)):
            outer = Context(self._named.get(found[1]), False, outer.when)
        elif topic and not outer.auction and [call.key for call in cue.auction] == ["(X)"]:
            outer = outer._replace(disturbed=outer.disturbed or topic)
        context = self._under(cue, outer, latest)
        auction = context.auction or ()
        lacks_theirs = outer.says_contest and auction and all(call.ours for call in auction)
        is_agreed = cue.is_turn_of_player(auction) and not cue.has_unused_words
        return context._replace(
            is_sure=context.is_sure and is_agreed and not lacks_theirs,
            says_contest=(outer.says_contest or cue.says_contest) and not auction,
            topic=topic,
        )

    def _under(self, cue: Cue, outer: Context, latest: Labels) -> Context:
        when = outer.when & cue.when or cue.when
        above = outer.auction or ()
        is_overcall = cue.name == "overcall" and above and all(call.ours for call in above)
        if (outer.disturbed or is_overcall) and len(cue.auction) == 1 and not cue.says_openings:
            theirs = (cue.auction[0]._replace(ours=False),)
            if is_legal((outer.disturbed or above) + theirs):
                is_vague = cue.is_vague or bool(is_overcall)
                cue = cue._replace(auction=theirs, says_contest=False, is_vague=is_vague)
        if cue.auction:
            auction, is_sure = self._whole(cue, outer.for_call(cue.auction[0]), latest)
            if len(auction) == 1 and not auction[0].ours and cue.says_over and outer.disturbed:
                joined = outer.disturbed + auction
                auction, is_sure = joined if is_legal(joined) else auction, False
            ours = sum(label.ours and label.plain != "P" for label in auction)
            is_sure &= not (cue.is_vague or (cue.says_rebids and ours == 1 and not cue.name))
            is_asking = [x.key for x in auction] in (["4N"], ["5N"]) and auction not in self
            is_told = is_sure or cue.says_openings or (cue.says_answers and not cue.name)
            if is_asking and not is_told:
                # A lone 4NT asks for aces far more often than it opens.
                return Context(None, False, when, says_answers=True)
            if cue.says_contest or not is_legal(auction):
                disturbed = auction if is_legal(auction) and auction[-1].ours else ()
                return Context(None, False, when, says_answers=True, disturbed=disturbed)
            return Context(auction, is_sure, when, not cue.name)
        if cue.says_contest:
            disturbed = outer.auction or outer.disturbed
            return Context(None, False, when, says_answers=True, disturbed=disturbed)
        if cue.says_openings:
            # "Preempts" under "1♥" may be responses.
            return Context((), not (cue.is_vague or (outer.auction and outer.is_plain)), when)
        if named := self._named.get(cue.name):
            return Context(named, False, when, True)
        if above and re.fullmatch("(?:puppet )?stayman", cue.name) and above[-1].ours:
            asks = {"1N": "" if "puppet" in cue.name else "2C", "2N": "3C"}.get(above[-1].plain)
            if asks:
                return Context((*above, plain_call(asks)), False, when, True)
        if outer.auction == () and cue.says_answers and not cue.name:
            return Context((), False, when)
        if not outer.auction:
            is_same = not (cue.name or cue.says_answers)
            says_answers = cue.says_answers or (outer.says_answers and not cue.name)
            return (
                outer._replace(when=when)
                if is_same
                else Context(None, False, when, False, says_answers)
            )
        is_other_round = cue.says_rebids and len(outer.auction) == 1
        is_sure = outer.is_sure and not (cue.name or cue.is_vague or is_other_round)
        return outer._replace(is_sure=is_sure, when=when)

    def _whole(self, cue: Cue, outer: Context, latest: Labels) -> tuple[Labels, bool]:
        calls = cue.auction
        if cue.says_openings and len(calls) == 1:
            return calls, True
        auction, is_sure = self.placed(calls, outer, goes_on=True)
        if cue.is_reply and outer.is_sure and auction[1:] and auction in self:
            is_sure = True
        is_restated = outer.auction and _is_among(calls[0], outer.auction[0])
        if latest and latest != outer.auction and not is_restated and is_legal(latest + calls):
            # "After 2♥" may go on from the table above, or from the heading.
            if latest + calls in self:
                is_only = auction not in self
                return (latest + calls if is_only else auction), is_only
            if len(auction) == len(calls) == 1 and not is_at_one_level(calls[0]):
                return auction, False
        if len(auction) == len(calls) == 1 and not is_at_one_level(calls[0]) and calls[0].ours:
            is_opening = re.match("strong|weak|multi|precision", cue.name)
            is_sure &= not cue.name or bool(is_opening)
        return auction, is_sure

    def headed(self, calls: Labels, heading: Context) -> tuple[Labels, bool]:
        """The whole auction for the calls in a table's header. Authors keep to their habit."""
        auction, is_sure = self.placed(calls, heading, goes_on=True)
        alone, is_clear = with_sides(calls, goes_on=True)
        if len(auction) == len(calls):
            self.has_whole_headers |= is_sure and len(calls) > 1
        elif self.has_whole_headers and is_legal(alone):
            is_reply = auction[: len(auction) - len(calls) + 1] in self
            is_opening = is_at_one_level(calls[0]) and calls[0].ours
            return (
                (auction, False)
                if is_reply and not is_opening
                else (alone, is_clear and is_opening and len(calls) > 1)
            )
        return auction, is_sure

    def placed(
        self, calls: Labels, context: Context, *, goes_on: bool = False
    ) -> tuple[Labels, bool]:
        """The whole auction for calls that may start from the opening, or from the context."""
        before = context.auction or ()
        alone, is_clear = with_sides(calls, goes_on=goes_on)
        if before and _is_among(alone[0], before[0]):
            self._restated.update([before] if calls[1:] else [])
            return alone, is_clear
        if len(before) > 1 and same(calls[0], before[-1]):
            return before[:-1] + calls, context.is_sure
        joined = before + calls
        if not before or not is_legal(joined):
            is_high = RANK.get(calls[0].plain, 0) > RANK["3S"] and calls[0].ours
            return alone, is_clear and (not is_high or alone[:1] in self)
        if not is_legal(alone):
            return joined, context.is_sure
        is_reply, is_opening = joined[: len(before) + 1] in self, alone[:1] in self
        if calls[1:] and calls[0].ours and before in self._restated and not is_reply:
            return alone, False
        if is_reply != is_opening:
            is_beneath = len(calls) == 1 and context.is_plain and not is_at_one_level(calls[0])
            return (
                (joined, context.is_sure) if is_reply else (joined if is_beneath else alone, False)
            )
        if not calls[0].ours:
            if not before[0].ours and len(before) == 1:
                return alone, is_clear and is_at_one_level(calls[0])
            return joined, context.is_sure and before[0].ours
        if is_at_one_level(calls[0]) and (len(calls) > 1 or not context.is_plain):
            return alone, False
        return joined, context.is_sure and context.is_plain and len(calls) == 1 and not is_opening


def _beneath_topic(cue: Cue, topic: Labels) -> Cue:
    """Under "Weak twos", "2NT" is no opening. Nor is "2♣: Stayman", wherever it stands."""
    (call,) = cue.auction
    is_other = topic and call.ours and not _is_among(call, topic[0]) and is_legal((*topic, call))
    # "Strong club" may be the title of a whole system.
    if is_other and (cue.is_reply or not topic[0].plain):
        return cue._replace(auction=(*topic, call), is_vague=True)
    return cue._replace(is_vague=cue.is_vague or cue.is_reply)


def with_sides(calls: Labels, *, goes_on: bool) -> tuple[Labels, bool]:
    """Calls that cannot all be ours are those of four players. Tells whether it is clear whose."""
    if len(calls) == 1 or not all(label.ours for label in calls):
        return calls, True
    ends_in_pass = goes_on and calls[-1].plain == "P" and calls[0].plain != "P"
    if is_legal(calls) and not ends_in_pass:
        return calls, True
    opener = next((at for at, label in enumerate(calls) if label.plain != "P"), 0)
    one_of_ours = opener if goes_on else len(calls) - 1
    sided = tuple(x._replace(ours=(at - one_of_ours) % 2 == 0) for at, x in enumerate(calls))
    if not is_legal(sided):
        return calls, True
    return sided, all(x.ours or x.plain == "P" for x in sided) or (
        not goes_on and sided[opener].ours
    )


def without_repeats(calls: Labels, auction: Labels, *, may_be_all: bool = False) -> Labels:
    """A row beneath another may spell out its whole auction, or the end of it."""
    if len(calls) < 2 - may_be_all:
        return calls
    had = [label for label in auction if label.key != "(P)"]
    for reading in (calls, with_sides(calls, goes_on=False)[0]):
        said = tuple(label for label in reading if label.key != "(P)")
        for count in range(min(len(had), len(said) - (not may_be_all)), 0, -1):
            if said[0].plain != "P" and all(map(same, said[:count], had[-count:])):
                return said[count:]
    return calls


def _is_among(call: Written, opening: Written) -> bool:
    """Whether it restates the opening, or one of several, as `(1♠)` and `(1Y)` do `(1X)`."""
    return same(call, opening) or (
        call.ours == opening.ours and overlap((), call, opening, DIALECT)
    )


def is_at_one_level(call: Written) -> bool:
    return call.text.startswith("1")
