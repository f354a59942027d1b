"""A budget's amounts, with its periods across or down."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from company.exports.chart import Account, account_of, is_class
from company.exports.lines import Line, Reading
from company.exports.names import Names
from company.exports.outline import Outline
from company.exports.periods import Period, fiscal_year_in, read_period
from company.exports.postings import Postings
from company.exports.vocabulary import says
from company.folder.cells import BadCell
from company.folder.totals import ZERO, Lookalikes, total_of
from core.fiscal import FiscalCalendar
from core.money import minor_digits, round_half_up

_FINEST_FIRST = (("month", "nth month"), ("quarter",), ("year",))


class Budgeted(NamedTuple):
    row: int
    amounts: dict[str, Decimal]
    """By period."""


@dataclass
class BudgetPage:
    reading: Reading
    names: Names
    lines: dict[tuple[str, Account], Budgeted] = field(default_factory=dict)
    """By project and account."""
    _versions: dict[tuple[str, Account, str], str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.postings = Postings(self.reading, self.names, self._heads_a_project)
        self.calendar = FiscalCalendar(self.reading.profile.fiscal_year_starts)

    def read(self) -> None:
        reading, before = self.reading, None
        figures = list(self._across) or reading.at("amount")
        labels = reading.at("account") or reading.at("account_code") or reading.at("account_group")[::-1]
        carried = [] if self._fills_every_row("project") else reading.at("project", "project_code")
        groups = [] if self._fills_every_row("account_group") else reading.at("account_group")
        for line in Outline(reading, figures, labels=labels, is_heading=self._is_heading):
            for group in (carried, groups, reading.at("year"), reading.at("period")):
                if before and not any(line.cells[at] for at in group):  # written once, over its rows
                    for at in group:
                        line.cells[at] = before.cells[at]
            before = line
            try:
                self._add(line, figures)
            except BadCell as bad:
                reading.refuse(line, bad)
                if bad.key == "which_year":
                    return
        self._drop_sums()

    @cached_property
    def _across(self) -> dict[int, Period]:
        """The finest periods: a quarter beside its months is their total."""
        mapped = {at for name, ats in self.reading.positions.items() if name != "amount" for at in ats}
        periods = {at: period for at, period in self.reading.page.periods.items() if at not in mapped}
        for units in _FINEST_FIRST:
            if finest := {at: period for at, period in periods.items() if period.unit in units}:
                if len(set(finest.values())) < len(finest):
                    self.reading.problem(self.reading.page.row, "period_twice")
                return finest
        return {}

    def _fills_every_row(self, name: str) -> bool:
        """Most rows name their own, so that an empty cell means none."""
        cells = [row[at] for at in self.reading.at(name) for row in self.reading.page.sample]
        return any(cell and cell == above for cell, above in zip(cells[1:], cells, strict=False))

    @cached_property
    def _repeats(self) -> bool:
        """Whether an account has several rows that nothing but their headings tells apart."""
        at = self.reading.at(
            "account", "account_code", "account_group", "project", "project_code", "period", "year"
        )
        rows = [tuple(cells[each] for each in at) for cells in self.reading.page.sample]
        return any(
            count > 1 and not any(total_of(cell) is not None for cell in row)
            for row, count in Counter(rows).items()
        )

    def _is_heading(self, label: str) -> bool:
        return is_class(label) or bool(self.names.projects(label)) or self._heads_a_project(label)

    def _heads_a_project(self, label: str) -> bool:
        return not self.reading.has("project") and self._repeats and not account_of(label).code

    def _add(self, line: Line, figures: list[int]) -> None:
        home = self.reading.profile.currency
        amounts = {}
        for at in figures:
            if (amount := line.amount(at)) is not None:
                if line.currency(at, "currency") != home:
                    raise BadCell("other_currency", currency=home)
                amounts[self._period(line, at)] = round_half_up(amount, minor_digits(home))
        if not any(amounts.values()):
            self.reading.leave_out("zero")
            return
        self._check_row_total(line, sum(amounts.values(), ZERO))
        account, project = self.postings.read(line, sum(amounts.values(), ZERO))
        held = self.lines.setdefault((project, account), Budgeted(line.row, {})).amounts
        for period, amount in amounts.items():
            version = line.text("scenario")
            if self._versions.setdefault((project, account, period), version) != version:
                raise BadCell("two_versions")
            held[period] = held.get(period, ZERO) + amount

    @cached_property
    def _total_columns(self) -> list[int]:
        taken = {*self._across, *self.reading.at("year", "account", "project")}
        heads = enumerate(self.reading.page.heads)
        return [at for at, head in heads if says("period_total", head) and at not in taken]

    def _check_row_total(self, line: Line, total: Decimal) -> None:
        """A lone total beside the periods is their sum, or else one of them was not understood."""
        reading = self.reading
        totals = self._total_columns
        if (
            self._across
            and len(totals) == 1
            and reading.export.check_totals
            and line.cells[totals[0]][:1] != "#"
        ):
            stated = line.amount(totals[0])
            if stated and abs(stated - total) > reading.units(totals[0]).scale * len(self._across) / 2:
                raise BadCell("wrong_total", total=stated)

    def _period(self, line: Line, at: int) -> str:
        written = line.text("year")
        year = fiscal_year_in([written]) if written else self.reading.year
        period: Period | None = self._across.get(at, Period("year", 1))
        if not self._across and self.reading.has("period"):
            written = line.needed("period")
            is_month = says("month_header", self.reading.page.headers[line.last_read])
            period = read_period(written) or read_period(f"{written}月" if is_month else f"p{written}")
        if not period:
            raise BadCell("not_period")
        first = next(iter(self._across.values()), None)
        from_january = period.unit == "month" and first == Period("month", 1)
        if not (label := period.label(year, FiscalCalendar() if from_january else self.calendar)):
            raise BadCell("which_year")
        return label

    def _drop_sums(self) -> None:
        """An account's row may be the sum of those under it, and a project's that of its projects'."""
        by_project: dict[str, dict[Account, Budgeted]] = {}
        by_account: dict[Account, dict[str, Budgeted]] = {}
        for (project, account), budgeted in self.lines.items():
            by_project.setdefault(project, {})[account] = budgeted
            by_account.setdefault(account, {})[project] = budgeted
        parents = {entry.id: entry.parent for entry in self.names.listed_projects}
        lookalikes = Lookalikes()
        for (project, account), (row, amounts) in list(self.lines.items()):
            under = {other: each for other, each in by_project[project].items() if other.is_under(account)}
            nearest = [each for other, each in under.items() if not any(map(other.is_under, under))]
            branches = [
                each
                for other, each in by_account[account].items()
                if project in self.names.projects(parents.get(other, ""))
            ]
            if _sum(nearest) == amounts or (len(branches) > 1 and _sum(branches) == amounts):
                del self.lines[project, account]
                self.reading.checked += 1
            else:
                lookalikes.add((project,), account.label, sum(amounts.values(), ZERO), row)
        for row, label in lookalikes.found() if self.reading.export.check_totals else ():
            self.reading.problem(row, "like_a_total", label=label)

    def totals(self) -> dict[str, Decimal]:
        return _sum(list(self.lines.values()))


def _sum(lines: list[Budgeted]) -> dict[str, Decimal]:
    totals: dict[str, Decimal] = {}
    for _, amounts in lines:
        for period, amount in amounts.items():
            totals[period] = totals.get(period, ZERO) + amount
    return totals


def is_summary(page: BudgetPage, pages: list[BudgetPage]) -> bool:
    """A sheet for the whole company, beside those for its departments."""
    projects, totals = {project for project, _ in page.lines}, page.totals()
    others = [other for other in pages if projects.isdisjoint(project for project, _ in other.lines)]
    rest = _sum([line for other in others for line in other.lines.values()])
    if len(projects) != 1 or not rest.keys() & totals.keys():
        return False
    is_named = projects == {""} and any(says("summary", title) for title in page.reading.titles)
    return is_named or (
        len(others) > 1 and all(rest.get(period) == total for period, total in totals.items())
    )
