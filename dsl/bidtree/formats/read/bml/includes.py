"""Finds the file that an `#INCLUDE` names, within the top file's project."""

import os
import re
from pathlib import Path

from bidtree.common import inputs
from bidtree.common.diagnostics import Where
from bidtree.compiler.report import Report, quoted
from bidtree.formats.read import ReadOptions


class Files:
    def __init__(self, top: str, options: ReadOptions, report: Report) -> None:
        self._folder = os.path.dirname(top)
        self._project = None if options.allow_outside_includes else _project(self._folder)
        self._report = report
        self._found: dict[tuple[str, str], tuple[str, str]] = {}

    def find(self, typed: str, where: Where) -> tuple[str, str]:
        """The path, and the same with links followed. Both are empty after a warning."""
        key = (where.file, typed)
        if key not in self._found:
            found = self._search(typed, where)
            if not found:
                return "", ""
            self._found[key] = found, os.path.realpath(found)
        return self._found[key]

    def _search(self, typed: str, where: Where) -> str:
        if re.match(r"\w\w+://", typed):
            self._report.skip(where, f"{quoted(typed)} is not included: a URL is never fetched")
            return ""
        name = typed.strip("\"'<>“”").replace("\\", "/")
        paths = [
            os.path.abspath(os.path.join(folder, name))
            for folder in (os.path.dirname(where.file), self._folder)
        ]
        allowed = [path for path in paths if self._is_allowed(path)]
        for path in allowed:
            inputs.note_read(path)
            if os.path.isfile(path):
                return path
        if allowed:
            self._report.skip(where, f"cannot include {quoted(typed)}: there is no such file")
        else:
            message = f"{quoted(typed)} is not included, because it lies outside the project"
            self._report.skip(where, message, "allow that with --allow-outside-includes")
        return ""

    def _is_allowed(self, path: str) -> bool:
        return self._project is None or Path(os.path.realpath(path)).is_relative_to(self._project)


def _project(folder: str) -> Path:
    """The git work tree that holds a folder, else the folder."""
    start = Path(os.path.realpath(folder))
    return next((each for each in (start, *start.parents) if (each / ".git").exists()), start)
