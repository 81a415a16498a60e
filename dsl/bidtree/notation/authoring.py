"""Turns a call as an author spells it into the English that the language reads."""

import re

from bidtree.notation.core import English, Notation, NotationError, refuse_ambiguous, spelling_of
from bidtree.notation.spelling import fold

_LEVEL_OR_STEP = re.compile(r"[0-9]+|\++|")


def english_call(token: str, notation: Notation) -> str:
    """Rewrites one token: French `3C/P` is `3H/S`, `+C` is `+H` and `passe` is `P`.

    Pattern names stay, and so does whatever cannot be read, for the language to explain.
    """
    if notation == English:
        return token
    table = spelling_of(notation)
    parts, level = [], ""
    for part in token.split("/"):
        typed = fold(part)
        own_level = _LEVEL_OR_STEP.findall(typed)[0]
        strain = typed.removeprefix(own_level)
        # A bare letter shares the level before it: French P is spades in 3C/P, and else a pass.
        level = own_level or level
        if level:
            refuse_ambiguous(token, level, strain, table)
        if level and strain in table.read_strains:
            parts.append(own_level + table.read_strains[strain])
        elif level and strain in ("s", "h", "d", "c"):
            # Left alone, petit-bridge 2C would be read as English, whatever the author's language.
            raise NotationError(
                f"cannot read {token!r} in petit-bridge; the suits are B (♣), J (♦), V (♥), R (♠)"
            )
        else:
            parts.append(table.read_words.get(typed, part))
    return "/".join(parts)
