"""Sentence vectors kept between training runs, so that only new examples are encoded."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from core.encoders import embedder
from core.encoders.models import EMBEDDERS
from core.messages import Language


def embedded(texts: Sequence[str], language: Language) -> NDArray[np.float32]:
    file = user_cache_path("askfin", ensure_exists=True) / f"training-{EMBEDDERS[language].revision}.db"
    with closing(sqlite3.connect(file, timeout=600)) as cache:
        cache.execute("CREATE TABLE IF NOT EXISTS vectors (text TEXT PRIMARY KEY, vector BLOB)")
        known = dict(cache.execute("SELECT text, vector FROM vectors"))
        if missing := [text for text in dict.fromkeys(texts) if text not in known]:
            new = dict(
                zip(missing, (vector.tobytes() for vector in embedder(language).embed(missing)), strict=True)
            )
            with cache:
                cache.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", new.items())
            known |= new
    return np.stack([np.frombuffer(known[text], np.float32) for text in texts])
