"""The slower signals, from reading the question against each sentence."""

from collections.abc import Callable, Sequence

import numpy as np

from core import encoders
from core.encoders import Vectors
from core.encoders.models import RERANKERS
from core.messages import Language
from core.text.characters import fold
from kb import words
from kb.query import Keyword, Query
from kb.ranking import Candidate
from kb.token_store import Text

TokenVectors = Callable[[Sequence[Text]], list[Vectors]]
"""Such as `TokenStore.vectors`."""

_USUAL = 0.5
_SLIGHT = 0.05


def read_closely(query: Query, candidates: Sequence[Candidate], vectors: TokenVectors) -> None:
    """Add the signals to each candidate."""
    for language in {candidate.language for candidate in candidates}:
        group = [candidate for candidate in candidates if candidate.language == language]
        if unread := [candidate for candidate in group if not candidate.reread.nearest.size]:
            _read(query, unread, language, vectors)
        for candidate in group:
            # A rule's subject and its condition often stand in neighbouring sentences.
            beside = [c.reread.nearest for c in group if c.entry.place == candidate.entry.place]
            aligned = float(np.max(beside, axis=0, initial=0) @ candidate.reread.weights)
            candidate.signals["aligned_in_clause"] = aligned - _USUAL


def _read(query: Query, candidates: Sequence[Candidate], language: Language, vectors: TokenVectors) -> None:
    question, gists = query.glossed[language], [candidate.gist for candidate in candidates]
    [asked] = encoders.aligner(language).embed_tokens(
        [query.text if language == query.language else question]
    )
    weights, is_chinese = _weights(query.keywords, asked.pieces, 0.3), language == "zh"
    focal = _weights(query.focal, asked.pieces, _SLIGHT)
    scores = [0.0] * len(gists)
    if language in RERANKERS:
        scores = (encoders.reranker(language).score(question, gists) / 10).tolist()
    texts = [Text(c.entry.source.digest, gist, language) for c, gist in zip(candidates, gists, strict=True)]
    for candidate, score, sentence in zip(candidates, scores, vectors(texts), strict=True):
        # Late interaction, as in ColBERT: each token of the question meets its nearest in the sentence.
        nearest = (asked.vectors @ sentence[1:].T).max(1, initial=0)
        aligned, paraphrase = float(nearest @ weights), float(asked.whole @ sentence[0])
        candidate.reread.nearest, candidate.reread.weights = nearest, weights
        candidate.signals.update(
            reranker=score,
            aligned=aligned,
            aligned_in_focus=float(nearest @ focal) - _USUAL,
            aligned_in_chinese=(aligned - _USUAL) * is_chinese,
            paraphrase=(paraphrase - _USUAL) * (not is_chinese),
        )


def _weights(keywords: Sequence[Keyword], tokens: Sequence[str], otherwise: float) -> Vectors:
    """Each token's share of the question, by the rarity of the keyword that it is part of."""

    def weight(token: str) -> float:
        piece = fold(token).strip("#▁")
        if not piece.isalpha() or words.listed("empty").issuperset(words.tokens(piece)):
            return _SLIGHT
        return max((k.rarity for k in keywords if piece in k.text or k.text in piece), default=otherwise)

    weights = np.array(list(map(weight, tokens)), np.float32)
    return weights / np.float32(weights.sum() or 1)
