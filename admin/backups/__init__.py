"""Backup and restore, and the move from SQLite to PostgreSQL."""
