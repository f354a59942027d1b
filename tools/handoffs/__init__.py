"""Questions passed to a person in finance: raising one, finding its owner, working the queue."""
