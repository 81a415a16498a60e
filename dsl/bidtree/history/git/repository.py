"""Reading a git repository. Nothing here writes to it, not even to its index."""

from __future__ import annotations

import os
import re
import subprocess
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

ALIKE = 40
"""The percentage that a file must keep to count as renamed."""

SHALLOW = "this is a shallow clone, so the older history is missing"
UNSHALLOW = "get it with `git fetch --unshallow`, or in GitHub Actions with `fetch-depth: 0`"

_DAY = re.compile(r"\d{4}-\d\d-\d\d(?:[T ].*)?")
_AGO = re.compile(r"yesterday|\d+[ .](?:minute|hour|day|week|month|year)s?[ .]ago")
# Git sets these for its hooks, relative to a folder that need not be the one we run in.
_INHERITED = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")


class NoHistory(Exception):
    """Git cannot answer. The message says what is missing."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


class UnknownRevision(Exception):
    """Text that names no commit, tag or date."""


class Commit(NamedTuple):
    id: str
    parents: tuple[str, ...]
    day: str
    """Such as `2026-03-01`, by the author's own clock."""
    author: str
    subject: str
    body: str

    @property
    def short_id(self) -> str:
        return self.id[:7]


class Touch(NamedTuple):
    """A file that a commit added (`A`), deleted (`D`), renamed (`R`) or otherwise changed."""

    status: str
    before: str
    after: str


class Stored(NamedTuple):
    """A file as a commit holds it."""

    mode: str
    id: str
    size: int


class Repository:
    def __init__(self, top: Path) -> None:
        self.top = top

    @classmethod
    def holding(cls, path: Path) -> Repository:
        folder = next(each for each in (path, *path.parents) if each.is_dir())
        try:
            top = cls(folder)._text("rev-parse", "--show-toplevel")
        except NoHistory as failure:
            if "not a git repository" not in failure.message:
                raise
            raise NoHistory(
                "there is no history, since this is not in a git repository",
                "start one with `git init`, `git add .` and `git commit`",
            ) from None
        return cls(Path(top).resolve())

    def resolve(self, revision: str) -> str | None:
        """The id of the commit that a name stands for."""
        wanted = f"{revision}^{{commit}}"
        try:
            return self._text("rev-parse", "--verify", "--quiet", "--end-of-options", wanted)
        except NoHistory:
            return None

    def head(self) -> str:
        if head := self.resolve("HEAD"):
            return head
        raise NoHistory(
            "there is no history, since nothing has been committed yet",
            "save a first version with `git add .` and `git commit`",
        )

    def is_shallow(self) -> bool:
        return self._text("rev-parse", "--is-shallow-repository") == "true"

    def as_of(self, revision_or_date: str) -> str | None:
        """The commit meant by a name, or the last before a date; None if there was none yet."""
        if commit := self.resolve(revision_or_date):
            return commit
        before = f"--before={_moment(revision_or_date)}"
        return self._text("rev-list", "-1", "--first-parent", before, self.head(), "--") or None

    def commits(self, *revisions: str) -> list[Commit]:
        """Newest first, and never a commit after its parent."""
        listing = self._run(
            *("log", "-z", "--date-order", "--no-show-signature", "--encoding=UTF-8"),
            *("--date=short", "--format=%H%x00%P%x00%ad%x00%aN%x00%s%x00%b", *revisions, "--"),
        )
        fields = iter(listing.decode(errors="replace").split("\0"))
        return [
            Commit(name, tuple(parents.split()), day, author, subject, body.strip())
            for name, parents, day, author, subject, body in zip(*[fields] * 6, strict=False)
        ]

    def touches(self, commits: Sequence[Commit]) -> dict[tuple[str, str], list[Touch]]:
        """What each commit did to each of its parents, by their two ids."""
        pairs = [(commit.id, parent) for commit in commits for parent in commit.parents]
        listing = self._run(
            *("diff-tree", "--stdin", "--always", "-r", "-z", "--raw", f"-M{ALIKE}%"),
            stdin="".join(f"{commit} {parent}\n" for commit, parent in pairs),
        )
        return dict(zip(pairs, _read_touches(listing), strict=True))

    def files(self, commit: str) -> dict[str, Stored]:
        found = {}
        for entry in self._run("ls-tree", "-r", "-l", "-z", "--full-tree", commit).split(b"\0")[
            :-1
        ]:
            about, _, name = entry.partition(b"\t")
            mode, _, blob, size = about.decode().split()
            found[os.fsdecode(name)] = Stored(mode, blob, int(size) if size.isdigit() else 0)
        return found

    def contents(self, blobs: Sequence[str]) -> Iterator[bytes]:
        """In batches, so that a large repository is never in memory at once."""
        for start in range(0, len(blobs), 100):
            batch = blobs[start : start + 100]
            output = self._run("cat-file", "--batch", stdin="\n".join(batch) + "\n")
            at = 0
            for blob in batch:
                end = output.index(b"\n", at)
                size = output[at:end].split()[-1]
                if not size.isdigit():
                    raise NoHistory(f"git has lost the object {blob}", "try `git fsck`")
                yield output[end + 1 : end + 1 + int(size)]
                at = end + int(size) + 2

    def copy(self, blob: str, path: Path) -> None:
        """Write a file of any size without holding it in memory."""
        with path.open("wb") as file:
            self._run("cat-file", "blob", blob, stdout=file.fileno())

    def _text(self, *arguments: str) -> str:
        return os.fsdecode(self._run(*arguments)).rstrip("\r\n")

    def _run(self, *arguments: str, stdin: str = "", stdout: int = subprocess.PIPE) -> bytes:
        settings = {name: value for name, value in os.environ.items() if name not in _INHERITED}
        try:
            done = subprocess.run(
                ["git", "-C", str(self.top), *arguments],
                input=stdin.encode(),
                stdout=stdout,
                stderr=subprocess.PIPE,
                env=settings | {"LC_ALL": "C", "GIT_OPTIONAL_LOCKS": "0"},
            )
        except FileNotFoundError:
            raise NoHistory(
                "there is no history, since git is not installed",
                "get it from https://git-scm.com",
            ) from None
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
            raise NoHistory(f"git cannot read the history: {said}")
        return done.stdout


def _moment(text: str) -> str:
    """A date for git, which would take any text that it cannot read to mean now."""
    if _AGO.fullmatch(text.lower()):
        return text.lower()
    if text.lower() == "today":
        text = date.today().isoformat()
    if _DAY.fullmatch(text):
        try:
            return f"@{max(int(datetime.fromisoformat(text).timestamp()) - 1, 0)} +0000"
        except (ValueError, OverflowError, OSError):
            pass
    raise UnknownRevision(text)


def _read_touches(listing: bytes) -> list[list[Touch]]:
    """Git's raw listing of changes, split at each commit id."""
    groups: list[list[Touch]] = []
    fields = map(os.fsdecode, listing.split(b"\0")[:-1])
    for field in fields:
        if field.startswith(":"):
            status, before = field.split()[-1][0], next(fields)
            groups[-1].append(Touch(status, before, next(fields) if status == "R" else before))
        else:
            groups.append([])
    return groups
