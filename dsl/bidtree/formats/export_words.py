"""The words of the Markdown export that its writer and its reader must share."""

import re

from bidtree.common.diagnostics import Where
from bidtree.compiler import written
from bidtree.rules.calls import show_call
from bidtree.rules.strains import LETTERS
from bidtree.tree.guidance import Preference, Term

STARTS = ("*Term:* ", "*Prefer* ", "*Among these, prefer* ")
GLOSSARY = "## Terms and preferences of the whole system"
UNEVEN_STEPS = "some bids are not counted"
_THEN = ", then "


def stated(each: Term | Preference) -> tuple[str, str]:
    """The start of its line, which is Markdown, and the rest, which is plain text."""
    if isinstance(each, Term):
        return STARTS[0], f"“{each.words}” means “{each.means}”"
    places = ("/".join(map(show_call, calls)) for calls in each.calls)
    return STARTS[1 + each.yields], _THEN.join(places)


def read_stated(where: Where, start: str, rest: str) -> written.Term | written.Prefer | None:
    if start == STARTS[0]:
        found = re.fullmatch("“(.+?)” means “(.*)”", rest)
        return written.Term(where, found[1], found[2]) if found else None
    calls = rest.translate(str.maketrans(LETTERS)).split(_THEN)
    return written.Prefer(where, tuple(calls), yields=start == STARTS[2])
