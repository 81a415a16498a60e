"""What the rows of a system say of a hand. The tree asks through `bidtree.tree.meanings`."""

from bidtree.hands.reader import read
from bidtree.tree.model import Row, System


def forcing(system: System, row: Row) -> bool | str | None:
    return read(row.meaning).forcing if row.says.forcing is None else row.says.forcing
