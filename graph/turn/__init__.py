"""The graph of one turn: its state, its nodes and their wiring."""
