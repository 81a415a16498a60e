"""What the library's conventions put on the card, by where the tree uses them.

A convention sets only what its name and its auction settle. A macro's ranges and levels are
defaults, which this partnership may not play.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from bidtree.cards.model.macro import Catalogue, steps
from bidtree.cards.model.values import Fields, Value
from bidtree.cards.readings import SHARED_BLANKS, Reading
from bidtree.rules.calls import BIDS, RANK
from bidtree.tree.model import Case, Row, Rule, Section, System
from bidtree.tree.scopes import GAP

MARKS: dict[str, list[tuple[str, Fields]]] = {}
"""For each convention's name: patterns for a row's auction, and the settings that each shows."""
THEIRS = r"\([^)]*\)"
INVITES_THROUGH_STAYMAN = "invite through 2♣"


def mark(names: str, auction: str, **settings: Value) -> None:
    for name in names.split(" | "):
        MARKS.setdefault(name, []).append((auction, settings))


mark("Stayman", "1N-2C", nt_2c="stayman")
mark("Smolen", "1N-2C-2D-3[HS]", smolen=True)
mark("Puppet Stayman", "1N-3C", nt_3c="Puppet Stayman")
mark("Puppet Stayman", "2N-3C", two_nt_puppet=True)
mark("Forcing Stayman", "1N-2D", nt_2d="forcing stayman")
mark("Minor-suit Stayman", "1N-2S", nt_2s_note="asks for a minor")
mark("Minor-suit Stayman", "2N-3S", two_nt_3s_note="asks for a minor")
mark("Minor-suit relay", "1N-2S", nt_2s_note="forces 3♣, weak minor")
mark("Minor-suit transfers", "1N-2S", nt_2s_note="to ♣", nt_2s="transfer")
mark("Minor-suit transfers", "1N-2N", nt_2n_note="to ♦", nt_2n="transfer")
mark("Jacoby transfers", "1N-2D", nt_2d="transfer")
mark("Jacoby transfers", "1N-2H", nt_2h="transfer")
mark("Jacoby transfers", "2N-3[DH]", two_nt_jacoby=True)
mark("Texas transfers", "1N-4D", nt_4d_transfer=True)
mark("Texas transfers", "1N-4H", nt_4h_transfer=True)
mark("Texas transfers", "2N-4[DH]", two_nt_texas=True)
mark("Lebensohl, fast denies", f"1N-{THEIRS}-2N", lebensohl=True, lebensohl_denies="fast")
mark("Lebensohl, fast shows", f"1N-{THEIRS}-2N", lebensohl=True, lebensohl_denies="slow")
mark("Splinters over 1NT", "1N-3H", nt_3h="short ♥, minors")
mark("Splinters over 1NT", "1N-3S", nt_3s="short ♠, minors")
mark("Stolen-bid doubles", f"1N-{THEIRS}-X", nt_interference="stolen-bid doubles")
mark("Natural runouts", f"1N-{THEIRS}-XX", nt_other="doubled: natural runouts")
mark("Transfer runouts", f"1N-{THEIRS}-XX", nt_other="doubled: transfers, XX to a minor")
mark("DONT runouts", f"1N-{THEIRS}-XX", nt_other="doubled: DONT runouts")

mark("Gerber", ".*N-4C", gerber=True)
mark("Gerber", "[12]N-.*[CDHS]-4C", gerber_nt_sequence=True)
mark("Blackwood", ".*4N", ace_ask="blackwood")
mark("Key-card 1430", ".*4N", ace_ask="1430")
mark("Key-card 3014", ".*4N", ace_ask="0314")
mark("DOPI | DOPI in steps", ".*", dopi=True)
mark("ROPI | ROPI in steps", ".*", ropi=True)
mark("DOPI in steps", ".*", slam_interference="double is 1 or 4")
mark("DEPO", ".*", depo=True)
mark("Minorwood", ".*", slams_other="4 of our minor asks key cards")
mark("Kickback", ".*", slams_other="Kickback")
mark("Exclusion key-card", ".*", slams_other="Exclusion")
mark("Serious 3NT", ".*", slams_other="serious 3NT")
mark("Non-serious 3NT", ".*", slams_other="non-serious 3NT")
mark("Control bids", ".*", control_bids="1st or 2nd round")
mark("Grand slam force", ".*", slams_other="5NT grand slam force")

_DRURY = "Drury | Reverse Drury | Two-way Drury | Two-way reverse Drury"
mark("Jacoby 2NT", "1[HS]-2N", major_2nt_raise=True)
mark("Bergen raises", "1[HS]-3[CD]", major_raises_other="Bergen")
mark("Reverse Bergen raises", "1[HS]-3[CD]", major_raises_other="Reverse Bergen")
mark("Bergen raises | Reverse Bergen raises", "1H-3H|1S-3S", major_jump_raise="weak")
mark("Splinters", "1[HS]-[34][CDHS]", splinters=True)
mark(_DRURY, "1[HS]-2C", drury=True)
mark(_DRURY, f"1[HS]-{THEIRS}-2C", drury_in_competition=True)
mark("Reverse Drury | Two-way reverse Drury", "1[HS]-2C", drury_reverse=True)
mark("Drury | Two-way Drury", "1[HS]-2C", drury_reverse=False)
mark("Two-way Drury | Two-way reverse Drury", "1[HS]-2D", drury_two_way=True)
mark("Drury | Reverse Drury", "1[HS]-2C", drury_two_way=False)
mark("Forcing 1NT", "1[HS]-1N", major_1nt="forcing")
mark("Semi-forcing 1NT", "1[HS]-1N", major_1nt="semi-forcing")
mark("Help-suit game tries", ".*", other_calls="help-suit game tries")

for _suit, _letter in (("club", "C"), ("diamond", "D")):
    mark("Inverted minors", f"1{_letter}-2{_letter}", **{f"{_suit}_single_raise": "invitational+"})
    mark("Inverted minors", f"1{_letter}-3{_letter}", **{f"{_suit}_jump_raise": "weak"})
    for _name, _kind in (("Cue-bid raises", "weak"), ("Cue-bid and mixed raises", "mixed")):
        mark(_name, f"1{_letter}-{THEIRS}-3{_letter}", **{f"{_suit}_jump_raise_overcalled": _kind})
mark("Weak jump shifts", "1[CDHS]-[23][CDHS]", weak_jump_shifts=True)
mark("Weak jump shifts", r"1[CDHS]-\([12][^)]*\)-[23][CDHS]", weak_jump_shifts_in_competition=True)
mark("Weak jump shifts", r"1[CDHS]-\(X[^)]*\)-[23][CDHS]", vs_double_jump_shift="weak")
mark("Jordan 2NT", f"1[HS]-{THEIRS}-2N", vs_double_major_2nt="limit+")
mark("Jordan 2NT", f"1[CD]-{THEIRS}-2N", vs_double_minor_2nt="limit+")
mark("Two over one", "1[DHS]-2[CDH]", two_over_one="game forcing")
mark("Walsh", "1C-1[HS]", club_bypass=True)
mark("Cue-bid raises", rf"1([HS])-{THEIRS}-3\1", major_jump_raise_overcalled="weak")
mark("Cue-bid and mixed raises", rf"1([HS])-{THEIRS}-3\1", major_jump_raise_overcalled="mixed")
mark("Checkback Stayman", ".*", other_calls="checkback")
mark("Wolff sign-off", ".*", other_calls="Wolff")
mark("Lebensohl over reverses", ".*", other_calls="Lebensohl over reverses")
mark("New minor forcing", ".*", new_minor="one-way")
mark("Two-way new minor forcing", ".*", new_minor="two-way")
mark("XYZ", ".*", new_minor="two-way", xyz=True)
mark("Fourth suit forcing to game", ".*", fourth_suit="game")
mark("Fourth suit forcing for one round", ".*", fourth_suit="one round")

for _two, _letter in (("two_diamonds", "D"), ("two_hearts", "H"), ("two_spades", "S")):
    for _name, _words in (("Feature ask", "feature"), ("Ogust", "Ogust")):
        _ask: Fields = {f"{_two}_responses": _words, f"{_two}_2nt_force": True}
        mark(_name, f"2{_letter}-2N", **_ask)
mark("2♣ with a waiting 2♦ | 2♣ with a 2♥ negative", "2C-2D", two_clubs_2d="waiting")
mark("2♣ with a 2♥ negative", "2C-2H", two_clubs_2h_negative=True)
mark("Multi", "2D", two_diamonds="conventional", two_diamonds_describe="Multi")
mark("Flannery", "2D", two_diamonds="conventional", two_diamonds_describe="4♠ and 5♥")
mark("Gambling 3NT", "3N", three_nt_note="Gambling: solid minor", three_nt_one_suit=True)
mark("Namyats", "4[CD]", namyats=True)

mark("Negative doubles", f"1[CDHS]-{THEIRS}-X", overcall_double="negative")
mark("Negative doubles", f"1N-{THEIRS}-X", nt_negative_double=True)
mark("Responsive doubles", ".*-X", responsive_double=True)
mark("Support doubles", ".*-X", support_double=True)
mark("Support doubles", ".*-XX", support_redouble=True)
mark("Maximal doubles", ".*-X", maximal_double=True)
mark("Advances of an overcall", r"\(1(\w)\)-\w\w-2\1", advance_cuebid_support=True)
mark("Sandwich notrump", ".*", other_calls="sandwich 1NT")
mark("Advances of a takeout double", r"\([23]\w\)-X-.*", vs_preempt_double="takeout")
mark("Defence to Michaels", ".*", other_calls="cue bids vs Michaels")
mark("Defence to the Multi", ".*", vs_preempts_other="Multi: X is 13-15 or 19+")
mark("Mathe", ".*", vs_strong_opening="Mathe")
mark("Michaels", r"\(1([CD])\)-2\1", cuebid_minor="michaels")
mark("Michaels", r"\(1([HS])\)-2\1", cuebid_major="michaels")
mark("Leaping Michaels", ".*", vs_preempt_jumps="Leaping Michaels")
mark("Unusual 2NT", r"\(1[CDHS]\)-2N", jump_2nt="two lowest")
mark("Unusual over unusual", ".*", other_calls="unusual over unusual")
mark("Lebensohl over weak twos", f"{THEIRS}-X-2N", vs_preempt_lebensohl=True,
     vs_preempt_double="takeout")  # fmt: skip

LEVELS = {
    "DEPO": ("depo_level", r".*\((\d\w)[^)]*\)-X"),
    "Negative doubles": ("negative_thru", r"1[CDHS]-\((\d\w)[^)]*\)-X"),
    "Responsive doubles": ("responsive_thru", rf"{THEIRS}-\w+-\((\d\w)[^)]*\)-X"),
    "Support doubles": ("support_thru", rf"1\w-(?:{THEIRS}-)?1\w-\((\d\w)[^)]*\)-X"),
}
"""Conventions that apply up to a bid of theirs (DEPO: from one), and where to find that bid."""


def defences_to_notrump(built_in: Catalogue) -> dict[str, Fields]:
    """Each defence's settings, by the name that its macro and its convention share."""
    return {
        macro.name: {step.field: step.value for step in steps(macro) if step.action == "set"}
        for macro in built_in.values()
        if macro.group.endswith("against 1NT")
    }


def read_library(system: System, built_in: Catalogue) -> Iterator[Reading]:
    known = defences_to_notrump(built_in)
    seen: dict[str, dict[Value, Row]] = {}
    doubled: dict[str, dict[str, Row]] = {}
    defences: dict[str, list[tuple[str, Row]]] = {}
    for row in _conventional(system):
        for pattern, settings in MARKS.get(row.convention, ()):
            if re.fullmatch(pattern, row.auction):
                for name, value in settings.items():
                    seen.setdefault(name, {}).setdefault(value, row)
        # This 2NT is alerted just when Stayman promises no major.
        if (row.convention, row.auction) == ("Stayman", "1N-2C-2D-2N") and row.alert:
            seen.setdefault("nt_other_2", {}).setdefault(INVITES_THROUGH_STAYMAN, row)
        if row.convention in LEVELS:
            name, pattern = LEVELS[row.convention]
            if found := re.fullmatch(pattern, row.auction):
                doubled.setdefault(name, {}).setdefault(found[1], row)
        if row.convention in known and (
            found := re.fullmatch(r"\(1N(?::([^)]*))?\)-(X|2[CDHSN])", row.auction)
        ):
            call = "double" if found[2] == "X" else found[2].lower()
            defences.setdefault(found[1] or "", []).append((call, row))

    for name, rows in seen.items():
        if name in SHARED_BLANKS and not SHARED_BLANKS[name]:
            yield from (Reading(name, (value,), row) for value, row in rows.items())
        else:
            yield Reading(name, tuple(rows), next(iter(rows.values())), fills=len(rows) == 1)
    for name, bids in doubled.items():
        level = (min if name == "depo_level" else max)(bids, key=BIDS.index)
        yield Reading(name, (level,), bids[level])
    yield from _read_defences(defences, known)


def _read_defences(
    defences: dict[str, list[tuple[str, Row]]], known: dict[str, Fields]
) -> Iterator[Reading]:
    """One column for each kind of 1NT that the tree tells apart."""
    for column, (tag, calls) in zip(("vs_nt", "vs_nt2"), defences.items(), strict=False):
        if tag or len(defences) > 1:
            yield Reading(f"{column}_against", (tag or "others",), calls[0][1])
        meanings: dict[str, dict[Value, Row]] = {}
        for call, row in calls:
            if words := known[row.convention].get(f"vs_nt_{call}"):
                meanings.setdefault(call, {}).setdefault(words, row)
        for call, rows in meanings.items():
            first = next(iter(rows.values()))
            yield Reading(f"{column}_{call}", tuple(rows), first, fills=len(rows) == 1)


def _conventional(system: System) -> Iterator[Row]:
    """Our rows that belong to a convention, in the tree or a rule, unless only proposed."""
    waiting = [(item, "") for item in reversed(system.items)]
    while waiting:
        item, before = waiting.pop()
        if isinstance(item, Section):
            waiting += ((each, before) for each in reversed(item.items))
        elif isinstance(item, Rule):
            for case in reversed(item.cases):
                if (calls := _leading_to(case)) is not None:
                    waiting += ((each, before + calls) for each in reversed(case.items))
        elif isinstance(item, Row) and not item.proposed and not item.fault:
            if item.convention and item.ours and item.meaning:
                yield replace(item, auction=before + item.label) if item.general else item
            waiting += ((each, f"{before}{item.label}-") for each in reversed(item.items))


def _leading_to(case: Case) -> str | None:
    """The auction before a rule's rows, or None if `through=` rules it out."""
    calls = [each[0] if len(each) == 1 and each != GAP else "<…>" for each in case.tests.auction]
    highest = RANK.get(case.tests.through, len(BIDS))
    if any(RANK.get(call.strip("()"), 0) > highest for call in calls):
        return None
    return "".join(f"{call}-" for call in calls if call != "(P)")
