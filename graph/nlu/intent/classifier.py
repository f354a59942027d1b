"""Two linear models vote: one on a message's wording, one on its meaning."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from core.encoders import embedder
from core.messages import Language
from graph.nlu.intent.features import as_sentence, shorten, weigh

WEIGHTS = Path(__file__).with_name("weights.npz")
# Above this the wording alone decides, which saves running the encoder.
SURE = 0.99

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Model:
    """Each matrix has a column for each intent, and its bias as the last row."""

    intents: list[str]
    vocabulary: dict[str, int]
    wording: Floats
    meaning: Floats
    sharpness: Floats
    """Inverse temperatures: of the wording alone, then of wording and meaning together."""
    followed: list[str]
    follow_up: Floats
    """Log odds against a new request, with a column for each kind of request in `followed`."""


@cache
def model(language: Language) -> Model:
    with np.load(WEIGHTS) as stored:
        arrays = {name.split(".")[1]: stored[name] for name in stored if name.startswith(f"{language}.")}
    grams = arrays["ngrams"].tobytes().decode().split("\n")
    return Model(
        intents=arrays["intents"].tolist(),
        vocabulary={gram: row for row, gram in enumerate(grams)},
        wording=arrays["wording"] * arrays["wording_step"],
        meaning=arrays["meaning"].astype(np.float32),
        sharpness=arrays["sharpness"],
        followed=arrays["followed"].tolist(),
        follow_up=arrays["follow_up"] * arrays["follow_up_step"],
    )


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def classify(text: str, language: Language) -> dict[str, float]:
    """The calibrated probability of every intent, likeliest first.

    `text` is lower-cased NFKC, with whatever was linked replaced by its type: `hotel cap in {place}?`.
    """
    trained = model(language)
    text = shorten(text)
    alone, of_wording, of_meaning = trained.sharpness
    rows, weight = weigh(text, trained.vocabulary)
    wording = weight * trained.wording[rows].sum(axis=0) + trained.wording[-1]
    chances = softmax(alone * wording)
    if chances.max() < SURE:
        [vector] = embedder(language).embed([as_sentence(text, language)])
        meaning = vector @ trained.meaning[:-1] + trained.meaning[-1]
        chances = softmax(of_wording * wording + of_meaning * meaning)
    return {trained.intents[i]: float(chances[i]) for i in np.argsort(-chances)}


def follow_up_odds(text: str, language: Language) -> dict[str, float]:
    """For each kind of request, how much likelier the wording is in a follow-up to it than in a new request.

    The kind `""` stands for any that has no follow-ups of its own among the examples.
    """
    trained = model(language)
    rows, weight = weigh(shorten(text), trained.vocabulary)
    scores = weight * trained.follow_up[rows].sum(axis=0) + trained.follow_up[-1]
    return dict(zip(trained.followed, np.exp(scores).tolist(), strict=True))
