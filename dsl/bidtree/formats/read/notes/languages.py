"""The calls of notes in other languages."""

import re

PASS = "pass[eo]?|pas|不叫|パス"
DOUBLE = "double|dble?|kontra|ktr|contr[eo]|doblo|doublet|dubbelt|dobbelt|加倍|ダブル"
REDOUBLE = (
    "re(?:double|kontra|doblo|doublet|d[uo]bbelt)|re?dble?|rdb|rktr|surcontr[eo]|再加倍|リダブル"
)
REPLIES_TO = (
    "apr[eè]s|sur|nach|auf|po|posle|dopo|su|sobre|tras|na|efter|etter|op|på|之后"
    "|antwo+r[td]en|r[eé]ponses|odpowiedzi|risposte|respuestas|svar"
)
OPENING = r"[eé]r[oö]ffnung\w*|ouvertures?|otwarci[aeu]|apertur[ae]s?|[oö]ppning\w*|开叫"
AGAINST = "gegen|contre|contr[ao]|przeciw(?:ko)?|protiv|proti|tegen|mo[td]"

_ALPHABETS = [
    ("T", "K", "C", "P"),  # French and German
    ("F", "Q", "C", "P"),  # Italian
    ("T", "D", "C", "P"),  # Spanish
    ("K", "R", "H", "S"),  # Dutch and Scandinavian
    ("KL", "RU", "HJ", "SP"),
    ("TR", "KA", "CO", "PI"),
    ("TREFF", "KARO", "COEUR", "PIK"),
    ("TREFL", "KARO", "KIER", "PIK"),
]
_BID = re.compile(r"\b([1-7])([A-Za-z]{1,5}| [A-Za-z]{2,5})\b")


def any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)\b(?:{words})\b")


def with_symbols(lines: list[str]) -> tuple[list[str], str]:
    """Gives symbols to a page that names its suits in another language, and says how."""
    used = {found[2].strip().upper() for line in lines for found in _BID.finditer(line)}
    names = max(_ALPHABETS, key=lambda each: len(used.intersection(each)))
    is_foreign = len(used.intersection(names) - {*"CDHS"}) > 1 and used & {*"CDHS"} <= {*names}
    if not is_foreign or any(re.search("[1-7][♣♦♥♠]", line) for line in lines):
        return lines, ""
    suits = dict(zip(names, "♣♦♥♠", strict=True))

    def symbol(found: re.Match[str]) -> str:
        suit = suits.get(found[2].strip().upper())
        return found[1] + suit if suit else found[0]

    key = ", ".join(f"{name} is {suit}" for name, suit in suits.items())
    return [_BID.sub(symbol, line) for line in lines], key
