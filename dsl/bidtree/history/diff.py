"""The report of `bidtree diff`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from bidtree.common.diagnostics import BuildError, Diagnostic
from bidtree.history.compare.changes import Changes
from bidtree.history.compare.outline import Outline, outline
from bidtree.history.compare.systems import compare, compare_outlines
from bidtree.history.git.renames import committed_name, names_by_commit
from bidtree.history.git.repository import (
    SHALLOW,
    UNSHALLOW,
    Commit,
    NoHistory,
    Repository,
    UnknownRevision,
)
from bidtree.history.git.revisions import Revision, revisions
from bidtree.history.report import layout
from bidtree.history.report.layout import Chapter, Report
from bidtree.tree.model import System

if TYPE_CHECKING:
    from bidtree.formats.read import ReadOptions


def between(old: System, new: System, old_file: str, new_file: str) -> Report:
    if old.name == new.name:
        title, span = f"{new.name}: what changed", f"From {old_file} to {new_file}"
    else:
        title, span = f"From {old.name} to {new.name}", f"{old_file} against {new_file}"
    changes = compare(old, new)
    page_subtitle = layout.summary(changes) or "Two versions compared"
    return _report(title, span, changes)._replace(page_subtitle=page_subtitle)


def since(path: Path, system: System, moment: str, reading: ReadOptions | None) -> Report:
    """Compare `system`, which `path` gives today, with what it gave at a commit, tag or date."""
    old, span, remark = past(path, moment, reading)
    return _report(
        f"{system.name}: what changed", span, compare_outlines(old, outline(system)), remark
    )


def past(path: Path, moment: str, reading: ReadOptions | None) -> tuple[Outline, str, str]:
    """What `path` gave at a commit, tag or date; that time in words; and any remark about it."""
    path = path.resolve()
    repository = Repository.holding(path)
    repository.head()
    commit = _commit_at(repository, moment)
    if commit is None:
        remark = f"The history starts after {moment}, so everything is new."
        return outline(None), f"Since {moment}", remark

    # A date names no commit in particular, so it may stand for an earlier one that builds.
    is_date = repository.resolve(moment) is None
    candidates = repository.commits("--first-parent" if is_date else "-1", commit)
    then, old = _first_to_build(repository, path, candidates, reading)
    name = "the last commit" if moment == "HEAD" else moment
    span = f"Since {name} ({then.short_id}, {then.day}, “{then.subject}”)"
    remarks = [
        f"Passed over {each.short_id} “{each.subject}”, since it does not build."
        for each in candidates[: candidates.index(then)]
    ]
    if not old.outline:
        remarks.append("That commit does not have this system, so everything is new.")
    return old.outline or outline(None), span, " ".join(remarks)


def _first_to_build(
    repository: Repository, path: Path, commits: list[Commit], reading: ReadOptions | None
) -> tuple[Commit, Revision]:
    errors: tuple[Diagnostic, ...] = ()
    with revisions(repository, reading) as past:
        for commit in commits:
            built = past.build(commit.id, _name_at(repository, path, commit.id))
            if not built.errors:
                return commit, built
            errors = errors or built.errors
    raise BuildError(
        replace(each, message=f"in commit {commits[0].short_id}: {each.message}") for each in errors
    )


def _commit_at(repository: Repository, moment: str) -> str | None:
    try:
        commit = repository.as_of(moment)
    except UnknownRevision:
        if not repository.is_shallow():
            raise
        commit = None
    if commit is None and repository.is_shallow():
        raise NoHistory(f"cannot find {moment}: {SHALLOW}", UNSHALLOW)
    return commit


def _name_at(repository: Repository, path: Path, commit: str) -> str:
    name = committed_name(repository, path)
    commits = repository.commits("HEAD", f"^{commit}")
    return names_by_commit(name, commits, repository.touches(commits)).get(commit, name)


def _report(title: str, span: str, changes: Changes, remark: str = "") -> Report:
    if not changes:
        return Report(
            title, span, [], tuple(filter(None, (layout.NO_CHANGES, layout.newly_marked(changes))))
        )
    return Report(title, f"{span}: {layout.summary(changes)}", [Chapter(changes, remark=remark)])
