"""What a message asks for, as probabilities learned from the files under `examples/`."""

from graph.nlu.intent.classifier import classify, follow_up_odds

__all__ = ["classify", "follow_up_odds"]
