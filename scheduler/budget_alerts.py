"""A project's manager is told, once a quarter, when its budget reaches the warning line."""

from collections import Counter
from datetime import date, datetime

from sqlalchemy import ColumnElement, Connection, Table, func, select

from company.schema import Project
from company.snapshot import Company
from company.tables import budgets, daily_totals
from core.fiscal import FiscalCalendar
from core.money import Money, percent
from core.store import Store
from graph.assistant import Assistant
from graph.nlu.mentions import Entity, dump_mention
from graph.requests import request_kinds
from graph.turn.frames import Frame
from graph.wording import Words
from permissions.principal import find_person
from scheduler.once import done_keys, is_done, mark_done
from scheduler.post import Letter, context_of, local_time, open_company, post
from tools.budgets import Spend, budget_execution
from tools.gate import Refused, run
from tools.rates import Window

BUDGET_ALERT, BUDGETS_SEEN = "budget_alert", "budgets seen"


def alert_budgets(assistant: Assistant, now: datetime) -> None:
    store, company = assistant.store, open_company(assistant)
    if company is None or not company.batch("budgets"):
        return
    today = local_time(company, "", now).date()
    fiscal = FiscalCalendar(company.profile.fiscal_year_starts)
    quarter, (first, last) = fiscal.label(today), fiscal.quarter(*fiscal.quarter_of(today))
    batches = [*map(company.batch, ("budgets", "actuals", "projects", "people"))]
    data = f"{quarter} {batches} {company.profile.budget_warning_percent}"
    with store.db.read() as connection:
        if is_done(connection, BUDGETS_SEEN, data):
            return
        told, window = done_keys(connection, BUDGET_ALERT), Window(first=first, last=last)
        alerts = [
            _alert(store, connection, company, project, quarter, window, today)
            for project in _at_the_line(connection, company, quarter, window)
            if f"{quarter} {project.id}" not in told
        ]
    if post(assistant, company, [alert for alert in alerts if alert], now):
        mark_done(store, BUDGETS_SEEN, [data], now)


def _at_the_line(connection: Connection, company: Company, quarter: str, window: Window) -> list[Project]:
    """Two queries for all projects, each rolled up. The figures that are sent come from the budget tool."""

    def sums(table: Table, when: ColumnElement[bool]) -> Counter[str]:
        query = select(table.c.project, func.sum(table.c.amount_minor)).where(company.current(table), when)
        return Counter({id: int(total) for id, total in connection.execute(query.group_by(table.c.project))})

    def has_reached(project: str) -> bool:
        below = company.descendants(project)
        actual, budget = (
            Money.from_minor(sum(each[id] for id in below), company.profile.currency).value
            for each in (spent, allowed)
        )
        return budget > 0 and percent(actual, budget) >= company.profile.budget_warning_percent

    allowed = sums(budgets, budgets.c.period == quarter)
    spent = sums(daily_totals, daily_totals.c.date.between(window.first, window.last))
    return [project for project in company.projects.values() if project.manager and has_reached(project.id)]


def _alert(
    store: Store,
    connection: Connection,
    company: Company,
    project: Project,
    quarter: str,
    window: Window,
    today: date,
) -> Letter | None:
    manager = find_person(connection, company, project.manager)
    if manager is None or not manager.active:
        return None
    context = context_of(store, connection, company, manager, today)
    try:
        found = run(context, budget_execution, Spend(projects=[project.id], window=window))
    except Refused:  # access.yaml keeps budgets from project managers
        return None
    words, total = Words(context.principal.language), found.total
    said = words(
        "notices.budget",
        project=f"{project.name} ({project.id})",
        quarter=quarter,
        percent=total.percent,
        line=found.warning_percent,
        actual=total.actual,
        budget=total.budget,
    )
    about = Entity(start=0, end=0, kind="project", keys=(project.id,))
    request = request_kinds()["books"].model_validate({"name": "budget", "mentions": [dump_mention(about)]})
    return Letter(
        job=BUDGET_ALERT,
        pilot_only=True,
        key=f"{quarter} {project.id}",
        to=manager,
        answer=words.answer(said, found, notes=words.as_of(found.as_of)),
        subject=Frame(request=request, question=project.name, language=words.language),
    )
