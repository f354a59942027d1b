"""What every recognizer shares: the spans it returns and the words it knows."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from core.data_files import read_yaml

_WORDS: dict[str, str] = read_yaml(Path(__file__).with_name("words.yaml"))


class Span(NamedTuple):
    start: int
    end: int
    kind: str


def words(name: str) -> frozenset[str]:
    return frozenset(_WORDS[name].split())


def characters(name: str) -> str:
    return "".join(_WORDS[name].split())


def one_of(name: str) -> str:
    """A pattern for any word of the list. Only Latin words need to stand alone."""
    ordered = sorted(words(name), key=lambda word: (-len(word), word))
    return "(?:" + "|".join(rf"(?<![a-z]){w}(?![a-z])" if w.isascii() else w for w in ordered) + ")"


def united(spans: Iterable[Span]) -> list[Span]:
    """Overlapping spans become one, of the longest one's kind, so that no part of either shows."""
    result: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end, span.kind)):
        if result and span.start < result[-1].end:
            last = result.pop()
            longer = max(last, span, key=lambda each: each.end - each.start)
            span = Span(last.start, max(last.end, span.end), longer.kind)
        result.append(span)
    return result
