"""Following a system's file back through its earlier names.

A name is relative to the top of the repository. That of a folder system is its `__init__.py`.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath

from bidtree.history.git import Commit, Repository, Touch

Touches = Mapping[tuple[str, str], Sequence[Touch]]

_SYSTEM_FILES = (".py", ".bml", ".bboalert", ".json")


def present_name(repository: Repository, path: Path) -> str:
    file = path / "__init__.py" if path.is_dir() else path
    return file.relative_to(repository.top).as_posix()


def source_folder(name: str) -> PurePosixPath:
    """The folder whose files the system can import by name."""
    return _stem(name).parent


def names_by_commit(name: str, commits: Sequence[Commit], touches: Touches) -> dict[str, str]:
    """`commits` are newest first, and the first of them has the file as `name`."""
    names = {commit.id: name for commit in commits[:1]}
    for commit in commits:
        for parent in commit.parents:
            earlier = name_before(names[commit.id], touches[commit.id, parent])
            # Of two children, one may have made the name anew; the other knows where it was.
            if parent not in names or earlier != names[commit.id]:
                names[parent] = earlier
    return names


def name_before(name: str, touches: Sequence[Touch]) -> str:
    """Git finds a file that moved. One rewritten as a folder, or from BML, keeps only its stem."""
    arrival = next((each for each in touches if each.after == name and each.status in "AR"), None)
    if arrival is None:
        return name
    for touch in touches:
        is_gone = touch.status in "DR" and touch.before.endswith(_SYSTEM_FILES)
        if is_gone and _stem(touch.before) == _stem(name):
            return touch.before
    return arrival.before


def _stem(name: str) -> PurePosixPath:
    path = PurePosixPath(name)
    return path.parent if path.name == "__init__.py" else path.with_suffix("")
