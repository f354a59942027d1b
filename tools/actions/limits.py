"""What holds a proposal back: three limits, and a breaker."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, func, or_, select

from company.budget_periods import periods_around
from company.columns.rows import Rows
from company.columns.storage import columns_of
from company.tables import actuals, budgets
from core.money import Money
from tools.actions import runs
from tools.actions.plans import Plan
from tools.actions.settings import ActionSettings
from tools.gate import Context, Refused

MOST_REJECTIONS = 3
BREAKER_DAYS = 7
_RUN = runs.runs.c
LIVE = _RUN.state.in_(("open", "done", "unknown"))
"""Proposals that have reached the finance system, or still may."""


class SentBack(Refused):
    """The proposal fails a check, and the message says which."""


def check_breaker(context: Context) -> None:
    since = context.store.clock() - timedelta(days=BREAKER_DAYS)
    rejected = (_RUN.requester == context.principal.id, _RUN.state == "rejected", _RUN.ended_at > since)
    with context.store.db.read() as connection:
        if len(runs.where(connection, *rejected, limit=MOST_REJECTIONS)) == MOST_REJECTIONS:
            raise SentBack("proposal.breaker", most=MOST_REJECTIONS, days=BREAKER_DAYS)


def check_amount(
    context: Context, settings: ActionSettings, amount: Money, others: ColumnElement[bool], at: datetime
) -> None:
    """`others` picks the runs that count against this one, and `at` is when it was asked for."""
    each, daily = (
        Money(value=value, currency=amount.currency)
        for value in (settings.proposal_limit, settings.daily_limit)
    )
    if amount.value > each.value:
        raise SentBack("proposal.over_each", amount=amount, limit=each)
    that_day = (
        _RUN.requester == context.principal.id,
        _RUN.created_at > at - timedelta(days=1),
        LIVE,
        others,
    )
    with context.store.db.read() as connection:
        minor = connection.execute(
            select(func.coalesce(func.sum(_RUN.amount_minor), 0)).where(*that_day)
        ).scalar_one()
    total = Money.from_minor(int(minor), amount.currency) + amount
    if total.value > daily.value:
        raise SentBack("proposal.over_daily", total=total, limit=daily)


def headroom(context: Context, plan: Plan, others: ColumnElement[bool]) -> Money | None:
    """Budget, less actuals, less the proposals that the loaded figures cannot show yet. None if unset.

    It reads past the requester's scope, so the caller decides whether they may learn the figure.
    """
    company = context.company
    project, category, quarter = _line(plan)
    periods, (first, last) = periods_around(company, *company.fiscal.span(quarter))
    unseen = or_(_RUN.state == "open", LIVE & (_RUN.ended_at >= company.loaded_at))
    allowed, spent = (Rows.every(columns_of(context.store, company, table)) for table in (budgets, actuals))
    allowed = allowed.where(allowed.has("period", periods))
    spent = spent.during(spent.columns.coded("date"), first, last)
    allowed, spent = (
        rows.where(rows.has("project", [project]), *([rows.has("category", [category])] if category else []))
        for rows in (allowed, spent)
    )
    if not allowed:
        return None
    with context.store.db.read() as connection:
        pending = runs.where(connection, unseen, others, _RUN.amount_minor > 0)
    # A transfer draws on its category alone, and leaves the project's total as it was.
    exposed = sum(run.amount_minor for run in pending if _line(run.plan) == _line(plan))
    return Money.from_minor(
        int(allowed.amounts.sum() - spent.amounts.sum()) - exposed, company.profile.currency
    )


def _line(plan: Plan) -> tuple[str, str, str]:
    """The project, category and quarter that a proposal draws on."""
    return plan.value("project"), plan.value("source"), plan.value("quarter")
