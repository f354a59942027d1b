"""Each sentence's token vectors, worked out ahead of the questions whose rereading needs them.

They only save time: a sentence that is not stored is encoded when it is first reread, to the same effect.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray
from safetensors.numpy import load, save
from sqlalchemy import bindparam, select
from xxhash import xxh3_128_hexdigest

from company.snapshot import Company
from company.versions import in_force
from core import encoders
from core.chunks import in_chunks
from core.db import insert_or_update
from core.encoders import Tokens, Vectors
from core.encoders.models import ALIGNERS, EncoderSettings
from core.messages import Language
from core.store import Store
from kb import document_store, segments
from kb.document_store import indexes
from kb.passages import sentences

Rows = NDArray[np.int8]
"""A sentence's own vector, then one for each token, each scaled to fill its 8 bits."""

_AT_ONCE = 32
_IN_MEMORY = 1024
_NAMED = select(indexes.c.part, indexes.c.digest).where(
    indexes.c.digest.in_(bindparam("digests")), indexes.c.part.in_(bindparam("parts"))
)
_STORED = _NAMED.add_columns(indexes.c.arrays)


class Text(NamedTuple):
    """A sentence as an encoder reads it, and the digest of its document."""

    digest: str
    gist: str
    language: Language

    @property
    def key(self) -> tuple[str, str]:
        """It changes with the encoder too, so no stored row is ever out of date."""
        read = f"{ALIGNERS[self.language].revision} {self.gist}"
        return f"tokens {xxh3_128_hexdigest(read.encode(errors='replace'))}", self.digest


class TokenStore:
    def __init__(self, store: Store) -> None:
        self._store, self._lock = store, Lock()
        self._recent = LRUCache[Text, Rows](_IN_MEMORY)

    def vectors(self, texts: Sequence[Text]) -> list[Vectors]:
        """For each, unit vectors: the sentence's own, then its tokens'."""
        with self._lock:
            found = {text: self._recent[text] for text in texts if text in self._recent}
        found |= self._stored([text for text in texts if text not in found])
        found |= _encoded([text for text in texts if text not in found])
        with self._lock:
            self._recent.update(found)
        return [_unit(found[text]) for text in texts]

    def _stored(self, texts: Sequence[Text]) -> dict[Text, Rows]:
        if not texts:
            return {}
        with self._store.db.read() as connection:
            arrays = {(row.part, row.digest): row.arrays for row in connection.execute(_STORED, _keys(texts))}
        return {text: load(arrays[text.key])["rows"] for text in texts if text.key in arrays}


def read_ahead(store: Store, company: Company) -> Iterator[None]:
    """Store the vectors that are missing, a few sentences for each step. It may be left at any step."""
    most = store.settings.of(EncoderSettings).read_ahead
    for chunk in in_chunks(list(islice(_texts(store, company), most)), _AT_ONCE):
        with store.db.read() as connection:
            stored = {(row.part, row.digest) for row in connection.execute(_NAMED, _keys(chunk))}
        if made := _encoded([text for text in chunk if text.key not in stored]):
            rows = [
                {"part": text.key[0], "digest": text.digest, "recipe": "", "arrays": save({"rows": each})}
                for text, each in made.items()
            ]
            with store.db.write() as connection:
                insert_or_update(connection, indexes, rows, "arrays")
        yield


def _texts(store: Store, company: Company) -> Iterator[Text]:
    """Those of the documents in force come first."""
    current = in_force(company, company.profile.day(store.clock()))
    for file in sorted(company.documents, key=lambda file: (file not in current, file)):
        clauses = document_store.clauses(store, digest := company.documents[file].digest)
        text = partial(Text, digest, language=segments.language_of_clauses(clauses))
        yield from (text(each.under(clause.headings)) for clause in clauses for each in sentences(clause))


def _keys(texts: Sequence[Text]) -> Mapping[str, Any]:
    return {"digests": list({text.digest for text in texts}), "parts": [text.key[0] for text in texts]}


def _encoded(texts: Sequence[Text]) -> dict[Text, Rows]:
    found: dict[Text, Rows] = {}
    for language in {text.language for text in texts}:
        group = [text for text in texts if text.language == language]
        gists = list(dict.fromkeys(text.gist for text in group))
        read = dict(zip(gists, encoders.aligner(language).embed_tokens(gists), strict=True))
        found |= {text: _in_8_bits(read[text.gist]) for text in group}
    return found


def _in_8_bits(tokens: Tokens) -> Rows:
    vectors = np.vstack([tokens.whole, tokens.vectors])
    return np.asarray(np.rint(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)), np.int8)


def _unit(rows: Rows) -> Vectors:
    vectors = rows.astype(np.float32)
    vectors /= np.sqrt(np.einsum("si,si->s", vectors, vectors))[:, None]
    return vectors
