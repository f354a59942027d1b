"""One entity's reported facts and its part of the ledger, for someone who may see all of them."""

from bisect import bisect_left
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from dateutil.relativedelta import relativedelta
from sqlalchemy import select

from company.columns.rows import Rows
from company.columns.storage import columns_of
from company.folder.words import fold
from company.snapshot import Company
from company.tables import actuals, facts
from core.audience import Audience, only
from core.fiscal import FiscalCalendar
from core.integers import extremes
from core.money import Money
from permissions.scopes import grant_of, in_scope, may_read, rows_within
from tools.gate import Context, Refused
from tools.reports.definitions import book_of
from tools.reports.formulas import ledger_parts

LEDGER_ROWS_KEPT = 200
HISTORY = 12
A_WEEK = timedelta(days=7)


class Reported(NamedTuple):
    value: Decimal | None
    row: int


@dataclass(frozen=True)
class Posting:
    row: int
    id: str
    project: str
    date: date
    amount: Decimal


@dataclass(frozen=True)
class Postings:
    """The ledger rows behind a total. `largest` is all of them unless `count` says otherwise."""

    first: date
    count: int
    total: Decimal
    largest: tuple[Posting, ...]


def audience_of(company: Company) -> Audience:
    """Definitions that add up the ledger would show it to someone who may see only reports."""
    return only("all", "reports", *(["budgets"] if book_of(company).reads_ledger else []))


def require_reader(context: Context) -> Audience:
    audience = audience_of(context.company)
    if not may_read(context.principal, audience):
        raise Refused("gate.no_access")
    return audience


def entities_of(company: Company) -> tuple[str, ...]:
    return company.distinct("facts", "entity")


def find_entity(company: Company, name: str) -> str | None:
    return next((entity for entity in entities_of(company) if fold(entity) == fold(name)), None)


def project_of(company: Company, entity: str) -> str | None:
    for project in company.projects.values():
        if fold(entity) in map(fold, (project.id, project.name, *project.aliases)):
            return project.id
    return None


class Facts:
    """Each period is read once, when it is first needed."""

    def __init__(self, context: Context, entity: str) -> None:
        require_reader(context)
        self._context, self._company = context, context.company
        self.entity = find_entity(context.company, entity) or entity
        self._ours = in_scope(context.company, context.principal, facts) & (facts.c.entity == self.entity)
        self._read: dict[date, dict[str, Reported]] = {}
        self._totals: dict[tuple[date, date], dict[str, int]] = {}
        self._earlier: dict[tuple[str, date], date] = {}

    def file(self, table: str) -> str:
        return self._company.batches[table].source_file if table in self._company.batches else ""

    @cached_property
    def periods(self) -> list[date]:
        with self._context.store.db.read() as connection:
            return sorted(connection.scalars(select(facts.c.period).where(self._ours).distinct()))

    def of(self, period: date) -> dict[str, Reported]:
        if period not in self._read:
            query = select(*facts.c["item", "value", "source_row"]).where(
                self._ours, facts.c.period == period
            )
            with self._context.store.db.read() as connection:
                found = connection.execute(query)
                self._read[period] = {item: Reported(value, row) for item, value, row in found}
        return self._read[period]

    def history(self, period: date) -> list[date]:
        return self.periods[: bisect_left(self.periods, period)][-HISTORY:]

    def earlier(self, shift: str, period: date) -> date:
        """The end of the previous period, or of that a year before. There may be no facts for it."""
        if not shift:
            return period
        if (shift, period) not in self._earlier:
            find = self._previous if shift == "previous" else self._year_before
            self._earlier[shift, period] = find(period)
        return self._earlier[shift, period]

    def _previous(self, period: date) -> date:
        """If a quarter was skipped, the one before it does not stand in."""
        before = self.history(period)
        if not before:
            return period - timedelta(days=1)
        usual = median_low(later - sooner for sooner, later in pairwise([*before[-4:], period]))
        return before[-1] if period - before[-1] <= max(usual * 1.5, A_WEEK) else period - usual

    def _year_before(self, period: date) -> date:
        """Within a week, for leap years and for years of 52 weeks."""
        day = period - relativedelta(years=1)
        nearest = min(self.periods, key=lambda other: abs(other - day), default=day)
        return nearest if abs(nearest - day) <= A_WEEK else day

    def ledger_total(self, name: str, period: date) -> Decimal | None:
        """None where nothing says which part of the ledger is this entity's."""
        company = self._company
        whole = fold(self.entity) == fold(company.profile.name) or len(entities_of(company)) == 1
        if not (whole or self._project):
            return None
        span, category = ledger_parts(name)
        totals = self._by_category(self._start_of(span, period), period)
        named = self._spelt(category) if category else totals
        return self._amount(sum(totals.get(each, 0) for each in named))

    def postings(self, name: str, period: date) -> Postings | None:
        """This reads the ledger's own rows, so it is for the figures whose origins are shown."""
        if (total := self.ledger_total(name, period)) is None:
            return None
        span, category = ledger_parts(name)
        first = self._start_of(span, period)
        rows = self._ledger(first, period)
        if category:
            rows = rows.where(rows.has("category", self._spelt(category)))
        kept = rows.take(extremes(abs(rows.amounts), LEDGER_ROWS_KEPT, largest=True))
        cells = zip(*map(kept.values, ("source_row", "id", "project", "date", "amount_minor")), strict=True)
        largest = (
            Posting(row, id, project, day, self._amount(minor)) for row, id, project, day, minor in cells
        )
        return Postings(first, len(rows), total, tuple(largest))

    @cached_property
    def _project(self) -> str | None:
        return project_of(self._company, self.entity)

    def _spelt(self, category: str) -> list[str]:
        return [each for each in self._company.categories if fold(each) == fold(category)]

    def _ledger(self, first: date, last: date) -> Rows:
        store, company = self._context.store, self._company
        columns = columns_of(store, company, actuals)
        rows = Rows.every(columns).during(columns.coded("date"), first, last)
        rows = rows_within(store, company, grant_of(self._context.principal, actuals), rows)
        return rows.where(rows.has("project", company.descendants(self._project))) if self._project else rows

    def _by_category(self, first: date, last: date) -> dict[str, int]:
        if (first, last) not in self._totals:
            self._totals[first, last] = self._ledger(first, last).sums_by("category")
        return self._totals[first, last]

    def _start_of(self, span: str, day: date) -> date:
        fiscal = FiscalCalendar(self._company.profile.fiscal_year_starts)
        year, quarter = fiscal.quarter_of(day)
        return (
            day.replace(day=1)
            if span == "month"
            else fiscal.quarter(year, quarter if span == "quarter" else 1)[0]
        )

    def _amount(self, minor: int) -> Decimal:
        return Money.from_minor(minor, self._company.profile.currency).value
