"""Long jobs report their progress through a function that the channel hands them."""

import sys
import time
from collections.abc import Iterable
from operator import length_hint
from typing import Protocol, TypeVar

T = TypeVar("T")


class Progress(Protocol):
    def __call__(self, steps: Iterable[T], name: str, total: int | None = None) -> Iterable[T]: ...


def no_progress(steps: Iterable[T], name: str, total: int | None = None) -> Iterable[T]:
    return steps


def on_terminal(steps: Iterable[T], name: str, total: int | None = None) -> Iterable[T]:
    """A bar on standard error, for a job that has taken more than a moment. A log file gets lines instead."""
    total, rest = total or length_hint(steps) or None, iter(steps)
    is_terminal, shown = sys.stderr.isatty(), time.monotonic()
    for done, step in enumerate(rest, start=1):
        yield step
        if time.monotonic() - shown < (1 if is_terminal else 10):
            continue
        if is_terminal:
            yield from _with_bar(rest, name, done, total)
        else:
            print(f"{name}: {done}/{total or '?'}", file=sys.stderr)
            shown = time.monotonic()


def _with_bar(steps: Iterable[T], name: str, done: int, total: int | None) -> Iterable[T]:
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    title = progress.TextColumn("{task.description}", markup=False)
    screen = Console(stderr=True)
    with progress.Progress(title, *columns, console=screen, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(name, total=total, completed=done)
        for step in steps:
            yield step
            bar.advance(task)
