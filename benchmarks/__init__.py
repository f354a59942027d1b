"""Measurements. `python -m benchmarks` times every feature at several sizes of company."""
