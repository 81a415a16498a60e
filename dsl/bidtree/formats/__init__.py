"""Other tools' formats.

    file ──read──▶ statements in a dialect ──▶ the compiler, or write.python (`bidtree import`)
    System ──write──▶ export

`read` and `write` each list their formats and say how to add one. They load only the one in use.
"""

EXPORT_MARK = "[//]: # (bidtree: rows have bold calls, and lists start at the opening)"
"""The last line of a Markdown export, which no renderer shows."""
