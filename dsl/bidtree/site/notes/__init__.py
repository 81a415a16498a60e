"""A system's notes: the page that partner reads."""
