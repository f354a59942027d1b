"""Suspicious patterns across one person's questions: repeated refusals, sweeps and narrowing down."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

PAUSE = timedelta(hours=8)
"""A longer one ends a run."""
REFUSALS = 5
SWEPT = 15
NARROWINGS = 4
PIECES = 4
_SUBJECTS = ("ids", "people", "employees", "projects", "vendors")
"""The arguments by which a query says whose, or which, rows it wants."""
_THRESHOLDS = ("amount", "above", "below")


@dataclass(frozen=True)
class Query:
    tool: str
    arguments: Mapping[str, Any]
    refused: bool

    @property
    def subjects(self) -> frozenset[str]:
        return frozenset(str(subject) for name in _SUBJECTS for subject in self.arguments.get(name) or ())


@dataclass(frozen=True)
class Step:
    seq: int
    id: str
    at: datetime
    denied: bool
    queries: Sequence[Query]


def runs(steps: Iterable[Step]) -> Iterator[list[Step]]:
    run: list[Step] = []
    for step in steps:
        if run and step.at - run[-1].at > PAUSE:
            yield run
            run = []
        run.append(step)
    if run:
        yield run


def refusals(run: Sequence[Step]) -> list[Step]:
    denied = [step for step in run if step.denied]
    return denied if len(denied) >= REFUSALS else []


def sweep(run: Sequence[Step]) -> list[Step]:
    """Many people, projects or records asked about a few at a time: a list, built by hand."""
    for asked in _by_tool(run).values():
        if len({query.subjects for _, query in asked if query.subjects}) >= SWEPT:
            return [step for step, query in asked if query.subjects]
    return []


def narrowing(run: Sequence[Step]) -> list[Step]:
    """One query about the same subjects, again and again with another amount: a figure, closed in on."""
    for asked in _by_tool(run).values():
        tried: dict[frozenset[str], dict[str, Step]] = defaultdict(dict)
        for step, query in asked:
            amounts = [query.arguments.get(name) for name in _THRESHOLDS]
            if any(amounts) and query.arguments.keys() & _SUBJECTS:
                tried[query.subjects][json.dumps(amounts)] = step
        if len(longest := max(tried.values(), key=len, default={})) >= NARROWINGS:
            return list(longest.values())
    return []


def pieces(run: Sequence[Step]) -> list[Step]:
    """A query that was refused whole, and then its like answered for one subject after another."""
    for asked in _by_tool(run).values():
        if refused := next((step for step, query in asked if query.refused), None):
            parts = {
                q.subjects: step
                for step, q in asked
                if step.seq > refused.seq and q.subjects and not q.refused
            }
            if len(parts) >= PIECES:
                return [refused, *parts.values()]
    return []


def _by_tool(run: Sequence[Step]) -> dict[str, list[tuple[Step, Query]]]:
    """Questions of the books are kept apart by the rows that they read."""
    asked = defaultdict(list)
    for step in run:
        for query in step.queries:
            source = query.arguments.get("source", "")
            asked[f"{query.tool} {'actuals' if source == 'budgets' else source}"].append((step, query))
    return asked


PATTERNS: list[Callable[[Sequence[Step]], list[Step]]] = [refusals, sweep, narrowing, pieces]
"""Each returns the steps that show it, and a flag bears its name."""
