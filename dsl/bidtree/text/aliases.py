"""Names that players use for the same thing. Every page's search finds each by the others.

Case, spaces and hyphens make no difference to a search, so `key card` stands for `Keycard` too.
"""

ALIASES: tuple[tuple[str, ...], ...] = (
    # Conventions
    ("RKCB", "RKC", "Roman key card Blackwood", "Roman key card", "key card Blackwood", "key card"),
    ("EKCB", "ERKCB", "exclusion key card", "exclusion Blackwood", "Voidwood"),
    ("GSF", "grand slam force", "Josephine"),
    ("NMF", "new minor forcing"),
    ("4SF", "FSF", "4SGF", "fourth suit forcing", "4th suit forcing"),
    ("J2NT", "J2N", "Jacoby 2NT"),
    ("Jordan", "Truscott 2NT", "Dormer"),
    ("MSS", "minor suit Stayman"),
    ("HSGT", "help suit game try", "help suit game tries"),
    ("SSGT", "short suit game try", "short suit game tries"),
    ("WJS", "weak jump shift"),
    ("SJS", "strong jump shift"),
    ("WJO", "weak jump overcall"),
    ("UNT", "U2NT", "unusual notrump", "unusual NT", "unusual 2NT"),
    ("UvU", "unusual versus unusual", "unusual vs unusual", "unusual over unusual"),
    ("Cappelletti", "Capp", "Hamilton", "Pottage"),
    ("Lebensohl", "Leb"),
    ("negative double", "neg X", "neg dbl", "Sputnik"),
    ("2/1", "two over one", "2 over 1"),
    ("SAYC", "Standard American Yellow Card"),
    # Carding
    ("UDCA", "upside down count and attitude", "upside down", "reverse count and attitude"),
    ("odd even", "O/E", "Roman discard"),
    ("Lavinthal", "McKenney"),
    ("suit preference", "S/P"),
    ("fourth best", "4th best", "fourth highest", "4th highest"),
    ("third and fifth", "3rd and 5th", "3rd/5th"),
    # Words of a meaning
    ("GF", "FG", "game force", "game forcing", "forcing to game", "forces to game"),
    ("NF", "non forcing", "not forcing"),
    ("F1", "F1R", "forcing for one round", "forcing one round", "one round force"),
    ("INV", "invitational", "invite", "invitation"),
    ("takeout", "T/O"),
    ("transfer", "TRF", "xfer"),
    ("splinter", "SPL"),
    ("pass or correct", "P/C"),
    ("HCP", "high card points"),
)
