"""The text rules: the suits, calls and holdings in meanings and notes.

    author's text ──normalise, names──▶ stored text ──html, plain──▶ reader's text

Stored text is Markdown with suits as symbols, and ranks and notrump in English.
"""
