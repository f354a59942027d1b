"""Finds listed phrases among tokens."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from core.text.tokens import Phrase

M = TypeVar("M")


class Phrases(Generic[M]):
    """Phrases, each with the meanings that it was listed for."""

    def __init__(self, entries: Iterable[tuple[Phrase, M]] = ()) -> None:
        self.meanings: dict[Phrase, list[M]] = {}
        self._openings: set[Phrase] = set()
        for words, meaning in entries:
            if meaning not in self.meanings.get(words, ()):
                self.add(words, meaning)

    def add(self, words: Phrase, *meanings: M) -> None:
        if words and meanings:
            self.meanings.setdefault(words, []).extend(meanings)
            while words and words not in self._openings:
                self._openings.add(words)
                words = words[:-1]

    def opening(self, stems: Iterable[str]) -> list[tuple[int, list[M]]]:
        """The length and meanings of each phrase that the stems begin with, shortest first."""
        found = []
        words: Phrase = ()
        for stem in stems:
            words += (stem,)
            if words not in self._openings:
                break
            if meanings := self.meanings.get(words):
                found.append((len(words), meanings))
        return found

    def at(self, stems: Sequence[str], start: int) -> list[tuple[int, list[M]]]:
        """Where each phrase that begins at `start` ends, and its meanings. Longest first."""
        if (stems[start],) not in self._openings:
            return []
        found = self.opening(stems[at] for at in range(start, len(stems)))
        return [(start + length, meanings) for length, meanings in reversed(found)]

    def within(self, stems: Sequence[str]) -> list[M]:
        return [m for start in range(len(stems)) for _, meanings in self.at(stems, start) for m in meanings]
