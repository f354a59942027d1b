"""Reviews of process documents: `review.review` reads a file and runs the seven checks."""
