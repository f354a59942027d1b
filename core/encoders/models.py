"""Which pretrained models are used, and where they are kept."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path
from pydantic import Field, NonNegativeInt

from core.messages import Language
from core.settings import Section

REVISION_FILE = "revision"


@dataclass(frozen=True)
class Model:
    repository: str
    """Its name on the Hugging Face hub."""
    revision: str
    """The commit that is downloaded. Weights and thresholds are fitted to exactly this one."""
    vocabulary: str = "tokenizer.json"
    vocabulary_of: "Model | None" = None
    """A model that reads text the same way. A multilingual tokenizer is too large to hold twice."""

    @property
    def folder(self) -> Path:
        return EncoderSettings.from_environment().encoders / self.repository.replace("/", "--")

    @property
    def installed(self) -> bool:
        """Release 0.1.0 noted no revision, and fetched the ones that are pinned here."""
        noted = self.folder / REVISION_FILE
        return noted.read_text("utf-8") == self.revision if noted.exists() else self.folder.exists()


class EncoderSettings(Section):
    encoders: Path = Field(default_factory=lambda: user_cache_path("askfin") / "encoders")
    encoder_precision: Literal["int8", "float32"] = "int8"
    """8-bit arithmetic is faster, but its rounding differs between processors."""
    read_ahead: NonNegativeInt = 2000
    """How many of the documents' sentences the aligner reads before any question needs them."""


EMBEDDERS: dict[Language, Model] = {
    "en": Model("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"),
    "zh": Model(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    ),
}
RERANKERS: dict[Language, Model] = {
    "zh": Model(
        "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
        "1427fd652930e4ba29e8149678df786c240d8825",
        vocabulary_of=EMBEDDERS["zh"],
    ),
}
"""In English a cross-encoder adds next to nothing to the aligner, and would take most of a turn."""
ALIGNERS: dict[Language, Model] = {
    "en": Model("sentence-transformers/all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130"),
    "zh": EMBEDDERS["zh"],
}
"""Embedders for a close call, which are too slow for every question or for a large library."""
NAME_TAGGER = Model("dslim/bert-base-NER", "d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc", vocabulary="vocab.txt")


def for_search(language: Language) -> list[Model]:
    """All that a question on documents in this language may need."""
    uses = (EMBEDDERS, RERANKERS, ALIGNERS)
    return list(dict.fromkeys(models[language] for models in uses if language in models))
