"""What a language model may add to a turn. Each step leaves the local result standing unless its checks pass."""
