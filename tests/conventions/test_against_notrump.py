from support.conventions import check, under


def test_landy():
    table = """
        (1N)-X             penalty, at least as strong as the opener
        (1N)-2C            both majors, usually at least 5-4 [alert]
        (1N)-2C-2D         asks for the longer major [alert]
        (1N)-2H            5+♥, usually six
    """
    check(under("(1N)", "landy()"), table)


def test_cappelletti():
    table = """
        (1N)-X             penalty, at least as strong as the opener
        (1N)-2C            any one suit, usually of six cards [alert]
        (1N)-2C-2D-P       diamonds
        (1N)-2C-2D-3C      clubs
        (1N)-2D            both majors, usually at least 5-4 [alert]
        (1N)-2S            5+♠ and a minor of 4+ cards [alert]
        (1N)-2S-2N-3D      4+♦
        (1N)-2N            5+♣ and 5+♦
    """
    check(under("(1N)", "cappelletti()"), table)


def test_dont():
    table = """
        (1N)-X             any one suit, usually of six cards [alert]
        (1N)-X-2C-2S       spades, stronger than a direct 2♠
        (1N)-2C            4+♣ and a higher suit, usually at least 5-4 [alert]
        (1N)-2D            4+♦ and a major, usually at least 5-4 [alert]
        (1N)-2D-2H-2S      spades
        (1N)-2H            both majors, usually at least 5-4 [alert]
        (1N)-2S            6+♠, weaker than a double followed by 2♠
    """
    check(under("(1N)", "dont()"), table)


def test_meckwell():
    table = """
        (1N)-X             one long minor, or both majors [alert]
        (1N)-X-2C-2H       both majors [alert]
        (1N)-2C            4+♣ and a major, usually at least 5-4 [alert]
        (1N)-2C-2H         pass or correct [alert]
        (1N)-2S            5+♠, usually six
    """
    check(under("(1N)", "meckwell()"), table)


def test_woolsey():
    table = """
        (1N)-X             a four-card major and a longer minor [alert]
        (1N)-X-2D-2S       four cards in ♠
        (1N)-2C            both majors, usually at least 5-4 [alert]
        (1N)-2D            one major, usually of six cards [alert]
        (1N)-2D-2S-4H      hearts, maximum
        (1N)-2H            5+♥ and a minor of 4+ cards [alert]
    """
    check(under("(1N)", "woolsey()"), table)
