"""Small parts of the messages and reports that people read."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Users' text, unable to drive a terminal."""
    return _CONTROL.sub("\ufffd", text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
