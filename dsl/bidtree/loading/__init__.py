"""From paths to systems: finding files, running an author's Python, attaching the card."""
