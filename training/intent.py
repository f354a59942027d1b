"""Train the intent classifier and print its cross-validated scores: `python -m training.intent`."""

import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix, vstack
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import LinearSVC

from core.messages import LANGUAGES, Language
from graph.nlu.intent.classifier import SURE, WEIGHTS, Floats, softmax
from graph.nlu.intent.features import as_sentence, ngrams, weigh
from training.embedding_cache import embedded
from training.intent_examples import copies, examples, fingerprint, follow_ups

NOISY_COPIES = 2
FOLDS = 3

Integers = NDArray[np.intp]


@dataclass(frozen=True)
class Rows:
    """Every example, each followed by its noisy copies."""

    intents: list[str]
    texts: list[str]
    labels: Integers
    vectors: Floats

    def of(self, chosen: Integers) -> "Rows":
        """Those of the chosen examples. Copies stay with their original, or a fold would see its test."""
        size = NOISY_COPIES + 1
        rows = (chosen[:, None] * size + np.arange(size)).ravel()
        return Rows(self.intents, [self.texts[i] for i in rows], self.labels[rows], self.vectors[rows])


def read_rows(language: Language) -> Rows:
    written = examples(language)
    intents = sorted({example.intent for example in written})
    texts = [text for example in written for text in copies(example, language, NOISY_COPIES)]
    labels = np.repeat([intents.index(example.intent) for example in written], NOISY_COPIES + 1)
    vectors = embedded([as_sentence(text, language) for text in texts], language)
    return Rows(intents, texts, labels, vectors)


def learn_vocabulary(texts: list[str]) -> dict[str, int]:
    counts = Counter(gram for text in texts for gram in ngrams(text))
    return {gram: i for i, gram in enumerate(sorted(gram for gram in counts if counts[gram] > 1))}


def sparse(vocabulary: dict[str, int], texts: list[str]) -> Any:
    columns, weights = zip(*(weigh(text, vocabulary) for text in texts), strict=True)
    sizes = [len(known) for known in columns]
    cells = np.repeat(weights, sizes), np.concatenate(columns), np.cumsum([0, *sizes])
    return csr_matrix(cells, (len(texts), len(vocabulary)))


def fit(rows: Rows, further: Sequence[str] = ()) -> tuple[dict[str, int], Floats, Floats]:
    vocabulary = learn_vocabulary([*rows.texts, *further])
    # On n-grams this is as accurate as logistic regression, and over twenty times quicker to fit.
    wording = LinearSVC(C=1, dual=True, tol=0.01, random_state=0)
    wording.fit(sparse(vocabulary, rows.texts), rows.labels)
    meaning = LogisticRegression(C=10, tol=3e-4, max_iter=500).fit(rows.vectors, rows.labels)
    return vocabulary, with_bias(wording), with_bias(meaning)


def with_bias(fitted: Any) -> Floats:
    return np.vstack([fitted.coef_.T, fitted.intercept_]).astype(np.float32)


def cross_validate(rows: Rows) -> tuple[Floats, Floats, Rows]:
    """The scores by wording and by meaning of rows that the models had not seen, and those rows."""
    labels = rows.labels[:: NOISY_COPIES + 1]
    by_wording, by_meaning, order = [], [], []
    for seen, unseen in StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(labels, labels):
        vocabulary, wording, meaning = fit(rows.of(seen))
        held_out = rows.of(unseen)
        by_wording.append(sparse(vocabulary, held_out.texts) @ wording[:-1] + wording[-1])
        by_meaning.append(held_out.vectors @ meaning[:-1] + meaning[-1])
        order.append(unseen)
    return np.vstack(by_wording), np.vstack(by_meaning), rows.of(np.concatenate(order))


def calibrate(labels: Integers, *scores: Floats) -> list[float]:
    """The multiplier for each set of scores that makes the true labels likeliest."""
    stacked = np.stack(scores, axis=-1)

    def surprise(sharpness: Floats) -> float:
        chances = softmax(stacked @ sharpness)[np.arange(len(labels)), labels]
        return float(-np.log(chances).mean())

    return list(minimize(surprise, np.ones(len(scores)), method="L-BFGS-B").x)


def describe(chances: Floats, labels: Integers) -> str:
    confidence, right = chances.max(axis=1), chances.argmax(axis=1) == labels
    tenths = np.minimum(confidence * 10, 9).astype(int)
    error = np.abs(np.bincount(tenths, confidence - right)).sum() / len(labels)
    sure = confidence >= 0.9
    return (
        f"right {right.mean():.1%}, calibration error {error:.1%}, "
        f"at 0.9 or more: {sure.mean():.1%} of messages, {right[sure].mean():.1%} right"
    )


def calibrate_and_report(wording: Floats, meaning: Floats, labels: Integers) -> Floats:
    sharpness = np.array(calibrate(labels, wording) + calibrate(labels, wording, meaning), np.float32)
    alone = softmax(sharpness[0] * wording)
    together = softmax(sharpness[1] * wording + sharpness[2] * meaning)
    skipped = alone.max(axis=1, keepdims=True) >= SURE
    print(f"  wording alone: {describe(alone, labels)}")
    print(f"  with meaning:  {describe(together, labels)}")
    print(f"  as shipped:    {describe(np.where(skipped, alone, together), labels)}")
    print(f"  encoder skipped for {skipped.mean():.1%}")
    return sharpness


def fit_follow_ups(rows: Rows, vocabulary: dict[str, int], kinds: Mapping[str, list[str]]) -> Floats:
    """One model for each kind: its follow-ups and the common fragments, against every whole request."""
    known = sparse(vocabulary, rows.texts)
    is_fragment = rows.labels == rows.intents.index("fragment")
    columns = []
    for texts in kinds.values():
        # A kind's own few follow-ups weigh as much as all the common ones.
        weights = np.r_[np.ones(len(rows.texts)), np.full(len(texts), is_fragment.sum() / max(len(texts), 1))]
        labels = np.r_[is_fragment, np.ones(len(texts), bool)]
        weights[labels] *= (~labels).sum() / weights[labels].sum()
        fitted = LogisticRegression(C=4, solver="liblinear", tol=0.001, random_state=0)
        fitted.fit(vstack([known, sparse(vocabulary, texts)]) if texts else known, labels, weights)
        columns.append(with_bias(fitted))
    return np.hstack(columns)


def quantised(name: str, weights: Floats) -> dict[str, Any]:
    """One byte a weight keeps the file small."""
    step = np.abs(weights).max() / np.float32(127)
    return {name: np.round(weights / step).astype(np.int8), f"{name}_step": step}


def train(language: Language, *, calibrated: bool) -> dict[str, Any]:
    rows = read_rows(language)
    print(f"{language}: {len(rows.texts)} examples and noisy copies")
    kinds = {
        kind: [text for example in written for text in copies(example, language, NOISY_COPIES)]
        for kind, written in {"": [], **follow_ups(language)}.items()
    }
    vocabulary, wording, meaning = fit(rows, [text for texts in kinds.values() for text in texts])
    if calibrated:
        by_wording, by_meaning, held_out = cross_validate(rows)
        sharpness = calibrate_and_report(by_wording, by_meaning, held_out.labels)
    else:
        with np.load(WEIGHTS) as stored:
            sharpness = stored[f"{language}.sharpness"]
    return {
        "intents": np.array(rows.intents),
        "ngrams": np.frombuffer("\n".join(vocabulary).encode(), np.uint8),
        **quantised("wording", wording),
        "meaning": meaning.astype(np.float16),
        "sharpness": sharpness,
        "followed": np.array(list(kinds)),
        **quantised("follow_up", fit_follow_ups(rows, vocabulary, kinds)),
    }


def main() -> None:
    """`--quick` keeps the last calibration, and so needs no cross-validation."""
    arrays: dict[str, Any] = {"fingerprint": np.array(fingerprint())}
    for language in LANGUAGES:
        trained = train(language, calibrated="--quick" not in sys.argv)
        arrays |= {f"{language}.{name}": array for name, array in trained.items()}
    np.savez_compressed(WEIGHTS, **arrays)


if __name__ == "__main__":
    main()
