"""`bidtree check`"""

import argparse

from bidtree.cli.options import add_paths, add_read_arguments, expect_existing, read_options
from bidtree.cli.progress import progress
from bidtree.cli.terminal import folded, show_diagnostics, show_summaries, tally
from bidtree.common.diagnostics import distinct
from bidtree.loading.discovery import absolute, discover, load_all, name_clashes, no_systems
from bidtree.site.output.record import without_built
from bidtree.text.messages import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths(parser)
    add_read_arguments(parser)


def run(args: argparse.Namespace) -> int:
    expect_existing(*args.paths)
    named = [absolute(path) for path in args.paths]
    with progress() as stage:
        loaded = load_all(without_built(discover(named), named), named, read_options(args), stage)
    checked = [each for each in loaded if each.system or each.diagnostics]
    problems = distinct(problem for each in checked for problem in each.diagnostics)
    problems += name_clashes(each.path for each in checked) if checked else [no_systems(named)]
    show_diagnostics(folded(problems))
    show_summaries(each.system for each in checked if each.system)
    print(f"Checked {counted(len(checked), 'system')}: {tally(problems) or 'no problems'}.")
    return int(any(problem.fails(args.strict) for problem in problems))
