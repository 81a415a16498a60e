"""The tables for the page's copy of notation, site_templates/core/notation.js."""

import json
from functools import cache

from bidtree.notation import tables
from bidtree.notation.spelling import spelling


def page_tables() -> dict[str, object]:
    """Each locale's own name and its look-ups in both variants, as JSON data."""
    return {
        locale: {
            "name": tables.LANGUAGE_NAMES[locale],
            "variants": {variant: _lookups(locale, variant) for variant in tables.VARIANTS},
        }
        for locale in tables.LOCALES
    }


@cache
def tables_script() -> str:
    """The statement that must come before notation.js in a page's script."""
    data = json.dumps(page_tables(), ensure_ascii=False, separators=(",", ":"))
    return f"const NOTATION_TABLES = {data};\n"


def _lookups(locale: str, variant: str) -> dict[str, object]:
    table = spelling(locale, variant)
    return {
        "ranks": {rank: inputs[0] for rank, inputs in table.ranks.items()},
        "letters": table.letters,
        "symbols": table.symbols,
        "words": table.words,
        "readRanks": table.read_ranks,
        "readStrains": table.read_strains,
        "readWords": table.read_words,
        "ambiguous": table.ambiguous,
    }
