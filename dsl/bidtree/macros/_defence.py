"""Leads, signals and discards."""

from functools import partial

from bidtree.cards.model.macro import Also, Macro

_leads = partial(Macro, group="Defence / leads")
_SMALL_CARDS = ("xxx", "xxxx", "xxxxx", "hxx", "hxxx", "hxxxx")
FOURTH_BEST = _leads(
    "Fourth best",
    about="The fourth card from length, against suits and notrump.",
    clears=[f"{side}_lead_{cards}" for side in ("suit", "nt") for cards in _SMALL_CARDS],
    suit_length_lead="4th",
    nt_length_lead="4th",
)
THIRD_AND_FIFTH = _leads(
    "Third and fifth",
    about="Against suits, the third card from three or four, and the fifth from five.",
    suit_length_lead="3rd/5th",
    suit_lead_xxxx="xx[x]x",
    suit_lead_xxxxx="xxxx[x]",
)
ACE_FROM_AK = _leads("Ace from AK", about="The ace from ace-king against suits.", suit_lead_akx="A")
RUSINOW = _leads(
    "Rusinow",
    about="The second of touching honours against suits.",
    suit_lead_akx="K",
    suit_lead_kqx="Q",
    suit_lead_qjx="J",
    suit_lead_jt9="T",
    suit_lead_kqt9="Q",
    suit_lead_t9x="9",
    special_carding=True,
)
CODED_TENS_AND_NINES = _leads(
    "Coded tens and nines",
    about="The ten or nine shows no higher card or two; the jack denies a higher honour.",
    suit_lead_kjtx="T",
    suit_lead_kt9x="9",
    suit_lead_qt9x="9",
    nt_lead_ajt9="T",
    nt_lead_at9x="9",
    nt_lead_qt9x="9",
    nt_lead_kt9x=Also("9"),
    special_carding=True,
)

_signals = partial(Macro, group="Defence / signals")
STANDARD_CARDING = _signals(
    "Standard carding",
    about="A high card encourages or shows an even number. Attitude comes first.",
    says={"carding": "Standard carding"},
    suit_attitude="standard",
    suit_count="standard",
    nt_attitude="standard",
    nt_count="standard",
    partner_lead_signal="attitude",
)
UPSIDE_DOWN_CARDING = _signals(
    "Upside-down",
    about="A low card encourages or shows an even number.",
    says={"carding": "Upside-down carding"},
    suit_attitude="upside-down",
    suit_count="upside-down",
    nt_attitude="upside-down",
    nt_count="upside-down",
)
SMITH_ECHO = _signals(
    "Smith echo",
    about="Against notrump, an echo in declarer's suit likes the opening lead.",
    smith_nt=True,
)

_discards = partial(Macro, group="Defence / discards")
LAVINTHAL = _discards(
    "Lavinthal",
    about="The first discard rejects its suit, and its size chooses between the others.",
    says={"discards": "Lavinthal discards"},
    suit_discard="lavinthal",
    nt_discard="lavinthal",
)
ODD_EVEN = _discards(
    "Odd/even",
    about="An odd first discard encourages; an even one discourages, with suit preference.",
    says={"discards": "Odd/even discards"},
    suit_discard="odd/even",
    nt_discard="odd/even",
)
