"""Describes what users rely on, through public names only, so that any release can be described."""

import argparse
import inspect
import json
import shutil
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from bidtree.cli.main import main

FROZEN = Path(__file__).resolve().parents[1] / "frozen" / "0.1.0"
MODULES = ("bidtree", "bidtree.notation", "bidtree.conventions", "bidtree.macros")
SITUATIONS = [(seat, vul) for seat in (1, 2, 3, 4) for vul in ("none", "us", "them", "both")]
ROW = ("auction", "call", "bidder", "meaning", "notes", "alert", "announce", "proposed")


def frozen(name):
    return json.loads((FROZEN / name).read_bytes())


def named(path):
    """The object that `bidtree.notation:Notation.parse_call` names."""
    module, _, names = path.partition(":")
    found = import_module(module)
    for name in names.split("."):
        found = getattr(found, name)
    return found


def parameters(function):
    """Each as its name, its kind and, if it has one, its default."""
    return [
        [each.name, each.kind.name, *([] if each.default is each.empty else [repr(each.default)])]
        for each in inspect.signature(function).parameters.values()
    ]


def plain(value):
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, tuple | list) else str(value)


class _Parsing(Exception):
    pass


def arguments(command):
    """A command's arguments: flags by each spelling, and the others by their place."""

    def stop(parser, *_):
        raise _Parsing(parser)

    parsing = {"parse_args": stop, "parse_intermixed_args": stop}
    with patch.multiple(argparse.ArgumentParser, **parsing), patch("signal.signal"):
        try:
            main(command.split()[1:])
        except _Parsing as stopped:
            actions = stopped.args[0]._actions
    placed = [action for action in actions if not action.option_strings]
    return {
        name: {
            "values": action.nargs,
            "required": action.required,
            "default": plain(action.default),
            "choices": action.choices and list(map(str, action.choices)),
        }
        for action in actions
        for name in action.option_strings or [str(placed.index(action) + 1)]
    }


def answers(system, auction):
    """What `find` gives, with the situations in which it does."""
    found = {}
    for seat, vul in SITUATIONS:
        found.setdefault(system.find(auction, seat, vul), []).append(f"{seat} {vul}")
    grouped = {}
    for row, situations in found.items():
        told = row and {name: getattr(row, name) for name in ROW}
        if row:
            told["children"] = [child.call for child in row.children]
        grouped.setdefault(json.dumps(told), []).extend(situations)
    return {
        "always" if len(grouped) == 1 else ", ".join(sorted(situations)): json.loads(told)
        for told, situations in grouped.items()
    }


def copy_systems(folder, project):
    shutil.copytree(folder / "systems", project / "systems")
    shutil.copy(folder / "tree.json", project)
    return project


def view(reader):
    """What a reader has chosen in the notes."""
    switches = ("letters", "four-colour", "petit-bridge", "differences")
    return {
        **{name: reader.ui(name).is_checked() for name in switches},
        **{name: reader.ui(name).input_value() for name in ("locale", "seat", "vul")},
        "box": reader.ui("box").is_visible(),
        "current": reader.current(),
        "shown": reader.shown(),
    }


def serve(page, site):
    """Storage is kept by address, so the site needs one that is the same in every run."""
    page.route("**/*.html", lambda route: route.fulfill(path=site / Path(route.request.url).name))
