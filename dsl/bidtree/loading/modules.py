"""Imports an author's modules afresh for one run, and forgets them afterwards."""

import ast
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

from bidtree.common.diagnostics import BuildError, Diagnostic, Where, error, notice
from bidtree.common.inputs import note_read, read_bytes
from bidtree.language.frames import is_authors

WORTH_CACHING = 50_000
"""Bytes of source: about a thousand rows."""
_NAME_ALONE = re.compile(rb"[\n:;][ \t]*+([A-Za-z_][\w.]*+)[ \t]*+(?=[\r\n#;]|\Z)")


class FreshLoader(SourceFileLoader):
    """Ignores Python's own cache, which misses a second save within the same second."""

    _source = b""

    def get_code(self, fullname: str) -> CodeType:
        data = self._source = read_bytes(self.path)
        hint = "save the file as UTF-8"
        if b"\0" in data:
            raise BuildError([error(Where(self.path, 1), "the file is not UTF-8 text", hint)])
        try:
            data.decode()
        except UnicodeDecodeError as problem:
            if b"coding" not in b"".join(data.splitlines()[:2]):
                where = Where(self.path, data.count(b"\n", 0, problem.start) + 1)
                raise BuildError([error(where, "this line is not UTF-8 text", hint)]) from None
        compiled = partial(compile, data, self.path, "exec", dont_inherit=True)
        if len(data) < WORTH_CACHING:
            return compiled()
        from bidtree.common.cache import cached

        return cached(compiled, self.path, data)

    def uncalled(self, module: ModuleType) -> Iterator[Diagnostic]:
        """Lines such as `smolen`, where Python does nothing for want of the parentheses."""
        names = {found.decode() for found in _NAME_ALONE.findall(self._source)}
        names = {name for name in names if callable(_looked_up(module, name))}
        # Parsing is slow, and most files have no such line.
        for node in ast.walk(ast.parse(self._source)) if names else ():
            if not (
                isinstance(node, ast.Expr) and isinstance(node.value, ast.Name | ast.Attribute)
            ):
                continue
            if (name := ast.unparse(node.value)) in names:
                message = f"{name} is not called, so it writes no rows"
                yield notice(Where(self.path, node.lineno), message, f"write {name}()")


def _looked_up(module: ModuleType, name: str) -> object:
    found: object = module
    for part in name.split("."):
        found = vars(found).get(part) if isinstance(found, ModuleType) else None
    return found


def spec_for(name: str, file: Path) -> ModuleSpec:
    spec = spec_from_file_location(name, file, loader=FreshLoader(name, str(file)))
    assert spec
    return spec


def is_reserved(name: str) -> bool:
    """An author's file may not stand in for a module that Python or bidtree may need."""
    return name in sys.stdlib_module_names or name in ("bidtree", "jinja2", "markdown_it", "mdurl")


class _Finder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.found: set[str] = set()

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if is_reserved(name.partition(".")[0]):
            return None
        places = list(path) if path is not None else [str(self.folder), *sys.path]
        spec = PathFinder.find_spec(name, places)
        if spec is None:
            # Watch mode must notice when the missing file appears.
            missing = Path(places[0], name.rpartition(".")[2])
            note_read(f"{missing}.py")
            note_read(missing / "__init__.py")
        elif spec.origin is None:
            if Path(next(iter(spec.submodule_search_locations or ("",)))).parent == Path(places[0]):
                self.found.add(name)
                return spec
        elif spec.origin.endswith(".py") and self._is_own(spec.origin):
            self.found.add(name)
            return spec_for(name, Path(os.path.abspath(spec.origin)))
        return None

    def _is_own(self, file: str) -> bool:
        return Path(file).is_relative_to(self.folder) or (
            is_authors(file) and "-packages" not in file
        )


@contextmanager
def importing_from(folder: Path, main: str) -> Iterator[None]:
    """Let the files in a folder be imported by name, whatever was imported before."""
    names = {main}
    with suppress(OSError):
        names.update(entry.stem for entry in folder.iterdir() if _is_module(entry))
    names = {name for name in names if not is_reserved(name) and name != "__main__"}
    hidden = _take_out(names)
    finder, search_path, working_folder = _Finder(folder), sys.path[:], os.getcwd()
    for known in [*sys.path_importer_cache]:
        if Path(known).is_relative_to(folder):
            del sys.path_importer_cache[known]
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        sys.path[:] = search_path
        os.chdir(working_folder)
        _take_out(names)
        for name in finder.found:
            sys.modules.pop(name, None)
        sys.modules.update(hidden)


def _is_module(entry: Path) -> bool:
    return entry.suffix == ".py" or os.path.isfile(entry / "__init__.py")


def _take_out(names: set[str]) -> dict[str, ModuleType]:
    taken = [name for name in sys.modules if name.partition(".")[0] in names]
    return {name: sys.modules.pop(name) for name in taken}
