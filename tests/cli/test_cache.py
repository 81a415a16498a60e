"""What is kept between builds is never stale, and never needed."""

import os
import shutil

import pytest

import bidtree
from bidtree.common import cache
from bidtree.loading import modules
from support import core
from support.core import ROOT, snapshot, write

PADDING = "#" * modules.WORTH_CACHING


@pytest.fixture
def kept(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/bidtree"


def test_a_large_file_is_compiled_once_for_each_content_and_place(tmp_path, kept, monkeypatch):
    compiled = []

    def counting(*arguments, **options):
        compiled.append(arguments[1])
        return compile(*arguments, **options)

    monkeypatch.setattr(modules, "compile", counting, raising=False)
    for name, meaning in [("a", "15-17"), ("a", "15-17"), ("a", "14-16"), ("b", "14-16")]:
        path = write(tmp_path / f"{name}.py", f"bid('1N', {meaning!r}){PADDING}")
        os.utime(path, (0, 0))
        row = bidtree.load(path).find("1N")
        assert (row.meaning, row.where.file) == (meaning, str(path))
    assert len(compiled) == 3


def test_a_damaged_or_blocked_cache_changes_no_result(kept):
    assert cache.cached(lambda: "first", "key") == cache.cached(lambda: "unused", "key") == "first"
    (file,) = kept.iterdir()
    file.write_bytes(file.read_bytes().replace(b"first", b"fir5t"))
    assert cache.cached(lambda: "second", "key") == "second"
    shutil.rmtree(kept)
    kept.write_text("in the way")
    assert cache.cached(lambda: "third", "key") == "third"


def test_what_has_gone_longest_unused_makes_room(kept, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 2500)
    for key in "ab":
        cache.cached(lambda: "old" * 333, key)
    for file in kept.iterdir():
        os.utime(file, (0, 0))
    for key in "ac":
        cache.cached(lambda: "new" * 333, key)
    assert [cache.cached(lambda: "gone", key)[:4] for key in "abc"] == ["oldo", "gone", "newn"]


def test_the_editor_follows_the_macros_and_bidtree_itself(tmp_path, kept):
    for name in ("dsl", "site_templates", "docs"):
        shutil.copytree(ROOT / name, tmp_path / "ours" / name)

    def build(macro):
        code = f"from bidtree.macros import Macro\ncard(buttons=[Macro({macro!r}, smolen=True)])"
        write(tmp_path / "systems/ours.py", f"{code}\nbid('1C', 'natural')")
        done = core.bidtree("build", cwd=tmp_path, env={"PYTHONPATH": str(tmp_path / "ours/dsl")})
        assert done.returncode == 0
        return snapshot(tmp_path / "output")

    assert build("First gadget") == build("First gadget")
    assert b"Second gadget" in build("Second gadget")["card.html"]
    with open(tmp_path / "ours/site_templates/card/page.css", "a") as style:
        style.write("/* upgraded */")
    assert b"/* upgraded */" in build("Second gadget")["card.html"]


def test_of_a_group_only_the_new_items_are_worked_out(kept):
    asked = []

    def upper(text):
        asked.append(text)
        return text.upper()

    assert cache.cached_each(upper, "ab", "group") == {"a": "A", "b": "B"}
    assert cache.cached_each(upper, "bc", "group") == {"b": "B", "c": "C"}
    assert cache.cached_each(upper, "c", "another") == {"c": "C"}
    assert asked == ["a", "b", "c", "c"]
