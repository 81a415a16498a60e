"""Old revisions: reading a repository, and building a system as it was."""
