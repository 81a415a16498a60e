"""A review of played boards, as one HTML file for partner."""

from markupsafe import Markup

from bidtree.hands.boards import SEAT_NAMES
from bidtree.hands.review import Review, lines_to_paste, status, verdict
from bidtree.notation import Notation
from bidtree.notation.page import tables_script
from bidtree.rules.auctions import label
from bidtree.site import assets
from bidtree.site.diagrams import hand_html
from bidtree.site.markup import auction_html
from bidtree.text import html
from bidtree.text.messages import printable


def as_html(review: Review, notation: Notation) -> str:
    return assets.template("review/page.html.jinja").render(
        review=review,
        verdict=verdict(review),
        to_paste=lines_to_paste(review),
        notation=notation,
        css=assets.base_css() + assets.joined("base/hand.css", "review/review.css"),
        script=Markup(tables_script()) + assets.script("history/report.js"),
        seat_names=SEAT_NAMES,
        status=status,
        label=label,
        printable=printable,
        hand=lambda hand, caption: hand_html(hand, notation, caption),
        auction=lambda text: Markup(auction_html(text, notation)),
        literal=lambda text: Markup(html.literal(printable(text), notation)),
        meaning=lambda row: Markup(html.inline(printable(row.meaning), notation, lambda _: None)),
    )
