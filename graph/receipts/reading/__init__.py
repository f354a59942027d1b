"""From a receipt's rows of text to its merchant, day, total, tax and lines."""
