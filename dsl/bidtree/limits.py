"""Limits on input, far above real use, so that a runaway file is refused and not waited for."""

MAX_ROWS = 500_000
"""Rows in one system, once patterns, pastes and copies are spelled out."""

MAX_TEXT = 200_000_000
"""Characters in the auctions, meanings and notes of one system, spelled out likewise."""

MAX_NESTING = 400
"""Blocks inside one another, and calls in one auction. The longest legal auction has 319."""

MAX_INCLUDE_DEPTH = 50
"""Files that include one another, and systems that extend one another."""

MAX_FILE_BYTES = 200 * 1024 * 1024
"""The size of one input file."""
