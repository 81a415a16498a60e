"""Notes that follow no tool's rules: Markdown, plain text and spreadsheets.

    text ──blocks──▶ lines ──nesting, lists──▶ entries ──page, placing, statements──▶ passages
    sheet ─────────▶ grids ──tables──────────▶ ┘

`calls` finds calls in text, and `rows` parts them from their meaning. `cues` tells what a heading
says of the rows below it, `meanings` what a row says of itself, and `auctions` what follows from
that. A guess always comes with a warning.

`reading` and `sheet` are the readers. Nothing is imported here, since BML needs only `cues`.
"""
