"""Runs of brackets stay text, and the parser does not go over them again and again."""

from unittest.mock import patch

import pytest

from bidtree.text import html
from bidtree.text.markdown import parser


@pytest.mark.parametrize("run", ["![", "[", "![[]", "[a"])
def test_open_brackets_cost_a_few_steps_each(run):
    text, inline = run * 1000, parser().inline
    with patch.object(inline, "skipToken", wraps=inline.skipToken) as step:
        shown = html.inline(f"{text} [see [it]](https://example.org)")
    assert shown == f'{text} <a href="https://example.org">see [it]</a>'
    assert step.call_count < 10 * len(text)
