"""Which pretrained models are used, and where they are kept."""

from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path
from pydantic import Field

from core.messages import Language
from core.settings import Section


@dataclass(frozen=True)
class Model:
    repository: str
    """Its name on the Hugging Face hub."""
    vocabulary: str = "tokenizer.json"
    vocabulary_of: "Model | None" = None
    """A model that reads text the same way. A multilingual tokenizer is too large to hold twice."""

    @property
    def folder(self) -> Path:
        return EncoderSettings.from_environment().encoders / self.repository.replace("/", "--")


class EncoderSettings(Section):
    encoders: Path = Field(default_factory=lambda: user_cache_path("askfin") / "encoders")


EMBEDDERS: dict[Language, Model] = {
    "en": Model("sentence-transformers/all-MiniLM-L6-v2"),
    "zh": Model("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"),
}
RERANKERS: dict[Language, Model] = {
    "en": Model("cross-encoder/ms-marco-MiniLM-L6-v2"),
    "zh": Model("cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", vocabulary_of=EMBEDDERS["zh"]),
}
NAME_TAGGER = Model("dslim/bert-base-NER", vocabulary="vocab.txt")
