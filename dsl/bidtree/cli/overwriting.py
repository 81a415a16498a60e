"""Keeps `import` and `export` from replacing a file unasked."""

from collections.abc import Mapping
from pathlib import Path

from bidtree.cli.errors import UsageError
from bidtree.site.output.files import holds


def expect_free(contents: Mapping[Path, bytes]) -> None:
    """A file that already holds just what is to be written is not in the way."""
    for path, data in contents.items():
        if (path.is_symlink() or path.exists()) and not holds(path, data):
            raise UsageError(f"{path} already exists: name another with -o, or use --force")
