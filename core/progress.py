"""Long jobs report their progress through a function that the door hands them."""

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

    bar: Iterable[T] = tqdm(steps, name, total, leave=False, delay=2, mininterval=1, unit="")
    return bar
