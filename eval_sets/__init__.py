"""Regression sets, and the runner behind `askfin eval`."""
