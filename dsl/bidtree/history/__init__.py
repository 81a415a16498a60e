"""What changed: agreements compared between two trees, or commit by commit."""
