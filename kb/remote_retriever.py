"""A company's own embedder. It only nominates passages for the reranker to read.

Its cosines are on a scale of their own, and the verdict is calibrated on the local encoders'.
"""

import logging
import threading
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from company.schema import Faq
from company.snapshot import Company
from core.store import Store
from kb.collection import Collection
from llm.embeddings import MaskedEmbedding, Unavailable, outside_embedding

log = logging.getLogger(__name__)
_NOMINATED = 3


class RemoteRetriever:
    def __init__(self, store: Store, company: Company, embedding: MaskedEmbedding) -> None:
        self._store, self._company, self._embedding = store, company, embedding
        self._building = threading.Lock()
        self._collection: Collection | None = None
        # One turn may search twice.
        self._vector = lru_cache(maxsize=64)(lambda question: embedding.embed([question], "en")[0])

    def index(self, faq: Iterable[Faq]) -> Collection:
        """Passages stand in the same rows as in a local collection that holds the same FAQ entries."""
        with self._building:
            if self._collection is None or self._collection.faq != frozenset(faq):
                documents = self._company.documents.values()
                self._collection = Collection(self._store, documents, faq, self._embedding)
            return self._collection

    def nominate(
        self, question: str, local: Collection, files: frozenset[str], faq: frozenset[Faq]
    ) -> tuple[list[int], str]:
        """The nearest rows that this reader may search, and the question as the endpoint is shown it."""
        nearest: list[tuple[float, int]] = []
        sent = ""
        try:
            view = self.index(local.faq).view(files, faq)
            [sent] = self._embedding.mask([question])
            vector = self._vector(question)
            for language in view.languages:
                rows = view.shortlist(language, vector, view.bm25({}))
                cosines, starts = view.index.similarities(rows, vector)
                nearest += zip(np.maximum.reduceat(cosines, starts[:-1]).tolist(), rows.tolist(), strict=True)
        except (Unavailable, ValueError) as fault:  # ValueError: the endpoint's vectors changed their length
            log.warning("searched without the embeddings endpoint: %s", fault)
        return [row for _, row in sorted(nearest, reverse=True)[:_NOMINATED]], sent


def remote_retriever_for(store: Store, company: Company) -> RemoteRetriever | None:
    embedding = outside_embedding(store, company)
    return (
        RemoteRetriever(store, company, embedding)
        if embedding and (company.documents or company.faq)
        else None
    )
