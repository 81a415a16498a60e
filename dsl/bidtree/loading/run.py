"""From a Python file or package to the system that it writes."""

import os
import sys
from importlib.util import module_from_spec
from pathlib import Path

from bidtree.common.diagnostics import BuildError, Diagnostic, Where, error, in_reading_order
from bidtree.common.limits import heavy_work
from bidtree.compiler import written
from bidtree.language.arguments import tidy
from bidtree.language.context import Run, running
from bidtree.loading.modules import FreshLoader, importing_from, is_reserved, spec_for
from bidtree.text.normalise import normalise


def run_python(path: Path) -> written.Source | None:
    """The last system that it defines, or None if it is only a library."""
    path = Path(os.path.abspath(path))
    is_package = path.is_dir()
    file, name = (path / "__init__.py", path.name) if is_package else (path, path.stem)
    module_name = f"_system_{name.replace('.', '_')}" if is_reserved(name) or "." in name else name
    run = Run(str(file), name)
    module = module_from_spec(spec_for(module_name, file))
    crashes: list[Diagnostic] = []
    with importing_from(path.parent, module_name), running(run), heavy_work():
        sys.modules[module_name] = module
        try:
            assert module.__loader__
            module.__loader__.exec_module(module)  # type: ignore[attr-defined]
        except BuildError as failure:
            crashes = failure.diagnostics
        except (Exception, SystemExit) as crash:
            from bidtree.loading.crashes import explain

            crashes = [explain(crash, run.file)]
        uncalled = [
            found
            for each in list(sys.modules.values())
            if not crashes and isinstance(loader := getattr(each, "__loader__", None), FreshLoader)
            for found in loader.uncalled(each)
        ]

    own = [source for source, top in run.systems if top == run.file]
    if is_package and not own and not run.blockless:
        own = [source for source, top in run.systems if Path(top).is_relative_to(path)]
    slips = list(run.unopened.values())
    if run.blockless:
        run.blockless.finish()
        source = run.blockless.source
        source.description = normalise(tidy(str(module.__doc__ or "")))
        if own:
            slips.append(_outside(source, own[-1]))
        own.insert(0, source)
    if crashes or slips:
        earlier = [diagnostic for source in own for diagnostic in source.diagnostics]
        raise BuildError(dict.fromkeys([*in_reading_order([*earlier, *slips]), *crashes]))
    if not own:
        return None
    own[-1].diagnostics += uncalled
    return own[-1]


def _outside(stray: written.Source, system: written.Source) -> Diagnostic:
    lines: list[Where] = [statement.where for statement in stray.body[:1]]
    where = (lines or [where for _, where in stray.cards] or [stray.where])[0]
    hint = f"indent it under the `with system(...):` of line {system.where.line}"
    return error(where, f"this stands outside the system {system.name!r}", hint)
