"""A hand as players draw one: four lines, spades first. Its style is base/hand.css."""

from markupsafe import Markup

from bidtree.hands.hand import SUITS, Hand
from bidtree.notation import English, Notation
from bidtree.rules.strains import SYMBOLS
from bidtree.text import html
from bidtree.text.pieces import spell_cards


def hand_html(hand: Hand, notation: Notation = English, caption: str = "") -> Markup:
    """In the markup that a page re-spells. The caption is plain text, such as "14 HCP"."""
    lines = []
    for suit, cards in zip(SUITS, hand.holdings, strict=True):
        held = f'<b-r data-r="{cards}">{spell_cards(cards, notation)}</b-r>' if cards else "–"
        lines.append(f"<span>{html.literal(SYMBOLS[suit], notation)}</span><span>{held}</span>")
    below = f"<figcaption>{html.literal(caption, notation)}</figcaption>" if caption else ""
    return Markup(f'<figure class="hand">{" ".join(lines)}{below}</figure>')
