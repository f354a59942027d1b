"""How long content is kept, where it goes then, and what suspends that."""
