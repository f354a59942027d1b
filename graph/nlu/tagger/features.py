"""How a message looks to the tagger. Training and inference share this."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from core.encoders import Vectors, embedder
from core.messages import Language
from core.text.characters import is_han
from core.text.tokens import TOKEN, chinese_words

# Marks of emphasis and quotation are no tokens, so formatting cannot change a reading.
_TOKEN = re.compile(rf"{TOKEN}|[,.?!;:。、%&+/#$<>()\n—]|(?<= )-(?= )")
_STOPS = frozenset(",.?!;:。\n—-")
_MOST_PIECES = 500


class Shown(NamedTuple):
    """A name or a quantity, which the tagger sees only as its type."""

    start: int
    end: int
    type: str


class Word(NamedTuple):
    start: int
    end: int
    text: str
    """In lower case, or `{type}`."""


def words_of(text: str, shown: Sequence[Shown]) -> list[Word]:
    """Words, Chinese characters, punctuation and types. A space within Chinese counts as a comma."""
    found, done = [], 0
    for start, end, kind in [*sorted(shown), Shown(len(text), len(text), "")]:
        if start >= done:
            found += [Word(*word.span(), word[0].lower()) for word in _TOKEN.finditer(text, done, start)]
            found.append(Word(start, end, f"{{{kind}}}"))
            done = end
    words: list[Word] = []
    for word in found[:-1]:
        if words and word.text in _STOPS and words[-1].text in _STOPS:
            continue
        if words and is_han(word.text) and is_han(words[-1].text) and " " in text[words[-1].end : word.start]:
            words.append(Word(words[-1].end, word.start, ","))
        words.append(word)
    return words


def clauses_of(words: Sequence[str]) -> list[int]:
    """The number of the clause that each word is in."""
    return np.cumsum([0, *(word in _STOPS for word in words[:-1])]).tolist()  # type: ignore[no-any-return]


def spelling(words: Sequence[str]) -> list[list[str]]:
    """For each word: itself, and its runs of letters or the pairs and word that a Chinese character is in."""
    found, places = [], _places(words)
    for before, word, after, place in zip(["^", *words], words, [*words[1:], "$"], places, strict=False):
        features = ["0" if word.isdigit() else word]
        if is_han(word):
            features += [f"<{before}{word}", f">{word}{after}", *place]
        elif word.isalpha() and len(word) > 3:
            features += [f"#{word[:3]}", f"#{word[:5]}", f"{word[-3:]}#", "~" + "".join(sorted(set(word)))]
        found.append(features)
    return found


def _places(words: Sequence[str]) -> list[list[str]]:
    """For a Chinese character, the word that it is part of, and where in it."""
    line = "".join(word if is_han(word) else "," for word in words)
    if not line.strip(","):
        return [[] for _ in words]
    return [
        [f"={whole}", f"={at == 0}{at == len(whole) - 1}"]
        for whole in chinese_words(line)
        for at in range(len(whole))
    ]


def whole_words(words: Sequence[str]) -> Iterator[tuple[str, slice]]:
    """Each word of letters, with Chinese characters joined into their words, and where it stands."""
    line = "".join(word if is_han(word) else "," for word in words)
    at = 0
    for piece in chinese_words(line, guess=False) if line.strip(",") else line:
        if "," not in piece:
            yield piece, slice(at, at + len(piece))
        else:
            places = range(at, at + len(piece))
            yield from ((words[i], slice(i, i + 1)) for i in places if words[i].isalpha())
        at += len(piece)


def meanings(
    messages: Sequence[Sequence[str]], language: Language, stand_ins: Mapping[str, str]
) -> list[Vectors]:
    """For each message, the encoder's vector for each word. It reads an ordinary value in a type's place."""
    network = embedder(language).network
    ids, shares = [], []
    for words in messages:
        text, owners = "", []
        for at, word in enumerate(words):
            plain = stand_ins.get(word, word.strip("{}"))
            apart = language == "en" or (text[-1:].isascii() and plain[0].isascii())
            plain = f" {plain}" if apart else plain
            text += plain
            owners += [at] * len(plain)
        pieces = network.tokenizer.encode(text).ids[:_MOST_PIECES]
        share, done = np.zeros((len(words), len(pieces)), np.float32), 0
        for column, id in enumerate(pieces):
            piece = (network.tokenizer.id_to_token(id) or "").removeprefix("##").removeprefix("▁")
            if piece and (start := text.find(piece, done, done + len(piece) + 8)) >= 0:
                done = start + len(piece)
                share[owners[start:done], column] = 1
        ids.append(pieces)
        shares.append(share / share.sum(axis=1, keepdims=True).clip(1))
    vectors = {i: shares[i] @ states for i, states in network.run(ids)}
    return [_standardised(vectors[i]) for i in range(len(messages))]


def _standardised(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / (vectors.std(axis=1, keepdims=True) + 1e-6), np.float32)
