"""A Python exception in a system, told in the author's own lines."""

import os
import re
from difflib import get_close_matches
from inspect import ismodule
from traceback import walk_tb

import bidtree
from bidtree.common.diagnostics import Diagnostic, Where, error
from bidtree.language.frames import MOST_CALLERS, is_authors
from bidtree.loading.modules import is_reserved

_HINTS = {
    "too many statically nested blocks": "Python allows 20; go on in a function, or with after()",
    "unexpected indent": "continuations go under `with bid(...):`, with the colon",
    "expected an indented block after 'with'": "a call with no continuations needs no `with`",
    "expected ':'": "a `with` line ends in a colon",
    "'NoneType' object does not support the context": (
        "only system, bid, change, section, when and after open a block; drop the `with`"
    ),
    "object does not support the context": "`with` needs a call, as in `with bid(...):`",
    "bid() takes from 1 to 2 positional": 'after the meaning, name each argument: note="..."',
    "when() takes 0 positional": "name the condition, as in when(seat=3)",
    "'str' object is not callable": "has a variable taken the name of a word, such as bid or note?",
    "maximum recursion depth": "does a function call itself?",
}


def explain(crash: BaseException, file: str) -> Diagnostic:
    frames = [
        (frame, line)
        for frame, line in walk_tb(crash.__traceback__)
        # Generated code, such as a dataclass's __init__, has no line to go to.
        if is_authors(frame.f_code.co_filename) and not frame.f_code.co_filename.startswith("<")
    ]
    lines = [Where(frame.f_code.co_filename, line) for frame, line in reversed(frames)]
    message = f"{type(crash).__name__}: {crash}".removesuffix(": ")
    if isinstance(crash, SyntaxError) and crash.filename:
        lines.insert(0, Where(crash.filename, crash.lineno or 0))
        message = f"{type(crash).__name__}: {crash.msg}"
    elif type(crash).__module__.startswith("bidtree."):
        message = str(crash)
    elif isinstance(crash, SystemExit):
        message = "the system stops the program here, with sys.exit()"
    first, *callers = dict.fromkeys(lines or [Where(file)])
    hint = next((hint for sign, hint in _HINTS.items() if sign in message), "")
    if isinstance(crash, NameError) and crash.name and frames:
        hint = _name_hint(crash.name, [*frames[-1][0].f_locals, *frames[-1][0].f_globals])
    elif isinstance(crash, AttributeError) and crash.name and ismodule(crash.obj):
        hint = _near(crash.name, getattr(crash.obj, "__all__", dir(crash.obj)))
    elif isinstance(crash, ImportError):
        hint = _import_hint(crash, os.path.dirname(first.file))
    return error(first._replace(callers=tuple(callers[:MOST_CALLERS])), message, hint)


def _name_hint(name: str, known: list[str]) -> str:
    if name in bidtree.__all__:
        return f"add `from bidtree import {name}`"
    return _near(name, known)


def _near(name: str, known: list[str]) -> str:
    """Whatever the case, since a macro and its convention differ only in that."""
    spellings = {each.lower(): each for each in known if each != name}
    near = get_close_matches(name.lower(), spellings, 1)
    return "".join(f"did you mean {spellings[each]}?" for each in near)


def _import_hint(crash: ImportError, folder: str) -> str:
    module = crash.name or ""
    if is_reserved(module) and os.path.isfile(os.path.join(folder, f"{module}.py")):
        return f"Python already has a module named {module}, so rename {module}.py"
    wanted = re.match(r"cannot import name '(\w+)' from '(bidtree[\w.]*)'", str(crash))
    if wanted:
        offered = getattr(__import__(wanted[2], fromlist=["__all__"]), "__all__", [])
        return _name_hint(wanted[1], offered)
    return ""
