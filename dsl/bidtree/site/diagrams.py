"""A hand as players draw one: four lines, spades first. Its style is base/hand.css."""

from collections.abc import Callable

from markupsafe import Markup

from bidtree.hands.hand import SUITS, Hand
from bidtree.notation import English, Notation
from bidtree.rules.strains import SYMBOLS
from bidtree.site.markup import auction_html
from bidtree.text import html
from bidtree.text.messages import printable
from bidtree.text.pieces import spell_cards


def hand_html(hand: Hand, notation: Notation = English, caption: str = "") -> Markup:
    """In the markup that a page re-spells. The caption is plain text, such as "14 HCP"."""
    lines = []
    for suit, cards in zip(SUITS, hand.holdings, strict=True):
        held = f'<b-r data-r="{cards}">{spell_cards(cards, notation)}</b-r>' if cards else "–"
        lines.append(f"<span>{html.literal(SYMBOLS[suit], notation)}</span><span>{held}</span>")
    below = f"<figcaption>{html.literal(caption, notation)}</figcaption>" if caption else ""
    return Markup(f'<figure class="hand">{" ".join(lines)}{below}</figure>')


def drawing_in(notation: Notation) -> dict[str, Callable[..., str]]:
    """For the template of a page that sets hands beside auctions. A meaning's links stay text."""
    return {
        "hand": lambda hand, caption: hand_html(hand, notation, caption),
        "auction": lambda text: Markup(auction_html(text, notation)),
        "literal": lambda text: Markup(html.literal(printable(text), notation)),
        "meaning": lambda row: Markup(
            html.inline(printable(row.meaning), notation, lambda _: None)
        ),
        "printable": printable,
    }
