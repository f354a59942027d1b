"""Whether the best passage settles the question. No one score can tell, so several are weighed."""

import math
from collections.abc import Sequence

from kb import words
from kb.query import Query
from kb.ranking import Candidate, Signals, weigh


def leaders(ranked: Sequence[Candidate]) -> list[Candidate]:
    """The best passage of each clause. A FAQ entry and the clause that it names count as one."""
    best = {candidate.entry.place: candidate for candidate in reversed(ranked)}
    return [candidate for candidate in ranked if best[candidate.entry.place] is candidate]


def signals(query: Query, ranked: Sequence[Candidate]) -> Signals:
    top, *others = leaders(ranked)
    terms = top.entry.terms | top.entry.source.title_terms
    missing = [keyword for keyword in query.keywords if not keyword.within(terms)]
    held = [keyword for keyword in query.keywords if keyword.within(top.entry.terms)]
    return {
        **top.signals,
        "bias": 1.0,
        "chinese": float(top.language == "zh"),
        "margin": min(top.score - others[0].score, 4) if others else 2.0,
        "missing_subject": max((k.rarity for k in missing if k.is_subject), default=0.0),
        "unknown_subject": float(any(k.is_subject and not k.is_known for k in missing)),
        "unknown_words": sum(k.weight for k in missing if not k.is_known)
        / (sum(k.weight for k in query.keywords) or 1),
        "rarest_held": max((k.rarity for k in held if k.is_subject or not k.is_listed), default=0.0),
        "held": math.log1p(sum(k.weight for k in held)),
        "kind_missing": float(bool(query.asks) and not top.signals["gives_nearby"]),
    }


def chance(model: str, found: Signals) -> float:
    return 1 / (1 + math.exp(-weigh(words.data("weights")[model], found)))
