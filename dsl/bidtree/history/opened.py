"""Counting among a system's inputs the data files that it opens for itself."""

import os
import sys
from functools import cache

from bidtree.common.inputs import note_read
from bidtree.language.frames import is_authors


@cache
def record_opened_files() -> None:
    """Python cannot take the hook away again, but it does nothing outside a `recording()`."""
    sys.addaudithook(_note_opened)


def _note_opened(event: str, arguments: tuple[object, ...]) -> None:
    if event == "open" and arguments[1] == "r" and isinstance(arguments[0], (str, os.PathLike)):
        file = os.path.abspath(os.fsdecode(arguments[0]))
        if is_authors(file) and not file.endswith(".pyc") and "-packages" not in file:
            note_read(file)
