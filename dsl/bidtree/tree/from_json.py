"""Reads the tree's JSON from its text, and names the line of whatever is wrong with it."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from bidtree.common.diagnostics import BuildError, Where, error
from bidtree.common.limits import MAX_NESTING, MAX_ROWS, heavy_work
from bidtree.tree.document import Damaged, Reader
from bidtree.tree.model import System
from bidtree.tree.to_json import FORMAT

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{}]')
_STRING_OR_VALUE = re.compile(r'"(?:[^"\\]|\\.)*+"|([\[{,])')
_MOST_VALUES = 24 * MAX_ROWS
"""Brackets and commas. Each costs far more memory once parsed than it does as text."""
_OPENS = re.compile(r"\s*\{")
_ROW = re.compile(r'\{"auction": "[^"\n]*+", "bidder": "[SWNE]"')
_FORMAT = re.compile(r'(?<!\\)"format"\s*:\s*-?[0-9]')


def is_tree(data: bytes, is_named_json: bool) -> bool:
    """Whether a file claims to be bidtree's JSON, sound or not."""
    text = data.decode(json.detect_encoding(data), "replace")
    if _OPENS.match(text) and _FORMAT.search(text):
        return True
    # Its start may be damaged, as by a merge conflict.
    has_keys = all(re.search(key, text) for key in (r'"format"\s*:', r'"tree"\s*:\s*\['))
    return is_named_json and (has_keys or _ROW.search(text) is not None)


def from_json(data: str | bytes, file: str) -> System:
    text = _decoded(data, file) if isinstance(data, bytes) else data
    refuse_too_many_values(text, file)
    try:
        document = json.loads(text)
    except json.JSONDecodeError as problem:
        message = f"the JSON is damaged: {problem.msg}"
        raise BuildError([error(Where(file, problem.lineno), message)]) from None
    except RecursionError:
        message = f"the JSON is nested more than {MAX_NESTING} deep"
        raise BuildError([error(Where(file, _line_too_deep(text)), message)]) from None
    except ValueError:
        raise BuildError([error(Where(file, 1), "the JSON holds too long a number")]) from None
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is int and version > FORMAT:
        message = f"this file has format {version}, and this bidtree reads up to format {FORMAT}"
        raise BuildError([error(Where(file, 1), message, "upgrade bidtree to open it")])
    reader = Reader(Where(file))
    try:
        if type(version) is not int or version < 1:
            raise Damaged(f'"format" must be a whole number from 1 to {FORMAT}')
        with heavy_work():
            return reader.system(document)
    except Damaged as problem:
        line = 1 if reader.at is None else _line_of_item(text, reader.at)
        raise BuildError([error(Where(file, line), str(problem))]) from None


def refuse_too_many_values(text: str, file: str) -> None:
    """To be called before any JSON is parsed, so that a runaway file cannot fill the memory."""
    if sum(map(text.count, "[{,")) > _MOST_VALUES:
        values = (token for token in _STRING_OR_VALUE.finditer(text) if token.lastindex)
        if extra := next(islice(values, _MOST_VALUES, None), None):
            where = Where(file, text.count("\n", 0, extra.start()) + 1)
            raise BuildError([error(where, f"the JSON holds more than {_MOST_VALUES:,} values")])


def _decoded(data: bytes, file: str) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as problem:
        where = Where(file, data.count(b"\n", 0, problem.start) + 1)
        raise BuildError([error(where, "this line is not UTF-8 text")]) from None


def _line_too_deep(text: str) -> int:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_NESTING:
            return text.count("\n", 0, token.start()) + 1
    return 1


def _line_of_item(text: str, index: int) -> int:
    def starts() -> Iterator[int]:
        depth, key = 0, ""
        for token in _STRING_OR_BRACKET.finditer(text):
            key = token[0] if depth == 1 and token[0][0] == '"' else key
            if token[0] == "{" and depth == 2 and key == '"tree"':
                yield token.start()
            depth += (token[0] in "[{") - (token[0] in "]}")

    return text.count("\n", 0, next(islice(starts(), index, None), 0)) + 1
