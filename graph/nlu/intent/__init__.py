"""What a message asks for, as probabilities learned from the files under `examples/`."""

from graph.nlu.intent.classifier import classify

__all__ = ["classify"]
