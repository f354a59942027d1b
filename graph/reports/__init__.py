"""A report run: its graph, and the tools that start one and sign it off."""
