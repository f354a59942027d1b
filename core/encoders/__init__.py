"""Small local encoders. Each is loaded on first use, once a process, and may be shared by threads."""

from core.encoders.heads import Embedder, Reranker, Tag, Tagger, Tokens
from core.encoders.models import ALIGNERS, EMBEDDERS, NAME_TAGGER, RERANKERS
from core.encoders.network import Vectors, encoding_once, network
from core.messages import Language

__all__ = [
    "Embedder",
    "Reranker",
    "Tag",
    "Tagger",
    "Tokens",
    "Vectors",
    "aligner",
    "embedder",
    "encoding_once",
    "network",
    "reranker",
    "tagger",
]


def embedder(language: Language) -> Embedder:
    """The Chinese embedder also reads English and mixed text; the English one reads English alone."""
    return Embedder(network(EMBEDDERS[language]))


def reranker(language: Language) -> Reranker:
    return Reranker(network(RERANKERS[language]))


def aligner(language: Language) -> Embedder:
    return Embedder(network(ALIGNERS[language]))


def tagger() -> Tagger:
    return Tagger(network(NAME_TAGGER))
