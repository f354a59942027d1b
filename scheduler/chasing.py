"""Works out who is reminded of which filing on a day, and to whom it is escalated."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache

from sqlalchemy import Connection, select

from company.schema import Person, Reminders
from company.snapshot import Company
from company.tables import people
from company.working_days import WorkingDays
from scheduler.once import done_keys
from tools.filings.marks import marks_of
from tools.filings.occurrences import Occurrence, unsubmitted
from tools.stand_ins import Directory, stand_in

ESCALATION = "escalation"


@dataclass
class Chase:
    """All that one person is told on one day."""

    to_file: list[Occurrence] = field(default_factory=list)
    """Their own, and those of people for whom they stand in."""
    escalated: list[Occurrence] = field(default_factory=list)


def directory(connection: Connection, company: Company) -> Directory:
    """Everyone in one query, since a morning's round may need most of them."""
    rows = {row.id: row for row in connection.execute(select(people).where(company.current(people)))}
    return cache(lambda id: company.model(Person, rows[id]) if id in rows else None)


def chases(connection: Connection, company: Company, find: Directory, day: date) -> dict[str, Chase]:
    """By the id of the person to be told."""
    rules = company.profile.reminders
    if not is_reminder_day(rules, day):
        return {}
    due = unsubmitted(connection, company, day, last_due(rules, day))
    marks, escalated = marks_of(connection, due), done_keys(connection, ESCALATION)
    found: dict[str, Chase] = defaultdict(Chase)
    for each in due:
        mark, owner = marks.get(each), find(each.owner)
        if owner is None or (mark and mark.filed_on):
            continue
        filer = stand_in(owner.id, day, find, company)
        if filer and not (mark and mark.snoozed_until and day < mark.snoozed_until):
            found[filer.id].to_file.append(each)
        if _is_long_overdue(each, rules, day) and owner.active and owner.manager:
            manager = stand_in(owner.manager, day, find, company)
            if manager and manager not in (owner, filer) and escalation_key(each, manager) not in escalated:
                found[manager.id].escalated.append(each)
    return found


def escalation_key(each: Occurrence, manager: Person) -> str:
    return f"{each.key} {manager.id}"


def is_reminder_day(rules: Reminders, day: date) -> bool:
    return not rules.working_days_only or day in WorkingDays(rules.calendar)


def last_due(rules: Reminders, day: date) -> date:
    """The latest due date to remind of. What falls due in a holiday is not left until after it."""
    last = day + timedelta(rules.days_before)
    if not rules.working_days_only:
        return last
    return max(last, WorkingDays(rules.calendar).nearest(day + timedelta(1), 1) - timedelta(1))


def _is_long_overdue(each: Occurrence, rules: Reminders, day: date) -> bool:
    return bool(rules.escalate_after_days) and (day - each.due).days >= rules.escalate_after_days
