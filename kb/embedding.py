"""What search needs of an embedder, so that another can stand in for the local ones."""

from collections.abc import Sequence
from typing import Protocol

from core import encoders
from core.encoders import Vectors
from core.encoders.models import EMBEDDERS
from core.messages import Language


class Embedding(Protocol):
    @property
    def name(self) -> str:
        """Stored vectors are filed under it, so it must change whenever they would."""

    def embed(self, texts: Sequence[str], language: Language) -> Vectors:
        """Unit vectors, to be compared with those of documents in that language."""


class LocalEmbedding:
    name = "+".join(model.repository for model in EMBEDDERS.values())

    def embed(self, texts: Sequence[str], language: Language) -> Vectors:
        return encoders.embedder(language).embed(texts)


LOCAL = LocalEmbedding()
