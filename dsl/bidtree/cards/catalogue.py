"""The macros that come with bidtree, in the order of their buttons."""

from bidtree import macros
from bidtree.cards.macro import Macro

BUILT_IN: dict[str, Macro] = {
    name: macro for name in macros.__all__ if isinstance(macro := getattr(macros, name), Macro)
}
"""By the name that an author imports."""
