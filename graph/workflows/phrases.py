"""The few closed phrases of requests and verdicts."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from core.data_files import read_yaml
from core.text.tokens import Phrase, phrase, tokenize
from tools.actions.runs import ID_PATTERN

RUN_ID = re.compile(ID_PATTERN, re.IGNORECASE)
LONGEST_VERDICT = 60


@cache
def _lists() -> dict[str, Any]:
    lists = read_yaml(Path(__file__).with_name("words.yaml"))
    return {**lists.pop("verdicts"), **lists}


@cache
def phrases(name: str) -> frozenset[Phrase]:
    return frozenset(map(phrase, _lists()[name].split("|")))


@cache
def stems(name: str) -> frozenset[str]:
    return frozenset(stem for words in phrases(name) for stem in words)


def verdict_in(text: str) -> str:
    """`approved`, `rejected` or `cancelled`. Empty for a question, or a message that says anything more."""
    if len(text) > LONGEST_VERDICT or "?" in text:
        return ""
    said = tuple(stem for stem in phrase(RUN_ID.sub(" ", text)) if stem not in stems("filler"))
    readings = [said, said[1:]] if said[:1] == ("yes",) else [said]
    return next((v for v in ("approved", "rejected", "cancelled") if phrases(v).intersection(readings)), "")


def opens_with(text: str, name: str) -> bool:
    words = phrase(text)
    return any(words[: len(opening)] == opening for opening in phrases(name))


def start_after(text: str, name: str) -> int | None:
    """Where the text goes on after the first of these phrases."""
    tokens = tokenize(text)
    for at in range(len(tokens)):
        for words in phrases(name):
            if tuple(token.stem for token in tokens[at : at + len(words)]) == words:
                return tokens[at + len(words) - 1].end
    return None
