"""Metrics and checks tried on past periods before they count. Nothing is changed."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal

from pydantic import ValidationError

from admin.rates_draft.definitions import Vocabulary
from admin.rates_draft.draft import Proposed
from company.folder.words import fold
from company.schema import Check, Metric
from company.snapshot import Company
from core.errors import UserError
from core.money import round_half_up
from tools.gate import Context
from tools.reports.checks import Outcome, cross_check
from tools.reports.definitions import Book, Names, book_of
from tools.reports.facts import Facts, entities_of, require_reader
from tools.reports.figures import Calculator, Key
from tools.reports.validation import cycles, faults_of

PERIODS, MOST_ENTITIES = 8, 20


@dataclass(frozen=True)
class Value:
    entity: str
    period: date
    new: Decimal | None
    old: Decimal | None
    """By the definition in use, or as reported under the same name."""


@dataclass
class Tried:
    row: Metric | Check
    fault: UserError | None = None
    values: list[Value] = field(default_factory=list)
    outcomes: list[tuple[str, date, Outcome]] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.row.metric if isinstance(self.row, Metric) else self.row.check

    @staticmethod
    def shown(value: Decimal | None) -> Decimal | None:
        return None if value is None else round_half_up(value, 4).normalize() + 0

    @property
    def failures(self) -> list[tuple[str, date, Outcome]]:
        return [each for each in self.outcomes if each[2].state == "failed"]

    @property
    def counts(self) -> tuple[str, dict[str, int]]:
        """Its result in a sentence: a catalogue key and the values."""
        if isinstance(self.row, Check):
            return "draft.tried_check", {"periods": len(self.outcomes), "failed": len(self.failures)}
        worked = [value for value in self.values if value.new is not None]
        differ = sum(value.old not in (None, value.new) for value in worked)
        return "draft.tried_metric", {"periods": len(self.values), "worked": len(worked), "differ": differ}


def vocabulary_of(company: Company) -> Vocabulary | None:
    """None where there are no figures to define anything over."""
    names = {item: item for item in company.distinct("facts", "item")}
    if not names:
        return None
    names = {alias: row.metric for row in company.metrics for alias in (*row.aliases, row.metric)} | names
    names = {term.term: names[term.means] for term in company.glossary if term.means in names} | names
    names = {term.means: names[term.term] for term in company.glossary if term.term in names} | names
    return Vocabulary(names, {row.metric for row in company.metrics if row.unit == "%"})


def as_definition(row: Proposed) -> Metric | Check | None:
    """None if a cell is not of its type, which confirming it will explain."""
    model = Metric if "metric" in row.cells else Check
    given = {name: text for name, text in row.cells.items() if text and name in model.model_fields}
    try:
        return model.model_validate({**given, **({"aliases": ()} if model is Metric else {})})
    except ValidationError:
        return None


def tried(context: Context, rows: Sequence[Metric | Check], figures: Company | None = None) -> list[Tried]:
    """As if each had always held. `figures` is the company whose facts are used, if not the live one."""
    require_reader(context)
    live, company = book_of(context.company), figures or context.company
    names = Names(company)
    names.metrics = {fold(row.metric): row.metric for row in rows if isinstance(row, Metric)} | names.metrics
    results = [Tried(row, _fault(context, row, names, company)) for row in rows]
    sound = [result for result in results if not result.fault]
    book = replace(book_of(company), names=names)
    for row in (result.row for result in sound if isinstance(result.row, Metric)):
        book = book.with_metric(row)
    for problem in cycles(book):
        return [Tried(row, UserError(problem.key, audience=None, **problem.values)) for row in rows]
    for entity in entities_of(company)[:MOST_ENTITIES]:
        facts = Facts(replace(context, company=company), entity)
        before, after = Calculator(live, facts), Calculator(book, facts)
        for period in facts.periods[-PERIODS:]:
            for result in sound:
                if isinstance(result.row, Check):
                    result.outcomes.append(
                        (entity, period, cross_check(after, names.rule(result.row), period))
                    )
                else:
                    result.values.append(_value(before, after, book, result.row, period))
    return results


def _fault(context: Context, row: Metric | Check, names: Names, company: Company) -> UserError | None:
    for fault in faults_of(row, names, company):
        return fault
    terms = (names.definition(row) if isinstance(row, Metric) else names.rule(row)).terms
    hidden = any(term.kind == "ledger" for term in terms) and not context.principal.has("budgets", "all")
    return UserError("gate.no_access") if hidden else None


def _value(before: Calculator, after: Calculator, book: Book, row: Metric, period: date) -> Value:
    name = book.names.metrics[fold(row.metric)]
    item = book.names.items.get(fold(name))
    key = (
        Key("item", item, period) if item and name not in before.book.metrics else Key("metric", name, period)
    )
    old = before.value(key) if item or name in before.book.metrics else None
    new = after.value(Key("metric", name, period))
    return Value(after.facts.entity, period, Tried.shown(new), Tried.shown(old))
