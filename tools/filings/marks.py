"""What people say about a filing: "I have filed" and "not today". No load touches it."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import Column, Connection, Date, Row, Table, Text, select

from core.audience import only
from core.chunks import in_chunks
from core.db import metadata, upsert
from permissions.principal import find_person
from tools.filings.occurrences import LOOKS_AHEAD, Occurrence, unsubmitted
from tools.gate import Arguments, Context, Evidence, NotFound, tool
from tools.stand_ins import stand_in

SNOOZE = timedelta(3)
MOST_AT_ONCE = 20
_KEYS_IN_A_QUERY = 5000

filing_marks = Table(
    "filing_marks",
    metadata,
    Column("key", Text, primary_key=True),  # `Occurrence.key`
    Column("filed_on", Date),
    Column("filed_by", Text),
    Column("snoozed_until", Date),
)


def marks_of(connection: Connection, occurrences: Sequence[Occurrence]) -> dict[Occurrence, Row[Any]]:
    by_key = {each.key: each for each in occurrences}
    return {
        by_key[row.key]: row
        for keys in in_chunks(by_key, _KEYS_IN_A_QUERY)
        for row in connection.execute(select(filing_marks).where(filing_marks.c.key.in_(keys)))
    }


class Marking(Arguments, frozen=True):
    mark: Literal["filed", "not_filed", "snoozed"]
    filings: list[tuple[str, str]] = Field(min_length=1, max_length=MOST_AT_ONCE)
    """The owner and the key of each."""


class Marked(Evidence, frozen=True):
    filings: list[Occurrence]
    resumes: date
    """When a snooze ends."""


@tool("act", per_minute=40)
def mark_filings(marking: Marking, context: Context) -> Marked:
    """Record the word of a filing's owner, or of whoever stands in for them today."""
    company, today, me = context.company, context.today, context.principal.id
    with context.store.db.read() as connection:
        find = partial(find_person, connection, company)
        standing_in = {owner: stand_in(owner, today, find, company) for owner, _ in marking.filings}
        owners = [
            owner for owner, person in standing_in.items() if owner == me or (person and person.id == me)
        ]
        theirs = unsubmitted(connection, company, today, today + LOOKS_AHEAD, owners)
    chosen = [each for each in theirs if (each.owner, each.key) in marking.filings]
    if not chosen:
        raise NotFound("reminders.not_open")
    # A snooze never runs past the day on which something is due.
    resumes = min([today + SNOOZE, *(each.due for each in chosen if each.due > today)])
    changes: dict[str, dict[str, Any]] = {
        "filed": {"filed_on": today, "filed_by": me},
        "not_filed": {"filed_on": None, "filed_by": None},
        "snoozed": {"snoozed_until": resumes},
    }
    context.effects.append(partial(_write, chosen, changes[marking.mark]))
    return Marked(filings=chosen, resumes=resumes, audience=only("person", me))


def _write(chosen: Sequence[Occurrence], change: dict[str, Any], connection: Connection) -> None:
    insert = upsert(connection, filing_marks).on_conflict_do_update(index_elements=["key"], set_=change)
    connection.execute(insert, [{"key": each.key, **change} for each in chosen])
