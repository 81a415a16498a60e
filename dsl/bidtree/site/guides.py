"""The two pages of the manual that the card editor carries, since it must work with no network."""

import re
from functools import cache

from markupsafe import Markup

from bidtree.common.cache import cached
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
    return Markup(cached(lambda: parser().render(text), "guide", text))
