"""A conversation about receipts. Nothing here is loaded until someone sends a file."""
