"""Two trees: where their agreements differ, gathered into the entries of a report."""
