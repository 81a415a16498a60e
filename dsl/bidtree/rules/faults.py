"""Why a call is illegal, in a player's words."""

from bidtree.rules.auctions import label, show_auction
from bidtree.rules.calls import BIDS, show_call
from bidtree.rules.position import Position
from bidtree.rules.strains import BY_LETTER


def explain(position: Position, auction: str, call: str, ours: bool) -> tuple[str, str]:
    """The message and the hint for an illegal call after `auction`."""
    shown = show_auction(label(call, ours))
    after = f"after {show_auction(auction)}" if auction else "before the opening bid"
    contract = show_call(BIDS[position.bid])
    sides = "write their calls in parentheses, such as (X), and ours without"
    match position.fault(call, ours):
        case "ended":
            hint = "their pass is written (P), or left out between two calls of ours"
            return f"{shown} comes too late: the auction has ended {after}", hint
        case "nothing to double":
            return "there is no bid to double", ""
        case "own side's bid" if ours:
            return f"cannot double our own side's {contract} {after}", sides
        case "own side's bid":
            return f"they cannot double their own side's {contract} {after}", sides
        case "already doubled":
            return f"{contract} is already doubled {after}", ""
        case "already redoubled":
            return f"{contract} is already redoubled {after}", ""
        case "not doubled":
            return f"there is no double to redouble {after}", ""
        case "own side's double":
            return f"{shown} would redouble that side's own double {after}", sides
    name, cheapest = BY_LETTER[call[1]].name, position.cheapest(call[1])
    hint = f"the cheapest {name} bid here is {show_call(cheapest)}" if cheapest else ""
    return f"{shown} is insufficient {after}", hint or f"no {name} bid is left"
