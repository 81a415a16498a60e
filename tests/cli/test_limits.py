"""Past a limit there is a refusal that names the line, within 2 GB of address space."""

import resource

import pytest

from bidtree.common.limits import MAX_FILE_BYTES
from bidtree.rules.calls import BIDS
from support.core import bidtree, write


def within_2_gb():
    resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))


@pytest.mark.parametrize(
    ("code", "start"),
    [
        (
            "bid('<any> ' + '2C/D/H/S ' * 20, 'x')",
            "2: error: the system has more than 500,000 rows",
        ),
        ("bid('<any> ' * 500, 'x')", "2: error: this auction has more than 400 calls"),
        ("def on():\n with bid('<any>'): on()\non()", "3: error: blocks are nested more than 400"),
        ("def on(): on()\non()", "2: error: RecursionError"),
        ("while True: note('x')", "2: error: the system has more than 500,000 rows, notes"),
        (
            "bid('<any> ' + '2C/D/H/S ' * 8, 'x ' * 9000)",
            "2: error: the system has more than 200,000,000 characters",
        ),
    ],
)
def test_a_runaway_system_is_refused(tmp_path, code, start):
    write(tmp_path / "ours.py", code)
    done = bidtree("build", "ours.py", cwd=tmp_path, preexec_fn=within_2_gb)
    assert (done.returncode, done.stderr[: len(start) + 8]) == (1, f"ours.py:{start}")


def test_json_nested_100_000_deep_is_refused(tmp_path):
    nested = "[" * 100_000 + "]" * 100_000
    write(tmp_path / "ours.json", f'{{"format": 1,\n"tree": {nested}}}', "")
    done = bidtree("build", "ours.json", cwd=tmp_path, preexec_fn=within_2_gb)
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
