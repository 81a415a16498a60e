"""The two printed layouts of the card. Each shows the same fields in its own way."""
