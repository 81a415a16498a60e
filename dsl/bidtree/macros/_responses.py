"""Responses and rebids."""

from functools import partial

from bidtree.cards.model.macro import Also, Macro, Phrase

_notrump = partial(Macro, group="Responses / to 1NT")
STAYMAN = _notrump("Stayman", about="2♣ asks for a four-card major.", nt_2c="stayman")
PUPPET_STAYMAN = _notrump(
    "Puppet Stayman 3♣",
    about="3♣ over 1NT or 2NT asks for a five-card major.",
    clears=["nt_2c=puppet"],
    nt_3c="Puppet Stayman",
    two_nt_puppet=True,
)
TWO_WAY_STAYMAN = _notrump(
    "Two-way Stayman",
    STAYMAN,
    about="2♣ is Stayman, up to an invitation; 2♦ is Stayman, forcing to game.",
    clears=["nt_2h=transfer", "nt_other=2♦, 2♥ to play"],
    nt_2d="forcing stayman",
)
JACOBY_TRANSFERS = _notrump(
    "Jacoby transfers",
    about="Diamonds show hearts and hearts show spades, over 1NT and 2NT.",
    clears=["nt_other=2♦, 2♥ to play"],
    nt_2d="transfer",
    nt_2h="transfer",
    two_nt_jacoby=True,
)
TEXAS_TRANSFERS = _notrump(
    "Texas",
    about="4♦ and 4♥ transfer to game in a major, over 1NT and 2NT.",
    nt_4d_transfer=True,
    nt_4h_transfer=True,
    two_nt_texas=True,
)
FOUR_SUIT_TRANSFERS = _notrump(
    "Four-suit transfers",
    JACOBY_TRANSFERS,
    about="Jacoby transfers, and 2♠ for clubs and 2NT for diamonds. Invite by way of Stayman.",
    nt_2s_note="to ♣",
    nt_2n_note="to ♦",
    nt_2s=Also("transfer"),
    nt_2n=Also("transfer"),
    nt_other=Phrase("invite through 2♣"),
)
MINOR_SUIT_STAYMAN = _notrump(
    "Minor-suit Stayman",
    about="2♠ asks for a four-card minor.",
    clears=["nt_2s", "nt_2n=transfer", "nt_2n_note=to ♦", "nt_other=invite through 2♣"],
    nt_2s_note="asks for a minor",
)
SMOLEN = _notrump(
    "Smolen",
    STAYMAN,
    about="After Stayman and 2♦, a jump in a major shows four, and five of the other.",
    smolen=True,
)
LEBENSOHL = _notrump(
    "Lebensohl",
    about="After an overcall of 1NT, 2NT asks for 3♣. The direct route denies a stopper.",
    lebensohl=True,
    lebensohl_denies="fast",
)

_major = partial(Macro, group="Responses / to a major")
FORCING_1NT = _major("Forcing 1NT", about="1NT forces for one round.", major_1nt="forcing")
SEMI_FORCING_1NT = _major(
    "Semi-forcing 1NT",
    about="Opener passes 1NT only with a balanced minimum.",
    major_1nt="semi-forcing",
)
LIMIT_RAISES = _major(
    "Limit raises",
    about="A jump raise of any suit invites game.",
    clears=["major_raises_other=Bergen"],
    major_jump_raise="invitational",
    club_jump_raise="invitational",
    diamond_jump_raise="invitational",
)
JACOBY_2NT = _major(
    "Jacoby 2NT",
    about="2NT is a game-forcing raise.",
    clears=["major_2nt", "major_2nt_range"],
    major_2nt_raise=True,
)
SPLINTERS = _major(
    "Splinters", about="A double jump shift is a raise, short in the suit bid.", splinters=True
)
_BERGEN = Macro(
    "Bergen", clears=["major_raises_other=Bergen", "weak_jump_shifts"], major_jump_raise="weak"
)
BERGEN_RAISES = _major(
    "Bergen raises",
    _BERGEN,
    about="With four trumps, 3♣ is constructive, 3♦ invites and the jump raise is weak.",
    major_raises_other=Phrase("Bergen: 3♣ 7-10, 3♦ 10-12"),
)
REVERSE_BERGEN = _major(
    "Reverse Bergen",
    _BERGEN,
    about="With four trumps, 3♣ invites, 3♦ is constructive and the jump raise is weak.",
    major_raises_other=Phrase("Reverse Bergen: 3♣ 10-12, 3♦ 7-10"),
)
REVERSE_DRURY = _major(
    "Reverse Drury",
    about="A passed hand's 2♣ is a limit raise; two of the major then shows a light opening.",
    drury=True,
    drury_reverse=True,
    drury_two_way=False,
)
TWO_WAY_DRURY = _major(
    "Two-way Drury",
    REVERSE_DRURY,
    about="Both 2♣ and 2♦ are limit raises by a passed hand, with different numbers of trumps.",
    drury_two_way=True,
)

_minor = partial(Macro, group="Responses / to a minor")
INVERTED_MINORS = _minor(
    "Inverted minors",
    about="A single raise is forcing, and a jump raise is weak.",
    clears=["criss_cross"],
    club_single_raise="invitational+",
    diamond_single_raise="invitational+",
    club_jump_raise="weak",
    diamond_jump_raise="weak",
)
CRISS_CROSS = _minor(
    "Criss-cross",
    about="A jump shift in the other minor is a forcing raise, and a jump raise invites.",
    clears=["club_single_raise", "diamond_single_raise"],
    criss_cross=True,
    club_jump_raise="invitational",
    diamond_jump_raise="invitational",
)
WALSH = _minor(
    "Walsh",
    about="Over 1♣ a weak hand shows its major ahead of longer diamonds.",
    clears=["club_transfers"],
    club_bypass=True,
)

_later = partial(Macro, group="Responses / later")
NEW_MINOR_FORCING = _later(
    "New Minor Forcing",
    about="After a 1NT rebid, the unbid minor asks about the majors.",
    clears=["xyz", "new_minor_note=XYZ"],
    new_minor="one-way",
)
TWO_WAY_NMF = _later(
    "Two-way NMF",
    about="After a 1NT rebid, 2♣ starts an invitation and 2♦ forces to game.",
    new_minor="two-way",
)
XYZ = _later(
    "XYZ",
    about="After any three one-level bids, 2♣ asks for 2♦, and 2♦ forces to game.",
    new_minor="two-way",
    xyz=True,
)
FOURTH_SUIT_FORCING = _later(
    "Fourth suit forcing",
    about="The fourth suit is artificial and forces to game.",
    fourth_suit="game",
)
WEAK_JUMP_SHIFTS = _later(
    "Weak jump shifts",
    about="A jump in a new suit is weak, with or without competition.",
    weak_jump_shifts=True,
    weak_jump_shifts_in_competition=True,
    vs_double_jump_shift="weak",
)
