"""The notation cases that Python and the page must both pass, written apart from the tables."""

from bidtree.notation.page import tables_script
from bidtree.site import assets

# A, K, Q, J | ♠, ♥, ♦, ♣ | notrump. Greek capitals are escaped, to tell them from Latin ones.
CLASSIC = {
    "en": "A K Q J | S H D C | NT",
    "fr": "A R,K D,Q V,J | P,S C,H K,D T | SA",
    "es": "A R,K D,Q V,J | P,S C,H D T | ST",
    "it": "A K,R Q,D J,F | P,S C,H Q,D F,C | SA",
    "ca": "A K Q J | P,S C,H D T | ST",
    "de": "A K D,Q B,J | P,S H K,D T | SA",
    "pt": "A R,K D,Q V,J | E,S C,H O,D P | ST",
    "el": "\u0391,A \u03a1,K \u039d,Q \u0392,J | \u03a0,S \u039a,H \u039a\u03b1,D \u03a3,C"
    " | \u03a7\u0391",
    "nl": "A H,K V,Q B,J | S H R,D K,C | SA",
    "sv": "E,A K D,Q Kn,J | S Hj,H R,D K,C | NT",
    "pl": "A K D,Q W,J | P,S K,H K,D T,C | BA",
}
PETIT_RANKS = dict(zip("AKQJT98765", [("10", "T"), *((n,) for n in "987654321")], strict=True))
PETIT_SUITS = {"S": ("R",), "H": ("V",), "D": ("J",), "C": ("B",)}
SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
NOTATIONS = [(locale, variant) for locale in CLASSIC for variant in ("classic", "petit-bridge")]


def _cells(locale, column, keys):
    cells = CLASSIC[locale].split("|")[column].split()
    return {key: tuple(cell.split(",")) for key, cell in zip(keys, cells, strict=True)}


def ranks(locale, variant):
    if variant != "classic":
        return PETIT_RANKS
    ten = ("10", "\u03a4", "T") if locale == "el" else ("10", "T")
    return _cells(locale, 0, "AKQJ") | {"T": ten} | {n: (n,) for n in "98765432"}


def suits(locale, variant):
    return _cells(locale, 1, "SHDC") if variant == "classic" else PETIT_SUITS


def _table_cases(locale, variant):
    for rank, inputs in ranks(locale, variant).items():
        yield "format_rank", rank, inputs[0]
        for typed in inputs:
            yield "parse_ranks", typed, [rank]
            yield "parse_ranks", typed.swapcase(), [rank]

    accepted = dict(suits(locale, variant))
    # The two entries that cannot be taken at their word; EXAMPLES has what happens instead.
    if (locale, variant) == ("it", "classic"):
        accepted["C"] = ("F",)
    if (locale, variant) == ("pl", "classic"):
        accepted |= {"H": ("Ki", "H"), "D": ("Ka", "D")}
    for suit, inputs in accepted.items():
        yield "format_suit", suit, inputs[0]
        yield "format_call", f"2{suit}", f"2{inputs[0]}"
        for typed in (*inputs, SYMBOLS[suit], f"!{suit}"):
            for spelled in (typed, typed.swapcase()):
                yield "parse_suit", spelled, suit
                yield "parse_call", f"7{spelled}", f"7{suit}"

    (notrump,) = _cells(locale, 2, "N")["N"]
    yield "format_call", "1N", f"1{notrump}"
    for typed in (notrump, notrump.lower(), "N", "NT", "nt"):
        yield "parse_call", f"3{typed}", "3N"
    for call, words in {"P": "P p pass", "X": "X x dbl", "XX": "XX xx rdbl"}.items():
        for word in words.split():
            yield "parse_call", word, call
    for nonsense in ("", "8N", "0♣", "11♣", "2", "♥", "2Z", "XXX", "constructor", "1N 2♣", "２♥"):
        yield "parse_call", nonsense, None
    for nonsense in ("", "N", "Z", "♥♥", "__proto__"):
        yield "parse_suit", nonsense, None


EXAMPLES = {
    ("en", "classic"): [
        ("parse_ranks", "2 a?1 0 z", ["2", "A", "T"]),
        ("sort_ranks", "2TAJ9", ["A", "J", "T", "9", "2"]),
        ("format_ranks", "2TA", "A 10 2"),
        ("format_ranks", "", ""),
        ("format_rank", "x", None),
        ("parse_call", "2C", "2C"),
        ("parse_call", " 2 ♥\ufe0f ", "2H"),
        ("parse_call", "2♡", "2H"),
        ("format_call", "P", "Pass"),
        ("format_call", "XX", "XX"),
    ],
    ("fr", "classic"): [
        ("parse_ranks", "RDV", ["K", "Q", "J"]),
        ("format_ranks", "JKQ", "R D V"),
        ("parse_call", "2C", "2H"),
        ("parse_call", "1P", "1S"),
        ("parse_call", "Passe", "P"),
        ("parse_call", "contre", "X"),
        ("parse_call", "surcontre", "XX"),
        ("format_call", "P", "Passe"),
    ],
    ("sv", "classic"): [("parse_ranks", "e k kn 10", ["A", "K", "J", "T"])],
    ("it", "classic"): [("parse_suit", "C", "H"), ("parse_call", "2c", "2H")],
    ("el", "classic"): [("parse_call", "ΠΑΣΟ", "P"), ("parse_call", "2K", None)],
    ("pl", "classic"): [("parse_call", "2K", None), ("parse_suit", "K", None)],
    ("en", "petit-bridge"): [
        ("parse_ranks", "987", ["K", "Q", "J"]),
        ("parse_ranks", "101", ["A", "5"]),
        ("format_rank", "A", "10"),
        ("format_rank", "5", "1"),
        ("format_rank", "4", None),
        ("format_ranks", "25A", "10 1"),
        ("parse_call", "2H", None),
    ],
}


def cases(locale, variant):
    """(method, argument, result), where None stands for a refusal."""
    return [*_table_cases(locale, variant), *EXAMPLES.get((locale, variant), [])]


def open_with_script(page, body=""):
    """A page that holds `body`, with the notation script and its styles."""
    script = tables_script() + "".join(
        f"var exported = {assets.script(name)} Object.assign(window, exported);"
        for name in ("core/notation.js", "base/respell.js")
    )
    styles = assets.joined("base/notation.css")
    page.set_content(f"<style>{styles}</style><script>{script}</script><main>{body}</main>")
    return page
