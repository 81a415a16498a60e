"""What the open pages need to know. The watcher writes it, and the server's threads read it."""

import os
import re
import secrets
import threading
from collections.abc import Collection, Hashable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from bidtree.common.diagnostics import Diagnostic
from bidtree.watch.worker import Draft, RowFacts

EDITORS = {
    "vscode": "vscode://file{path}:{line}",
    "vscodium": "vscodium://file{path}:{line}",
    "cursor": "cursor://file{path}:{line}",
    "zed": "zed://file{path}:{line}",
    "pycharm": "pycharm://open?file={path}&line={line}",
}


@dataclass
class _Page:
    rows: list[RowFacts]
    changed: list[str]
    version: int
    draft: bytes | None = None
    """What is served until the build has written the page."""


class Preview:
    def __init__(self, editor: str) -> None:
        self._editor = editor
        self._news = threading.Condition()
        self._session = secrets.token_hex(4)
        """Tells a page from an earlier run of the watcher that it is out of date."""
        self._pages: dict[str, _Page] = {}
        self._version = 0
        self._problems: list[dict[str, str]] = []
        self._notice = ""
        self._edition = 0
        self._is_closed = False

    def show(self, draft: Draft) -> None:
        with self._news:
            if old := self._pages.get(draft.name):
                self._version += 1
                changed = _changed(old.rows, draft.rows)
                self._pages[draft.name] = _Page(draft.rows, changed, self._version, draft.page)
                self.announce(self._notice)

    def draft_of(self, file: str) -> bytes | None:
        page = self._pages.get(file.removesuffix(".html"))
        return page.draft if page else None

    def publish(
        self,
        built: dict[str, list[RowFacts]],
        names: set[str],
        problems: list[Diagnostic],
        drafted: Collection[str] = (),
    ) -> dict[str, int]:
        """`names` are all the systems that there now are. Gives how many rows changed in each."""
        with self._news:
            if built or self._pages.keys() - names:
                self._version += 1
            pages = {name: page for name, page in self._pages.items() if name in names}
            for name, rows in built.items():
                if name in drafted and name in pages:
                    pages[name].draft = None
                    continue
                changed = _changed(pages[name].rows, rows) if name in pages else []
                pages[name] = _Page(rows, changed, self._version)
            self._pages = pages
            self._problems = [self._problem(each) for each in problems]
            self.announce("")
            return {name: len(pages[name].changed) for name in built}

    def announce(self, notice: str) -> None:
        with self._news:
            self._notice = notice
            self._edition += 1
            self._news.notify_all()

    def close(self) -> None:
        self._is_closed = True
        self.announce("")

    def news(self, file: str, after: int, timeout: float) -> tuple[int, dict[str, Any]] | None:
        """Waits for an edition later than `after`, or for the timeout. None once closed."""
        with self._news:
            self._news.wait_for(lambda: self._edition > after, timeout)
            status = {
                "version": self._version_of(file),
                "problems": self._problems,
                "notice": self._notice,
            }
            return None if self._is_closed else (self._edition, status)

    def page_data(self, file: str) -> dict[str, Any]:
        """What goes into a page as it is served."""
        with self._news:
            page, version = self._pages.get(file.removesuffix(".html")), self._version_of(file)
        files: dict[str, int] = {}
        lines = {
            row.anchor: (files.setdefault(row.file, len(files)), row.line)
            for row in (page.rows if page else ())
            if row.file and row.line
        }
        return {
            "file": file,
            "version": version,
            "changed": page.changed if page else [],
            "files": [
                (os.path.basename(name), editor_link(self._editor, name, "{line}"))
                for name in files
            ],
            "lines": lines,
        }

    def _version_of(self, file: str) -> str:
        """A system's notes are out of date when it is rebuilt, and other pages when any is."""
        page = self._pages.get(file.removesuffix(".html"))
        return f"{self._session}.{page.version if page else self._version}"

    def _problem(self, problem: Diagnostic) -> dict[str, str]:
        place = str(problem.where)
        return {
            "severity": problem.severity,
            "place": place,
            "link": editor_link(self._editor, problem.file, str(problem.line or 1)),
            "text": str(problem).removeprefix(place),
        }


def _changed(old: list[RowFacts], new: list[RowFacts]) -> list[str]:
    """Situation by situation, since a branch that is split by seat has not changed."""
    applied: dict[Hashable, int] = {}
    for row in old:
        applied[row.said] = applied.get(row.said, 0) | row.when
    return list({row.anchor: None for row in new if row.when & ~applied.get(row.said, 0)})


def editor_template(choice: str) -> str:
    """The URL for an editor's name, or for a URL that has `{path}` in it. Raises ValueError."""
    template = EDITORS.get(choice.lower(), choice)
    if "{path}" not in template or not re.match(r"[A-Za-z][\w+.-]*:", template):
        raise ValueError(
            f"unknown editor {choice!r}; give one of {', '.join(EDITORS)}, "
            "or a URL with {path} and {line} in it"
        )
    return template


def editor_link(template: str, file: str, line: str) -> str:
    path = "/" + Path(os.path.abspath(file)).as_posix().lstrip("/")
    return template.replace("{line}", line).replace("{path}", quote(os.fsencode(path), safe="/:"))
