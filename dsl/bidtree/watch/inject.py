"""Adding the reload script to a page as it is served. The built files never hold it."""

import json
from functools import cache
from html import escape
from typing import Any

from bidtree.common.resources import TEMPLATES
from bidtree.site import assets
from bidtree.site.output.ledger import GENERATOR


def is_ours(page: bytes) -> bool:
    return GENERATOR in page[:1024]


def with_script(page: bytes, data: dict[str, Any]) -> bytes:
    # With every "<" escaped, no text in the data can end the element.
    constants = json.dumps(data | {"style": _read("panel.css")}, separators=(",", ":"))
    constants = constants.replace("<", "\\u003c")
    code = assets.script("watch/main.js")
    script = f"<script>{{\nconst WATCH = {constants};\n{code}}}</script>\n"
    head, end, tail = page.rpartition(b"</body>")
    return head + script.encode() + end + tail if end else page + script.encode()


def placeholder(file: str) -> bytes:
    """Stands in for a page that does not exist, until it does."""
    return _read("missing.html").replace("{file}", escape(file)).encode()


@cache
def _read(name: str) -> str:
    return (TEMPLATES / "watch" / name).read_text(encoding="utf-8")
