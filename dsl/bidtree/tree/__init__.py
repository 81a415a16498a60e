"""The compiled tree, in which each row is one call in one auction, and its JSON."""
