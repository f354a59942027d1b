"""From candidates to a finding: rank, rerank the close calls, and decide what to show."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from kb import ranking
from kb.excerpts import excerpt
from kb.finding import Finding, Hit, Verdict
from kb.query import Query
from kb.ranking import Candidate, Signals, rank, weigh

Weights = Mapping[str, Any]
"""`data/weights.yaml`, which `training.retrieval` writes."""

_RERANKED = 5
_WITHIN_REACH = 5.0
_PLAUSIBLE = 0.4
_SHOWN = 3
_ROOM = 930
_CLOSE = 2.0
_SECOND_PART = 6.0


def judge(query: Query, candidates: Sequence[Candidate], weights: Weights) -> Finding:
    ranked = rank(candidates, weights["first_ranking"])
    signals = describe(query, ranked)
    confidence = chance(weights["first_verdict"], signals)
    if confidence < _PLAUSIBLE and chance(weights["on_topic"], signals) < weights["thresholds"]["on_topic"]:
        return Finding("not_found", confidence, [], signals)
    if confidence < weights["thresholds"]["clear"]:
        ranked = second_look(query, ranked, weights)
        signals = describe(query, ranked)
        confidence = chance(weights["second_verdict"], signals)
    verdict: Verdict = "answered" if confidence >= weights["thresholds"]["answered"] else "related"
    return Finding(verdict, confidence, hits(query, ranked, verdict), signals)


def second_look(query: Query, ranked: Sequence[Candidate], weights: Weights) -> list[Candidate]:
    contenders = [c for c in ranked[:_RERANKED] if ranked[0].score - c.score < _WITHIN_REACH]
    ranking.rerank(query, contenders)
    reranked = rank(contenders, weights["second_ranking"])
    # The rest keep their distance behind the best.
    lift = reranked[0].score - ranked[0].score
    rest = (replace(c, score=min(c.score + lift, reranked[-1].score)) for c in ranked[len(contenders) :])
    return [*reranked, *rest]


def leaders(ranked: Sequence[Candidate]) -> list[Candidate]:
    """The best passage of each clause. A FAQ entry and the clause that it names count as one."""
    best = {candidate.entry.place: candidate for candidate in reversed(ranked)}
    return [candidate for candidate in ranked if best[candidate.entry.place] is candidate]


def describe(query: Query, ranked: Sequence[Candidate]) -> Signals:
    """No one score tells an answer from a near miss, so the verdict weighs all of these."""
    top, *others = leaders(ranked)
    terms = top.entry.terms | top.entry.source.title_terms
    missing = [keyword for keyword in query.keywords if not keyword.within(terms)]
    held = [keyword for keyword in query.keywords if keyword.within(top.entry.terms)]
    whole = sum(keyword.weight for keyword in query.keywords) or 1
    return {
        **top.signals,
        "bias": 1.0,
        "chinese": float(top.language == "zh"),
        "margin": min(top.score - others[0].score, _WITHIN_REACH) / _WITHIN_REACH if others else 1.0,
        "seconded": float(any(c.entry.place == top.entry.place for c in ranked[1:4])),
        "missing_word": max((k.weight for k in missing if k.is_known and not k.is_listed), default=0.0),
        "missing_subject": max((k.rarity for k in missing if k.is_subject), default=0.0),
        "unknown_subject": float(any(k.is_subject and not k.is_known for k in missing)),
        "unknown_words": sum(k.weight for k in missing if not k.is_known) / whole,
        "rarest_held": max((k.rarity for k in held if k.is_subject or not k.is_listed), default=0.0),
        "held": math.log1p(sum(k.weight for k in held)),
        "listed": math.log1p(sum(k.is_listed for k in query.keywords)),
        "kind_missing": float(bool(query.asks) and not top.signals["gives_nearby"]),
    }


def chance(weights: Mapping[str, float], signals: Signals) -> float:
    return 1 / (1 + math.exp(-weigh(weights, signals)))


def hits(query: Query, ranked: Sequence[Candidate], verdict: Verdict) -> list[Hit]:
    top, *others = leaders(ranked)
    others = [other for other in others if not other.signals["findings_unwanted"]]
    if verdict == "answered":
        reach = _SECOND_PART if query.has_two_parts else _CLOSE
        shown = [top, *(other for other in others[:1] if top.score - other.score < reach)]
    else:
        shown = [top, *others[: _SHOWN - 1]]
    found: list[Hit] = []
    room = _ROOM
    for position, candidate in enumerate(shown):
        # Each has an equal share of what is left; the first has a little more.
        share = room / (len(shown) - position) * (1.2 if position == 0 and len(shown) > 1 else 1)
        same = [other for other in ranked if other.entry.clause is candidate.entry.clause]
        found.append(hit(same, int(share), whole_table=verdict == "answered"))
        room -= len(found[-1].excerpt)
    return found


def hit(passages: Sequence[Candidate], room: int, *, whole_table: bool) -> Hit:
    candidate = passages[0]
    entry, faq = candidate.entry, candidate.entry.source.faq
    lead, text = (faq.answer, faq.answer) if faq else excerpt(passages, room, whole_table=whole_table)
    return Hit(entry.source.file, entry.cited, lead, text, entry.source.kind, candidate.score, faq)
