"""What a message asks for, as probabilities learned from the files under `examples/`."""

from graph.reading.intent.classifier import classify

__all__ = ["classify"]
