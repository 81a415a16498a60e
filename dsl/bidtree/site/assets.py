"""The templates, styles and scripts in site_templates/."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from bidtree.common.resources import TEMPLATES


def template(name: str) -> Template:
    """A template that escapes every value but Markup."""
    return _environment().get_template(name)


@cache
def joined(*names: str) -> Markup:
    """These files of ours, one after another, ready for a <style> or a <script>."""
    return Markup("\n".join((TEMPLATES / name).read_text(encoding="utf-8") for name in names))


def base_css() -> Markup:
    """The colours and type that all our pages share."""
    return joined("base/base.css", "notation/notation.css")


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
