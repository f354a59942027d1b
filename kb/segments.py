"""One document, or one FAQ entry, worked into the arrays that search reads."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh64_intdigest

from core.messages import LANGUAGES, Language
from core.text.language import language_of
from kb import words
from kb.clauses import Clause
from kb.embedding import Embedding
from kb.passages import Passage, passages

Arrays = Mapping[str, NDArray[Any]]

FORMAT = 4
"""Raise it when passages, terms or vectors are made differently: stored ones are then made again."""


def term_id(term: str) -> int:
    return xxh64_intdigest(term.encode(errors="replace"))


def language_of_clauses(clauses: Sequence[Clause]) -> Language:
    return language_of(" ".join(" ".join((*clause.headings[-1:], clause.text)) for clause in clauses))


def term_arrays(clauses: Sequence[Clause]) -> Arrays:
    """For each passage in turn, its clause, its distinct terms and how often each occurs."""
    found = passages(clauses)
    texts = [passage.prose for passage in found]
    counts = [Counter(words.terms(text)) for text in texts]
    spellings = {word for text in texts for word in words.spellings(text) if len(word) > 3 and word.isalpha()}
    return {
        "clauses": np.array([passage.clause for passage in found], np.int32),
        "terms": np.array([term_id(term) for count in counts for term in count], np.uint64),
        "counts": np.array([min(n, 255) for count in counts for n in count.values()], np.uint8),
        "distinct": np.array([len(count) for count in counts], np.int32),
        "spellings": np.frombuffer(" ".join(sorted(spellings)).encode(), np.uint8),
    }


def vector_arrays(clauses: Sequence[Clause], embedding: Embedding) -> Arrays:
    """For each passage in turn, its own vector, its heading's, and one for each sentence."""
    language = language_of_clauses(clauses)
    groups = [_texts(passage, clauses[passage.clause]) for passage in passages(clauses)]
    texts = [text for group in groups for text in group]
    rows = {text: row for row, text in enumerate(dict.fromkeys(texts))}
    vectors = embedding.embed(list(rows), language)[[rows[text] for text in texts]]
    scales = np.abs(vectors).max(axis=1) / 127
    return {
        "vectors": np.rint(vectors / scales[:, None]).astype(np.int8),
        "scales": scales,
        "rows": np.array([len(group) for group in groups], np.int32),
        "languages": np.full(len(groups), LANGUAGES.index(language), np.int8),
    }


def _texts(passage: Passage, clause: Clause) -> list[str]:
    heading = clause.headings[-1:]
    sentences = (sentence.under(heading) for sentence in passage.sentences)
    return [passage.prose, *(heading or [passage.prose]), *sentences]
