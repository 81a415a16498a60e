"""The links from a text to other places in its own system."""

from urllib.parse import unquote

from bidtree.text.markdown import children, parse_block


def fragments(markdown: str) -> list[str]:
    """The target of each `#…` link, decoded and without its `#`, in the order written."""
    if "#" not in markdown or "]" not in markdown:
        return []
    targets = (
        str(token.attrs.get("href") or token.attrs.get("src") or "")
        for parent in parse_block(markdown)
        for token in children(parent)
    )
    return [unquote(target[1:]) for target in targets if target.startswith("#")]
