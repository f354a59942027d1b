"""The command line, an operator's channel."""
