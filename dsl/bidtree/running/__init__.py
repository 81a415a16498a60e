"""Runs an author's Python file, to learn what it writes."""
