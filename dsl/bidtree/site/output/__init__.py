"""The built site: which files it has, and writing them safely."""
