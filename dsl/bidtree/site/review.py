"""A review of played boards, as one HTML file for partner."""

from markupsafe import Markup

from bidtree.hands.boards import SEAT_NAMES
from bidtree.hands.review import Review, lines_to_paste, status, verdict
from bidtree.notation import Notation
from bidtree.notation.page import tables_script
from bidtree.rules.auctions import label
from bidtree.site import assets
from bidtree.site.diagrams import drawing_in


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
        **drawing_in(notation),
    )
