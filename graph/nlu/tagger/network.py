"""A small residual network over words: each layer sees a word's neighbours, and its clause or message."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.encoders import Vectors

Matrix = Any
"""A NumPy array, or while training a SciPy sparse one."""


@dataclass(frozen=True)
class Pass:
    """What each layer was given and what it added, which training needs, and the last layer's states."""

    inputs: list[Vectors]
    outputs: list[Vectors]
    states: Vectors


def views(messages: NDArray[np.intp], clauses: NDArray[np.intp]) -> list[list[Matrix]]:
    """For each layer, the matrices that gather what a word sees. Each word's message and clause are given."""
    message = messages[:, None] == messages
    clause = message & (clauses[:, None] == clauses)

    def beside(distance: int) -> Vectors:
        return np.asarray(np.eye(len(messages), k=distance, dtype=np.float32) * message)

    def mean(among: NDArray[np.bool_]) -> Vectors:
        return np.asarray(among / among.sum(axis=1, keepdims=True), np.float32)

    return [
        [beside(-1), beside(1)],
        [beside(-2), beside(2), mean(clause)],
        [beside(-1), beside(1), mean(clause), mean(message)],
    ]


def forward(weights: Mapping[str, Vectors], words: Vectors, seen: list[list[Matrix]]) -> Pass:
    states = np.maximum(words @ weights["layer0"] + weights["bias0"], 0)
    inputs, outputs = [words], [states]
    for layer, matrices in enumerate(seen, 1):
        inputs.append(np.hstack([states, *(matrix @ states for matrix in matrices)]))
        outputs.append(np.maximum(inputs[-1] @ weights[f"layer{layer}"] + weights[f"bias{layer}"], 0))
        states = states + outputs[-1]
    return Pass(inputs, outputs, states)


def softmax(scores: Vectors) -> Vectors:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))
