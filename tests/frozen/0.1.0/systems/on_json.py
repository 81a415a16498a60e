import bidtree
from bidtree import bid, change, system

with system("On a tree", extends=bidtree.load("../tree.json")):
    change("1N-2C", "asks for a major")
    bid("2N", "20-21")
