"""Which entries match. A question that the reader may not read matches no word and no document."""

import json
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Connection, func, select

from audit.log import chain
from audit.search.bitmaps import Term, having, having_any, last_block, span, terms
from audit.search.entries import Reader
from audit.search.index import catch_up
from audit.search.people import entries_by, names_of
from audit.search.terms import MARKS, words
from company.snapshot import Company, per_generation
from permissions.scopes import visible_documents

EVERY_KIND = "all"
FLAGS = ("unsettled", "gap", "unverified", "model_calls", "flag", "right", "wrong", "diverted", "rehearsal")
LONGEST_SEARCH = 200
_EARLIEST, _LATEST = date(1970, 1, 1), date(9000, 1, 1)


class Filters(BaseModel, frozen=True):
    text: str = Field(default="", max_length=LONGEST_SEARCH)
    kind: str = "turn"
    actors: list[str] = []
    person: str = Field(default="", max_length=LONGEST_SEARCH)
    """An id, or part of a name or an email."""
    first: date | None = Field(default=None, ge=_EARLIEST, le=_LATEST)
    last: date | None = Field(default=None, ge=_EARLIEST, le=_LATEST)
    intent: str = ""
    outcome: str = ""
    document: str = ""
    tool: str = ""
    feedback: str = ""
    flag: str = ""
    evals: bool = True
    """Whether the turns of eval runs and drills are included."""
    concerns: str = ""
    """The id of a turn, for the later entries about it."""


def matching(reader: Reader, filters: Filters) -> int:
    """The entries as a bitmap. Dates are the reader's own."""
    catch_up(reader.store)
    zone, after_last = ZoneInfo(reader.principal.timezone), filters.last and filters.last + timedelta(1)
    with reader.store.db.read() as connection:
        found = span(
            first_on(connection, filters.first, zone) if filters.first else 1,
            first_on(connection, after_last, zone) if after_last else _next_seq(connection),
        )
        if filters.actors:
            found &= having(connection, "actor", *filters.actors)
        if filters.person.strip():
            found &= entries_by(connection, names_of(reader.store, reader.company), filters.person.strip())
        if filters.flag == "unsettled":
            found &= unsettled(connection)
        if filters.flag == "rehearsal":
            found &= dry_runs(connection)
        elif not filters.evals:
            found &= ~dry_runs(connection)
        for field, value in _terms(filters):
            if found:
                found &= having(connection, field, value) if value else having(connection, field)
        if filters.text.strip() or filters.document:
            found &= ~hidden(connection, reader, with_answers=reader.needs_the_answer)
    visible = visible_documents(reader.company, reader.principal.roles)
    no_words = filters.text.strip() and not words(filters.text)
    return 0 if no_words or (filters.document and filters.document not in visible) else found


def dry_runs(connection: Connection) -> int:
    """The turns of eval runs and drills. An answer that was kept back is logged alike, but was asked for."""
    return having(connection, "sign", "rehearsal") & ~having(connection, "sign", "diverted")


def really_asked(connection: Connection) -> int:
    return having(connection, "kind", "turn") & ~dry_runs(connection)


def unsettled(connection: Connection) -> int:
    return having(connection, "outcome", "related", "not_found") & ~having(connection, "intent", "off_topic")


def first_on(connection: Connection, day: date, zone: ZoneInfo) -> int:
    """The number of the first entry on or after that day."""
    since = chain.c.at >= datetime.combine(day, time(), zone)
    first = connection.scalar(select(chain.c.seq).where(since).order_by(chain.c.at, chain.c.seq).limit(1))
    return first or _next_seq(connection)


def _next_seq(connection: Connection) -> int:
    return int(connection.scalar(select(func.max(chain.c.seq))) or 0) + 1


def _terms(filters: Filters) -> Iterator[Term]:
    yield from (("word", word) for word in words(filters.text))
    for field in ("concerns", "intent", "outcome", "document", "tool", "feedback"):
        if value := getattr(filters, field):
            yield field, value
    if filters.kind != EVERY_KIND:
        yield "kind", filters.kind
    if filters.flag in MARKS:
        yield filters.flag, ""
    elif filters.flag not in ("", "unsettled"):
        yield "review" if filters.flag in ("right", "wrong") else "sign", filters.flag


def hidden(connection: Connection, reader: Reader, *, with_answers: bool) -> int:
    """The turns whose question is withheld from this reader and, `with_answers`, those whose answer is."""
    files = reader.company.documents.keys() - visible_documents(reader.company, reader.principal.roles)
    found = having(connection, "document", *files) if files else 0
    last = last_block(connection)
    for field in ("audience", "answer_audience") if with_answers else ("audience",):
        found |= _unreadable_before(reader.company, reader, field, last)
        found |= _unreadable(connection, reader, field, terms.c.block == last)
    return found


@per_generation
def _unreadable_before(company: Company, reader: Reader, field: str, block: int) -> int:
    """An entry's labels never change, and a large log has thousands. A reader with new access is another."""
    with reader.store.db.read() as connection:
        return _unreadable(connection, reader, field, terms.c.block < block)


def _unreadable(connection: Connection, reader: Reader, field: str, blocks: ColumnElement[bool]) -> int:
    return having_any(connection, field, lambda key: not reader.may_read(frozenset(json.loads(key))), blocks)
