"""Carrying an installation from one database to another: a move, a backup and a restore."""
