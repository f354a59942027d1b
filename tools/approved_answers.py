"""Answers that finance has approved in the console. Each holds while the clause it rests on does."""

import hashlib
from collections.abc import Iterator
from typing import Any

from pydantic import Field
from sqlalchemy import Column, Connection, Row, Table, Text, bindparam, or_, select

from audit.log import Entry, Part, append, new_id
from company.schema import Faq
from company.snapshot import Company, per_generation
from company.versions import in_force
from core.audience import Audience, any_role
from core.db import Instant, metadata
from core.errors import UserError
from kb.clauses import Clause
from kb.figures import contradictions
from kb.library import Library
from permissions.principal import Principal
from permissions.roles import FINANCE
from permissions.scopes import document_audience, may_read
from tools.gate import Arguments, Context, NotFound, Refused

LONGEST_QUESTION, LONGEST_ANSWER = 500, 2000

approved_answers = Table(
    "approved_answers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("question", Text, nullable=False),
    Column("answer", Text, nullable=False),
    Column("series", Text, nullable=False),  # not the file, so that it outlives a new version
    Column("clause", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("visible_to", Text, nullable=False),  # of the document, as it was; roles joined by "|"
    Column("role", Text, nullable=False),
    Column("approved_by", Text, nullable=False),
    Column("approved_at", Instant, nullable=False),
    Column("withdrawn_at", Instant),
)
_columns, _now = approved_answers.c, bindparam("now", type_=Instant)
_STANDING = (
    select(approved_answers)
    .where(_columns.approved_at <= _now, or_(_columns.withdrawn_at.is_(None), _columns.withdrawn_at > _now))
    .order_by(_columns.approved_at.desc())
)


class Approval(Arguments, frozen=True, str_strip_whitespace=True):
    question: str = Field(min_length=1, max_length=LONGEST_QUESTION)
    answer: str = Field(min_length=1, max_length=LONGEST_ANSWER)
    document: str
    clause: str
    role: str = ""
    """Narrows the audience, which is otherwise everyone who may see the document."""
    despite_figures: bool = False
    """The approver has been warned that the clause gives other figures."""


class Contradicted(UserError):
    """The answer states a figure that its clause does not."""


def may_approve(principal: Principal) -> bool:
    return FINANCE in principal.roles


def approved_for(context: Context, files: frozenset[str]) -> dict[Faq, Audience]:
    """Those that this person may be given, and whose clause stands unchanged in one of these files."""
    return {
        Faq(question=row.question, answer=row.answer, document=file, clause=row.clause): audience
        for row in _standing(context)
        if may_read(context.principal, audience := _audience(row.visible_to, row.role))
        for file in _resting_on(context, row, files)
    }


def listed(context: Context) -> Iterator[tuple[Row[Any], str | None]]:
    """Each that this person may know of, with the file that it rests on today, or None if it has lapsed."""
    company = context.company
    hidden = {row.series for file, row in company.documents.items() if file not in context.documents}
    for row in _standing(context):
        # Finance looks after them all, whichever role an answer is given to.
        role = "" if may_approve(context.principal) else row.role
        readable = may_read(context.principal, _audience(row.visible_to, role))
        if row.series not in hidden and (readable or row.approved_by == context.principal.id):
            yield row, next(_resting_on(context, row, in_force(company, context.today)), None)


def approve(context: Context, connection: Connection, approval: Approval) -> None:
    file, actor = approval.document, context.principal.id
    if not may_approve(context.principal):
        raise Refused("gate.no_access")
    current = file in context.documents & in_force(context.company, context.today)
    if not (clause := current and approval.clause and context.library.clause(file, approval.clause)):
        raise NotFound("knowledge.no_such_clause")
    figures = contradictions(approval.question, approval.answer, clause.text)
    if figures and not approval.despite_figures:
        raise Contradicted("knowledge.contradicts", figures=", ".join(figures), clause=approval.clause)
    document, id = context.company.documents[file], new_id()
    same = (_columns.question == approval.question, _columns.series == document.series)
    replaced = approved_answers.update().where(
        *same, _columns.role == approval.role, _columns.withdrawn_at.is_(None)
    )
    connection.execute(replaced.values(withdrawn_at=context.store.clock()))
    connection.execute(
        approved_answers.insert().values(
            id=id,
            **approval.model_dump(exclude={"document", "despite_figures"}),
            series=document.series,
            fingerprint=_fingerprint(clause),
            visible_to="|".join(document.visible_to),
            approved_by=actor,
            approved_at=context.store.clock(),
        )
    )
    audience = document_audience(context.company, file) | _audience(approval.role)
    entry = Entry(
        kind="faq_approved", actor=actor, facts={"faq": id}, parts=[Part("faq", audience, approval)]
    )
    append(context.store, connection, entry)


def revise(context: Context, connection: Connection, id: str, approval: Approval) -> None:
    """Approve this in place of an earlier answer, which is kept as withdrawn for replays."""
    standing = approved_answers.update().where(_columns.id == id, _columns.withdrawn_at.is_(None))
    if not connection.execute(standing.values(withdrawn_at=context.store.clock())).rowcount:
        raise NotFound("knowledge.no_such_answer")
    approve(context, connection, approval)
    append(
        context.store, connection, Entry(kind="faq_withdrawn", actor=context.principal.id, facts={"faq": id})
    )


def withdraw(context: Context, id: str) -> None:
    if not may_approve(context.principal) or all(row.id != id for row, _ in listed(context)):
        raise NotFound("knowledge.no_such_answer")
    store = context.store
    with store.db.write() as connection:
        connection.execute(
            approved_answers.update().where(_columns.id == id), {"withdrawn_at": store.clock()}
        )
        append(store, connection, Entry(kind="faq_withdrawn", actor=context.principal.id, facts={"faq": id}))


def every_approved(connection: Connection) -> list[Faq]:
    """Withdrawn ones too, which a replay may still search."""
    rows = connection.execute(select(_columns.question, _columns.answer))
    return [Faq(question=question, answer=answer) for question, answer in rows]


def _standing(context: Context) -> list[Row[Any]]:
    with context.store.db.read() as connection:
        return list(connection.execute(_STANDING, {"now": context.store.clock()}))


def _resting_on(context: Context, row: Row[Any], files: frozenset[str]) -> Iterator[str]:
    for file, fingerprint in _versions(context.library, context.company, row.series, row.clause):
        if file in files and fingerprint == row.fingerprint:
            yield file


@per_generation
def _versions(library: Library, company: Company, series: str, label: str) -> list[tuple[str, str]]:
    """The clause's fingerprint in each version of a document that has it."""
    files = (file for file, document in company.documents.items() if document.series == series)
    clauses = ((file, library.clause(file, label)) for file in files)
    return [(file, _fingerprint(clause)) for file, clause in clauses if clause]


def _fingerprint(clause: Clause) -> str:
    return hashlib.sha256(" ".join(clause.plain.split()).encode()).hexdigest()


def _audience(*alternatives: str) -> Audience:
    return frozenset(label for roles in alternatives if roles for label in any_role(roles.split("|")))
