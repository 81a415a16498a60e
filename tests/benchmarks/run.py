"""Measure bidtree beside its peers in one run, and print the tables of docs/performance.md.

After `python3 tests/run.py` has made .venv: .venv/bin/python tests/benchmarks/run.py

To measure another command, add a line to COMMANDS, and to RATIOS if it has a peer. For another kind
of measure, write a function that prints a `table`, and name it in `main`.
"""

import argparse
import compileall
import re
import sys
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import bidtree
from benchmarks import boards, cases, pages, release, watching
from benchmarks.generate import write_system
from benchmarks.processes import cost, medians
from bidtree.common.resources import EXAMPLES

SIZES = (1_000, 10_000, 100_000)
CASES = Path(__file__).resolve().parents[3] / "shared" / "sayc-cases" / "cases.tsv"
PAGE_ROWS = 30_000
BIDTREE = [sys.executable, "-m", "bidtree"]
BML2HTML = [Path(sys.executable).with_name("bml2html"), "-o", "peer.html", "rows.bml"]
FROM_BML, FROM_PYTHON = ["build", "rows.bml", "--strict"], ["build", "rows.py", "--strict"]

# They run in this order, in a folder made by `write_system`, starting with an empty cache.
COMMANDS = {
    "first `build` from BML": FROM_BML,
    "`build` from edited BML": ["build", "edited.bml", "--strict"],
    "`build` from unchanged BML": FROM_BML,
    "`build` from edited Python": FROM_PYTHON,
    "`build` from unchanged Python": FROM_PYTHON,
    "`diff`": ["diff", "rows.bml", "edited.bml"],
    "`build` of coherent rows": ["build", "coherent.bml", "--strict"],
    "`audit` of coherent rows": ["audit", "coherent.bml"],
    **{
        f"`export --to {to}`": ["export", "rows.bml", "--to", to, "-o", "output/export"]
        for to in ("bboalert", "bml", "markdown", "anki")
    },
}
RELEASE_COMMANDS = {"0.1.0 from BML": FROM_BML, "0.1.0 from Python": FROM_PYTHON}
RATIOS = [
    ("`audit` of coherent rows", "`build` of coherent rows"),
    ("`bml2html`", "`build` from unchanged BML"),
    ("first `build` from BML", "0.1.0 from BML"),
    ("`build` from edited BML", "0.1.0 from BML"),
    ("`build` from unchanged BML", "0.1.0 from BML"),
    ("`build` from edited Python", "0.1.0 from Python"),
    ("`build` from unchanged Python", "0.1.0 from Python"),
]


def table(head, rows):
    for cells in (head, ["---"] * len(head), *rows):
        print("|", " | ".join(map(str, cells)), "|")
    print(flush=True)


def commands(scratch, args):
    measured = {"`bml2html`": BML2HTML}
    if released := release.command(scratch):
        measured |= {name: released + words for name, words in RELEASE_COMMANDS.items()}
    measured |= {name: BIDTREE + words for name, words in COMMANDS.items()}
    measured = {name: words for name, words in measured.items() if re.search(args.match, name)}
    costs = []
    for size in args.rows or SIZES:
        write_system(scratch / str(size), size)
        costs.append(medians(measured, scratch / str(size), args.runs))

    def ratio(one, other):
        return "{:.2f}×, {:.1f}×".format(*(a / b for a, b in zip(one, other, strict=True)))

    def last_step(name):
        return ratio(costs[-1][name], costs[-2][name]) if costs[1:] else ""

    rows = [[name, *(each[name] for each in costs), last_step(name)] for name in measured]
    rows += [
        [f"{one} ÷ {other}", *(ratio(each[one], each[other]) for each in costs), ""]
        for one, other in RATIOS
        if one in measured and other in measured
    ]
    table(["Time, memory", *(f"{size:,} rows" for size in args.rows or SIZES), "Last step"], rows)


def page(scratch, args):
    folder, size = scratch / "page", args.rows[-1] if args.rows else PAGE_ROWS
    write_system(folder, size)
    plain = folder / "plain.html"
    plain.write_text(pages.plain_details(bidtree.load(folder / "rows.bml")), "utf-8")
    peers, built = ["`<details>`"], []
    for name, command in (("0.1.0", release.command(scratch)), ("bidtree", BIDTREE)):
        if command:
            cost(command + FROM_BML, folder)
            built.append((folder / "output/rows.html").rename(folder / f"{name}.html"))
    cost([*BIDTREE, "build", "ruled.py"], folder)
    ruled = folder / "output/ruled.html"
    peers += [path.stem for path in built[:-1]]
    table(
        [f"{size:,} rows", "bidtree", *peers, *(f"{peer} ÷ bidtree" for peer in peers)],
        [
            [
                what,
                *(f"{t:,.0f} ms" for t in (ours, *theirs)),
                *(f"{t / ours:.1f}×" for t in theirs),
            ]
            for what, (*theirs, ours) in pages.measure(plain, ruled, *built).items()
        ],
    )


def watch(scratch, args):
    saved, cold = watching.measure()
    table(
        ["Save to updated page", "Cold `build`", "Ratio"],
        [[f"{saved:.2f} s", f"{cold:.2f} s", f"{saved / cold:.2f}×"]],
    )


def dealing(scratch, args):
    costs = boards.measure(scratch / "boards", BIDTREE, args.runs)
    ratios = [("`dealer`", "`deal`"), ("`review` of 10,000 boards", "`review` of 1,000 boards")]
    rows = [[f"{a} ÷ {b}", f"{costs[a][0] / costs[b][0]:.1f}×"] for a, b in ratios if a in costs]
    table(["Boards", "Time, memory"], [*costs.items(), *rows])


def sayc(scratch, args):
    if not args.cases.is_file():
        print(f"SAYC is skipped: there is no {args.cases}. Name a file with --cases.\n")
        return
    scores = cases.measure(bidtree.load(EXAMPLES / "sayc"), cases.read(args.cases))
    rows = [[what, sum(hits), len(hits), f"{mean(hits):.0%}"] for what, hits in scores.items()]
    table(["SAYC", "Cases", "Of", "Share"], rows)


def main():
    parts = {part.__name__: part for part in (commands, page, watch, sayc, dealing)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--runs", type=int, default=3, help="of each command (3)")
    parser.add_argument("--rows", type=int, nargs="+", help="other sizes of system")
    parser.add_argument("--match", default="", help="only commands whose name has this pattern")
    parser.add_argument("--cases", type=Path, default=CASES, help="hands with their SAYC calls")
    args = parser.parse_args()
    # pip compiled the peer when it installed it; a checkout has to be brought level.
    compileall.compile_dir(Path(bidtree.__file__).parent, quiet=1)
    with TemporaryDirectory() as scratch:
        for name in [args.only] if args.only else parts:
            parts[name](Path(scratch), args)


if __name__ == "__main__":
    main()
