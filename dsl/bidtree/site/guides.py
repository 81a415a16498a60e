"""The two pages of the manual that the card editor carries, since it must work with no network."""

import re
from contextlib import suppress
from functools import cache
from zlib import crc32

from markupsafe import Markup

from bidtree.common.resources import DOCS
from bidtree.text.markdown import parser

_LINKS = {
    "(card.md)": "(#user-guide)",
    "(adding-conventions.md)": "(#conventions-guide)",
    "the editor's list of field names": "the [list of field names](#field-names)",
}


@cache
def guide(name: str) -> Markup:
    """`docs/NAME.md` as the body of a dialog, which has a title of its own."""
    text = (DOCS / f"{name}.md").read_text("utf-8").partition("\n")[2]
    for link, inside in _LINKS.items():
        text = text.replace(link, inside)
    text = re.sub(r"(?m)^##", "###", text)

    # Loading the Markdown parser would add a tenth to a small build, so the HTML is kept as
    # bytecode is. The stamp comes last, to show up a file that is stale or only half written.
    kept, stamp = DOCS / "__pycache__" / f"{name}.html", f"<!-- {crc32(text.encode())} -->"
    with suppress(OSError, ValueError):
        if (html := kept.read_text("utf-8")).endswith(stamp):
            return Markup(html.removesuffix(stamp))
    html = parser().render(text)
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        kept.write_text(html + stamp, "utf-8")
    return Markup(html)
