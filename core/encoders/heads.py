"""What the networks are used for: embedding, reranking and tagging."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from tokenizers import Truncation

from core.encoders.network import Network, Vectors
from core.text.characters import HAN_RANGE

_LIMIT = Truncation(256)
_WORD = re.compile(rf"[^\W_{HAN_RANGE}]{{1,100}}|\S")
_WINDOW = 400
_OVERLAP = 20


@dataclass(frozen=True)
class Embedder:
    network: Network

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length for each text, read up to its first 256 tokens."""
        ids = [self.network.tokenizer.encode(text, truncation=_LIMIT).ids for text in texts]
        vectors = np.empty((len(texts), self.network.config["hidden_size"]), np.float32)
        for i, states in self.network.run(ids):
            vectors[i] = states.mean(axis=0)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def embed_tokens(self, texts: Sequence[str]) -> "list[Tokens]":
        """Each text gives the same vectors whatever it is read with."""
        tokenizer, found = self.network.tokenizer, {}
        ids = [tokenizer.encode(text, truncation=_LIMIT).ids for text in texts]
        for i, states in self.network.run(ids, singly=True):
            whole = states.mean(axis=0)
            found[i] = Tokens(
                [tokenizer.id_to_token(id) or "" for id in ids[i][1:-1]],
                (states / np.linalg.norm(states, axis=1, keepdims=True))[1:-1],
                whole / np.linalg.norm(whole),
            )
        return [found[i] for i in range(len(texts))]


@dataclass(frozen=True)
class Tokens:
    """A text's tokens, a row of unit length for each, and the vector of the whole."""

    pieces: list[str]
    vectors: Vectors
    whole: Vectors


@dataclass(frozen=True)
class Reranker:
    network: Network

    def score(self, question: str, passages: Sequence[str]) -> Vectors:
        """For each passage, the log-odds that it answers the question."""
        network = self.network
        pairs = [network.tokenizer.encode((question, passage), truncation=_LIMIT) for passage in passages]
        scores = np.empty(len(pairs), np.float32)
        for i, states in network.run([pair.ids for pair in pairs]):
            scores[i] = network.linear(
                "classifier.out_proj", np.tanh(network.linear("classifier.dense", states[0]))
            )[0]
        return scores


@dataclass(frozen=True)
class Tag:
    """The label (`O`, `B-PER`, `I-PER`...) of the word or punctuation mark at `text[start:end]`."""

    start: int
    end: int
    label: str
    probability: float


@dataclass(frozen=True)
class Tagger:
    network: Network

    def tag(self, text: str) -> list[Tag]:
        """A tag for every word, in order, however long the text."""
        tokenizer = self.network.tokenizer
        words = [
            (word.span(), pieces)
            for word in _WORD.finditer(text)
            if (pieces := tokenizer.encode(word[0], add_special_tokens=False).ids)
        ]
        opening, closing = (tokenizer.token_to_id(mark) or 0 for mark in ("[CLS]", "[SEP]"))
        tags: dict[int, Tag] = {}
        for window in _windows([len(pieces) for _, pieces in words]):
            ids = [opening, *(piece for i in window for piece in words[i][1]), closing]
            [(_, states)] = self.network.run([ids])
            position = 1
            for i in window:
                tags.setdefault(i, self._read(words[i][0], states[position]))
                position += len(words[i][1])
        return list(tags.values())

    def _read(self, span: tuple[int, int], state: Vectors) -> Tag:
        logits = self.network.linear("classifier", state)
        label = self.network.config["id2label"][str(logits.argmax())]
        return Tag(*span, label, float(1 / np.exp(logits - logits.max()).sum()))


def _windows(lengths: list[int]) -> Iterator[range]:
    """Runs of words that fit the model. Each repeats the end of the last, for context."""
    start = size = 0
    for i, length in enumerate(lengths):
        if size + length > _WINDOW:
            yield range(start, i)
            start, size = i, 0
            while size + lengths[start - 1] <= _OVERLAP:
                start -= 1
                size += lengths[start]
        size += length
    if lengths:
        yield range(start, len(lengths))
