"""BML's inline markup, as stored text."""

import re

from bidtree.formats.escape import NEEDS_WORK, SUIT_CODES, escape
from bidtree.text.normalise import normalise
from bidtree.tree.lookup import slug

LINK = r"\[(?P<label>[^\[\]]{1,2000})\]\((?P<target>(?:[^()\n]|\([^()\n]{0,200}\)){1,2000}+)\)"

_MAY_HAVE_MARKUP = re.compile(r"[*/=\\`_~\]&<]|--")
_MARKUP = re.compile(
    rf"""{LINK}
      | (?P<url>(?:https?://|www\.)[^\s<>]++)
      | (?<![^\s(\[]) (?: \*(?P<bold>[^\s*](?:[^*]{{0,2000}}[^\s*])?)\*
                        | (?<![(\[]) /(?P<italic>[^\s/](?:[^/]{{0,2000}}[^\s/])?)/
                        | (?<![(\[]) =(?P<code>[^\s=](?:[^=]{{0,2000}}[^\s=])?)= ) (?!\w)""",
    re.VERBOSE,
)
_DASH = re.compile(r"(?<!-)---?(?!-)")
_ALERT = re.compile(r"!(?![cdhs](?:s?\b|[0-9AKQJTx]))[^\W_]")
_MARKS = {"bold": "**", "italic": "*"}


def inline(text: str) -> str:
    """Most text needs only its suit codes and dashes replaced, which is much quicker."""
    quick = text
    if "!" in quick:
        for code, symbol in SUIT_CODES:
            quick = quick.replace(code, symbol)
    if NEEDS_WORK.search(quick) or "---" in quick or "www." in quick:
        return in_full(text)
    return quick.replace("--", "–")


def in_full(text: str) -> str:
    return normalise(_markdown(text, whole=True) if _MAY_HAVE_MARKUP.search(text) else text)


def meaning(text: str) -> tuple[str, bool]:
    """The stored text, and whether it opens with the `!` that stands for an alert."""
    if text[0] != "!" or not _ALERT.match(text):
        return inline(text), False
    # In !S/T, the slam try is alerted, and spades do not come into it.
    is_suit = normalise(text[:20])[0] != "!"
    return ("\\!" if is_suit else "!") + inline(text[1:]), True


def title(text: str) -> str:
    """A heading, which has no markup."""

    def bare(found: re.Match[str]) -> str:
        return found["label"] or found["bold"] or found["italic"] or found["code"] or found[0]

    return normalise(_dashes(" ".join(_MARKUP.sub(bare, text).split())))


def link_target(target: str) -> str:
    if target.startswith("#"):
        return "#" + slug(title(target[1:]))
    return re.sub(r"[\s<>\\]", lambda found: f"%{ord(found[0]):02X}", target.strip())


def _markdown(text: str, *, whole: bool) -> str:
    parts: list[str] = []
    at = 0
    for found in _MARKUP.finditer(text):
        parts += escape(_dashes(text[at : found.start()]), whole=False), _marked(found)
        at = found.end()
    parts.append(escape(_dashes(text[at:]), whole=whole and not parts))
    return "".join(parts)


def _marked(found: re.Match[str]) -> str:
    kind = found.lastgroup or ""
    text = found[kind]
    if kind == "target":
        link = f"[{_markdown(found['label'], whole=False)}]({link_target(text)})"
        # After a `!`, Markdown would take the link for a picture.
        return " " + link if found.string[found.start() - 1 : found.start()] == "!" else link
    if kind == "url":
        return escape(text, whole=False)
    if kind == "code":
        ticks = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
        return f"{ticks} {text} {ticks}" if "`" in text else f"`{text}`"
    return _MARKS[kind] + _markdown(text, whole=False) + _MARKS[kind]


def _dashes(text: str) -> str:
    return _DASH.sub(lambda dash: "–" if dash[0] == "--" else "—", text) if "--" in text else text
