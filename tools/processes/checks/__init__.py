"""The seven checks. None sees the findings of another."""
