"""Budget execution: actuals against budget over the same fiscal period."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from decimal import Decimal

from dateutil.relativedelta import relativedelta
from pydantic import BaseModel
from sqlalchemy import ColumnElement, Select, Table, bindparam, func, select

from company.tables import budgets, daily_totals
from core.audience import Audience, only
from core.fiscal import FiscalCalendar
from core.money import Money, percent
from permissions.scopes import in_scope, row_audience, visible_projects
from tools.gate import MOST_ROWS, Arguments, Context, Evidence, NotFound, Refused, tool
from tools.rates import Window

Sums = Counter[tuple[str, str]]
"""Minor units by project and category."""


def _by_category(table: Table, when: ColumnElement[bool]) -> Select[str, str, int]:
    group = table.c.project, table.c.category
    return select(*group, func.sum(table.c.amount_minor)).where(when).group_by(*group)


_ACTUALS = _by_category(daily_totals, daily_totals.c.date.between(bindparam("first"), bindparam("last")))
_BUDGETS = _by_category(budgets, budgets.c.period.in_(bindparam("quarters", expanding=True)))


class Spend(Arguments, frozen=True):
    projects: list[str] = []
    """Each with those under it. None means all that the asker may see."""
    window: Window
    categories: list[str] = []
    without: list[str] = []
    """Projects that are left out, each with those under it."""


class Standing(BaseModel, frozen=True):
    id: str = ""
    name: str = ""
    actual: Money
    budget: Money | None
    """None where none is set for exactly these dates."""
    remaining: Money | None
    percent: Decimal | None
    warning: bool


class YearBefore(BaseModel, frozen=True):
    window: Window
    standing: Standing
    this_year: Money
    """Up to the same day, if the period is still running."""
    change: Money
    change_percent: Decimal | None


class Execution(Evidence, frozen=True):
    window: Window
    quarters: list[str]
    total: Standing
    by_category: list[Standing]
    by_project: list[Standing]
    """Highest rate first."""
    omitted: int
    flagged: int
    warning_percent: Decimal
    year_before: YearBefore | None
    as_of: datetime | None


def covered(spend: Spend, context: Context) -> frozenset[str]:
    """The projects that the question covers. A hidden one and an absent one are refused alike."""
    visible = visible_projects(context.company, context.principal)
    if not visible or not visible.issuperset([*spend.projects, *spend.without]):
        raise Refused("budget.no_project")
    named, left_out = (
        frozenset(under for top in tops for under in context.company.descendants(top))
        for tops in (spend.projects, spend.without)
    )
    return (named or visible) - left_out


def narrowed(spend: Spend, context: Context, table: Table) -> list[ColumnElement[bool]]:
    conditions = [in_scope(context.company, context.principal, table)]
    projects = covered(spend, context)
    if spend.projects or spend.without:
        conditions.append(table.c.project.in_(projects))
    if spend.categories:
        conditions.append(table.c.category.in_(spend.categories))
    return conditions


def spend_audience(spend: Spend, context: Context) -> Audience:
    if not spend.projects and context.principal.has("budgets", "all"):
        return only("all", "budgets")
    projects = covered(spend, context)
    return frozenset(label for project in projects for label in row_audience("budgets", project=project))


@tool("query", needs="budgets")
def budget_execution(spend: Spend, context: Context) -> Execution:
    """Budget, actual, remaining and rate, by category and project, with the year before."""
    company = context.company
    quarters = _whole_quarters(context, spend.window)
    totals = _Totals(spend, context)
    actual, budget = totals.actuals(spend.window), totals.budgets(quarters)
    if not actual and not budget:
        raise NotFound("budget.nothing", first=spend.window.first, last=spend.window.last)
    keys = [*budget, *actual]
    by_category = [
        _standing(context, actual, budget, group, name=category)
        for category, group in _grouped(keys, 1).items()
    ]
    by_project = [
        _standing(context, actual, budget, group, id=project, name=company.projects[project].name)
        for project, group in _by_branch(spend, keys, context).items()
    ]
    by_project.sort(key=lambda standing: (-(standing.percent or 0), standing.id))
    return Execution(
        window=spend.window,
        quarters=quarters,
        total=_standing(context, actual, budget, set(keys)),
        by_category=sorted(by_category, key=lambda standing: -standing.actual.value),
        by_project=by_project[:MOST_ROWS],
        omitted=len(by_project[MOST_ROWS:]),
        flagged=sum(standing.warning for standing in by_project),
        warning_percent=company.profile.budget_warning_percent,
        year_before=_year_before(spend.window, actual, totals, context),
        as_of=company.as_of("actuals"),
        audience=spend_audience(spend, context),
    )


def _whole_quarters(context: Context, window: Window) -> list[str]:
    """No quarters if the window cuts one, since budgets are set by the quarter."""
    fiscal = FiscalCalendar(context.company.profile.fiscal_year_starts)
    labels, day = [], window.first
    while day <= window.last:
        first, last = fiscal.quarter(*fiscal.quarter_of(day))
        if day != first or last > window.last:
            return []
        labels.append(fiscal.label(day))
        day = last + timedelta(1)
    return labels


class _Totals:
    """One question's two statements, built once and run for each period that it compares."""

    def __init__(self, spend: Spend, context: Context) -> None:
        self._db = context.store.db
        self._actuals = _ACTUALS.where(*narrowed(spend, context, daily_totals))
        self._budgets = _BUDGETS.where(*narrowed(spend, context, budgets))

    def actuals(self, window: Window) -> Sums:
        return self._sums(self._actuals, first=window.first, last=window.last)

    def budgets(self, quarters: list[str]) -> Sums:
        return self._sums(self._budgets, quarters=quarters) if quarters else Sums()

    def _sums(self, query: Select[str, str, int], **when: object) -> Sums:
        with self._db.read() as connection:
            rows = connection.execute(query, when).all()
        return Counter({(project, category): int(total) for project, category, total in rows})


def _grouped(keys: Iterable[tuple[str, str]], position: int) -> dict[str, set[tuple[str, str]]]:
    groups: dict[str, set[tuple[str, str]]] = {}
    for key in keys:
        groups.setdefault(key[position], set()).add(key)
    return groups


def _by_branch(
    spend: Spend, keys: list[tuple[str, str]], context: Context
) -> dict[str, set[tuple[str, str]]]:
    """Several named projects are each rolled up. Otherwise each project stands with its own figures."""
    own = _grouped(keys, 0)
    if len(spend.projects) < 2:
        return own
    below = context.company.descendants
    return {top: {key for under in below(top) for key in own.get(under, ())} for top in spend.projects}


def _standing(
    context: Context, actual: Sums, budget: Sums, keys: set[tuple[str, str]], id: str = "", name: str = ""
) -> Standing:
    profile = context.company.profile
    spent = Money.from_minor(sum(actual[key] for key in keys), profile.currency)
    allowed = Money.from_minor(sum(budget[key] for key in keys), profile.currency)
    is_set = any(key in budget for key in keys)
    rate = percent(spent.value, allowed.value) if allowed.value > 0 else None
    return Standing(
        id=id,
        name=name,
        actual=spent,
        budget=allowed if is_set else None,
        remaining=allowed - spent if is_set else None,
        percent=rate,
        warning=rate is not None and rate >= profile.budget_warning_percent,
    )


def _year_before(window: Window, actual: Sums, totals: _Totals, context: Context) -> YearBefore | None:
    if window.first > context.today or window.first.year < 2:
        return None
    if context.today < window.last:
        window = Window(first=window.first, last=context.today)
        actual = totals.actuals(window)
    earlier = Window(first=_a_year_ago(window.first), last=_a_year_ago(window.last))
    before = totals.actuals(earlier)
    if not before:
        return None
    budget = totals.budgets(_whole_quarters(context, earlier))
    standing = _standing(context, before, budget, {*before, *budget})
    this_year = Money.from_minor(actual.total(), standing.actual.currency)
    change = this_year - standing.actual
    return YearBefore(
        window=earlier,
        standing=standing,
        this_year=this_year,
        change=change,
        change_percent=percent(change.value, standing.actual.value) if standing.actual.value > 0 else None,
    )


def _a_year_ago(day: date) -> date:
    """The end of February stays the end of February."""
    ends_month = (day + timedelta(1)).day == 1
    earlier: date = day + relativedelta(years=-1, day=31 if ends_month else day.day)
    return earlier
