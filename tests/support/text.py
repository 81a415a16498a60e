"""Random text, dense in what the text rules and Markdown care about."""

from hypothesis import strategies

ATOMS = [
    *"♠♥♦♣♡ 1245 SHDCN AKQJT xMm+-/!.,:;()[]<>&#*_`~\\\"'@|\n\t\0é",
    *("  ", "10", "NT", "!h", "2H", "5+S", "oM", "Qxx", "](", "~~", "\ufe0f", "&amp;", "&#60;"),
    *("http://a.b/", "www.", "javascript:", "<script>", "![", "```", "\n\n", "\n- ", "](#1N-2H)"),
]
bridge_text = strategies.lists(strategies.sampled_from(ATOMS), max_size=24).map("".join)
