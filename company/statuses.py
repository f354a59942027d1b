"""What a company's own word for the status of a claim or an invoice means."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, get_args

from core.data_files import read_yaml

State = Literal["waiting", "approved", "paid", "returned", "rejected", "withdrawn"]
STATES: tuple[State, ...] = get_args(State)
CLOSED: tuple[State, ...] = ("paid", "rejected", "withdrawn")
"""Nothing is owed on these."""


def state_of(status: str, stated: Mapping[str, State]) -> State | None:
    """`stated` is `statuses` of `company.yaml`, which goes before the usual words."""
    return next((state for word, state in stated.items() if _plain(word) == _plain(status)), _usual(status))


@lru_cache(maxsize=4096)
def _usual(status: str) -> State | None:
    text = _plain(status)
    found = {word: state for word, state in _words().items() if word in text}
    whole = [word for word in found if not any(word != other and word in other for other in found)]
    # A status often names its step and then what came of it: "Approval denied", "Approved, paid".
    return max((found[word] for word in whole), key=STATES.index, default=None)


@cache
def _words() -> dict[str, State]:
    listed = read_yaml(Path(__file__).with_name("statuses.yaml"))
    return {_plain(word): state for state in STATES for word in listed[state]}


def _plain(text: str) -> str:
    """With a space on both sides of each word and each Chinese character, so that only whole ones match."""
    return " {} ".format(" ".join(re.findall(r"[a-z0-9]+|[^\W_]", text.casefold())))
