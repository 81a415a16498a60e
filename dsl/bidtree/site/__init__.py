"""The static site: one self-contained page for each system, and an index of them."""
