"""Walk a repository's commits, oldest first, and find what each did to one system."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from bidtree.common.diagnostics import Diagnostic
from bidtree.history.compare.changes import Changes
from bidtree.history.compare.focus import Focus
from bidtree.history.compare.outline import Outline, outline
from bidtree.history.compare.systems import compare_outlines
from bidtree.history.git.renames import names_by_commit, source_folder
from bidtree.history.git.repository import Commit, Repository, Touch
from bidtree.history.git.revisions import Revision, Revisions

NOTHING = Changes([], [])

Progress = Callable[[str], None]
"""Told the current stage."""


class Step(NamedTuple):
    """A commit that mattered to the system."""

    commit: Commit
    changes: Changes = NOTHING
    errors: tuple[Diagnostic, ...] = ()
    """Why it does not build."""
    first: Outline | None = None
    """The system, if this commit is the first to have one."""
    includes: tuple[Commit, ...] = ()
    """The commits just before it that do not build. Their changes are counted with its own."""
    is_deleted: bool = False


class State(NamedTuple):
    """The system as a commit leaves it."""

    name: str = ""
    built: Revision = Revision()
    good: Outline | None = None
    """The latest version that builds."""
    broken: tuple[Commit, ...] = ()
    """The commits since then."""


class Walk:
    def __init__(self, repository: Repository, past: Revisions, focus: Focus | None) -> None:
        self._repository, self._past, self._focus = repository, past, focus
        self.last = State()
        """Once the steps have been taken, the state at HEAD."""

    def steps(self, name: str, progress: Progress | None = None) -> Iterator[Step]:
        commits = self._repository.commits(self._repository.head())
        touches = self._repository.touches(commits)
        names = names_by_commit(name, commits, touches)
        children_left = Counter(parent for commit in commits for parent in commit.parents)
        states: dict[str, State] = {}
        for done, commit in enumerate(reversed(commits)):
            if progress:
                progress(f"reading commit {done + 1:,} of {len(commits):,}")
            parents = [states[parent] for parent in commit.parents]
            name = names[commit.id]
            same = [
                state
                for parent, state in zip(commit.parents, parents, strict=True)
                if not _may_differ(state, name, touches[commit.id, parent])
            ]
            self.last, step = (same[0], None) if same else self._take(commit, name, parents)
            if step:
                yield step
            states[commit.id] = self.last
            # Only the tips of branches are kept, so a long history needs no more memory.
            for parent in commit.parents:
                children_left[parent] -= 1
                if not children_left[parent]:
                    del states[parent]

    def _take(self, commit: Commit, name: str, parents: list[State]) -> tuple[State, Step | None]:
        built = self._past.build(commit.id, name)
        known = [state for state in parents if state.good] or parents or [State()]
        before = known[0]
        if built.errors:
            state = State(name, built, before.good, (*before.broken, commit))
            return state, Step(commit, errors=built.errors)
        state = State(name, built, built.outline)
        if built.outline is None:
            return state, Step(commit, is_deleted=True) if before.good else None
        if before.good is None:
            changes = NOTHING
            if self._focus:
                changes = compare_outlines(outline(None), built.outline, self._focus)
            return state, Step(commit, changes, first=built.outline)
        merged = [other.good for other in known[1:] if other.good]
        changes = compare_outlines(before.good, built.outline, self._focus, merged)
        return state, Step(commit, changes, includes=before.broken) if changes else None


def _may_differ(parent: State, name: str, touches: Sequence[Touch]) -> bool:
    """False where a commit cannot have changed the system, which saves building it."""
    built = parent.built
    if name != parent.name:
        return True
    if built.outline is None and not built.errors:
        # A folder of pages begins with any one of them.
        folder = PurePosixPath(name.removesuffix("__init__.py"))
        return any(PurePosixPath(touch.after).is_relative_to(folder) for touch in touches)
    # A file that comes or goes beside the system may hide a module, or be found by listing.
    folder = source_folder(name)
    return any(
        not built.inputs.isdisjoint((touch.before, touch.after))
        or (touch.status != "M" and PurePosixPath(touch.after).is_relative_to(folder))
        or (built.errors and touch.status != "M")
        for touch in touches
    )
