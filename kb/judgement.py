"""From candidates to a finding: rank, rerank the close calls, and decide what to show."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from kb import ranking
from kb.excerpts import excerpt, opening
from kb.finding import Finding, Hit, Verdict
from kb.query import Keyword, Query
from kb.ranking import Candidate, Signals, rank, weigh

Weights = Mapping[str, Any]
"""`data/weights.yaml`, which `training.retrieval` writes."""

_RERANKED = 5
_WITHIN_REACH = 5.0
_PLAUSIBLE = 0.6
_SHOWN = 3
_ROOM = 930
_FORM_ROOM = 2400
_CLOSE = 2.0
_SECOND_PART = 8.0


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
    contenders += [c for c in ranked[len(contenders) :] if c.nominated]
    ranking.rerank(query, contenders)
    reranked = rank(contenders, weights["second_ranking"])
    ranking.confirm(query, reranked[0])
    # The rest keep their distance behind the best.
    lift = reranked[0].score - ranked[0].score
    rest = (replace(c, score=min(c.score + lift, reranked[-1].score)) for c in ranked if c not in contenders)
    return [*reranked, *rest]


def leaders(ranked: Sequence[Candidate]) -> list[Candidate]:
    """The best passage of each clause. A FAQ entry and the clause that it names count as one."""
    best = {candidate.entry.place: candidate for candidate in reversed(ranked)}
    return [candidate for candidate in ranked if best[candidate.entry.place] is candidate]


def describe(query: Query, ranked: Sequence[Candidate]) -> Signals:
    """No one score tells an answer from a near miss, so the verdict weighs all of these."""
    top, *others = leaders(ranked)
    others = [other for other in others if not other.entry.is_stub]
    terms = top.entry.terms | top.entry.source.title_terms
    missing = [keyword for keyword in query.keywords if not keyword.within(terms)]
    held = [keyword for keyword in query.keywords if keyword.within(top.entry.terms)]
    unknown = any(keyword.is_subject and not keyword.is_known for keyword in missing)
    whole = sum(keyword.weight for keyword in query.keywords) or 1
    return {
        **top.signals,
        "bias": 1.0,
        "margin": min(top.score - others[0].score, _WITHIN_REACH) / _WITHIN_REACH if others else 1.0,
        "missing_share": sum(k.weight for k in missing if k.is_subject) / whole,
        "lead": min(top.score - others[3].score, 12) / 4 if len(others) > 3 else 2.0,
        "missing_outright": float(not query.has_background and any(k.is_subject for k in missing)),
        "missing_notion": max((k.rarity for k in missing if k.is_listed and not k.is_subject), default=0.0),
        "missing_subjects": min(sum(k.is_subject for k in missing), 2) / 2,
        "unknown_outright": float(unknown and not query.has_background),
        "rarest_held": max((k.rarity for k in held if k.is_subject or not k.is_listed), default=0.0),
        "held": math.log1p(sum(k.weight for k in held)),
        "listed": math.log1p(sum(k.is_listed for k in query.keywords)),
        "whole_form": top.signals["form_wanted"]
        * max(top.signals["named"], top.signals["near"])
        * (not _particular(query, top)),
        "kind_missing": float(bool(query.asks) and not top.signals["gives_nearby"]),
    }


def chance(weights: Mapping[str, float], signals: Signals) -> float:
    return 1 / (1 + math.exp(-weigh(weights, signals)))


def _shown(query: Query, ranked: Sequence[Candidate], verdict: Verdict) -> list[Candidate]:
    top, *others = leaders(ranked)
    others = [other for other in others if not (other.signals["findings_unwanted"] or other.entry.is_stub)]
    if verdict != "answered":
        return [top, *others[: _SHOWN - 1]]
    # An approved "Yes" to some other question must not stand beside an answer.
    others = [other for other in others if not other.entry.source.faq]
    seconds = [other for other in others if top.score - other.score < _CLOSE]
    if query.has_two_parts:
        beside = [other for other in others if other.entry.passage.heading == top.entry.passage.heading]
        seconds = [other for other in beside + others if top.score - other.score < _SECOND_PART]
    return [top, *seconds[:1]]


def hits(query: Query, ranked: Sequence[Candidate], verdict: Verdict) -> list[Hit]:
    shown = _shown(query, ranked, verdict)
    if verdict == "answered" and shown[0].signals["form_wanted"]:
        return [_form_notes(query, shown[0])]
    found: list[Hit] = []
    room = _ROOM
    for position, candidate in enumerate(shown):
        # Each has an equal share of what is left; the first has a little more.
        share = room / (len(shown) - position) * (1.2 if position == 0 and len(shown) > 1 else 1)
        same = [other for other in ranked if other.entry.clause is candidate.entry.clause]
        found.append(hit(same, int(share), whole_table=verdict == "answered"))
        room -= len(found[-1].excerpt)
    return found


def _particular(query: Query, candidate: Candidate) -> list[Keyword]:
    """The keywords that do more than name the document and ask about it."""
    title = candidate.entry.source.title_terms
    return [k for k in query.keywords if not k.within(title) and (k.is_subject or not k.is_listed)]


def _form_notes(query: Query, top: Candidate) -> Hit:
    """Notes are given whole, and from the start unless the question is about one of them."""
    found = hit([top], _FORM_ROOM, whole_table=True)
    if top.signals["place_on_form"] or any(k.within(top.entry.terms) for k in _particular(query, top)):
        return found
    lead, text = opening(top.entry.clause, _FORM_ROOM)
    return replace(found, lead=lead, excerpt=text)


def hit(passages: Sequence[Candidate], room: int, *, whole_table: bool) -> Hit:
    candidate = passages[0]
    entry, faq = candidate.entry, candidate.entry.source.faq
    lead, text = (faq.answer, faq.answer) if faq else excerpt(passages, room, whole_table=whole_table)
    return Hit(entry.source.file, entry.cited, lead, text, entry.source.kind, candidate.score, faq)
