"""Proper names, found by any telling part of them: projects, vendors and people."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache

from rapidfuzz.distance import OSA

from company.gazetteer import country_of
from core.text.characters import HAN
from core.text.phrases import Phrases
from core.text.tokens import Phrase, phrase
from graph.nlu.books.accounts import is_within
from graph.nlu.books.thesaurus import core, holds, sense
from graph.nlu.familiar import is_everyday
from graph.nlu.vocabulary import Meaning

Entries = tuple[tuple[str, str], ...]
"""A key and one of its names."""


class Directory:
    def __init__(self, entries: Entries, trimming: str) -> None:
        """`trimming` is the thesaurus's list of words that may follow such a name."""
        self._trimming = trimming
        self.entries = [(key, words) for key, name in entries if (words := self._trimmed(phrase(name)))]
        self._bare: Callable[[Phrase], Phrase] = _without_town if trimming == "company" else lambda name: name
        self._with: dict[str, set[int]] = defaultdict(set)
        for at, (_, words) in enumerate(self.entries):
            for word in words:
                self._with[word].add(at)

    def _trimmed(self, words: Phrase) -> Phrase:
        return core(words, self._trimming) or words

    @cached_property
    def hints(self) -> Phrases[Meaning]:
        """Each name, and each opening of it that is no everyday word."""
        found = Phrases[Meaning]()
        for name in {each for _, words in self.entries for each in (words, self._bare(words))}:
            shortest = 2 if HAN.match(name[0]) else 1
            for size in range(shortest, len(name) + 1):
                if size > shortest or not is_everyday("".join(name[:size])):
                    found.add(name[:size], Meaning("hint", ""))
        return found

    def whole(self, words: Phrase) -> list[str]:
        said = self._trimmed(words)
        return _keys(entry for entry in self._holding(said) if entry[1] == said)

    def opening(self, words: Phrase) -> list[str]:
        """Those whose name begins as the words do, and holds the rest of them."""
        said = self._trimmed(words)
        return _keys(
            (key, name)
            for key, name in self._holding(said[:1])
            if any(_shortens(said, each) for each in (name, self._bare(name)))
        )

    def part(self, words: Phrase) -> list[str]:
        said = self._trimmed(words)
        return _keys((key, name) for key, name in self._holding(said) if is_within(said, self._bare(name)))

    def with_initials(self, letters: str) -> list[str]:
        return _keys(
            (key, name)
            for key, name in self.entries
            if len(name) > 1 and letters == "".join(word[0] for word in name)
        )

    def alike(self, words: Phrase) -> list[str]:
        """By words of the same meaning, or by initials."""
        said = self._trimmed(words)
        same = _keys((key, name) for key, name in self.entries if holds(sense(name), sense(said)))
        return same or self.with_initials(" ".join(said))

    def respelt(self, words: Phrase) -> Phrase:
        """With each long word that no name has read as the only one that is a single slip away."""

        def mended(word: str) -> str:
            if len(word) < 5 or word in self._with or not word.isalpha():
                return word
            near = [w for w in self._with if w[0] == word[0] and OSA.distance(word, w, score_cutoff=1) == 1]
            return near[0] if len(near) == 1 else word

        return tuple(map(mended, words))

    def _holding(self, words: Phrase) -> list[tuple[str, Phrase]]:
        rows = set.intersection(*(self._with.get(word, set()) for word in words)) if words else ()
        return [self.entries[at] for at in sorted(rows)]


@lru_cache(maxsize=32)
def directory_of(entries: Entries, trimming: str) -> Directory:
    return Directory(entries, trimming)


def _keys(entries: Iterator[tuple[str, Phrase]]) -> list[str]:
    return list(dict.fromkeys(key for key, _ in entries))


def _shortens(said: Phrase, name: Phrase) -> bool:
    """Chinese leaves characters out; English leaves words out, or their ends."""
    if said[0] != name[0] or len("".join(said)) < 2:
        return False
    rest = iter(name)
    if HAN.match(said[0]):
        return all(char in rest for char in said) and (len(said) > 2 or said == name[:2])
    return all(
        any(each == word or (len(word) > 1 and each.startswith(word)) for each in rest) for word in said
    )


@lru_cache(maxsize=4096)
def _without_town(name: Phrase) -> Phrase:
    """A Chinese firm's name opens with its town or province, which does not name it."""
    if len(name) > 5 and HAN.match(name[0]):
        for size in (3, 2):
            if country_of("".join(name[:size])):
                return name[size:]
    return name
