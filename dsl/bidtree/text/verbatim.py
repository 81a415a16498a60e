"""Finds the parts of Markdown source that stay as typed: code, URLs and link targets."""

import re
from collections.abc import Callable, Iterator

URL = r"(?<![^\W_])(?:(?:https?|ftp|file)://|www\.|mailto:)[^\s<>]+"
EMAIL = r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"

_MAY_HAVE_SOME = re.compile(r"[`\\@]|\][(:]|:/|www\.|mailto:|<[^\s<]*:")
_MAY_HAVE_CODE_BLOCK = re.compile(r"```|~~~|    |\t")
_TITLE = r"""(?:\s+(?:"[^"\n]*"|'[^'\n]*'))?"""
_INLINE = re.compile(
    rf"""
      \\[!-/:-@\[-`{{-~]                                        # an escape
    | (?P<ticks>`++) (?: (?:[^`\n]|\n(?![ \t]*\n)|(?!(?P=ticks)(?!`))`++)*+ (?P=ticks) )?
    | \]\( \s*+ (?:<[^<>\n]*>|(?:[^\s()]|\([^\s()]*+\))*+) {_TITLE} \s*+ \)  # a link's target
    | <[A-Za-z][A-Za-z0-9+.-]{{1,31}}:[^\s<>]*>                 # an autolink
    | ^[ ]{{0,3}} \[[^\[\]\n]++\]: [ \t]*+ (?P<target>\S++ {_TITLE}) [ \t]*$  # a reference
    | {URL} | {EMAIL}
    """,
    re.VERBOSE | re.MULTILINE,
)


def rewrite_prose(markdown: str, rewrite: Callable[[str], str]) -> str:
    """Applies `rewrite` to each stretch of prose, and keeps the rest."""
    if "\n" not in markdown and not _MAY_HAVE_SOME.search(markdown):
        return rewrite(markdown)
    parts = []
    for text, is_code in _blocks(markdown):
        if is_code:
            parts.append(text)
            continue
        at = 0
        for match in _INLINE.finditer(text):
            # The bracket stays with the prose, with its parenthesis: [K](…) is no holding.
            start = match.start() + 2 * match[0].startswith("](")
            if match["target"] and "\n" in markdown:
                start = match.start("target")
            elif match["target"]:
                continue  # A meaning has no references.
            parts += rewrite(text[at:start]), text[start : match.end()]
            at = match.end()
        parts.append(rewrite(text[at:]))
    return "".join(parts)


def _blocks(markdown: str) -> Iterator[tuple[str, bool]]:
    """Runs of lines, each with whether it is a code block."""
    if "\n" not in markdown or not _MAY_HAVE_CODE_BLOCK.search(markdown):
        yield markdown, False
        return
    # Only a parser can tell indented code from a nested list.
    from bidtree.text.markdown import parse_block

    lines, at = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", markdown), 0
    for token in parse_block(markdown):
        if token.type in ("fence", "code_block") and token.map:
            start, end = token.map
            yield "".join(lines[at:start]), False
            yield "".join(lines[start:end]), True
            at = end
    yield "".join(lines[at:]), False
