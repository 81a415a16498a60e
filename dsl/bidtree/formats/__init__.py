"""Other tools' formats.

    file ──read──▶ statements in a dialect ──▶ the compiler, or write.python (`bidtree import`)
    System ──write──▶ export

`read` and `write` each list their formats and say how to add one. They load only the one in use.
"""
