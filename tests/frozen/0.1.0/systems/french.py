from bidtree import bid, system
from bidtree.notation import Notation

with system("Majeure cinquième", notation=Notation("fr")):
    with bid("1SA", "15-17H, régulier"):
        bid("Passe", "faible")
        with bid("2K", "Texas, 5+C", note="Même avec ♥V9xxx."):
            bid("2C", "rectification")
        bid("(2P) contre", "d'appel")
