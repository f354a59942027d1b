"""Each time that a filing falls due: a row of the source, or one that follows from a row's `repeat`.

Answers and reminders both start here, so they cannot disagree about what is due.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from company.repeats import read_repeat
from company.snapshot import Company
from company.tables import filings
from company.working_days import WorkingDays

LOOKS_BACK, LOOKS_AHEAD = timedelta(366), timedelta(3 * 366)
SAME_OCCURRENCE = timedelta(13)
"""A row due this close to a repeat's date is that occurrence, with its date moved."""
COLUMNS = filings.c["filing", "owner", "project", "due", "submitted", "link"]


class Occurrence(NamedTuple):
    filing: str
    owner: str
    project: str
    due: date
    submitted: date | None
    link: str
    in_source: bool = True
    """Otherwise the source has no row for it, and so says nothing about whether it was filed."""

    @property
    def key(self) -> str:
        """Stays the same from load to load, whatever becomes of the row's position or link."""
        natural = [self.filing.casefold(), self.owner, self.project, self.due.isoformat()]
        return hashlib.sha256(json.dumps(natural).encode()).hexdigest()[:20]


def unsubmitted(
    connection: Connection, company: Company, today: date, until: date, owners: Sequence[str] | None = None
) -> list[Occurrence]:
    """Those due by `until` that the source does not show as submitted, earliest first."""
    whose = [] if owners is None else [filings.c.owner.in_(owners)]
    single = select(*COLUMNS).where(
        company.current(filings), filings.c.repeat == "", filings.c.submitted.is_(None), *whose
    )
    found = [Occurrence(*row) for row in connection.execute(single.where(filings.c.due <= until))]
    found += (
        each
        for each in repeated(connection, company, today, until, whose)
        if each.submitted is None and each.due <= until and (owners is None or each.owner in owners)
    )
    return sorted(found, key=lambda each: (each.due, each.filing, each.project, each.owner))


def repeated(
    connection: Connection,
    company: Company,
    today: date,
    until: date,
    narrowed: Sequence[ColumnElement[bool]],
) -> Iterator[Occurrence]:
    """What the rows with a `repeat` stand for: the past year's, those due by `until`, and always the next.

    `narrowed` spares work. It cannot apply to a row for many projects, so callers still filter the result.
    """
    cells = [cell for cell in company.distinct("filings", "repeat") if cell]
    if not cells:
        return
    until = min(until, today + LOOKS_AHEAD)
    spread = [cell for cell in cells if read_repeat(cell).per_project]
    rows = select(*COLUMNS, filings.c.repeat).where(company.current(filings))
    if len(spread) < len(cells):
        series = defaultdict(list)
        for row in connection.execute(rows.where(filings.c.repeat.not_in(spread), *narrowed)):
            series[row.filing, row.project, row.owner].append((Occurrence(*row[:-1]), row.repeat))
        yield from _continued(series.values(), company, today, until)
    if spread:
        names = select(filings.c.filing).where(company.current(filings), filings.c.repeat.in_(spread))
        related = connection.execute(rows.where(filings.c.filing.in_(names)))
        yield from _continued(_by_project(related, spread, company), company, today, until)


Series = list[tuple[Occurrence, str]]
"""The rows of one filing for one project, each with its `repeat` cell."""


def _by_project(rows: Iterable[Any], spread: Sequence[str], company: Company) -> Iterable[Series]:
    """A project's own row, whoever owns it, takes the place of the occurrence that it would be given."""
    series: dict[tuple[str, str], Series] = defaultdict(list)
    parents = {project.parent for project in company.projects.values()}
    for row in rows:
        first = Occurrence(*row[:-1])
        if row.repeat not in spread:
            series[row.filing, row.project].append((first, ""))
            continue
        for project in sorted(
            {*(company.descendants(row.project) if row.project else company.projects)} - parents
        ):
            owner = company.projects[project].manager or row.owner
            given = first._replace(project=project, owner=owner, in_source=False)
            series[row.filing, project].append((given, row.repeat))
    return series.values()


def _continued(
    all_series: Iterable[Series], company: Company, today: date, until: date
) -> Iterator[Occurrence]:
    calendar = company.profile.reminders.calendar
    for series in all_series:
        starts = sorted((pair for pair in series if pair[1]), key=lambda pair: pair[0].due)
        written = [each.due for each, cell in series if not cell]
        for place, (first, cell) in enumerate(starts, 1):
            # A later row with a `repeat` takes the series over.
            ends = starts[place][0].due - SAME_OCCURRENCE if place < len(starts) else date.max
            own, *later = _dates(cell, first.due, calendar, today, until)
            if first.in_source or _is_free(own, written):
                yield first._replace(due=own)
            for due in later:
                if due < ends and _is_free(due, written):
                    yield Occurrence(first.filing, first.owner, first.project, due, None, first.link, False)


def _is_free(due: date, written: Iterable[date]) -> bool:
    return all(abs(due - other) > SAME_OCCURRENCE for other in written)


@lru_cache(maxsize=4096)
def _dates(cell: str, first: date, calendar: str, today: date, until: date) -> tuple[date, ...]:
    if first > today + LOOKS_AHEAD:
        return (first,)
    dates: list[date] = []
    for due in read_repeat(cell).dates(first, WorkingDays(calendar)):
        if dates and dates[-1] >= today and due > until:
            break
        if not dates or due >= today - LOOKS_BACK:
            dates.append(due)
    return tuple(dates)
