"""Tags one message with a domain's trained weights."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np

from core.encoders import Vectors
from core.messages import Language
from graph.nlu.tagger.features import Shown, Word, clauses_of, meanings, spelling, words_of
from graph.nlu.tagger.network import forward, softmax, views

WEIGHTS = Path(__file__).with_name("weights")
HARMLESS = "harmless"
UNREAD = "other"
"""The label of what may matter and has no role, such as all beyond the first `MOST_WORDS` words."""
MOST_WORDS = 400
HINT = "+hint"


@dataclass(frozen=True)
class Span:
    label: str
    start: int
    end: int
    words: str
    confidence: float
    type: str = ""
    """The type that it was shown as. Each such mention is a span of its own."""


@dataclass(frozen=True)
class Tagged:
    spans: list[Span]
    """In order. What is in none of them is harmless."""
    classes: dict[str, dict[str, float]]
    """For each question that the examples answer with `@name=value`, each value's chance, likeliest first."""

    def of(self, *labels: str) -> list[Span]:
        return [span for span in self.spans if span.label in labels]

    def best(self, name: str) -> str:
        """The likeliest value, which is empty for a message like the examples that give none."""
        return next(iter(self.classes[name]))


@dataclass(frozen=True)
class Model:
    labels: list[str]
    classes: dict[str, list[str]]
    features: dict[str, int]
    stand_ins: dict[str, str]
    weights: dict[str, Vectors]


@cache
def model(domain: str, language: Language) -> Model:
    with np.load(WEIGHTS / f"{domain}.{language}.npz") as stored:
        about = json.loads(stored["about"].tobytes())
        weights = {name: stored[name] * np.float32(step) for name, step in about["steps"].items()}
    features = {feature: row for row, feature in enumerate(about["features"])}
    return Model(about["labels"], about["classes"], features, about["stand_ins"], weights)


def tag(
    domain: str,
    text: str,
    language: Language,
    shown: Sequence[Shown] = (),
    hints: Sequence[tuple[int, int]] = (),
) -> Tagged:
    """`text` is NFKC. `hints` are stretches that match the company's own words, and may be names."""
    trained = model(domain, language)
    words = words_of(text, shown) or [Word(0, 0, ".")]
    words, unread = words[:MOST_WORDS], words[MOST_WORDS:]
    states = _states(trained, words, language, hints)
    chances = softmax(states @ trained.weights["labels"] + trained.weights["labels_bias"])
    spans = _spans(text, words, chances, trained.labels)
    if unread:
        spans.append(Span(UNREAD, unread[0].start, len(text), text[unread[0].start :], 1))
    classes, pooled = {}, states.max(axis=0)
    for name, values in trained.classes.items():
        odds = softmax(pooled @ trained.weights[f"@{name}"] + trained.weights[f"@{name}_bias"])
        classes[name] = {values[i]: float(odds[i]) for i in np.argsort(-odds)}
    return Tagged(spans, classes)


def _states(
    trained: Model, words: list[Word], language: Language, hints: Sequence[tuple[int, int]]
) -> Vectors:
    texts = [word.text for word in words]
    spelt = []
    for word, features in zip(words, spelling(texts), strict=True):
        if any(start <= word.start < end for start, end in hints):
            features.append(HINT)
        rows = [trained.features[feature] for feature in features if feature in trained.features]
        spelt.append(trained.weights["spelling"][rows].sum(axis=0))
    [meant] = meanings([texts], language, trained.stand_ins)
    seen = views(np.zeros(len(words), np.intp), np.array(clauses_of(texts)))
    return forward(trained.weights, np.hstack([meant, spelt]), seen).states


def _spans(text: str, words: list[Word], chances: Vectors, labels: list[str]) -> list[Span]:
    # A word is harmless only if that is likelier than all the roles together.
    best = np.where(chances[:, 0] > 0.5, 0, chances[:, 1:].argmax(axis=1) + 1)
    spans = []
    for (label, own), run in groupby(range(len(words)), lambda i: (best[i], "{" in words[i].text and i + 1)):
        if label:
            at = list(run)
            start, end = words[at[0]].start, words[at[-1]].end
            kind = words[at[0]].text.strip("{}") if own else ""
            confidence = float(chances[at, label].mean())
            spans.append(Span(labels[label], start, end, text[start:end], confidence, kind))
    return spans
