"""Notes that follow no tool's rules: Markdown, plain text and spreadsheets.

    text ──blocks──▶ lines ──lists───▶ entries ──page, placing, statements──▶ passages
    sheet ─────────▶ grids ──tables──▶ ┘

`rows` finds the calls that a line starts with, `cues` what a heading says of the rows below it, and
`auctions` what follows from that. A guess always comes with a warning.

`reading` and `sheet` are the readers. Nothing is imported here, since BML needs only `cues`.
"""
