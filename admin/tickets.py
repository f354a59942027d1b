"""Past tickets as suggested FAQ entries. Nobody is given one until a person approves it against a clause."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

from sqlalchemy import JSON, Column, Connection, Integer, Table, Text, select

from admin.knowledge.gaps import Gap
from admin.knowledge.grouping import Groups
from audit.log import Entry, append, chain, new_id
from company.folder.headers import TITLE_ROWS
from company.folder.layout import TABLE_SUFFIXES
from company.folder.words import WORDS, squash
from core.db import Instant, metadata
from core.errors import UserError
from core.tabular import open_sheets
from core.text.characters import narrow_in_place
from permissions.masking.directory import Directory, directory_of
from permissions.masking.spans import united
from tools.approved_answers import LONGEST_ANSWER, LONGEST_QUESTION, may_approve
from tools.gate import Context, Refused

MOST_TICKETS, MOST_SUGGESTIONS, MOST_WORDINGS = 20_000, 200, 8
_CUT = "[…]"
_CONTACT = re.compile(
    r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+|\+?\d{1,4}(?:[ .()-]{0,2}\d){9,13}", re.ASCII
)

suggestions = Table(
    "ticket_suggestions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("uploader", Text, nullable=False, index=True),
    Column("tickets", Integer, nullable=False),
    Column("wordings", JSON, nullable=False),
    Column("answer", Text, nullable=False),
    Column("uploaded_at", Instant, nullable=False),
)


@dataclass
class Suggestion(Gap):
    tickets: int = 0


def suggest(context: Context, path: Path, screen: Callable[[str], str]) -> int:
    """Replace this person's suggestions with those of a spreadsheet. Returns how many tickets it held."""
    if not may_approve(context.principal):
        raise Refused("gate.no_access")
    tickets = list(islice(_tickets(path), MOST_TICKETS + 1))
    if len(tickets) > MOST_TICKETS:
        raise UserError("tickets.too_many", most=f"{MOST_TICKETS:,}")
    if not tickets:
        raise UserError("tickets.none_found")

    directory = directory_of(context.store, context.company)

    def cut(text: str, longest: int) -> str:
        return _without_names(_CONTACT.sub(_CUT, screen(text)), directory)[:longest]

    store, uploader = context.store, context.principal.id
    rows = [
        {
            "id": new_id(),
            "tickets": len(group),
            "wordings": [
                cut(text, LONGEST_QUESTION) for text in _commonest(q for q, _ in group)[:MOST_WORDINGS]
            ],
            "answer": cut(_commonest(answer for _, answer in reversed(group))[0], LONGEST_ANSWER),
        }
        for group in sorted(_grouped(tickets), key=len, reverse=True)[:MOST_SUGGESTIONS]
    ]
    with store.db.write() as connection:
        forget(connection, uploader)
        connection.execute(suggestions.insert().values(uploader=uploader, uploaded_at=store.clock()), rows)
        append(store, connection, Entry(kind="tickets", actor=uploader, facts={"tickets": len(tickets)}))
    return len(tickets)


def suggested(context: Context) -> list[Suggestion]:
    """Only to whoever uploaded them: a ticket was written for one person, and may hold their figures."""
    own = select(suggestions).where(suggestions.c.uploader == context.principal.id)
    closing = select(chain.c.facts).where(chain.c.kind == "gap_closed", chain.c.actor == context.principal.id)
    with context.store.db.read() as connection:
        rows = connection.execute(own.order_by(suggestions.c.tickets.desc(), suggestions.c.id)).all()
        closed = {id for facts in connection.scalars(closing) for id in json.loads(facts)["turns"]}
    return [
        Suggestion(row.uploaded_at, [row.id], row.wordings, row.answer, row.tickets)
        for row in rows
        if row.id not in closed
    ]


def split(context: Context, suggestion: Suggestion, wording: str) -> None:
    """Make one wording a suggestion of its own, of one ticket, with the group's answer to be checked."""
    this = suggestions.c.id == suggestion.turns[0]
    rest = {"wordings": [w for w in suggestion.wordings if w != wording], "tickets": suggestion.tickets - 1}
    with context.store.db.write() as connection:
        row = connection.execute(select(suggestions).where(this)).one()._asdict()
        connection.execute(suggestions.update().where(this), rest)
        connection.execute(suggestions.insert(), row | {"id": new_id(), "wordings": [wording], "tickets": 1})


def forget(connection: Connection, uploader: str) -> None:
    connection.execute(suggestions.delete().where(suggestions.c.uploader == uploader))


def prune(connection: Connection, before: datetime) -> None:
    connection.execute(suggestions.delete().where(suggestions.c.uploaded_at < before))


def _without_names(text: str, directory: Directory) -> str:
    for start, end, kind in sorted(united(list(directory.find(narrow_in_place(text)))), reverse=True):
        if kind == "PERSON" and not directory.is_place(text[start:end]):
            text = text[:start] + _CUT + text[end:]
    return text


def _tickets(path: Path) -> Iterator[tuple[str, str]]:
    """Question and answer. No other column is read, so who asked is never kept."""
    if path.suffix.lower() not in TABLE_SUFFIXES:
        raise UserError("publishing.not_a_table", formats=", ".join(TABLE_SUFFIXES))
    for sheet in open_sheets(path):
        rows = iter(sheet.rows())
        headers = (_columns(cells) for _, cells in islice(rows, TITLE_ROWS))
        if columns := next(filter(None, headers), None):
            pairs = ([cells[at] for at in columns] for _, cells in rows if len(cells) > max(columns))
            yield from ((question, answer) for question, answer in pairs if question and answer)


def _columns(cells: list[str]) -> list[int]:
    header = [squash(cell) for cell in cells]
    found = [
        next((header.index(squash(name)) for name in WORDS["tickets"][column] if squash(name) in header), -1)
        for column in ("question", "answer")
    ]
    return found if min(found) >= 0 else []


def _grouped(tickets: list[tuple[str, str]]) -> list[list[tuple[str, str]]]:
    groups, members = Groups(), defaultdict(list)
    for question, answer in tickets:
        number = groups.number(question[:LONGEST_QUESTION], answer[:LONGEST_ANSWER])
        members[number].append((question, answer))
    return list(members.values())


def _commonest(texts: Iterator[str]) -> list[str]:
    return [text for text, _ in Counter(texts).most_common()]
