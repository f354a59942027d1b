"""Finds the passages nearest a question, and describes each by the signals that rank it."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace

import numpy as np

from core import encoders
from core.encoders import Vectors
from core.messages import LANGUAGES, Language
from kb import words
from kb.collection import Collection, Entry
from kb.embedding import Embedding
from kb.index import View
from kb.passages import size
from kb.query import Keyword, Query

Signals = dict[str, float]

_CANDIDATES = 16
_LONG = 4000
_NEARBY, _NAMED = 0.2, 0.4
# English paraphrases share few words with their answers; Chinese ones share many characters.
_WORDS_WEIGHT = {"en": 0.6, "zh": 1.2}


@dataclass(frozen=True, eq=False)
class Candidate:
    entry: Entry
    language: Language
    signals: Signals
    sentence_scores: list[float]
    score: float = 0.0
    nominated: bool = False
    """By the company's own embedder, which earns it a reading by the reranker."""

    @property
    def gist(self) -> str:
        """The best sentence under its heading."""
        passage = self.entry.passage
        best = passage.sentences[self.sentence_scores.index(max(self.sentence_scores))]
        return replace(passage, sentences=(best,)).prose


@dataclass(frozen=True)
class Context:
    """What the conversation was about, and who is asking. It tips a ranking and never makes one."""

    topic: frozenset[str] = frozenset()
    near: Sequence[tuple[str, str]] = ()
    grade: frozenset[str] = frozenset()

    @classmethod
    def of(cls, topic: str, near: Sequence[tuple[str, str]], grade: str) -> "Context":
        return cls(
            frozenset(words.thesaurus().within(words.tokens(topic))),
            near,
            frozenset(words.plain_terms(words.tokens(grade))),
        )


def weigh(weights: Mapping[str, float], signals: Mapping[str, float]) -> float:
    return sum(weight * signals[name] for name, weight in weights.items())


def gather(
    query: Query,
    collection: Collection,
    view: View,
    embedding: Embedding,
    context: Context,
    nominated: Sequence[int] = (),
) -> list[Candidate]:
    """The best passages by meaning and words together, from the documents of each language."""
    matches = view.bm25(dict.fromkeys(query.terms, 1.0))
    favour = np.zeros_like(matches)
    for file, _ in context.near:
        favour[collection.rows(file)] = _NEARBY * query.brevity
    for file in collection.named(query):
        favour[collection.rows(file)] = _NAMED
    found: list[tuple[float, int, Language, Vectors]] = []
    for language in view.languages:
        [vector] = embedding.embed([query.glossed[language]], language)
        rows = view.shortlist(language, vector, matches + favour)
        if ours := [row for row in nominated if LANGUAGES[view.index.languages[row]] == language]:
            rows = np.union1d(rows, ours)
        cosines, starts = view.index.similarities(rows, vector)
        rough = cosines[starts[:-1]] + np.maximum.reduceat(cosines, starts[:-1])
        rough += _WORDS_WEIGHT[language] * matches[rows] + favour[rows]
        best = np.argsort(-rough, kind="stable")[:_CANDIDATES].tolist()
        found += [
            (float(rough[i]), int(rows[i]), language, cosines[starts[i] : starts[i + 1]])
            for i in dict.fromkeys([*best, *rows.searchsorted(ours).tolist()])
        ]
    return [
        replace(
            _describe(query, collection.entry(row), language, cosines.tolist(), float(matches[row]), context),
            nominated=row in nominated,
        )
        for _, row, language, cosines in found
    ]


def _describe(
    query: Query, entry: Entry, language: Language, cosines: list[float], match: float, context: Context
) -> Candidate:
    whole, heading, *sentences = cosines
    source = entry.source
    covered = [share(query.keywords, terms | entry.heading_terms) for terms in entry.sentence_terms]
    gives = [_gives(query, sentence.prose) for sentence in entry.passage.sentences]
    graded = [bool(context.grade) and context.grade <= terms for terms in entry.sentence_terms]
    scores = [
        cosine + 0.6 * cover + 0.12 * given + 0.08 * grade
        for cosine, cover, given, grade in zip(sentences, covered, gives, graded, strict=True)
    ]
    best = scores.index(max(scores))
    asked = context.topic.union(query.terms) if query.brevity > 0.5 else set(query.terms)
    signals = {
        "passage": whole,
        "sentence": max(sentences),
        "words": match,
        "covered": share(query.keywords, entry.terms),
        "covered_with_title": share(query.keywords, entry.terms | source.title_terms),
        "heading_unasked": _unasked(asked, entry.heading_subjects),
        "sentence_unasked": _unasked(asked, {t for t in entry.sentence_terms[best] if t[0] == "#"}),
        "covered_by_sentence": covered[best],
        "covered_by_title": share(query.keywords, source.title_terms),
        "gives": gives[best],
        "gives_nearby": max(gives),
        "is_faq": source.kind == "faq",
        "other_question": (source.kind == "faq") * (1 - heading),
        "translated": language != query.language,
        "form_wanted": source.kind == "form" and query.about_form,
        "form_unwanted": source.kind == "form" and not query.about_form,
        "place_on_form": any(term[0] == "@" and term in entry.sentence_terms[best] for term in query.terms),
        "named": source.is_named(query),
        "findings_wanted": source.reports_findings and query.about_findings,
        "findings_unwanted": source.reports_findings and not query.about_findings,
        "title_of_form": source.kind == "form"
        and query.about_form
        and share(query.keywords, source.title_terms),
        "topic": query.brevity
        * len(context.topic & (entry.terms | source.title_terms))
        / max(len(context.topic), 1),
        "near": query.brevity * any(file == source.file for file, _ in context.near),
        "length": min(size(entry.clause.text[:_LONG]), _LONG) ** 0.5 / 30,
        "stub": entry.is_stub,
    }
    return Candidate(entry, language, {name: float(value) for name, value in signals.items()}, scores)


def share(keywords: Iterable[Keyword], terms: frozenset[str]) -> float:
    """How much of the keywords' weight a text accounts for."""
    held = total = 0.0
    for keyword in keywords:
        total += keyword.weight
        held += keyword.weight * keyword.within(terms)
    return held / total if total else 0.0


def _unasked(asked: Set[str], subjects: Set[str]) -> float:
    """How far a text is about things that the question does not mention."""
    return len(subjects - asked) / (len(subjects) + 1)


def _gives(query: Query, text: str) -> float:
    """Whether a text holds the kind of answer that was asked for. False where no kind was."""
    kinds = words.data("wording")["asked"]
    return any(re.search(kinds[kind]["answer"], text.lower()) for kind in query.asks)


def rank(candidates: Iterable[Candidate], weights: Mapping[str, float]) -> list[Candidate]:
    scored = (replace(candidate, score=weigh(weights, candidate.signals)) for candidate in candidates)
    return sorted(scored, key=lambda candidate: -candidate.score)


def rerank(query: Query, candidates: Sequence[Candidate]) -> None:
    """Add what a cross-encoder makes of each passage's gist, read together with the question."""
    unread = [candidate for candidate in candidates if "reranker" not in candidate.signals]
    for language in {candidate.language for candidate in unread}:
        group = [candidate for candidate in unread if candidate.language == language]
        question = query.glossed[language]
        scores = encoders.reranker(language).score(question, [c.gist for c in group])
        for candidate, score in zip(group, scores.tolist(), strict=True):
            candidate.signals["reranker"] = score / 10


def confirm(query: Query, candidate: Candidate) -> None:
    """Ask the cross-encoder again with the keywords alone: it was trained on terse queries, not chat."""
    terse = " ".join(keyword.text for keyword in query.keywords if keyword.is_known)
    if not terse or candidate.language != query.language:
        terse = query.glossed[candidate.language]
    [score] = encoders.reranker(candidate.language).score(terse, [candidate.gist]).tolist()
    candidate.signals["confirmed"] = score / 10
