"""Receipts: opening their files, keeping them, checking them, and attaching them to a claim."""
