"""The templates, styles and scripts in site_templates/."""

import posixpath
import re
from functools import cache, partial
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from bidtree.common.cache import cached
from bidtree.common.resources import TEMPLATES

# A search is far quicker if it begins with a word than with `^`.
_IMPORT = re.compile(
    r"import (?<=^import )"
    r'(?:(?:\{(?P<names>[\w\s,]*)\}|\* as (?P<whole>\w+)) from )?"(?P<path>\.[^"]+)";',
    re.MULTILINE,
)
_EXPORT = re.compile(
    r"export (?<=^export )((?:const|class|(?:async )?function\*?) (\w+))", re.MULTILINE
)
_UNSUPPORTED = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (r"import(?<=^import)\b.*", r"export(?<=^export)\b.*", "<(?:!--|/(?i:script))")
]
_SUPPORTED = (
    'a script may have `import { a, b as c } from "./x.js";`, `import * as x from "./x.js";`, '
    '`import "./x.js";`, and `export` before `const`, `function` or `class`'
)


class ScriptError(ValueError):
    """One of our scripts cannot be put into a page."""


def template(name: str) -> Template:
    """A template that escapes every value but Markup."""
    return _environment().get_template(name)


@cache
def joined(*names: str) -> Markup:
    """These files of ours, one after another, ready for a <style> or a <script>."""
    return Markup("\n".join((TEMPLATES / name).read_text(encoding="utf-8") for name in names))


@cache
def script(entry: str) -> Markup:
    """An ES module and all that it imports, as one classic script for a <script>.

    Each module has a scope of its own. The script's value is an object of the entry's exports.
    """

    def bundled() -> str:
        bundle = _Bundle()
        bundle.add(entry, ())
        modules = "".join(bundle.parts)
        return f'(() => {{\n"use strict";\n{modules}return {_variable(entry)};\n}})();\n'

    return Markup(cached(bundled, "script", str(TEMPLATES / entry)))


def json_script(value: object) -> Markup:
    """Short JSON that is safe in a <script>."""
    return htmlsafe_json_dumps(
        value, ensure_ascii=False, check_circular=False, separators=(",", ":")
    )


def base_css() -> Markup:
    """The colours and type that all our pages share."""
    return joined("base/suits.css", "base/base.css", "base/notation.css")


class _Environment(Environment):
    """Compiling the templates would take longer than the rest of a small page."""

    def compile(self, *arguments: Any, **options: Any) -> Any:
        return cached(partial(super().compile, *arguments, **options), arguments, options)


@cache
def _environment() -> Environment:
    return _Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


class _Bundle:
    """Modules as functions, each after those that it imports."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self._exports: dict[str, list[str]] = {}

    def add(self, name: str, importers: tuple[str, ...]) -> list[str]:
        """Adds a module if it is new, and gives the names that it exports."""
        if name not in self._exports:
            source = (TEMPLATES / name).read_text(encoding="utf-8")
            code = _IMPORT.sub(lambda found: self._import(found, (*importers, name)), source)
            exports = self._exports[name] = [found[2] for found in _EXPORT.finditer(code)]
            code = _EXPORT.sub(r"\1", code)
            for pattern in _UNSUPPORTED:
                if found := pattern.search(code):
                    raise _error(name, found, f"cannot inline `{found[0]}`: {_SUPPORTED}")
            result = f"return {{ {', '.join(exports)} }};"
            self.parts.append(f"const {_variable(name)} = (() => {{\n{code}{result}\n}})();\n")
        return self._exports[name]

    def _import(self, found: re.Match[str], importers: tuple[str, ...]) -> str:
        """The import as a declaration, on as many lines."""
        importer = importers[-1]
        name = posixpath.normpath(posixpath.join(posixpath.dirname(importer), found["path"]))
        if name in importers:
            raise _error(importer, found, f"a circle of imports: {' > '.join((*importers, name))}")
        if not (TEMPLATES / name).is_file():
            raise _error(importer, found, f"there is no {name}")
        exports = self.add(name, importers)
        if found["names"] is None:
            return f"const {found['whole']} = {_variable(name)};" if found["whole"] else ""
        for wanted in re.findall(r"(\w+)(?: as \w+)?", found["names"]):
            if wanted not in exports:
                raise _error(importer, found, f"{name} does not export {wanted}")
        return f"const {{{found['names'].replace(' as ', ': ')}}} = {_variable(name)};"


def _variable(name: str) -> str:
    return "$" + re.sub(r"\W", "$", name.removesuffix(".js"))


def _error(name: str, found: re.Match[str], message: str) -> ScriptError:
    line = found.string.count("\n", 0, found.start()) + 1
    return ScriptError(f"{name}:{line}: {message}")
