"""A learned span tagger: which role each stretch of a message plays, and which classes the message is in.

Each domain has its own examples in `training/tagging/` and its own weights. See `training/grammar.py`.
"""

from graph.nlu.tagger.features import Shown
from graph.nlu.tagger.model import Span, Tagged, tag

__all__ = ["Shown", "Span", "Tagged", "tag"]
