"""Documents cut into clauses, their index and retrieval."""
