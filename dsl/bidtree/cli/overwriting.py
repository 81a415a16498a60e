"""Keeps `import` and `export` from replacing a file unasked."""

from collections.abc import Mapping
from pathlib import Path

from bidtree.cli.errors import UsageError


def expect_free(contents: Mapping[Path, bytes]) -> None:
    """A file that already holds just what is to be written is not in the way."""
    for path, data in contents.items():
        if path.is_symlink() or path.exists():
            is_same = path.is_file() and path.read_bytes() == data
            if not is_same:
                raise UsageError(f"{path} already exists: name another with -o, or use --force")
