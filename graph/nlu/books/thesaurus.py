"""Words reduced to what they mean, so that "hotels" and "Lodging Expense" can be compared."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from core.data_files import read_yaml
from core.text.tokens import Phrase, phrase

Sense = frozenset[frozenset[str]]
"""For each part of a phrase, the entries of the thesaurus that it may mean, or else the word itself."""
_LONGEST = 8


@cache
def _data() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name("thesaurus.yaml"))


@cache
def listed(name: str) -> frozenset[Phrase]:
    return frozenset(map(phrase, _data()[name].split("|")))


@cache
def _entries() -> Mapping[Phrase, frozenset[str]]:
    found: dict[Phrase, frozenset[str]] = {}
    for entry, phrases in _data()["same"].items():
        for words in filter(None, (core(phrase(each)) for each in phrases.split("|"))):
            found[words] = found.get(words, frozenset()) | {f"={entry}"}
    return found


def _cut(words: Phrase, known: Collection[Phrase]) -> Iterator[Phrase]:
    """Into the longest known phrases, and single words between them."""
    at = 0
    while at < len(words):
        size = next((n for n in range(_LONGEST, 1, -1) if words[at : at + n] in known), 1)
        yield words[at : at + size]
        at += size


@lru_cache(maxsize=1 << 14)
def core(words: Phrase, *also: str) -> Phrase:
    """Without filler, nor the words of the other lists named."""
    dropped = _dropped(also)
    return tuple(word for part in _cut(words, dropped) if part not in dropped for word in part)


@cache
def _dropped(also: tuple[str, ...]) -> frozenset[Phrase]:
    return listed("filler").union(*map(listed, also))


@lru_cache(maxsize=1 << 14)
def sense(words: Phrase) -> Sense:
    return frozenset(_entries().get(part) or frozenset(part) for part in _cut(core(words), _entries()))


def is_known(words: Phrase) -> bool:
    """Whether the whole of it is one entry."""
    return core(words) in _entries()


def is_spending(words: Phrase) -> bool:
    """Whether any of it is an entry."""
    return any(word.startswith("=") for part in sense(words) for word in part)


def holds(whole: Sense, part: Sense) -> bool:
    return bool(part) and all(any(each & other for other in whole) for each in part)


def is_same(one: Sense, other: Sense) -> bool:
    return holds(one, other) and holds(other, one)


def parts_of(words: Phrase) -> list[Sense]:
    """What a broad word is made of, as travel is of fares and lodging."""
    entries = sorted(_entries().get(core(words), ()))
    parts = (part for entry in entries for part in _data()["made_of"].get(entry[1:], ()))
    return [frozenset([frozenset([f"={part}"])]) for part in parts]
