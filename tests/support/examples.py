from functools import cache

import bidtree
from bidtree.common.resources import EXAMPLES


@cache
def example(name):
    folder = EXAMPLES / name
    return bidtree.load(folder if folder.is_dir() else folder.with_suffix(".py"))


def meaning(name, auction, **table):
    """What the last call of the auction means, or None if the example has no such row."""
    row = example(name).find(auction, **table)
    return row and row.meaning


def calls_after(name, auction, **table):
    return " ".join(row.call for row in example(name).find(auction, **table).children)
