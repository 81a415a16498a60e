"""Turns a file, however it was saved, into clean text."""

import codecs
import re
import unicodedata

from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_ROWS
from bidtree.compiler.report import Report, refuse

MAX_LINES = 4 * MAX_ROWS
MAX_LINE_LENGTH = 100_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BREAKS = "\x0b\x0c\x85\u2028\u2029"
_BEFORE_ROW = (
    r"(?=[-–•*+#|,;(`\t \xa0]{0,80}"
    r"(?:[1-7] ?(?:[♣♦♥♠♧♢♡♤]|!?(?i:nt|[cdhsnmx])(?![a-z]))"
    r"|(?:P|Pass|XX?|D|R|Db|Rd)\)?!? ?[-–=:,]))"
)
_ODD_SPACE = re.compile("[\x0b\x0c\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
# A terminal's colours, controls, and marks of width, direction and emoji style.
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
    "|(?<=[♣♦♥♠♧♢♡♤])[\ufe0e\ufe0f]"
)
_NOT_PLAIN = re.compile(r"[^\t\n -~]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}


def as_text(data: bytes) -> tuple[str, int]:
    """The text, with LF line ends, and the first line that had to be read as cp1252 (else 0)."""
    encoding = _wide_encoding(data)
    text = data.decode(encoding, "replace") if encoding else data.decode("utf-8", "surrogateescape")
    if "\r" in text:
        # A CRLF file that was converted again ends its lines with CR CR LF.
        doubled = text.count("\r\r\n") == text.count("\n") > 0
        text = text.replace("\r\r\n" if doubled else "\r\n", "\n").replace("\r", "\n")
    line = 0
    if not text.isascii() and (stray := _STRAY_BYTE.search(text)):
        line = text.count("\n", 0, stray.start()) + 1
        text = text.translate(_WINDOWS)
    return clean(_with_line_ends(text)), line


def _with_line_ends(text: str) -> str:
    """A word processor's line break ends a line before a row, or where nothing else does."""
    if not any(mark in text for mark in _BREAKS) or text.lstrip("\ufeff \n").startswith("{"):
        return text
    return re.sub(f"[{_BREAKS}]" + (_BEFORE_ROW if "\n" in text.strip() else ""), "\n", text)


def clean(text: str) -> str:
    """Odd spaces become plain ones, and characters that cannot be seen go."""
    if not _NOT_PLAIN.search(text):
        return text
    text = _UNSEEN.sub("", _ODD_SPACE.sub(" ", _SURROGATE.sub("\ufffd", text)))
    return unicodedata.normalize("NFC", text)


def decode(file: str, data: bytes, report: Report) -> str:
    if data.startswith((b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")) or (
        not _wide_encoding(data) and data[:4096].rstrip(b"\0").count(0) > 8
    ):
        refuse(Where(file), "this is not a text file", "save it as plain text")
    text, line = as_text(data)
    if line:
        message = "this file is not UTF-8, and is read as Windows-1252"
        report.warn(Where(file, line), message, "if letters look wrong, save it as UTF-8")
    return text


def decode_lines(file: str, data: bytes, report: Report, *, any_length: bool = False) -> list[str]:
    text = decode(file, data, report)
    if text.count("\n") > MAX_LINES:
        refuse(Where(file, MAX_LINES + 1), f"the file has more than {MAX_LINES:,} lines")
    lines = text.split("\n")
    if not any_length and len(longest := max(lines, key=len)) > MAX_LINE_LENGTH:
        too_long(Where(file, lines.index(longest) + 1))
    return lines


def too_long(where: Where) -> None:
    refuse(where, f"this makes a line longer than the limit of {MAX_LINE_LENGTH:,} characters")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows as a zero in every other byte.
    even, odd = data[0:400:2], data[1:400:2]
    if odd.count(0) > len(odd) / 2 > even.count(0) * 2:
        return "utf-16-le"
    if even.count(0) > len(even) / 2 > odd.count(0) * 2:
        return "utf-16-be"
    return None
