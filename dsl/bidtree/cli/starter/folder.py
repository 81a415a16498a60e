"""Choosing the files of a new folder, and writing them."""

import ast
from pathlib import Path

from bidtree.cli.starter import texts
from bidtree.common.resources import EXAMPLES

STARTER = "ours"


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
    readme = texts.README.format(source=source_of(example), name=example or STARTER)
    files = {"README.md": readme.encode(), ".gitignore": texts.GITIGNORE.encode()}
    if example is None:
        return files | {f"systems/{STARTER}.py": texts.SYSTEM.encode()}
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
