"""What an admin does to a running askfin. Channels call the same functions, and each change is logged."""
