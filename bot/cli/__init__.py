"""The command line, an operator's door."""
