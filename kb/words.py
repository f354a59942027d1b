"""Text as search terms: English stems, Chinese characters and pairs, and the thesaurus's concepts."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml
from Stemmer import Stemmer

from core.messages import Language

DATA = Path(__file__).with_name("data")
HAN = re.compile(r"[\u3400-\u9fff]")
BREAK = "|"
"""Stands for punctuation among tokens, so that no phrase is read across it."""

_TOKEN = re.compile(
    r"[\u3400-\u9fff]|\d+(?:[.,]\d+)*|[^\W\d_\u3400-\u9fff]+(?:['’&][a-z]+)?|[,.;:!?|。、()\n]"
)


@cache
def data(name: str) -> Any:
    return yaml.load((DATA / f"{name}.yaml").read_text("utf-8"), yaml.CSafeLoader)


@cache
def edition() -> str:
    """Changes with the word lists, and with it the terms that are stored for each document."""
    lists = b"".join((DATA / f"{name}.yaml").read_bytes() for name in ("thesaurus", "wording"))
    return hashlib.sha256(lists).hexdigest()[:12]


def language_of(text: str) -> Language:
    """Chinese borrows English words freely, and English seldom borrows Chinese ones."""
    return "zh" if 2 * len(HAN.findall(text)) > len(re.findall("[A-Za-z]+", text)) else "en"


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def spellings(text: str) -> list[str]:
    """Words, numbers and Chinese characters as written, in lower case."""
    return _TOKEN.findall(fold(text))


@lru_cache(maxsize=100_000)
def stem(spelling: str) -> str:
    if not spelling[0].isalnum():
        return BREAK
    if spelling[0].isdigit():
        return spelling.replace(",", "")
    # A stemmer may not be shared by threads, and is cheap to make.
    return str(Stemmer("english", 0).stemWord(spelling.replace("’", "'"))).replace("'", "")


def tokens(text: str) -> list[str]:
    return [stem(spelling) for spelling in spellings(text)]


class Phrases:
    """Finds listed phrases among tokens, each with the meanings it was listed for."""

    def __init__(self, entries: Iterable[tuple[str, str]]) -> None:
        self._meanings: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self._longest: dict[str, int] = {}
        for phrase, meaning in entries:
            if (key := tuple(tokens(phrase))) and meaning not in self._meanings[key]:
                self._meanings[key].append(meaning)
                self._longest[key[0]] = max(len(key), self._longest.get(key[0], 0))

    def at(self, stems: Sequence[str], start: int) -> Iterator[tuple[int, list[str]]]:
        """Where each phrase that begins at `start` ends, and its meanings. Longest first."""
        for end in range(min(start + self._longest.get(stems[start], 0), len(stems)), start, -1):
            if meanings := self._meanings.get(tuple(stems[start:end])):
                yield end, meanings

    def within(self, stems: Sequence[str]) -> list[str]:
        return [m for start in range(len(stems)) for _, meanings in self.at(stems, start) for m in meanings]


@cache
def concepts() -> dict[str, list[str]]:
    """Each concept's wordings, by its term: `#lodging` for a subject, `~reimburse` for anything else."""
    groups = data("thesaurus")
    lines = [("#", line) for line in groups["subjects"]] + [("~", line) for line in groups["notions"]]
    return {mark + line.split(", ")[0]: line.split(", ") for mark, line in lines}


@cache
def thesaurus() -> Phrases:
    return Phrases((wording, term) for term, wordings in concepts().items() for wording in wordings)


@cache
def listed(name: str) -> frozenset[str]:
    """The stems of one of the lists in `wording.yaml`."""
    return frozenset(tokens(data("wording")[name])) | {BREAK}


def plain_terms(stems: Sequence[str]) -> list[str]:
    """The terms that the words themselves give, with no help from the thesaurus."""
    empty, places = listed("empty"), listed("places_on_a_form") - {BREAK}
    found = [token for token in stems if token not in empty]
    for first, second in pairwise(stems):
        if HAN.match(first) and HAN.match(second) and not (first in empty and second in empty):
            found.append(first + second)
        elif first in places and second != BREAK and (len(second) == 1 or second.isdigit()):
            found.append(f"@{second}")
        elif second in places and HAN.match(second) and first.isdigit():
            found.append(f"@{first}")
    return found


def terms(text: str) -> list[str]:
    stems = tokens(text)
    return plain_terms(stems) + thesaurus().within(stems)
