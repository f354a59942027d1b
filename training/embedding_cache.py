"""The encoder's vectors, kept between training runs so that only new examples are encoded."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from core.encoders import Vectors, embedder
from core.encoders.models import EMBEDDERS
from core.messages import Language
from graph.nlu.tagger.features import meanings

_AT_ONCE = 2000


def embedded(texts: Sequence[str], language: Language) -> NDArray[np.float32]:
    """A vector for each text."""
    found = _kept("training", language, texts, embedder(language).embed)
    return np.stack([np.frombuffer(vector, np.float32) for vector in found])


def word_vectors(
    messages: Sequence[Sequence[str]], language: Language, stand_ins: Mapping[str, str]
) -> list[Vectors]:
    """For each message, a vector for each of its words."""

    def encode(keys: list[str]) -> Iterable[NDArray[np.float16]]:
        vectors = meanings([json.loads(key)[0] for key in keys], language, stand_ins)
        return (each.astype(np.float16) for each in vectors)

    keys = [
        json.dumps([words, [stand_ins[word] for word in words if word in stand_ins]]) for words in messages
    ]
    return [
        np.frombuffer(vectors, np.float16).reshape(len(words), -1).astype(np.float32)
        for words, vectors in zip(messages, _kept("tagging", language, keys, encode), strict=True)
    ]


def _kept(
    name: str,
    language: Language,
    texts: Sequence[str],
    encode: Callable[[list[str]], Iterable[NDArray[np.floating]]],
) -> list[bytes]:
    file = user_cache_path("askfin", ensure_exists=True) / f"{name}-{EMBEDDERS[language].revision}.db"
    with closing(sqlite3.connect(file, timeout=600)) as cache:
        cache.execute("CREATE TABLE IF NOT EXISTS vectors (text TEXT PRIMARY KEY, vector BLOB)")
        rows = (cache.execute("SELECT text, vector FROM vectors WHERE text = ?", [text]) for text in texts)
        known = dict(row for found in rows for row in found)
        missing = sorted(dict.fromkeys(text for text in texts if text not in known), key=len)
        for at in range(0, len(missing), _AT_ONCE):
            some = missing[at : at + _AT_ONCE]
            new = dict(zip(some, (vector.tobytes() for vector in encode(some)), strict=True))
            with cache:
                cache.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", new.items())
            known |= new
    return [known[text] for text in texts]
