"""A program written against the release keeps working. Additions are free."""

import argparse

import pytest

import bidtree
from bidtree.notation import NotationError
from support import release

NAMES = release.frozen("names.json")
COMMANDS = release.frozen("commands.json")
BY_PLACE = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def holds(now, then):
    """Whether a table still has all that it had."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], each) for key, each in then.items())
    if isinstance(then, list):
        return now[:1] == then[:1] and [each for each in now if each in then] == then
    return now == then


def test_every_name_is_still_exported():
    exports = [path.split(":") for path in NAMES if "." not in path.partition(":")[2]]
    assert [name for at, name in exports if name not in release.named(f"{at}:__all__")] == []


def test_every_member_is_still_there(tmp_path):
    (tmp_path / "faulty.py").write_text("from bidtree import bid\nbid('8C')")
    with pytest.raises(bidtree.BuildError) as failure:
        bidtree.load(tmp_path / "faulty.py")
    system = bidtree.load(release.FROZEN / "systems/bare.py")
    values = {
        "BuildError": failure.value,
        "Diagnostic": failure.value.diagnostics[0],
        "Notation": bidtree.notation.English,
        "NotationError": NotationError(),
        "Row": system.find("1C"),
        "Strain": bidtree.HEARTS,
        "System": system,
    }
    for path in NAMES:
        owner, dot, member = path.partition(":")[2].partition(".")
        if dot:
            assert isinstance(values[owner], release.named(path.rpartition(".")[0]))
            assert hasattr(values[owner], member), path
    assert issubclass(NotationError, ValueError)


@pytest.mark.parametrize("path", [path for path in NAMES if "parameters" in NAMES[path]])
def test_every_call_is_still_accepted(path):
    then, now = NAMES[path]["parameters"], release.parameters(release.named(path))
    placed = [each for each in then if each[1] in BY_PLACE]
    assert [each[:2] for each in now[: len(placed)]] == [each[:2] for each in placed]
    kept = {name: rest for name, *rest in now}
    for name, kind, *default in then:
        assert kept[name][0] == kind, name
        assert not default or kept[name][1:] == default, name
    known = {name for name, *_ in then}
    for name, kind, *default in now:
        assert name in known or default or kind.startswith("VAR_"), f"{name} is new and required"


def test_every_constant_keeps_its_value():
    for path, then in NAMES.items():
        if "value" in then:
            now = release.named(path)
            assert type(now).__name__ == then["type"], path
            assert holds(release.plain(now), then["value"]), path


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_line_is_still_accepted(command):
    now = release.arguments(command)
    for name, then in COMMANDS[command].items():
        assert name in now
        assert now[name]["default"] == then["default"], name
        values = then["values"], now[name]["values"]
        assert values[0] == values[1] or values == (None, argparse.OPTIONAL), name
        if now[name]["choices"]:
            assert set(now[name]["choices"]) >= set(then["choices"] or [None]), name
    required = {name for name, then in COMMANDS[command].items() if then["required"]}
    assert {name for name in now if now[name]["required"]} <= required
