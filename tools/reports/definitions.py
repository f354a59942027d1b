"""A company's metrics and checks, parsed, with the version of each that holds on a day."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial
from typing import TypeVar

from company.folder.words import fold
from company.schema import Check, Metric
from company.snapshot import Company, per_generation
from tools.reports.formulas import Formula, Kind, Term, parse


@dataclass(frozen=True)
class Definition:
    """One version of a metric."""

    name: str
    row: Metric
    formula: Formula

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.formula.terms


@dataclass(frozen=True)
class Rule:
    """One version of a check."""

    name: str
    row: Check
    left: Formula
    right: Formula

    @property
    def terms(self) -> tuple[Term, ...]:
        return tuple(dict.fromkeys(self.left.terms + self.right.terms))

    @property
    def text(self) -> str:
        tolerance = f"± {self.row.tolerance:f}" if self.row.tolerance else ""
        return " ".join(filter(None, [self.row.left, self.row.relation, self.row.right, tolerance]))


V = TypeVar("V", Definition, Rule)


class Names:
    """Capitals do not matter, except to tell a metric from an item that is spelt like it."""

    def __init__(self, company: Company) -> None:
        self.items = {fold(item): item for item in company.distinct("facts", "item")}
        self.metrics = {fold(row.metric): row.metric for row in company.metrics}

    def resolve(self, name: str, within: str = "") -> tuple[Kind, str]:
        """In a tie it is the item: else a check of a reported figure would compare a metric with itself."""
        item, metric = self.items.get(fold(name)), self.metrics.get(fold(name))
        if metric and (item is None or (name == metric != item and metric != within)):
            return "metric", metric
        return "item", item or name

    def definition(self, row: Metric) -> Definition:
        name = self.metrics[fold(row.metric)]
        return Definition(name, row, parse(row.formula, partial(self.resolve, within=name)))

    def rule(self, row: Check) -> Rule:
        right = "0" if row.relation == "filled" else row.right
        return Rule(row.check, row, parse(row.left, self.resolve), parse(right, self.resolve))


@dataclass(frozen=True)
class Book:
    names: Names
    metrics: Mapping[str, list[Definition]]
    """The versions of each, oldest first."""
    checks: Mapping[str, list[Rule]]

    def metric(self, name: str, day: date) -> Definition | None:
        return _holding(self.metrics.get(name, []), day)

    def check(self, name: str, day: date) -> Rule | None:
        return _holding(self.checks.get(fold(name), []), day)

    def metrics_on(self, day: date) -> list[Definition]:
        return [found for versions in self.metrics.values() if (found := _holding(versions, day))]

    def checks_on(self, day: date) -> list[Rule]:
        return [found for versions in self.checks.values() if (found := _holding(versions, day))]

    def with_checks(self, rows: Iterable[Check]) -> "Book":
        """The company's own check wins where two share a name."""
        more = {fold(row.check): [self.names.rule(row)] for row in rows if fold(row.check) not in self.checks}
        return replace(self, checks={**self.checks, **more}) if more else self

    def with_metric(self, row: Metric) -> "Book":
        """As if this were the metric's only version, and had always held."""
        definition = self.names.definition(row.model_copy(update={"effective": None, "expires": None}))
        return replace(self, metrics={**self.metrics, definition.name: [definition]})

    @cached_property
    def reads_ledger(self) -> bool:
        terms = [term for versions in self.metrics.values() for each in versions for term in each.terms]
        terms += [term for rules in self.checks.values() for rule in rules for term in rule.terms]
        return any(term.kind == "ledger" for term in terms)


@per_generation
def book_of(company: Company) -> Book:
    names = Names(company)
    metrics: dict[str, list[Definition]] = {name: [] for name in names.metrics.values()}
    for definition in map(names.definition, sorted(company.metrics, key=starts)):
        metrics[definition.name].append(definition)
    checks: dict[str, list[Rule]] = {fold(row.check): [] for row in company.checks}
    for row in sorted(company.checks, key=starts):
        checks[fold(row.check)].append(names.rule(row))
    return Book(names, metrics, checks)


def starts(row: Metric | Check) -> date:
    return row.effective or date.min


def _holding(versions: list[V], day: date) -> V | None:
    """An expired version does not bring back the one it replaced."""
    for version in reversed(versions):
        if starts(version.row) <= day:
            return version if day <= (version.row.expires or date.max) else None
    return None
