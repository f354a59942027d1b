"""Which entries match. A question that the reader may not read matches no word and no document."""

import json
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field
from sqlalchemy import Connection, func, select

from audit.log import chain
from audit.search.bitmaps import Term, having, span, tally
from audit.search.entries import Reader
from audit.search.index import catch_up
from audit.search.terms import MARKS, words
from permissions.scopes import visible_documents

EVERY_KIND = "all"
FLAGS = ("gap", "unverified", "model_calls", "flag", "right", "wrong", "diverted", "rehearsal")
LONGEST_SEARCH = 200
_EARLIEST, _LATEST = date(1970, 1, 1), date(9000, 1, 1)


class Filters(BaseModel, frozen=True):
    text: str = Field(default="", max_length=LONGEST_SEARCH)
    kind: str = "turn"
    actors: list[str] = []
    first: date | None = Field(default=None, ge=_EARLIEST, le=_LATEST)
    last: date | None = Field(default=None, ge=_EARLIEST, le=_LATEST)
    intent: str = ""
    outcome: str = ""
    document: str = ""
    tool: str = ""
    feedback: str = ""
    flag: str = ""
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
        for field, value in _terms(filters):
            if found:
                found &= having(connection, field, value) if value else having(connection, field)
        if filters.text.strip() or filters.document:
            found &= ~_hidden(connection, reader)
    visible = visible_documents(reader.company, reader.principal.roles)
    no_words = filters.text.strip() and not words(filters.text)
    return 0 if no_words or (filters.document and filters.document not in visible) else found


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
    elif filters.flag:
        yield "review" if filters.flag in ("right", "wrong") else "sign", filters.flag


def _hidden(connection: Connection, reader: Reader) -> int:
    labels = [key for key in tally(connection, "audience") if not reader.may_read(frozenset(json.loads(key)))]
    files = reader.company.documents.keys() - visible_documents(reader.company, reader.principal.roles)
    by_label = having(connection, "audience", *labels) if labels else 0
    return by_label | (having(connection, "document", *files) if files else 0)
