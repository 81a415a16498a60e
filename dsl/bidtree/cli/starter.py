"""The files that `bidtree new` puts in a folder."""

import ast
from pathlib import Path

from bidtree.common.resources import EXAMPLES

STARTER = "ours"
GITIGNORE = """\
output/
changes.html
audit.html
__pycache__/
.venv/
"""

README = """\
# Our bidding system

Our agreements are in `systems/{source}`. bidtree checks them and turns them into notes.

| Command | Does |
|---|---|
| `bidtree watch --open` | shows the notes in a browser, and updates them at each save |
| `bidtree build` | writes `output/{name}.html`, one file to send to partner |
| `bidtree show systems/{source} 1N` | lists the calls that follow an auction |
| `bidtree audit systems/{source} -o audit.html` | finds the hands that have no bid |
| `bidtree diff systems/{source}` | lists the agreements changed since the last commit |
| `bidtree diff systems/{source} -o changes.html` | writes that list as a page for partner |
| `bidtree log systems/{source}` | tells when each agreement changed, and why |

The last three need git: `git init`, `git add .`, `git commit -m "Our system"`.
"""

SYSTEM = """\
from bidtree import MAJORS, bid, change, note, section, system, when

with system("Our system", author="Partner and I") as ours:
    note("Five-card majors and a strong notrump.")

    with section("Openings"):
        bid("1m", "12-21, 3+m")

        # The responses to a call go in its `with` block. M stands for each major in turn.
        with bid("1M", "12-21, 5+M"):
            bid("1N", "6-10, no fit")
            bid("2M", "6-10, 3+M")
            bid("3M", "invitational, 4+M")

        with bid("1N", "15-17 balanced", announce="15 to 17"):
            with bid("2C", "Stayman"):
                bid("2D", "no four-card major")
                bid("2H", "4+H, may have 4S")
                bid("2S", "4+S, denies 4H")
            for major in MAJORS:
                with bid(f"2{major.below}", f"transfer, 5+{major}", announce=major.plural):
                    bid(f"2{major}", "completes the transfer")
            # Their calls go in parentheses.
            with bid("(2M)", "natural"):
                bid("X", "takeout")

        bid("2C", "22+, or within a trick of game")
        bid("2D/H/S", "5-10, a six-card suit")
        bid("2N", "20-21 balanced")

    with when(seat=4):
        change("2D/H/S", "10-13, a six-card suit")

    with section("Carding"):
        note("We lead fourth best, and the king from AK. A high card encourages.")
"""


def examples() -> dict[str, Path]:
    """The example systems, by name."""
    return {
        path.stem: path
        for path in sorted(EXAMPLES.iterdir())
        if not path.name.startswith(("_", "."))
        and (path.suffix == ".py" or (path / "__init__.py").is_file())
    }


def source_of(example: str | None) -> str:
    """The name, within `systems/`, of the file or folder to edit."""
    return examples()[example].name if example else f"{STARTER}.py"


def starter_files(example: str | None) -> dict[str, bytes]:
    """By path within the new folder."""
    readme = README.format(source=source_of(example), name=example or STARTER)
    files = {"README.md": readme.encode(), ".gitignore": GITIGNORE.encode()}
    if example is None:
        return files | {f"systems/{STARTER}.py": SYSTEM.encode()}
    for file in sorted(_needed(examples()[example])):
        files[f"systems/{file.relative_to(EXAMPLES).as_posix()}"] = file.read_bytes()
    return files


def write_new(folder: Path, files: dict[str, bytes]) -> None:
    """Never replaces a file."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(content)


def _needed(example: Path) -> set[Path]:
    """Its own files, and those beside it that it imports or names, such as a saved card."""
    beside = {path.name: path for path in EXAMPLES.iterdir()}
    needed: set[Path] = set()
    waiting = [example]
    while waiting:
        path = waiting.pop()
        if path.is_dir():
            waiting += [each for each in path.iterdir() if each.name != "__pycache__"]
        elif path not in needed:
            needed.add(path)
            if path.suffix == ".py":
                waiting += [beside[name] for name in _mentioned(path) & beside.keys()]
    return needed


def _mentioned(file: Path) -> set[str]:
    modules, names = [], set()
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            modules.append(node.module)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and "." in node.value:
            names.add(node.value)
    tops = {module.partition(".")[0] for module in modules}
    return names | tops | {f"{top}.py" for top in tops}
