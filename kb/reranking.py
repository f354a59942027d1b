"""The slower signals, from encoders that read the question against each sentence."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from core import encoders
from core.encoders import Tokens, Vectors
from core.messages import Language
from core.text.characters import fold
from kb import words
from kb.query import Query
from kb.ranking import Candidate

_USUAL = 0.5


def read_closely(query: Query, candidates: Sequence[Candidate]) -> None:
    """Add the signals to each candidate that lacks them."""
    unread = [candidate for candidate in candidates if "reranker" not in candidate.signals]
    for language in {candidate.language for candidate in unread}:
        group = [candidate for candidate in unread if candidate.language == language]
        question = query.glossed[language]
        scores = encoders.reranker(language).score(question, [candidate.gist for candidate in group]) / 10
        asked = _tokens(query.text if language == query.language else question, language)
        weights, is_chinese = _weights(query, asked.pieces), language == "zh"
        for candidate, score in zip(group, scores.tolist(), strict=True):
            sentence = _tokens(candidate.gist, language)
            # Late interaction, as in ColBERT: each token of the question meets its nearest in the sentence.
            nearest = np.einsum("qi,si->qs", asked.vectors, sentence.vectors).max(1, initial=0)
            aligned, paraphrase = float(nearest @ weights), float(asked.whole @ sentence.whole)
            candidate.signals.update(
                reranker=score,
                reranker_in_chinese=score * is_chinese,
                aligned=aligned,
                aligned_in_chinese=(aligned - _USUAL) * is_chinese,
                paraphrase=(paraphrase - _USUAL) * (not is_chinese),
            )


@lru_cache(maxsize=512)
def _tokens(text: str, language: Language) -> Tokens:
    return encoders.aligner(language).embed_tokens(text)


def _weights(query: Query, tokens: Sequence[str]) -> Vectors:
    """Each token's share of the question, by the rarity of the keyword that it is part of."""

    def weight(token: str) -> float:
        piece = fold(token).strip("#▁")
        if not piece.isalpha() or words.listed("empty").issuperset(words.tokens(piece)):
            return 0.05
        return max((k.rarity for k in query.keywords if piece in k.text or k.text in piece), default=0.3)

    weights = np.array(list(map(weight, tokens)), np.float32)
    return weights / np.float32(weights.sum() or 1)
