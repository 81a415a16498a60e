"""Boards in other programs' formats: PBN, LIN, and scripts for `dealer`."""

import re
from collections.abc import Iterator

from bidtree.common.diagnostics import BuildError, Diagnostic, Where, error, warning
from bidtree.common.inputs import read_bytes
from bidtree.formats.boards import lin, pbn
from bidtree.formats.read.decode import as_text
from bidtree.hands.boards import Board, Damaged

_PBN_TAG = re.compile(r'^[ \t]*\[[ \t]*\w+[ \t]*"', re.MULTILINE)


def is_address(source: str) -> bool:
    return source.lower().startswith(("http://", "https://")) or "handviewer.html?" in source


def read_boards(source: str) -> Iterator[Board | Diagnostic]:
    """Those of a file, or of a hand viewer's address. A damaged board gives a warning instead."""
    name = "the address" if is_address(source) else source
    text = source if is_address(source) else as_text(read_bytes(source))[0]
    found = False
    for line, make in (pbn if _PBN_TAG.search(text) else lin).read(text):
        found = True
        try:
            board = make()
            board.end_auction()
            board.check()
        except Damaged as damage:
            yield warning(
                Where(name, damage.line or line), f"a board is left out: {damage.message}"
            )
        else:
            board.where = Where(name, line)
            yield board
    if not found:
        hint = "review reads PBN, LIN, and the addresses of Bridge Base Online's hand viewer"
        raise BuildError([error(Where(name), "no board was found here", hint)])
