"""Health checks and metrics, and the start-up work that they report on."""
