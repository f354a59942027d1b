"""From candidates to a finding: rank, reread the close calls, and decide whether they settle the question."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from kb import likeness, selection, words
from kb.excerpts import in_full, write
from kb.figures import figures
from kb.passages import sentences
from kb.query import Query, kinds_given
from kb.ranking import Candidate, Signals, rank, weigh
from kb.reranking import TokenVectors, read_closely
from kb.results import SearchResult
from kb.selection import Quote

Weights = Mapping[str, Any]
"""`data/weights.yaml`, which `training.retrieval` writes."""

_REREAD = 18
_WITHIN_REACH = 6.0
_PLAUSIBLE = 0.6


def judge(
    query: Query, candidates: Sequence[Candidate], weights: Weights, vectors: TokenVectors
) -> SearchResult:
    thresholds = weights["thresholds"]
    ranked = rank(candidates, weights["first_ranking"])
    quotes, signals = propose(query, ranked)
    confidence = chance(weights["first_verdict"], signals)
    if is_off_topic(signals, weights):
        return SearchResult("not_found", confidence, [], signals)
    if confidence < thresholds["clear"][query.language]:
        ranked = second_look(query, ranked, weights, vectors)
        quotes, signals = propose(query, ranked)
        confidence = chance(weights["second_verdict"], signals)
    lacks = lacking(query, quotes)
    if confidence >= thresholds["answered"] and not lacks:
        return SearchResult("answered", confidence, [quote.as_hit() for quote in quotes], signals)
    hits = [quote.as_hit() for quote in selection.closest(query, ranked)]
    return SearchResult("related", confidence, hits, signals, lacks=lacks)


def is_off_topic(signals: Signals, weights: Weights) -> bool:
    is_far = chance(weights["on_topic"], signals) < weights["thresholds"]["on_topic"]
    return is_far and chance(weights["first_verdict"], signals) < _PLAUSIBLE


def second_look(
    query: Query, ranked: Sequence[Candidate], weights: Weights, vectors: TokenVectors
) -> list[Candidate]:
    contenders = [c for c in ranked[:_REREAD] if ranked[0].score - c.score < _WITHIN_REACH]
    contenders += [c for c in ranked[len(contenders) :] if c.nominated]
    read_closely(query, contenders, vectors)
    reranked = rank(contenders, weights["second_ranking"])
    # The rest keep their distance behind the best.
    lift = reranked[0].score - ranked[0].score
    rest = (replace(c, score=min(c.score + lift, reranked[-1].score)) for c in ranked if c not in contenders)
    return [*reranked, *rest]


def propose(query: Query, ranked: Sequence[Candidate]) -> tuple[list[Quote], Signals]:
    """What an answer would quote, and the signals that tell an answer from a near miss. No one score does."""
    top, quotes = ranked[0], selection.for_an_answer(query, ranked)
    shown = _terms(quotes)
    around = shown | top.entry.terms | top.entry.source.title_terms
    missing = [keyword for keyword in query.keywords if not keyword.within(around)]
    unasked = [keyword for keyword in missing if keyword in query.focal]
    held = [keyword for keyword in query.keywords if keyword.within(shown)]
    whole = sum(keyword.weight for keyword in query.keywords) or 1
    chances = selection.chances(ranked)
    quoted = sum(p for c, p in zip(ranked, chances, strict=True) if any(q.holds(c) for q in quotes))
    unasked_share = sum(k.weight for k in unasked) / (sum(k.weight for k in query.focal) or 1)
    stated, bounds = _kinds([query.text]), _kinds(write(q.entry.clause, q.chosen) for q in quotes)
    signals = {
        **top.signals,
        "bias": 1.0,
        "quoted": math.log((quoted + 0.02) / (1.02 - quoted)) / 2,
        "top_chance": chances[0],
        "whole_clause": len(quotes[0].chosen) == len(sentences(top.entry.clause)),
        "clause_length": math.log1p(len(sentences(top.entry.clause))) / 2,
        "glossary_held": any(keyword.is_the_companys for keyword in held),
        "subject_held": max((k.rarity for k in held if k.is_subject), default=0.0),
        "held": math.log1p(sum(k.weight for k in held)),
        "held_share": sum(k.weight for k in held) / whole,
        "rarest_held": max((k.rarity for k in held if k.is_subject or not k.is_listed), default=0.0),
        "missing_share": sum(k.weight for k in missing if k.is_subject) / whole,
        "missing_notion": max((k.rarity for k in unasked if k.is_listed and not k.is_subject), default=0.0),
        "missing_in_focus": any(k.is_subject for k in unasked),
        "unknown_subject": any(k.is_subject and not k.is_known for k in missing),
        "unknown_in_focus": any(k.is_subject and not k.is_known for k in unasked),
        "figure_wanted": bool(query.demands),
        "figure_of_what": bool(query.demands) * unasked_share,
        "kind_missing": bool(query.asks) and not top.signals["gives_nearby"],
        "bound_quoted": bool(stated & bounds),
        "bound_unquoted": bool(stated - bounds and (stated - bounds) & _kinds([top.entry.clause.text])),
        "listed": math.log1p(sum(k.is_listed for k in query.keywords)),
        "whole_form": top.signals["form_wanted"]
        * max(top.signals["named"], top.signals["near"])
        * (not selection.particulars(query, top)),
    }
    return quotes, {name: float(value) for name, value in signals.items()}


def lacking(query: Query, quotes: Sequence[Quote]) -> str:
    """What rules an answer out however near it is: a `sum`, another `subject`, or a figure it lacks."""
    if query.wants_a_sum:
        return "sum"
    entry = quotes[0].entry
    if likeness.is_another_kind(query.focus, quotes[0].best.sentence.prose):
        return "subject"
    deciding = [
        sentences(quote.entry.clause)[at]
        for quote in quotes[: len(query.parts) or 1]
        for at in in_full(quote.entry.clause, quote.best.sentence.at, steps=False)
    ]
    given = frozenset[str]().union(*(kinds_given(sentence.prose) for sentence in deciding))
    if "share" in given and query.wants_a_part:
        return "sum"
    about = _terms(quotes) | entry.terms | entry.source.title_terms
    rule = quotes[0].best.sentence.prose
    if _leaves_out(query, about) or likeness.has_another_purpose(query.focus, rule, about):
        return "subject"
    # A figure for something else is the likeliest wrong answer of all.
    is_other = any(keyword.is_subject and not keyword.within(about) for keyword in query.focal)
    return min(query.demands) if query.demands and (is_other or not query.demands <= given) else ""


def _leaves_out(query: Query, about: frozenset[str]) -> bool:
    """A rule for staff says nothing of their families, nor does a rule on quotes say who approves."""
    named = frozenset(words.terms(query.focus))
    return any(term in named and term not in about for term in words.data("wording")["decisive"])


def chance(weights: Mapping[str, float], signals: Signals) -> float:
    return 1 / (1 + math.exp(-weigh(weights, signals)))


def _kinds(texts: Iterable[str]) -> set[str]:
    """Of the figures that they state."""
    return {figure.kind for text in texts for figure in figures(text)}


def _terms(quotes: Sequence[Quote]) -> frozenset[str]:
    texts = (write(quote.entry.clause, quote.chosen) for quote in quotes)
    return frozenset(words.terms("\n".join(texts))).union(*(quote.entry.heading_terms for quote in quotes))
