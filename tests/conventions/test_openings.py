from support.conventions import build, check, under


def test_feature_ask():
    table = """
        2H-2N              game interest, asks for a feature, forcing
        2H-2N-3C           maximum, the ace or king of clubs
        2H-2N-3H           minimum
        2H-2N-3H-P         to play
        2H-2N-3N           maximum, no side ace or king
    """
    check(under("2H", "feature_ask(HEARTS)"), table)


def test_ogust():
    table = """
        2S-2N-3C           minimum, poor suit [alert]
        2S-2N-3D           minimum, good suit [alert]
        2S-2N-3H           maximum, poor suit [alert]
        2S-2N-3S           maximum, good suit [alert]
        2S-2N-3N           a solid suit, headed by ♠AKQ [alert]
        2S-2N-3C-3S        to play
    """
    check(under("2S", "ogust(SPADES)"), table)


def test_flannery():
    table = """
        2D                 11-15, 4♠ and 5♥ [alert]
        2D-2N-3C           4=5=1=3: three clubs [alert]
        2D-2N-3H           4=5=2=2, minimum [alert]
        2D-2N-4D           4=5=4=0: four diamonds [alert]
        2D-4D              transfer to 4♠ [says spades]
    """
    check(build("flannery()"), table)


def test_gambling_3nt():
    table = """
        3N                 a solid minor of 7+ cards, no side ace or king [alert]
        3N-4C              pass or correct [alert]
        3N-4C-4D           diamonds
        3N-4D-4S           singleton or void in ♠ [alert]
        3N-4D-5C           long ♣, singleton or void in ♦ [alert]
    """
    check(build("gambling_3nt()"), table)


def test_namyats():
    table = """
        4C                 a strong suit of 7+♥, 8 to 9 playing tricks [says hearts]
        4D                 a strong suit of 7+♠, 8 to 9 playing tricks [says spades]
        4C-4D              asks opener to bid 4♥; may have slam interest [alert]
        4D-4S              to play
    """
    check(build("namyats()"), table)
