"""Holds a system against hands whose calls other people chose."""

import csv


def read(path):
    """A tab-separated file with the columns hand, auction, seat, vul and expected."""
    with path.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t"))


def _table(case):
    return {"seat": int(case["seat"]), "vul": case["vul"]}


def has_meaning(system, case):
    row = system.find(f"{case['auction']} {case['expected']}", **_table(case))
    return bool(row and row.meaning)


def first_choice(system, case):
    rows = system.choices(case["auction"], case["hand"], **_table(case))
    return rows[0].call if rows else "P"


def measure(system, cases):
    """For each measure, whether each case that it counts meets it."""
    bids = [case for case in cases if case["expected"] != "P"]
    return {
        "The expected call, if not a pass, has a meaning": [has_meaning(system, c) for c in bids],
        "The expected call comes first": [first_choice(system, c) == c["expected"] for c in cases],
    }
