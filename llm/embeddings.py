"""A company's own embeddings endpoint, behind the same masking, budget and breaker as its models."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from company.snapshot import Company
from core.chunks import in_chunks
from core.encoders import Vectors
from core.errors import UserError
from core.messages import Language, say
from core.store import Store
from llm import limits
from llm.faults import Cause, NoReply, explain
from llm.settings import ModelSettings
from permissions.masking.placeholders import Placeholders

if TYPE_CHECKING:
    from llm.client import Embeddings

_LONGEST = 2_000  # characters: endpoints refuse a text beyond their window


class Unavailable(UserError):
    def __init__(self, cause: Cause, detail: str = "") -> None:
        why = say("en", "model.batch_refused") if cause == "bad_request" else explain(cause)
        super().__init__("masking.no_embeddings", why=why)
        self._detail = detail

    def for_operator(self) -> str:
        return f"{self.message()} {self._detail}".strip()


class MaskedEmbedding:
    def __init__(self, store: Store, company: Company, settings: ModelSettings, model: str) -> None:
        self._store, self._company, self._settings, self._model = store, company, settings, model
        self._breaker = limits.Breaker(store.clock)
        self.name = f"{model} at {settings.model_url and settings.model_url.host}"

    def embed(self, texts: Sequence[str], language: Language) -> Vectors:
        """Unit vectors. Raises `Unavailable`, having sent nothing that was not masked."""
        batches = in_chunks(texts, self._settings.model_embedding_batch)
        return np.concatenate([self._embed(batch) for batch in batches])

    def _embed(self, texts: Sequence[str]) -> Vectors:
        if not self._breaker.allows():
            raise Unavailable("paused")
        masked = self.mask(texts)
        day, tokens = self._store.clock().date(), limits.estimate_tokens("".join(masked))
        if not limits.reserve(self._store, day, tokens, self._settings.model_daily_tokens):
            raise Unavailable("daily_budget")
        try:
            vectors = np.array(self._client.embed(masked), np.float32).reshape(len(masked), -1)
            with np.errstate(all="raise"):
                vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        except Exception as fault:
            self._breaker.note(worked=False)
            limits.settle(self._store, day, tokens, 0)
            told = fault if isinstance(fault, NoReply) else NoReply("unreadable")
            raise Unavailable(told.cause, told.detail) from None
        self._breaker.note(worked=True)
        return vectors

    def mask(self, texts: Sequence[str]) -> list[str]:
        try:
            from permissions.masking.masker import masker_for

            masker = masker_for(self._store, self._company)
            # Cut after masking, or the cut could leave half of a name that nothing recognises.
            return [masker.mask(text, Placeholders()).text[:_LONGEST] or "-" for text in texts]
        except Exception:
            raise Unavailable("masking") from None

    @cached_property
    def _client(self) -> "Embeddings":
        from llm.client import Embeddings

        return Embeddings(self._settings, self._model)


def outside_embedding(store: Store, company: Company) -> MaskedEmbedding | None:
    settings = store.settings.of(ModelSettings)
    model = settings.model_embeddings
    return MaskedEmbedding(store, company, settings, model) if model else None
