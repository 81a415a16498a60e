"""Following a system's file back through its earlier names.

A name is relative to the top of the repository. That of a folder system is its `__init__.py`,
which a folder of pages does not have.
"""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath

from bidtree.formats.read import EXTENSIONS
from bidtree.history.git.repository import ALIKE, Commit, Repository, Touch

Touches = Mapping[tuple[str, str], Sequence[Touch]]

SYSTEM_FILES = (".py", *EXTENSIONS, ".json")


def committed_name(repository: Repository, path: Path) -> str:
    """Its name in the last commit. An editor renames a file without telling git."""
    file = path / "__init__.py" if path.is_dir() else path
    name, stored = file.relative_to(repository.top).as_posix(), repository.files("HEAD")
    if name in stored or not file.is_file():
        return name
    systems = (each for each in stored if each.endswith(SYSTEM_FILES))
    gone = [each for each in systems if not os.path.lexists(repository.top / each)]
    if rewritten := [each for each in gone if _stem(each) == _stem(name)]:
        return rewritten[0]
    content, before = file.read_bytes(), repository.contents([stored[each].id for each in gone])
    likenesses = (_likeness(content, each) for each in before)
    likeness, likest = max(zip(likenesses, gone, strict=True), default=(0, name))
    return likest if likeness >= ALIKE else name


def source_folder(name: str) -> PurePosixPath:
    """The folder whose files the system can import by name."""
    return _stem(name).parent


def names_by_commit(name: str, commits: Sequence[Commit], touches: Touches) -> dict[str, str]:
    """`commits` are newest first, and the first of them has the file as `name`."""
    names = {commit.id: name for commit in commits[:1]}
    for commit in commits:
        for parent in commit.parents:
            earlier = _name_before(names[commit.id], touches[commit.id, parent])
            # If only one of two branches renamed the file, that branch knows its earlier name.
            if parent not in names or earlier != names[commit.id]:
                names[parent] = earlier
    return names


def _name_before(name: str, touches: Sequence[Touch]) -> str:
    """Git reports renames. A file rewritten as a folder, or from BML, is found by its stem."""
    arrival = next((each for each in touches if each.after == name and each.status in "AR"), None)
    if arrival is None:
        return name
    for touch in touches:
        is_gone = touch.status in "DR" and touch.before.endswith(SYSTEM_FILES)
        if is_gone and _stem(touch.before) == _stem(name):
            return touch.before
    return arrival.before


def _likeness(one: bytes, other: bytes) -> int:
    """The percentage of the longer file that is in lines which both have, much as git counts."""
    mine, theirs = Counter(one.splitlines()), Counter(other.splitlines())
    sizes = [sum(map(len, lines.elements())) for lines in (mine & theirs, mine, theirs)]
    return 100 * sizes[0] // max(*sizes, 1)


def _stem(name: str) -> PurePosixPath:
    path = PurePosixPath(name)
    return path.parent if path.name == "__init__.py" else path.with_suffix("")
