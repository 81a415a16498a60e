"""Measure bidtree beside its peers in one run, and print the tables of docs/performance.md.

After `python3 tests/run.py` has made .venv: .venv/bin/python tests/benchmarks/run.py
"""

import argparse
import compileall
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import bidtree
from benchmarks import pages, watching
from benchmarks.generate import write_system
from benchmarks.processes import medians

SIZES = (1_000, 10_000, 100_000)
PAGE_ROWS = 30_000
BIDTREE = [sys.executable, "-m", "bidtree"]
PEER, BUILD = "`bml2html`", "`build` from BML"
COMMANDS = {
    PEER: [Path(sys.executable).with_name("bml2html"), "-o", "peer.html", "rows.bml"],
    BUILD: [*BIDTREE, "build", "rows.bml", "--strict"],
    "`build` from Python": [*BIDTREE, "build", "rows.py", "--strict"],
    "`diff`": [*BIDTREE, "diff", "rows.bml", "edited.bml"],
    **{
        f"`export --to {to}`": [*BIDTREE, "export", "rows.bml", "--to", to, "-o", "output/export"]
        for to in ("bboalert", "bml", "markdown", "anki")
    },
}


def table(head, rows):
    for cells in (head, ["---"] * len(head), *rows):
        print("|", " | ".join(map(str, cells)), "|")
    print(flush=True)


def commands(scratch, runs):
    costs = {}
    for rows in SIZES:
        write_system(scratch / str(rows), rows)
        costs[rows] = medians(COMMANDS, scratch / str(rows), runs)

    def ratio(one, other):
        return "{:.1f}×, {:.1f}×".format(*(a / b for a, b in zip(one, other, strict=True)))

    rows = [
        [
            name,
            *(costs[size][name] for size in SIZES),
            ratio(*(costs[s][name] for s in SIZES[:0:-1])),
        ]
        for name in COMMANDS
    ]
    rows.append([f"{PEER} ÷ {BUILD}", *(ratio(costs[s][PEER], costs[s][BUILD]) for s in SIZES), ""])
    table(["Time, memory", *(f"{size:,} rows" for size in SIZES), "Last step"], rows)


def page(scratch, runs):
    write_system(scratch / "page", PAGE_ROWS)
    measured = pages.measure(bidtree.load(scratch / "page/rows.bml"))
    table(
        [f"{PAGE_ROWS:,} rows", "bidtree", "`<details>`", "`<details>` ÷ bidtree"],
        [[what, f"{a:,.0f} ms", f"{b:,.0f} ms", f"{b / a:.1f}×"] for what, a, b in measured],
    )


def watch(scratch, runs):
    saved, cold = watching.measure()
    table(
        ["Save to updated page", "Cold `build`", "Ratio"],
        [[f"{saved:.2f} s", f"{cold:.2f} s", f"{saved / cold:.2f}×"]],
    )


def main():
    parts = {part.__name__: part for part in (commands, page, watch)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--runs", type=int, default=3, help="of each command (3)")
    args = parser.parse_args()
    # pip compiled the peer when it installed it; a checkout has to be brought level.
    compileall.compile_dir(Path(bidtree.__file__).parent, quiet=1)
    with TemporaryDirectory() as scratch:
        for name in [args.only] if args.only else parts:
            parts[name](Path(scratch), args.runs)


if __name__ == "__main__":
    main()
