"""A project's manager is told, once a quarter or budget year, when its budget reaches the warning line."""

from collections import Counter, defaultdict
from datetime import date, datetime
from decimal import Decimal

from sqlalchemy import Connection

from company.budget_periods import periods_touching
from company.columns.rows import Rows
from company.columns.storage import columns_of
from company.schema import Project
from company.snapshot import Company
from company.tables import actuals, budgets
from core.money import percent
from core.store import Store
from graph.assistant import Assistant
from graph.requests.books.request import BooksRequest
from graph.turn.frames import Frame
from graph.wording import Words
from permissions.principal import find_person
from scheduler.notifications import Notification, context_of, local_time, open_company, send_once
from scheduler.once import done_keys, is_done, mark_done
from tools.gate import NotFound, Refused, run
from tools.queries.engine import query_books
from tools.queries.request import BooksQuery

BUDGET_ALERT, BUDGETS_SEEN = "budget_alert", "budgets seen"


def alert_budgets(assistant: Assistant, now: datetime) -> None:
    store, company = assistant.store, open_company(assistant)
    if company is None or not company.batch("budgets"):
        return
    today = local_time(company, "", now).date()
    quarter = company.fiscal.label(today)
    batches = [*map(company.batch, ("budgets", "actuals", "projects", "people"))]
    data = f"{quarter} {batches} {company.profile.budget_warning_percent}"
    with store.db.read() as connection:
        if is_done(connection, BUDGETS_SEEN, data):
            return
        told = done_keys(connection, BUDGET_ALERT)
        alerts = [
            _alert(store, connection, company, project, today)
            for project in _at_the_line(store, company, *company.fiscal.span(quarter))
            if f"{quarter} {project.id}" not in told
        ]
    if send_once(assistant, company, [alert for alert in alerts if alert and alert.key not in told], now):
        mark_done(store, BUDGETS_SEEN, [data], now)


def _at_the_line(store: Store, company: Company, first: date, last: date) -> list[Project]:
    """Those worth asking the books about, by the quarter's budgets or by those of a longer period."""
    lines, entries = (Rows.every(columns_of(store, company, table)) for table in (budgets, actuals))
    by_span = defaultdict(list)
    for period, (start, end) in periods_touching(company, first, last).items():
        by_span[min(start, first), max(end, last)].append(period)
    reached = set()
    for span, periods in by_span.items():
        allowed = Counter(lines.where(lines.has("period", periods)).sums_by("project"))
        spent = Counter(entries.during(entries.columns.coded("date"), *span).sums_by("project"))
        for project in company.projects:
            below = company.descendants(project)
            actual, budget = (Decimal(sum(each[id] for id in below)) for each in (spent, allowed))
            if budget > 0 and percent(actual, budget) >= company.profile.budget_warning_percent:
                reached.add(project)
    return [project for project in company.projects.values() if project.manager and project.id in reached]


def _alert(
    store: Store, connection: Connection, company: Company, project: Project, today: date
) -> Notification | None:
    manager = find_person(connection, company, project.manager)
    if manager is None or not manager.active:
        return None
    context = context_of(store, connection, company, manager, today)
    try:
        found = run(context, query_books, BooksQuery(projects=[project.id], measure="left"))
    except (Refused, NotFound):  # as when access.yaml keeps budgets from project managers
        return None
    words, total = Words(context.principal.language), found.total
    if not (total.warning and found.period):
        return None
    said = words(
        "notices.budget",
        project=f"{project.name} ({project.id})",
        quarter=found.period.name,
        percent=total.percent,
        line=found.warning_percent,
        actual=total.amount,
        budget=total.budget,
    )
    request = BooksRequest(source="budgets", measure="budget_used", projects=[project.id])
    return Notification(
        job=BUDGET_ALERT,
        pilot_only=True,
        key=f"{found.period.name} {project.id}",
        to=manager,
        answer=words.answer(said, found, notes=words.as_of(found.as_of)),
        subject=Frame(request=request, question=project.name, language=words.language),
    )
