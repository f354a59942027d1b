"""Runs that take days: one graph for every plan, and the runner that moves it."""
