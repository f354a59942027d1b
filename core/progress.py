"""Long jobs report their progress through a function that the channel hands them."""

import sys
from collections.abc import Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Progress(Protocol):
    def __call__(self, steps: Iterable[T], name: str, total: int | None = None) -> Iterable[T]: ...


def unseen(steps: Iterable[T], name: str, total: int | None = None) -> Iterable[T]:
    return steps


def on_terminal(steps: Iterable[T], name: str, total: int | None = None) -> Iterable[T]:
    """A bar on standard error, for a job that has taken more than a moment."""
    from tqdm import tqdm

    pause = 1 if sys.stderr.isatty() else 10  # a log file keeps every redrawing
    bar: Iterable[T] = tqdm(steps, name, total, leave=False, delay=pause, mininterval=pause, unit="")
    return bar
