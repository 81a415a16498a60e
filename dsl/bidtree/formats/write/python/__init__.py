"""Writes an imported system as Python."""
