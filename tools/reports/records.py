"""Reviews as they were prepared, and their sign-off."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import JSON, Column, Connection, Date, Index, Integer, Row, Table, Text, select

from audit.log import Entry, Part, append
from company.snapshot import Company
from company.tables import people
from core.answer import Answer, Link
from core.audience import Audience
from core.db import Instant, metadata, upsert
from core.errors import UserError
from core.messages import say
from core.outbox import notify
from permissions.principal import find_person, principal_of, rules_of
from permissions.scopes import may_read
from tools.actions import decisions
from tools.actions.decisions import Decision
from tools.gate import Context, NotFound
from tools.reports.review import Review

SIGN_OFF_LASTS = timedelta(days=14)
MOST_LISTED = 100

reviews = Table(
    "report_reviews",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("entity", Text, nullable=False),
    Column("period", Date, nullable=False),
    Column("status", Text, nullable=False),
    Column("prepared_by", Text, nullable=False),
    Column("prepared_at", Instant, nullable=False),
    Column("generation", Integer, nullable=False),
    Column("audience", JSON, nullable=False),
    Column("content", Text, nullable=False),
    Index(None, "entity", "period"),
)
_HEADING = [column for column in reviews.c if column.name != "content"]


@dataclass(frozen=True)
class Record:
    digest: str
    entity: str
    period: date
    status: str
    prepared_by: str
    prepared_at: datetime
    generation: int
    audience: list[str]
    sign_off: Decision | None

    @property
    def preparer(self) -> str:
        """Whoever asked for the sign-off, though another may have rerun it since."""
        return self.sign_off.requester if self.sign_off else self.prepared_by

    @property
    def state(self) -> str:
        """`blocked` or `ready`, until a sign-off is asked for; then that decision's state."""
        return self.sign_off.state if self.sign_off else self.status


def address(context: Context, digest: str) -> str:
    return f"{context.store.settings.console_url.rstrip('/')}/reports/{digest}"


def keep(context: Context, connection: Connection, review: Review, audience: Audience) -> None:
    """A rerun that gives the same review keeps one record. A different one ends the wait for the old."""
    store, actor = context.store, context.principal.id
    latest = {"prepared_by": actor, "prepared_at": store.clock(), "generation": context.company.generation}
    heading = {"entity": review.entity, "period": review.period, "status": review.status}
    content = {"digest": review.digest, "audience": sorted(audience), "content": review.model_dump_json()}
    insert = upsert(connection, reviews).values(**latest, **heading, **content)
    connection.execute(insert.on_conflict_do_update(index_elements=["digest"], set_=latest))
    subject = _subject(review.entity, review.period, context)
    pending = [each for each in decisions.about(connection, subject) if each.state == "pending"]
    if any(each.digest != review.digest or each.expires_at <= store.clock() for each in pending):
        decisions.withdraw(store, connection, subject, actor)
    facts = {"digest": review.digest, "generation": context.company.generation, "door": context.door}
    part = Part("report", audience, {**heading, "failed": review.failed})
    append(
        store, connection, Entry(kind="report", actor=actor, outcome=review.status, facts=facts, parts=[part])
    )


def ask_sign_off(context: Context, connection: Connection, review: Review, audience: Audience) -> None:
    if is_open_or_signed(context, sign_off_of(context, connection, review)):
        return
    decision = decisions.ask(
        context.store,
        connection,
        kind="report",
        subject=_subject(review.entity, review.period, context),
        requester=context.principal.id,
        deciders=signers(context, connection, audience),
        payload=review,
        shown={"entity": review.entity, "period": review.period},
        audience=audience,
        lasts=SIGN_OFF_LASTS,
    )
    for person in decision.deciders:
        tell(context, connection, decision, person, "report.please_sign")


def tell(context: Context, connection: Connection, decision: Decision, person: str, key: str) -> None:
    company, audience = context.company, frozenset(decision.audience)
    reader = principal_of(connection, company, find_person(connection, company, person))
    if reader and may_read(reader, audience):
        language = reader.language
        answer = Answer(
            outcome="answered",
            intent="report",
            language=language,
            conclusion=say(language, key, name=context.principal.person.name, **decision.shown),
            details=decision.note.splitlines(),
            links=[Link(label=say(language, "report.open_review"), url=address(context, decision.digest))],
            audience=audience,
        )
        now = context.store.clock()
        notify(connection, key=f"{key}:{decision.id}:{person}", person=person, answer=answer, now=now)


def signers(context: Context, connection: Connection, audience: Audience) -> list[str]:
    """Everyone else who may read the whole review."""
    company, needed = context.company, [label.removeprefix("all:") for label in audience]
    others = select(people.c.id, people.c.roles).where(
        company.current(people), people.c.active, people.c.id != context.principal.id
    )
    return [id for id, roles in connection.execute(others) if _sees_all(company, roles, needed)]


def is_open_or_signed(context: Context, decision: Decision | None) -> bool:
    if decision is None:
        return False
    waiting = decision.state == "pending" and context.store.clock() < decision.expires_at
    return waiting or decision.state == "approved"


def sign_off_of(context: Context, connection: Connection, review: Review | Row[Any]) -> Decision | None:
    asked = decisions.about(connection, _subject(review.entity, review.period, context))
    return next((each for each in reversed(asked) if each.digest == review.digest), None)


def recent(context: Context) -> list[Record]:
    with context.store.db.read() as connection:
        rows = connection.execute(select(*_HEADING).order_by(reviews.c.prepared_at.desc()).limit(MOST_LISTED))
        return [_record(context, connection, row) for row in rows.all() if _may_read(context, row)]


def find(context: Context, digest: str) -> tuple[Record, Review]:
    with context.store.db.read() as connection:
        row = connection.execute(select(*_HEADING).where(reviews.c.digest == digest)).first()
        if row is None or not _may_read(context, row):
            raise NotFound("report.no_review")
        content = connection.execute(select(reviews.c.content).where(reviews.c.digest == digest)).scalar_one()
        record = _record(context, connection, row)
    review = Review.model_validate_json(content)
    if review.digest != digest:
        raise UserError("report.altered")
    return record, review


def last_passed(context: Context, entity: str, period: date) -> Review | None:
    query = select(reviews.c.content).where(
        reviews.c.entity == entity, reviews.c.period <= period, reviews.c.status == "ready"
    )
    with context.store.db.read() as connection:
        content = connection.scalar(
            query.order_by(reviews.c.period.desc(), reviews.c.prepared_at.desc()).limit(1)
        )
    return Review.model_validate_json(content) if content else None


def _record(context: Context, connection: Connection, row: Row[Any]) -> Record:
    return Record(**row._asdict(), sign_off=sign_off_of(context, connection, row))


def _may_read(context: Context, row: Row[Any]) -> bool:
    return may_read(context.principal, frozenset(row.audience))


def _sees_all(company: Company, roles: list[str], kinds: list[str]) -> bool:
    granted = rules_of(company).granted(roles)
    return all("all" in granted[kind] for kind in kinds)


def _subject(entity: str, period: date, context: Context) -> str:
    """Keyed, since every reader of the log sees it and an entity's name may be no business of theirs."""
    return f"report:{context.store.keys.sign('report', f'{entity} {period}')[:24]}"
