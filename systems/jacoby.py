from bidtree import MAJORS, SUITS, bid, note, system

with system("Jacoby transfers", author="Oswald Jacoby") as jacoby:
    note("Responder bids the suit below a long major, so that the strong hand declares.")
    note("Oswald Jacoby made the idea popular. The rebids here are today's common practice.")
    with bid("1N", "15-17 balanced", announce="15 to 17"):
        for M in MAJORS:
            with bid(f"2{M.below}", f"transfer: 5+{M}, any strength", announce=M.plural):
                with bid(f"2{M}", "completes the transfer"):
                    bid("P", "weak", shows="0-7")
                    with bid("2N", f"5{M}, invitational"):
                        bid("P", f"minimum, 2{M}")
                        bid(f"3{M}", f"minimum, 3+{M}")
                        bid("3N", f"maximum, 2{M}")
                        bid(f"4{M}", f"maximum, 3+{M}")
                    for suit in SUITS:
                        if suit < M:
                            bid(f"3{suit}", f"5+{M} and 4+{suit}, forcing to game")
                        elif suit > M:
                            bid(f"2{suit}", f"5+{M} and 4+{suit}, invitational")
                    bid(f"3{M}", f"6+{M}, invitational")
                    bid("3N", f"5{M}; opener picks the game", shows="and 10+")
                    bid(f"4{M}", f"6+{M}, to play", shows="and 10+")
                bid(f"3{M}", f"super-accept: 17 points and 4+{M}")
    bid("<other openings>", "as your system has them")
