"""Small parts of the messages and reports that people read."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """Users' text, unable to drive a terminal."""
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
