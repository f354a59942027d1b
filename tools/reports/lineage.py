"""Down from a figure to its sources, and up from an item or a definition to all that rests on it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from pydantic import BaseModel

from tools.reports.definitions import Book
from tools.reports.figures import Figure, Key
from tools.reports.formulas import Kind

Figures = Mapping[Key, Figure]


class Link(NamedTuple):
    depth: int
    figure: Figure


class Impact(BaseModel, frozen=True):
    metrics: list[str]
    checks: list[str]


def chain(
    roots: Iterable[Key], figures: Figures, below: Callable[[Figure], tuple[Key, ...]] = lambda f: f.inputs
) -> Iterator[Link]:
    """As an outline, in which a figure that is used twice stands once."""
    stack, seen = [(0, key) for key in reversed(list(roots))], set()
    while stack:
        depth, key = stack.pop()
        if key not in seen:
            seen.add(key)
            yield Link(depth, figures[key])
            stack += [(depth + 1, each) for each in reversed(below(figures[key]))]


def under(roots: Iterable[Key], figures: Figures) -> list[Figure]:
    return [figure for _, figure in chain(roots, figures)]


def faults_under(roots: Iterable[Key], figures: Figures) -> list[Figure]:
    """The first causes of figures that could not be worked out."""
    links = chain(roots, figures, lambda figure: figure.blocked_by)
    return [figure for _, figure in links if figure.fault not in ("", "blocked")]


def impact(book: Book, kind: Kind, name: str) -> Impact:
    """Through any version, since each holds for some period."""
    users = defaultdict(list)
    for metric, versions in book.metrics.items():
        for term in {term for version in versions for term in version.terms}:
            users[term.kind, term.name].append(metric)
    reached = [(kind, name)]
    for each in reached:
        reached += [("metric", metric) for metric in users.pop(each, ())]
    touched = set(reached)
    rules = (rule for versions in book.checks.values() for rule in versions)
    checks = [rule.name for rule in rules if any(term[:2] in touched for term in rule.terms)]
    metrics = dict.fromkeys(metric for _, metric in reached[1:])
    return Impact(metrics=list(metrics), checks=list(dict.fromkeys(checks)))
