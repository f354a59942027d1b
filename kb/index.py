"""Every passage of a library in a few arrays, and the part of them that one reader may search."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.encoders import Vectors
from core.messages import LANGUAGES, Language
from kb.segments import Arrays, term_id

Rows = NDArray[np.intp]

_SHORTLIST = 300
_K1, _B = 1.2, 0.6


class Index:
    def __init__(self, segments: Sequence[Arrays]) -> None:
        def joined(name: str) -> NDArray[Any]:
            return np.concatenate([segment[name] for segment in segments])

        passages = [len(segment["rows"]) for segment in segments]
        self.segment = np.repeat(np.arange(len(segments)), passages)
        self._first_passage = np.cumsum([0, *passages])
        self._clauses = joined("clauses")
        self.languages = joined("languages")
        self.spellings = [segment["spellings"].tobytes() for segment in segments]

        self.vectors, self.scales = joined("vectors"), joined("scales")
        self.first_vector = np.concatenate([[0], np.cumsum(joined("rows"))])
        self.signs = _signs(self.vectors[self.first_vector[:-1]])

        terms, counts = joined("terms"), joined("counts")
        holders = np.repeat(np.arange(len(self.segment), dtype=np.int32), joined("distinct"))
        self.lengths = np.bincount(holders, counts, len(self.segment))
        order = np.argsort(terms)
        self._terms, self._holders, self._counts = terms[order], holders[order], counts[order]

    def rows(self, segment: int) -> slice:
        return slice(*self._first_passage[segment : segment + 2])

    def locate(self, row: int) -> tuple[int, int, int]:
        """A passage's segment, its clause's position there, and its own among that clause's passages."""
        segment, clause = int(self.segment[row]), int(self._clauses[row])
        before = self._clauses[self._first_passage[segment] : row]
        return segment, clause, len(before) - int(before.searchsorted(clause))

    def postings(self, term: str) -> tuple[NDArray[np.int32], NDArray[np.uint8]]:
        """The passages that hold a term, and how often."""
        key = np.uint64(term_id(term))
        run = slice(self._terms.searchsorted(key), self._terms.searchsorted(key, "right"))
        return self._holders[run], self._counts[run]

    def similarities(self, passages: Rows, vector: Vectors) -> tuple[Vectors, Rows]:
        """Cosines in a run for each passage (itself, its heading, each sentence), and where runs start."""
        starts = self.first_vector[passages]
        sizes = self.first_vector[passages + 1] - starts
        ends = np.cumsum(sizes)
        rows = np.arange(ends[-1]) + np.repeat(starts - ends + sizes, sizes)
        cosines = _dot(self.vectors[rows], vector) * self.scales[rows]
        return cosines, np.concatenate([[0], ends])


class View:
    """Some segments, as if no others existed: every count and order here depends on them alone."""

    def __init__(self, index: Index, segments: Iterable[int]) -> None:
        self.index = index
        self._segments = list(segments)
        self._open = np.isin(index.segment, self._segments)
        self.size = int(self._open.sum())
        self._rows = {
            language: rows
            for code, language in enumerate(LANGUAGES)
            if len(rows := np.flatnonzero(self._open & (index.languages == code)))
        }
        self._signs = {language: index.signs[:, rows].copy() for language, rows in self._rows.items()}
        mean_length = index.lengths[self._open].sum() / max(self.size, 1) or 1
        self._damping = (_K1 * (1 - _B + _B * index.lengths / mean_length)).astype(np.float32)
        self._weighed: dict[str, tuple[Rows, Vectors]] = {}

    @property
    def languages(self) -> list[Language]:
        return list(self._rows)

    @cached_property
    def spellings(self) -> list[str]:
        return sorted({word for v in self._segments for word in self.index.spellings[v].decode().split()})

    def frequency(self, term: str) -> int:
        return len(self._postings(term)[0])

    def rarity(self, term: str) -> float:
        """From 0, for a term in every passage, to 1, for a term in none."""
        return 1 - math.log(self.frequency(term) + 1) / math.log(self.size + 2)

    def bm25(self, weights: Mapping[str, float]) -> Vectors:
        """Each passage's score as a share of what these terms could give."""
        scores = np.zeros(len(self._open), np.float32)
        worth = {term: weight * self.rarity(term) for term, weight in weights.items()}
        total = sum(worth.values()) or 1
        for term, weight in worth.items():
            holders, strengths = self._postings(term)
            scores[holders] += np.float32(weight / total) * strengths
        return scores

    def shortlist(self, language: Language, vector: Vectors, matches: Vectors) -> Rows:
        """The passages worth scoring exactly: the best by their words, and by their vectors' signs."""
        rows = self._rows[language]
        if len(rows) <= _SHORTLIST:
            return rows
        differing = np.bitwise_count(self._signs[language] ^ _signs(vector[None])).sum(0, dtype=np.int16)
        near, worded = _least(differing, _SHORTLIST * 2 // 3), _least(-matches[rows], _SHORTLIST // 3)
        return rows[np.union1d(near, worded)]

    def _postings(self, term: str) -> tuple[Rows, Vectors]:
        if (known := self._weighed.get(term)) is None:
            holders, counts = self.index.postings(term)
            visible = self._open[holders]
            holders, counts = holders[visible], counts[visible]
            known = holders.astype(np.intp), counts * np.float32(_K1 + 1) / (counts + self._damping[holders])
            if len(holders):  # the documents' terms are bounded; people's are not
                self._weighed[term] = known
        return known


def _dot(vectors: NDArray[np.int8], vector: Vectors) -> Vectors:
    """Not `@`, whose threads cost more than they save here."""
    products: Vectors = np.einsum("ij,j->i", vectors.astype(np.float32), vector)
    return products


def _signs(vectors: NDArray[Any]) -> NDArray[np.uint64]:
    """A bit for each dimension, a column for each vector. Near vectors differ in few bits."""
    bits = np.packbits(vectors > 0, axis=1)
    return np.pad(bits, ((0, 0), (0, -bits.shape[1] % 8))).view(np.uint64).T


def _least(values: NDArray[Any], count: int) -> Rows:
    """Of equal values, the earliest are taken."""
    bound = np.partition(values, count)[count]
    below = np.flatnonzero(values < bound)
    return np.concatenate([below, np.flatnonzero(values == bound)[: count - len(below)]])
