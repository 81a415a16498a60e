"""Other tools' formats.

    file ──reader──▶ document ──resolve──▶ statements ──▶ the compiler, or Python (`bidtree import`)
    System ──writer──▶ export

`read` and `write` are the ways in, and load only the reader or writer that is needed.
"""
