"""Finds the sentences nearest a question, and describes each by the signals that rank it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from operator import mul

import numpy as np

from core.encoders import Vectors
from core.messages import LANGUAGES, Language
from kb import words
from kb.collection import Collection, Entry
from kb.embedding import Embedding
from kb.index import View
from kb.passages import Sentence, size
from kb.query import Keyword, Query

Signals = dict[str, float]

_CANDIDATES = 16
_USUAL_COSINE = 0.5
_NEARBY, _NAMED = 0.2, 0.4
# English paraphrases share few words with their answers; Chinese ones share many characters.
_WORDS_WEIGHT = {"en": 0.6, "zh": 1.2}


class Reread:
    """For each token of the question, its share of the question and its best cosine in a sentence."""

    weights: Vectors = np.empty(0, np.float32)
    nearest: Vectors = np.empty(0, np.float32)


@dataclass(frozen=True, eq=False)
class Candidate:
    """One sentence or table row."""

    entry: Entry
    part: int
    """Its position in the passage."""
    language: Language
    signals: Signals
    score: float = 0.0
    nominated: bool = False
    """By the company's own embedder, which earns it a rereading."""
    reread: Reread = field(default_factory=Reread)

    @property
    def sentence(self) -> Sentence:
        return self.entry.passage.sentences[self.part]

    @property
    def gist(self) -> str:
        return self.sentence.under(self.entry.clause.headings)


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
    return float(sum(map(mul, weights.values(), map(signals.__getitem__, weights))))


def gather(
    query: Query,
    collection: Collection,
    view: View,
    embedding: Embedding,
    context: Context,
    nominated: Sequence[int] = (),
    count: int = 0,
) -> list[Candidate]:
    """The sentences of the best passages by meaning and words together, from each language's documents."""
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
        best = np.argsort(-rough, kind="stable")[: count or _CANDIDATES].tolist()
        found += [
            (float(rough[i]), int(rows[i]), language, cosines[starts[i] : starts[i + 1]])
            for i in dict.fromkeys([*best, *rows.searchsorted(ours).tolist()])
        ]
    near = [(collection.entry(row), row, language, cosines.tolist()) for _, row, language, cosines in found]
    # A FAQ entry is a question in everyday words, so it points at its clause even where it is not given.
    pointed = {
        entry.place: max(cosines[1] - _USUAL_COSINE, 0)
        for entry, _, _, cosines in sorted(near, key=lambda each: each[3][1])
        if entry.source.faq
    }
    return [
        Candidate(entry, part, language, signals, nominated=row in nominated)
        for entry, row, language, cosines in near
        for part, signals in enumerate(
            _of_sentences(
                query,
                entry,
                cosines,
                context,
                {
                    **_of_passage(query, entry, context),
                    "words": float(matches[row]),
                    "translated": float(language != query.language),
                    "chinese": float(language == "zh"),
                    "pointed_at": pointed.get(entry.place, 0.0),
                },
            )
        )
    ]


def _of_passage(query: Query, entry: Entry, context: Context) -> Signals:
    source = entry.source
    is_form = source.kind == "form"
    in_title = share(query.keywords, source.title_terms)
    return {
        "covered": share(query.keywords, entry.terms),
        "covered_with_title": share(query.keywords, entry.terms | source.title_terms),
        "covered_by_title": in_title,
        "form_wanted": is_form and query.about_form,
        "form_unwanted": is_form and not query.about_form,
        "title_of_form": is_form and query.about_form and in_title,
        "named": source.is_named(query),
        "findings_wanted": source.reports_findings and query.about_findings,
        "findings_unwanted": source.reports_findings and not query.about_findings,
        "topic": query.brevity
        * len(context.topic & (entry.terms | source.title_terms))
        / max(len(context.topic), 1),
        "near": query.brevity * any(file == source.file for file, _ in context.near),
        "stub": entry.is_stub,
    }


def _of_sentences(
    query: Query, entry: Entry, cosines: list[float], context: Context, shared: Signals
) -> Iterator[Signals]:
    whole, heading, *own = cosines
    asked = context.topic.union(query.terms) if query.brevity > 0.5 else set(query.terms)
    places = {term for term in query.terms if term[0] == "@"}
    shared |= {
        "passage": whole,
        "heading": heading,
        "best_sentence": max(own),
        "heading_unasked": _unasked(asked, entry.heading_subjects),
        "gives_nearby": any(query.asks & kinds for kinds in entry.sentence_kinds),
        "words_in_chinese": shared["chinese"] * shared["words"],
    }
    each = zip(entry.passage.sentences, own, entry.sentence_terms, entry.sentence_kinds, strict=True)
    for sentence, cosine, terms, kinds in each:
        headed = terms | entry.heading_terms
        covered = share(query.keywords, terms)
        yield shared | {
            "sentence": cosine,
            "meaning_in_chinese": shared["chinese"] * (cosine + whole - 2 * _USUAL_COSINE),
            "covered_by_sentence": covered,
            "covered_in_chinese": shared["chinese"] * covered,
            "covered_with_heading": share(query.keywords, headed),
            "focus_covered": share(query.focal, headed),
            "sentence_unasked": _unasked(asked, {term for term in terms if term[0] == "#"}),
            "gives": bool(query.asks & kinds),
            "gives_figure": bool(query.demands & kinds),
            "asks_itself": sentence.text.endswith(("?", "？")),
            "short": size(sentence.prose) < 40 and not sentence.opener,
            "graded": bool(context.grade) and context.grade <= terms,
            "place_on_form": not places.isdisjoint(terms),
        }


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


def rank(candidates: Iterable[Candidate], weights: Mapping[str, float]) -> list[Candidate]:
    scored = (replace(candidate, score=weigh(weights, candidate.signals)) for candidate in candidates)
    return sorted(scored, key=lambda candidate: -candidate.score)
