"""Tags one message with a domain's trained weights."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np

from core.encoders import Vectors
from core.messages import Language
from graph.nlu.tagger.features import Shown, Word, clauses_of, meanings, spelling, whole_words, words_of
from graph.nlu.tagger.network import forward, softmax, views

WEIGHTS = Path(__file__).with_name("weights")
HARMLESS = "harmless"
UNREAD = "other"
"""The label of what may matter and has no role, such as all beyond the first `MOST_WORDS` words."""
MOST_WORDS = 400
HINT = "+hint"
Opinion = dict[str, Vectors]
"""The chances of each class's values, and under the empty name those of each word's labels."""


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
    dissent: Sequence["Tagged"] = ()
    """The readings of those members of the ensemble that, each by itself, would have read otherwise."""
    unfamiliar: Sequence[Span] = ()
    """Words that are in no span, though the examples do not show them to be harmless."""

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
    members: list[dict[str, Vectors]]
    """The weights of networks that were trained apart. They share one pass of the encoder."""
    harmless: frozenset[str] = frozenset()
    """The words that the examples show to be harmless."""


@cache
def model(domain: str, language: Language) -> Model:
    with np.load(WEIGHTS / f"{domain}.{language}.npz") as stored:
        about = json.loads(stored["about"].tobytes())
        members = defaultdict[str, dict[str, Vectors]](dict)
        for key, step in about["steps"].items():
            name, _, member = key.partition(".")
            members[member][name] = stored[key] * np.float32(step)
    features = {feature: row for row, feature in enumerate(about["features"])}
    harmless = frozenset(about.get("harmless", ()))
    return Model(
        about["labels"], about["classes"], features, about["stand_ins"], [*members.values()], harmless
    )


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
    texts = [word.text for word in words]
    hinted = [any(start <= word.start < end for start, end in hints) for word in words]
    opinions = opinions_on(trained, texts, meanings([texts], language, trained.stand_ins)[0], hinted)
    rest = [Span(UNREAD, word.start, len(text), text[word.start :], 1) for word in unread[:1]]

    def tagged(opinion: Opinion) -> Tagged:
        classes = {
            name: {values[i]: float(opinion[name][i]) for i in np.argsort(-opinion[name])}
            for name, values in trained.classes.items()
        }
        return Tagged([*_spans(text, words, opinion[""], trained.labels), *rest], classes)

    agreed = consensus(opinions)
    others = {choices(opinion): opinion for opinion in opinions}
    others.pop(choices(agreed), None)
    unfamiliar = list(_unfamiliar(text, words, agreed[""], trained)) if trained.harmless else []
    return replace(tagged(agreed), dissent=list(map(tagged, others.values())), unfamiliar=unfamiliar)


def _unfamiliar(text: str, words: list[Word], chances: Vectors, trained: Model) -> Iterator[Span]:
    best = _best(chances)
    for word, at in whole_words([word.text for word in words]):
        if not any(best[at]) and word not in trained.harmless:
            start, end = words[at][0].start, words[at][-1].end
            yield Span(UNREAD, start, end, text[start:end], 1 - float(chances[at, 0].min()))


def opinions_on(trained: Model, words: list[str], meant: Vectors, hinted: Sequence[bool]) -> list[Opinion]:
    """One for each member."""
    rows = [
        [trained.features[each] for each in [*features, *[HINT] * is_hinted] if each in trained.features]
        for features, is_hinted in zip(spelling(words), hinted, strict=True)
    ]
    owners = np.repeat(np.eye(len(words), dtype=np.float32), list(map(len, rows)), axis=1)
    seen = views(np.zeros(len(words), np.intp), np.array(clauses_of(words)))
    opinions = []
    for weights in trained.members:
        spelt = owners @ weights["spelling"][[row for word in rows for row in word]]
        states = forward(weights, np.hstack([meant, spelt]), seen).states
        pooled = states.max(axis=0)
        opinions.append(
            {
                name: softmax(pooled @ weights[f"@{name}"] + weights[f"@{name}_bias"])
                for name in trained.classes
            }
            | {"": softmax(states @ weights["labels"] + weights["labels_bias"])}
        )
    return opinions


def consensus(opinions: Sequence[Opinion]) -> Opinion:
    return {name: np.mean([each[name] for each in opinions], axis=0) for name in opinions[0]}


def choices(opinion: Opinion) -> tuple[int, ...]:
    """The value of each class, and then the label of each word."""
    return (*(int(odds.argmax()) for name, odds in opinion.items() if name), *_best(opinion[""]))


def _best(chances: Vectors) -> list[int]:
    """A word is harmless only if that is likelier than all the roles together."""
    return list(np.where(chances[:, 0] > 0.5, 0, chances[:, 1:].argmax(axis=1) + 1).tolist())


def _spans(text: str, words: list[Word], chances: Vectors, labels: list[str]) -> list[Span]:
    best, spans = _best(chances), []
    for (label, own), run in groupby(range(len(words)), lambda i: (best[i], "{" in words[i].text and i + 1)):
        if label:
            at = list(run)
            start, end = words[at[0]].start, words[at[-1]].end
            kind = words[at[0]].text.strip("{}") if own else ""
            confidence = float(chances[at, label].mean())
            spans.append(Span(labels[label], start, end, text[start:end], confidence, kind))
    return spans
