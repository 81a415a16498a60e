"""Whatever notes are given, the answer is a system or diagnostics."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bidtree
from bidtree.formats import EXPORT_MARK
from support.formats import agreements, as_python_files, imported, meanings, warnings, write

CALLS = "1♣ 1H 1NT 2♣ 2♦! 2♥ 3♠ 4NT 5♣ 2M 3x 2♦/♥ P X XX (X) (2♥) (P) (any) D [4..3]♣ 4♥+ other"
call = st.sampled_from(CALLS.split())
joint = st.sampled_from(["-", " - ", " ", ", ", " → ", "; ", "  "])
auction = st.builds(str.join, joint, st.lists(call, min_size=1, max_size=3))
WORDS = ["", "", "a", "Bid", "Meaning", "Opener", "West", "LHO", "Seat", "Alert", "After ", "...-"]
WORDS += ["Openings", "Responses:", " = ", ": ", "-", "**", "<br>", "^[", "]", "*(alert)*", '"']
text = st.lists(auction | st.sampled_from(WORDS) | st.text(max_size=1), max_size=3).map("".join)
cells = st.lists(call | text, min_size=1, max_size=4)
STARTS = ["", "", "- ", "  - ", "\t* ", "    ", "# ", "## ", "> ", "- **", "<td>", "<tr><td>"]
MARKS = ["", "|-|-|", "```", "---", "<table>", "</table>", "<!--", "-->", EXPORT_MARK]
line = st.builds(str.__add__, st.sampled_from(STARTS), text) | st.sampled_from(MARKS)
page = st.lists(line | cells.map(lambda x: f"|{'|'.join(x)}|"), max_size=12).map("\n".join)
sheet = st.lists(cells.map(",".join), max_size=8).map("\n".join)


@pytest.mark.parametrize(("name", "texts"), [("markdown", page), ("text", page), ("csv", sheet)])
@given(data=st.data())
def test_tangled_notes_give_only_diagnostics_and_import_alike(name, texts, data):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        path = write(folder / "in.txt", data.draw(texts).encode())
        try:
            system, _ = as_python_files(path, folder, format=name)
        except bidtree.BuildError as refusal:
            assert all(each.file and each.line for each in refusal.diagnostics)
        else:
            assert agreements(bidtree.load(folder / "ours.py")) == agreements(system)


@given(
    depths=st.lists(st.integers(0, 4), max_size=12),
    bullet=st.sampled_from(["- ", "* ", "1. ", "• ", ""]),
    indent=st.sampled_from(["  ", "    ", "\t"]),
    form=st.sampled_from(["{} = {}", "**{}** {}", "{}: {}", "`{}` - {}", "{} -- {}", "{}\t{}"]),
)
def test_a_nested_list_is_read_as_it_is_indented(depths, bullet, indent, form):
    bids = [level + strain for level in "123" for strain in "CDHSN"]
    path, lines, rows = [], [], {}
    for at, depth in enumerate([0, *depths]):
        path[depth:] = [bids[at]]
        rows["-".join(path)] = f"step {at}"
        lines.append(indent * (len(path) - 1) + bullet + form.format(bids[at], f"step {at}"))
    with tempfile.TemporaryDirectory() as scratch:
        system = imported(Path(scratch) / "a.md", "\n".join(lines).encode())
    assert (meanings(system), warnings(system)) == (rows, [])


@pytest.mark.parametrize("start", ["", EXPORT_MARK + "\n"])
def test_endless_nesting_is_refused(tmp_path, start):
    text = start + "".join(f"{'  ' * at}- **P** again\n" for at in range(500))
    with pytest.raises(bidtree.BuildError, match="nested deeper"):
        imported(tmp_path / "a.md", text.encode())
