"""Text as search terms: English stems, Chinese characters and pairs, and the thesaurus's concepts."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from core.data_files import read_yaml
from core.text.characters import HAN, HAN_RANGE, fold
from core.text.phrases import Phrases
from core.text.tokens import WORD, search_stem

DATA = Path(__file__).with_name("data")
BREAK = "|"
"""Stands for punctuation among tokens, so that no phrase is read across it."""

_TOKEN = re.compile(rf"[{HAN_RANGE}]|\d+(?:[.,]\d+)*|{WORD}(?:['’&][a-z]+)?|[,.;:!?|。、()\n]")


@cache
def data(name: str) -> Any:
    return read_yaml(DATA / f"{name}.yaml")


@cache
def edition() -> str:
    """Changes with the word lists, and with it the terms that are stored for each document."""
    lists = b"".join((DATA / f"{name}.yaml").read_bytes() for name in ("thesaurus", "wording"))
    return hashlib.sha256(lists).hexdigest()[:12]


def spellings(text: str) -> list[str]:
    """Words, numbers and Chinese characters as written, in lower case."""
    return _TOKEN.findall(fold(text))


@lru_cache(maxsize=100_000)
def stem(spelling: str) -> str:
    if not spelling[0].isalnum():
        return BREAK
    if spelling[0].isdigit():
        return spelling.replace(",", "")
    return search_stem(spelling.replace("’", "'")).replace("'", "")


def tokens(text: str) -> list[str]:
    return [stem(spelling) for spelling in spellings(text)]


def phrases(entries: Iterable[tuple[str, str]]) -> Phrases[str]:
    """From pairs of a wording and its meaning."""
    return Phrases((tuple(tokens(wording)), meaning) for wording, meaning in entries)


@cache
def concepts() -> dict[str, list[str]]:
    """Each concept's wordings, by its term: `#lodging` for a subject, `~reimburse` for anything else."""
    groups = data("thesaurus")
    lines = [("#", line) for line in groups["subjects"]] + [("~", line) for line in groups["notions"]]
    return {mark + line.split(", ")[0]: line.split(", ") for mark, line in lines}


@cache
def thesaurus() -> Phrases[str]:
    return phrases((wording, term) for term, wordings in concepts().items() for wording in wordings)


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
