"""The practice page's place in the output folder."""

import json

from bidtree.cli.main import main
from support.core import write


def build(project, *names):
    assert main(["build", "--strict", *map(str, names)], project) == 0
    return {path.name: path.read_text("utf-8") for path in (project / "output").iterdir()}


def test_it_is_linked_recorded_and_removed_with_its_system(tmp_path):
    for name in ("ours", "thé #1"):
        write(tmp_path / f"systems/{name}.py", "bid('1N', '15-17')")
    files = build(tmp_path)
    for page in ("index.html", "thé #1.html"):
        assert 'href="th%C3%A9%20%231.practice.html"' in files[page]
    assert 'href="th%C3%A9%20%231.html"' in files["thé #1.practice.html"]
    assert "ours.practice.html" in json.loads(files[".bidtree-output.json"])["files"]
    assert build(tmp_path) == files
    (tmp_path / "systems/ours.py").unlink()
    assert "ours.practice.html" not in build(tmp_path)


def test_it_gives_way_to_a_file_of_the_users(tmp_path, capsys):
    write(tmp_path / "systems/ours.py", "bid('1N', '15-17')")
    write(tmp_path / "output/ours.practice.html", "my own quiz", imports="")
    files = build(tmp_path)
    assert files["ours.practice.html"] == "my own quiz"
    assert "ours.practice.html" not in files["ours.html"] + files["index.html"]
    assert "ours.practice.html is taken" in capsys.readouterr().err


def test_it_gives_way_to_a_system_of_its_name(tmp_path):
    ours = write(tmp_path / "systems/ours.py", "bid('1N', '15-17')")
    build(tmp_path)
    other = write(tmp_path / "systems/ours.practice.py", "bid('1N', 'for Tuesdays')")
    for sources in ([other], [ours], []):
        files = build(tmp_path, *sources, "-o", tmp_path / "output")
        assert 'id="1N"' in files["ours.practice.html"]
        assert files["index.html"].count('href="ours.practice.html"') == 1
    other.unlink()
    assert 'id="ui.written"' in build(tmp_path)["ours.practice.html"]
