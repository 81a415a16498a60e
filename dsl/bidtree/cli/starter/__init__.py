"""A new folder for a partnership's notes."""
