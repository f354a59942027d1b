"""What an admin does to a running askfin. Each door calls the same functions, and each change is logged."""
