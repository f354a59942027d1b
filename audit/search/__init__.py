"""Finding and reading log entries, only as far as the reader's own access goes."""
