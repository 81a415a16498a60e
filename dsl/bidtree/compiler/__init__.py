"""Spells out what was written, in Python or in a file, into a checked tree."""
