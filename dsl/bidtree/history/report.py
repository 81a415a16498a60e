"""A report, before it is given a format."""

from typing import NamedTuple

from bidtree.history.changes import Changes

SHALLOW = "this is a shallow clone, so the older history is missing"
UNSHALLOW = "get it with `git fetch --unshallow`, or in GitHub Actions with `fetch-depth: 0`"


class Chapter(NamedTuple):
    """The changes of one commit, or all the changes of a diff."""

    changes: Changes
    heading: str = ""
    byline: str = ""
    message: str = ""
    """Why, in the author's words. Plain text."""
    remark: str = ""


class Report(NamedTuple):
    title: str
    subtitle: str
    chapters: list[Chapter]
    remarks: tuple[str, ...] = ()
    """What a reader should know about the whole, such as history that is missing."""
