"""A system with no `system` block."""

from bidtree import bid

bid("1C", "16+ points", alert=True)
bid("1C-1D", "0-7 points", alert=True)
