from bidtree import MAJORS, bid, prefer


def opening() -> None:
    with bid("2N", "21-22 balanced"):
        with bid("3C", "Puppet Stayman, GF", shows="together 25+, (3+♥ or 3+♠)"):
            with bid("3D", "at least one four-card major", alert=True):
                for major in MAJORS:
                    bid(f"3{major}", f"4{major.other}", alert=True)
                bid("4C", "both majors, slam try", alert=True)
                bid("4D", "both majors, no slam interest", alert=True)
                bid("3N", "no four-card major, to play")
            bid("3H", "no four-card major", alert=True)
            bid("3S", "5♠", alert=True)
            bid("3N", "5♥", alert=True)
        bid("3S", "5+♠ and 4+♥, GF", alert=True)
        for major in MAJORS:
            bid(f"3{major.below}", f"transfer, 5+{major}", announce=major.plural)
            bid(
                f"4{major.paired}",
                f"transfer to 4{major}",
                announce=major.plural,
                shows=f"6+{major}, together 24+",
            )
            bid(f"4{major}", f"6+{major.paired}, slam try", alert=True)
        bid("3N", "to play", shows="together 25-30")
        bid("4N", "invites 6NT, NF", shows="together 31-32")
        prefer("4m", "3S", "3D/3H", "3C")
