"""The command line's own failure."""


class UsageError(Exception):
    """The command was called wrongly: exit status 2."""
