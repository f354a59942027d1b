"""What a language model may add to a turn. Unless its reply passes the checks, the local result stands."""
