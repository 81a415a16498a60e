import dataclasses

import pytest

from bidtree import notation
from bidtree.notation import Notation, NotationError
from bidtree.notation.authoring import english_call
from bidtree.rules.strains import HEARTS
from support.notation import CLASSIC, NOTATIONS, cases, ranks, suits

CALLS = ["P", "X", "XX", *(f"{level}{strain}" for level in range(1, 8) for strain in "CDHSN")]
every_notation = pytest.mark.parametrize(("locale", "variant"), NOTATIONS)


def outcome(reader, method, argument):
    try:
        return getattr(reader, method)(argument)
    except NotationError:
        return None


@every_notation
def test_every_table_entry_and_example(locale, variant):
    reader, expected = Notation(locale, variant), cases(locale, variant)
    assert [(m, typed, outcome(reader, m, typed)) for m, typed, _ in expected] == expected


@every_notation
def test_the_exported_tables(locale, variant):
    classic = variant == "classic"
    exported = notation.CLASSIC_SUIT_MAPPINGS if classic else notation.PETIT_BRIDGE_SUIT_MAPPINGS
    order = notation.DEFAULT_RANK_ORDER if classic else notation.PETIT_BRIDGE_RANK_ORDER
    assert exported[locale] == suits(locale, variant)
    assert notation.rank_mapping(variant, locale) == ranks(locale, variant)
    assert Notation(locale, variant).valid_ranks == order == tuple(ranks(locale, variant))


def test_there_are_eleven_locales():
    assert list(notation.LOCALES) == list(CLASSIC)


@every_notation
def test_what_is_displayed_can_be_typed_back(locale, variant):
    reader = Notation(locale, variant)
    for symbols in (False, True):
        assert [reader.parse_call(reader.format_call(c, symbols=symbols)) for c in CALLS] == CALLS
    assert [english_call(reader.format_call(call), reader) for call in CALLS[1:]] == [
        call if reader != Notation() else call.replace("N", "NT") for call in CALLS[1:]
    ]
    assert tuple(reader.parse_ranks(reader.format_ranks(reader.valid_ranks))) == reader.valid_ranks


@pytest.mark.parametrize("locale", ["fr", "FR", "fr-CA", "fr_FR"])
def test_case_and_region_are_dropped(locale):
    assert Notation(locale).locale == "fr"
    assert {Notation(locale)} == {Notation("fr", "classic")}


def test_a_notation_and_its_tables_cannot_be_changed():
    with pytest.raises(dataclasses.FrozenInstanceError):
        Notation().locale = "fr"
    with pytest.raises(TypeError):
        notation.rank_mapping("classic", "fr")["K"] = ("Z",)


def test_the_suits_of_the_language_can_be_formatted():
    assert Notation("fr").format_suit(HEARTS) == "C"


def test_symbols_are_an_option_except_in_petit_bridge():
    assert Notation("fr").format_call("2H", symbols=True) == "2♥"
    assert Notation("fr", "petit-bridge").format_call("2H", symbols=True) == "2V"


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (
            lambda: Notation("no"),
            "unknown locale 'no'; the locales are en, fr, es, it, ca, de, pt, el, nl, sv, pl",
        ),
        (
            lambda: Notation(variant="mini"),
            "unknown variant 'mini'; the variants are classic, petit-bridge",
        ),
        (
            lambda: Notation("pl").parse_call("2K"),
            "'2K' could be either red suit; write 2♥ or 2♦ (2Ki or 2Ka)",
        ),
        (
            lambda: english_call("3T/K", Notation("pl")),
            "'3T/K' could be either red suit; write 3♥ or 3♦ (3Ki or 3Ka)",
        ),
        (
            lambda: english_call("2C", Notation("fr", "petit-bridge")),
            "cannot read '2C' in petit-bridge; the suits are B (♣), J (♦), V (♥), R (♠)",
        ),
        (
            lambda: Notation().parse_call("8C"),
            "cannot read '8C' as a call; a bid has a level from 1 to 7",
        ),
        (
            lambda: Notation("fr").parse_call("2Z"),
            "cannot read '2Z' as a call; write Passe, X, XX, or a level from 1 to 7 and one of "
            "T (♣), K (♦), C (♥), P (♠), SA",
        ),
        (
            lambda: Notation().parse_suit("NT"),
            "cannot read 'NT' as a suit; the suits are C (♣), D (♦), H (♥), S (♠)",
        ),
        (lambda: Notation("fr").format_suit("T"), "'T' is not a suit; give S, H, D or C"),
        (
            lambda: Notation("fr").format_call("2T"),
            "'2T' is not a canonical call such as 1N, 2H, P, X or XX",
        ),
        (
            lambda: Notation().sort_ranks("AZ"),
            "'Z' is not a rank; the ranks are A, K, Q, J, T and 9 to 2",
        ),
    ],
)
def test_a_refusal_says_what_to_write(slip, message):
    with pytest.raises(NotationError) as refusal:
        slip()
    assert str(refusal.value) == message
    assert isinstance(refusal.value, ValueError)


@pytest.mark.parametrize(
    ("locale", "typed", "english"),
    [
        ("fr", "2P", "2S"),
        ("fr", "P", "P"),
        ("fr", "1SA", "1N"),
        ("fr", "3C/P", "3H/S"),
        ("fr", "3C/passe", "3H/P"),
        ("fr", "X/P", "X/P"),
        ("fr", "2SA/3T", "2N/3C"),
        ("fr", "+C", "+H"),
        ("fr", "++k", "++D"),
        ("fr", "contre", "X"),
        ("fr", "2!c", "2C"),
        ("fr", "8T", "8C"),
        ("pt", "2P", "2C"),
        ("pt", "2O", "2D"),
        ("pl", "2Ki/Ka", "2H/D"),
        ("sv", "4Hj", "4H"),
        ("el", "2κα", "2D"),
    ],
)
def test_an_authors_call_becomes_english(locale, typed, english):
    assert english_call(typed, Notation(locale)) == english


@every_notation
def test_patterns_steps_and_nonsense_are_left_alone(locale, variant):
    tokens = ["2M", "3m", "4oM", "3om", "3x", "++y", "2z", "4red", "2black", "+2", "2?", "", "/"]
    assert [english_call(token, Notation(locale, variant)) for token in tokens] == tokens
