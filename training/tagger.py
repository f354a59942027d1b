"""Train a domain's tagger: `python -m training.tagger DOMAIN [en|zh]`. `--show 30` prints examples."""

import json
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from random import Random

import click
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from core.encoders import Vectors
from core.messages import LANGUAGES, Language
from graph.nlu.tagger.features import clauses_of, spelling, whole_words
from graph.nlu.tagger.model import HARMLESS, HINT, WEIGHTS, Model, choices, consensus, model, opinions_on
from graph.nlu.tagger.network import Matrix, forward, softmax, views
from training.embedding_cache import word_vectors
from training.grammar import Example, Grammar

WIDTH = 96
SPELLING_WIDTH = 48
BATCH = 24
EPOCHS = 5
RATE = 3e-3
DECAY = 0.1
# Words are often shown without their spelling, so that one which no example has is judged by its meaning.
UNSPELT = 0.3
DROPOUT = 0.2

Weights = dict[str, Vectors]


@dataclass(frozen=True)
class Batch:
    meant: Vectors
    rows: NDArray[np.intp]
    """The spellings that occur in it, after the hint."""
    spelt: Matrix
    unspelt: Vectors
    hinted: NDArray[np.bool_]
    seen: list[list[Matrix]]
    messages: NDArray[np.intp]
    labels: NDArray[np.intp]
    classes: dict[str, NDArray[np.intp]]


class Training:
    def __init__(self, grammar: Grammar, language: Language, start: Model | None = None) -> None:
        """Given a model to `start` from, it is tuned on a third as many examples, for less time."""
        self.grammar, self.language, self.start = grammar, language, start
        self.random = np.random.default_rng(0)
        self.noise = (self.random.random(1 << 21) > DROPOUT) / np.float32(1 - DROPOUT)
        size = int(grammar.settings.get("size", 4000))
        made = (
            grammar.example(Random(seed)) for seed in (range(size, size * 4 // 3) if start else range(size))
        )
        whole = list(grammar.whole_messages(held_out=False))
        self.examples = [example for example in (*made, *whole) if example.words()[0]]
        if whole:
            Random(0).shuffle(self.examples)
        words = [example.words() for example in self.examples]
        self.counts = counts = Counter(
            feature for texts, _ in words for word in spelling(texts) for feature in word
        )
        common = (feature for feature in counts if counts[feature] > max(3, len(words) // 7000))
        self.features = {name: i for i, name in enumerate([HINT, *sorted(common)])}
        self.labels = [HARMLESS, *sorted({label for _, labels in words for label in labels} - {HARMLESS})]
        self.classes = {
            name: sorted({example.classes.get(name, "") for example in self.examples})
            for name in sorted({name for example in self.examples for name in example.classes})
        }
        if start:
            new = [feature for feature in self.features if feature not in start.features]
            self.features = {name: i for i, name in enumerate([*start.features, *new])}
            self.labels, self.classes = start.labels, start.classes
        self.stand_ins = {name: value for name, value in grammar.settings.items() if name.startswith("{")}

    def batch(self, examples: list[Example], meant: list[Vectors]) -> Batch:
        texts, labels = zip(*(example.words() for example in examples), strict=True)
        rows = [[self.features[f] for f in word if f in self.features] for t in texts for word in spelling(t)]
        ends = np.cumsum([0, *map(len, rows)])
        used, columns = np.unique([0, *(row for word in rows for row in word)], return_inverse=True)
        cells = np.ones(ends[-1], np.float32), columns[1:], ends
        messages = np.repeat(np.arange(len(texts)), [len(words) for words in texts])
        clauses = np.concatenate([clauses_of(words) for words in texts])
        flat = [label for each in labels for label in each]
        hinted, hints = self.grammar.settings.get("hinted", "").split(), []
        for label, run in groupby(flat):
            size = len(list(run))
            whole = label in hinted and self.random.random() < 0.5
            hints += [True] * size if whole else list(self.random.random(size) < (0.02 if hinted else 0))
        return Batch(
            meant=np.vstack(meant),
            rows=used,
            spelt=csr_matrix(cells, (len(rows), len(used))),
            unspelt=np.array([[self._unspelt(word)] for words in texts for word in words], np.float32),
            hinted=np.array(hints),
            seen=[[csr_matrix(matrix) for matrix in layer] for layer in views(messages, clauses)],
            messages=messages,
            labels=np.array([self.labels.index(label) for label in flat]),
            classes={
                name: np.array([values.index(example.classes.get(name, "")) for example in examples])
                for name, values in self.classes.items()
            },
        )

    def _unspelt(self, word: str) -> float:
        """The encoder has "over" and "under" close together, so the commonest words keep their spelling."""
        return UNSPELT if self.counts[word] < len(self.examples) / 100 else UNSPELT / 4

    def initial(self, batch: Batch, member: int) -> Weights:
        width = int(self.grammar.settings.get("width", WIDTH))
        letters = int(self.grammar.settings.get("spelling", SPELLING_WIDTH))
        shapes = {
            "layer0": (batch.meant.shape[1] + letters, width),
            "labels": (width, len(self.labels)),
        }
        shapes |= {f"layer{i}": (width * (len(seen) + 1), width) for i, seen in enumerate(batch.seen, 1)}
        shapes |= {f"@{name}": (width, len(values)) for name, values in self.classes.items()}
        weights = {"spelling": self.random.normal(0, 0.1, (len(self.features), letters))}
        for name, shape in shapes.items():
            weights[name] = self.random.normal(0, 0.5 * shape[0] ** -0.5, shape)
            weights[_bias(name)] = np.zeros(shape[1])
        for name, array in self.start.members[member].items() if self.start else ():
            weights[name][: len(array)] = array
        return {name: array.astype(np.float32) for name, array in weights.items()}

    def gradients(self, weights: Weights, batch: Batch) -> tuple[Weights, float]:
        """Those of the cross-entropy, and the share of messages that were labelled wholly right."""
        kept = (self.random.random((len(batch.labels), 1)) > batch.unspelt).astype(np.float32)
        letters = weights["spelling"][batch.rows]
        spelt = kept * (batch.spelt @ letters) + batch.hinted[:, None] * letters[0]
        at = self.random.integers(len(self.noise) - batch.meant.size)
        meant = batch.meant * self.noise[at : at + batch.meant.size].reshape(batch.meant.shape)
        run = forward(weights, np.hstack([meant, spelt]), batch.seen)
        starts = np.flatnonzero(np.diff(batch.messages, prepend=-1))
        found: Weights = {}

        def back(name: str, given: Vectors, error: Vectors) -> Vectors:
            found[name], found[_bias(name)] = given.T @ error, error.sum(axis=0)
            return np.asarray(error @ weights[name].T)

        def head(name: str, given: Vectors, truth: NDArray[np.intp]) -> tuple[Vectors, NDArray[np.bool_]]:
            error = softmax(given @ weights[name] + weights[_bias(name)])
            right = error.argmax(axis=1) == truth
            # Smoothed labels keep the chances from being surer than unseen wording warrants.
            error -= np.float32(0.02 / error.shape[1])
            error[np.arange(len(truth)), truth] -= 0.98
            return back(name, given, error), right

        error, right = head("labels", run.states, batch.labels)
        right = np.logical_and.reduceat(right, starts)
        pooled = np.maximum.reduceat(run.states, starts)
        for name, truth in batch.classes.items():
            of_pool, also = head(f"@{name}", pooled, truth)
            error += of_pool[batch.messages] * (run.states == pooled[batch.messages])
            right &= also
        for layer in range(len(batch.seen), 0, -1):
            given = back(f"layer{layer}", run.inputs[layer], error * (run.outputs[layer] > 0))
            own, *parts = np.split(given, len(batch.seen[layer - 1]) + 1, axis=1)
            error += own + sum(m.T @ part for m, part in zip(batch.seen[layer - 1], parts, strict=True))
        error *= run.outputs[0] > 0
        found["layer0"], found["bias0"] = run.inputs[0].T @ error, error.sum(axis=0)
        error = error @ weights["layer0"][-letters.shape[1] :].T
        found["spelling"] = batch.spelt.T @ (error * kept)
        found["spelling"][0] = error[batch.hinted].sum(axis=0)
        return found, float(right.mean())

    def fit(self) -> list[Weights]:
        """The members differ in their first weights, the order of the examples and the noise."""
        meant = word_vectors([example.words()[0] for example in self.examples], self.language, self.stand_ins)
        starts = range(0, len(self.examples), BATCH)
        batches = [self.batch(self.examples[at : at + BATCH], meant[at : at + BATCH]) for at in starts]
        del meant
        members = range(int(self.grammar.settings.get("members", 1)))
        return [self.fitted(self.initial(batches[0], member), batches) for member in members]

    def fitted(self, weights: Weights, batches: list[Batch]) -> Weights:
        """AdamW, with a rate that falls to nothing. A spelling is changed only where it is met."""
        means = {name: np.zeros_like(array) for name, array in weights.items()}
        squares = {name: np.zeros_like(array) for name, array in weights.items()}
        epochs = 3 if self.start else int(self.grammar.settings.get("epochs", EPOCHS))
        step, steps = 0, epochs * len(batches)
        for epoch in range(epochs):
            scores = []
            for i in self.random.permutation(len(batches)):
                step += 1
                rate = (RATE / 3 if self.start else RATE) * min(step / 50, 1 - step / steps)
                gradients, right = self.gradients(weights, batches[i])
                scores.append(right)
                for name, gradient in gradients.items():
                    # Each spelling is met seldom, and must learn faster.
                    rows, pace = (batches[i].rows, 8 * rate) if name == "spelling" else (slice(None), rate)
                    means[name][rows] += 0.1 * (gradient - means[name][rows])
                    squares[name][rows] += 0.01 * (gradient * gradient + 1e-12 - squares[name][rows])
                    weights[name][rows] *= 1 - rate * DECAY
                    weights[name][rows] -= pace * means[name][rows] / (np.sqrt(squares[name][rows]) + 1e-3)
            print(f"{self.language} epoch {epoch + 1}: {np.mean(scores):.1%} of noised examples wholly right")
        return weights

    def report(self, members: list[Weights]) -> None:
        """How the lines that were held out are read."""
        examples = list(self.grammar.whole_messages(held_out=True))
        trained = Model(self.labels, self.classes, self.features, self.stand_ins, members)
        meant = word_vectors([example.words()[0] for example in examples], self.language, self.stand_ins)
        scores = []
        for example, vectors in zip(examples, meant, strict=True):
            words, labels = example.words()
            opinions = opinions_on(trained, words, vectors, [False] * len(words))
            names = [*self.classes.values(), *[self.labels] * len(words)]
            truth = self._effect([*(example.classes.get(name, "") for name in self.classes), *labels])
            read = (
                [n[at] for n, at in zip(names, choices(o), strict=True)]
                for o in (opinions[0], consensus(opinions))
            )
            scores.append([self._effect(each) == truth for each in read])
        if scores:
            one, together = np.mean(scores, axis=0)
            print(f"{self.language}: {together:.1%} of {len(scores)} held out are right; by one: {one:.1%}")

    def _effect(self, read: list[str]) -> tuple[list[str], set[str]]:
        """The classes and the roles, wherever each span may end."""
        idle = {HARMLESS, self.grammar.settings.get("background", HARMLESS)}
        return read[: len(self.classes)], set(read[len(self.classes) :]) - idle

    def harmless(self) -> list[str]:
        """The words that often play no role. Only a domain with background needs them."""
        background = self.grammar.settings.get("background")
        idle, met = Counter[str](), Counter[str]()
        for words, labels in (example.words() for example in self.examples if background):
            for word, at in whole_words(words):
                met[word] += background not in labels[at]
                idle[word] += set(labels[at]) == {HARMLESS}
        return sorted(word for word in met if idle[word] > met[word] / 20)

    def save(self, domain: str, members: list[Weights]) -> None:
        weights = {
            f"{name}.{at}" if at else name: array
            for at, each in enumerate(members)
            for name, array in each.items()
        }
        # One byte a weight keeps the file small.
        steps = {name: float(np.abs(array).max()) / 127 or 1.0 for name, array in weights.items()}
        about = {
            "fingerprint": self.grammar.fingerprint,
            "labels": self.labels,
            "classes": self.classes,
            "features": list(self.features),
            "stand_ins": self.stand_ins,
            "harmless": self.harmless(),
            "steps": steps,
        }
        arrays: dict[str, Matrix] = {
            name: np.round(array / steps[name]).astype(np.int8) for name, array in weights.items()
        }
        arrays["about"] = np.frombuffer(json.dumps(about).encode(), np.uint8)
        WEIGHTS.mkdir(exist_ok=True)
        np.savez_compressed(WEIGHTS / f"{domain}.{self.language}.npz", **arrays)


def _bias(name: str) -> str:
    return name.replace("layer", "bias") if name.startswith("layer") else f"{name}_bias"


def _marked(example: Example) -> str:
    runs = groupby(zip(example.text, example.labels, strict=True), lambda pair: pair[1])
    parts = ((label, "".join(char for char, _ in run)) for label, run in runs)
    return "".join(text if label == HARMLESS else f"[{label} {text}]" for label, text in parts)


@click.command()
@click.argument("domain")
@click.argument("languages", nargs=-1, type=click.Choice(LANGUAGES))
@click.option("--show", default=0, help="Print this many examples, and do not train.")
@click.option("--quick", is_flag=True, help="Tune the present weights. The labels must be the same.")
def main(domain: str, languages: tuple[Language, ...], show: int, quick: bool) -> None:
    for language in languages or LANGUAGES:
        grammar = Grammar(domain, language)
        for example in (grammar.example(Random(seed)) for seed in range(show)):
            print(" ".join(_marked(example).split()), example.classes)
        if not show:
            training = Training(grammar, language, model(domain, language) if quick else None)
            members = training.fit()
            training.save(domain, members)
            training.report(members)


if __name__ == "__main__":
    main()
