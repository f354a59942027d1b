"""Filings: when each falls due, what people say about it, and what is open."""
