"""The report of `bidtree log`: when each agreement changed, and why."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from bidtree.history.compare.focus import Focus
from bidtree.history.compare.outline import Outline, outline
from bidtree.history.compare.systems import compare_outlines
from bidtree.history.git.renames import committed_name
from bidtree.history.git.repository import SHALLOW, UNSHALLOW, NoHistory, Repository
from bidtree.history.git.revisions import revisions
from bidtree.history.git.steps import Progress, Step, Walk
from bidtree.history.report.layout import Chapter, Report
from bidtree.notation import English, Notation
from bidtree.text.messages import counted
from bidtree.text.plain import plain_auction
from bidtree.tree.model import System

if TYPE_CHECKING:
    from bidtree.formats.read import ReadOptions

SHALLOW_REMARK = f"{SHALLOW.capitalize()}: {UNSHALLOW}."


class _Committed(NamedTuple):
    question: object
    chapters: list[Chapter | None]
    latest: Outline | None


remembered: dict[Path, _Committed] = {}
"""The last answer for each system. Watch mode hands it from one build's process to the next."""


def log(
    path: Path,
    system: System | None,
    reading: ReadOptions | None,
    *,
    focus: Focus | None = None,
    notation: Notation = English,
    progress: Progress | None = None,
) -> Report:
    """Newest first. `system` is what `path` gives today, or None if it gives nothing."""
    path = path.resolve()
    repository = Repository.holding(path)
    head = repository.head()
    is_shallow = repository.is_shallow()
    name = committed_name(repository, path)
    question = (head, is_shallow, name, reading, focus)
    if path not in remembered or remembered[path].question != question:
        with revisions(repository, reading) as past:
            walk = Walk(repository, past, focus)
            found = [_chapter(step, focus, is_shallow) for step in walk.steps(name, progress)]
        remembered[path] = _Committed(question, found, walk.last.good)
    _, found, latest = remembered[path]
    if not found:
        raise NoHistory(
            "there is no history, since this file has never been committed",
            "save a first version with `git add` and `git commit`",
        )
    chapters = [chapter for chapter in reversed(found) if chapter]
    if system and latest:
        changes = compare_outlines(latest, outline(system), focus)
        if changes:
            chapters.insert(0, Chapter(changes, "Not yet committed"))

    remarks = [SHALLOW_REMARK] if is_shallow else []
    subtitle = "Commit by commit, newest first"
    if focus:
        auction = plain_auction(focus.auction, notation)
        subtitle = f"{auction} and its continuations, newest first"
        if not any(chapter.changes for chapter in chapters):
            remarks.insert(0, f"No version of this system has {auction}.")
    title = f"{system.name if system else path.stem}: what changed"
    return Report(title, subtitle, chapters, tuple(remarks))


def _chapter(step: Step, focus: Focus | None, is_shallow: bool) -> Chapter | None:
    commit, remark, page_remark = step.commit, "", None
    if step.errors:
        problem = step.errors[0]
        reason = problem.message.partition("\n")[0]
        where = f"{problem.file}:{problem.line}" if problem.line else problem.file
        remark = f"Passed over, since it does not build ({where}: {reason})."
        page_remark = "Passed over, since it does not build."
    elif step.is_deleted:
        remark = "The system was deleted."
    elif step.first:
        if focus and not step.changes:
            return None
        rows = counted(sum(1 for _ in step.first.root.walk()) - 1, "auction")
        is_cut = is_shallow and not commit.parents
        remark = f"The {'oldest version here' if is_cut else 'first version'}, with {rows}."
    elif step.includes:
        earlier = ", ".join(f"{each.short_id} “{each.subject}”" for each in step.includes)
        remark = f"This takes in what was passed over before it: {earlier}."
    byline = f"{commit.day} · {commit.author} · {commit.short_id}"
    heading = commit.subject or "(no message)"
    return Chapter(step.changes, heading, byline, commit.body, remark, page_remark)
