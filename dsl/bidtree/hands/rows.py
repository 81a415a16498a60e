"""What the rows of a system say of a hand. The tree asks through `bidtree.tree.meanings`."""

from bidtree.tree.model import Row, System


def forcing(system: System, row: Row) -> bool | str | None:
    return row.says.forcing
