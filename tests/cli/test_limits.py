"""Past a limit there is a refusal that names the line, within 2 GB of address space."""

import resource

import pytest

from bidtree import BuildError
from bidtree.common.limits import MAX_FILE_BYTES, MAX_ROWS, MAX_TEXT
from bidtree.rules.calls import BIDS
from bidtree.tree import from_json
from support.core import bidtree, write


def build_at_a_tenth(name, folder):
    """With a tenth of the rows and text allowed, and a tenth of the memory."""

    def limit_memory():
        resource.setrlimit(resource.RLIMIT_AS, (2**31 // 10, 2**31 // 10))

    env = {"BIDTREE_TEST_DIVISOR": "10"}
    return bidtree("build", name, cwd=folder, env=env, preexec_fn=limit_memory)


def test_the_limits_are_those_of_the_manual():
    assert (MAX_ROWS, MAX_TEXT) == (500_000, 200_000_000)


@pytest.mark.parametrize(
    ("code", "start"),
    [
        (
            "bid('<any> ' + '2C/D/H/S ' * 20, 'x')",
            "2: error: the system has more than 50,000 rows",
        ),
        ("bid('<any> ' * 500, 'x')", "2: error: this auction has more than 400 calls"),
        ("def on():\n with bid('<any>'): on()\non()", "3: error: blocks are nested more than 400"),
        ("def on(): on()\non()", "2: error: RecursionError"),
        ("while True: note('x')", "2: error: the system has more than 50,000 rows, notes"),
        (
            "bid('<any> ' + '2C/D/H/S ' * 8, 'x ' * 9000)",
            "2: error: the system has more than 20,000,000 characters",
        ),
    ],
)
def test_a_runaway_system_is_refused(tmp_path, code, start):
    write(tmp_path / "ours.py", code)
    done = build_at_a_tenth("ours.py", tmp_path)
    assert (done.returncode, done.stderr[: len(start) + 8]) == (1, f"ours.py:{start}")


def test_json_nested_100_000_deep_is_refused(tmp_path):
    nested = "[" * 100_000 + "]" * 100_000
    write(tmp_path / "ours.json", f'{{"format": 1,\n"tree": {nested}}}', "")
    done = build_at_a_tenth("ours.json", tmp_path)
    assert done.stderr.startswith("ours.json:2: error: the JSON is nested more than 400 deep")


@pytest.mark.parametrize("name", ["ours.py", "ours.json", "ours.bml"])
def test_too_large_a_file_is_refused_unread(tmp_path, name):
    with (tmp_path / name).open("wb") as sparse:
        sparse.truncate(MAX_FILE_BYTES + 1)
    done = bidtree("check", name, cwd=tmp_path)
    assert done.stderr.startswith(f"{name}: error: the file is larger than the limit")


def longest_auction():
    """Three passes, then each bid doubled and redoubled as late as can be, and the last pass."""
    calls = ["P"] * 3
    for bid in BIDS:
        calls += [bid, "P", "P", "X", "P", "P", "XX", "P", "P"]
    return [f"({call})" if at % 2 == 0 else call for at, call in enumerate([*calls, "P"])]


def test_the_longest_legal_auction_builds_and_displays(tmp_path, page):
    calls = longest_auction()
    assert len(calls) == 319
    write(tmp_path / "ours.py", f"bid({' '.join(calls)!r}, 'at long last')")
    assert bidtree("build", "ours.py", "--strict", cwd=tmp_path).returncode == 0
    shown = bidtree("show", "output/ours.json", *calls, cwd=tmp_path)
    assert (shown.returncode, "at long last" in shown.stdout) == (0, True)
    page.goto((tmp_path / "output/ours.html").as_uri() + "#" + "-".join(calls[3:]))
    page.get_by_text("at long last").first.wait_for(state="visible")


def test_json_of_countless_empty_items_is_refused_unparsed(monkeypatch):
    monkeypatch.setattr(from_json, "_MOST_VALUES", 100)
    start = '{"format": 1, "name": "%s",\n"tree": ['
    assert from_json.from_json(start % ("{}," * 100) + "]}", "ours.json").name
    with pytest.raises(BuildError, match=":2: error: the JSON holds more than 100 values"):
        from_json.from_json(start % "" + "{}," * 100, "ours.json")
