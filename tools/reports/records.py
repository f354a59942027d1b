"""Reviews as they were prepared, and their sign-off."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import JSON, Column, Connection, Date, Index, Integer, Row, Table, Text, select

from audit.log import Entry, Part, append
from company.tables import people
from core.answer import Answer, Link
from core.audience import Audience
from core.db import Instant, metadata, upsert
from core.errors import UserError
from core.messages import say
from core.outbox import notify
from permissions.grants import holders
from permissions.principal import find_person, principal_of, rules_of
from permissions.rules import EVERYONE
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
    history: list[Decision]
    """Every sign-off that was asked for on this entity and period, oldest first."""
    stale: bool = False
    """Whether today's data or definitions would give another review."""

    @property
    def sign_off(self) -> Decision | None:
        return next((each for each in reversed(self.history) if each.digest == self.digest), None)

    @property
    def preparers(self) -> list[str]:
        """Whoever has asked for this review's sign-off. None of them may give it."""
        return list(dict.fromkeys(each.requester for each in self.history if each.digest == self.digest))

    @property
    def preparer(self) -> str:
        return self.preparers[0] if self.preparers else self.prepared_by

    @property
    def state(self) -> str:
        """`blocked` or `ready`, until a sign-off is asked for; then that decision's state; or `stale`."""
        state = self.sign_off.state if self.sign_off else self.status
        return "stale" if self.stale and state in ("ready", "pending", "approved") else state

    def was_sent_back_by(self, person: str) -> bool:
        """They would become a preparer by asking again, and their objection would lapse unanswered."""
        return bool(
            self.sign_off and self.sign_off.state == "rejected" and self.sign_off.decided_by == person
        )


def address(context: Context, digest: str) -> str:
    return f"{context.store.settings.console_url.rstrip('/')}/reports/{digest}"


def keep(context: Context, connection: Connection, review: Review, audience: Audience) -> None:
    """A rerun that gives the same review keeps one record. A different one ends the wait for the old."""
    store, actor = context.store, context.principal.id
    latest = {"prepared_at": store.clock(), "generation": context.company.generation}
    heading = {"entity": review.entity, "period": review.period, "status": review.status}
    content = {"digest": review.digest, "audience": sorted(audience), "content": review.model_dump_json()}
    insert = upsert(connection, reviews).values(prepared_by=actor, **latest, **heading, **content)
    connection.execute(insert.on_conflict_do_update(index_elements=["digest"], set_=latest))
    subject = _subject(review.entity, review.period, context)
    pending = [each for each in decisions.about(connection, subject) if each.state == "pending"]
    if any(each.digest != review.digest or each.expires_at <= store.clock() for each in pending):
        decisions.withdraw(store, connection, subject, actor)
    facts = {"digest": review.digest, "generation": context.company.generation, "door": context.channel}
    part = Part("report", audience, {**heading, "failed": review.failed})
    append(
        store, connection, Entry(kind="report", actor=actor, outcome=review.status, facts=facts, parts=[part])
    )


def ask_sign_off(context: Context, connection: Connection, review: Review, audience: Audience) -> None:
    record = kept(context, connection, review)
    assert record, "a review is kept before its sign-off is asked for"
    if is_open_or_signed(context, record.sign_off) or record.was_sent_back_by(context.principal.id):
        return
    if not (deciders := signers(context, connection, audience, record)):
        return
    decision = decisions.ask(
        context.store,
        connection,
        kind="report",
        subject=_subject(review.entity, review.period, context),
        requester=context.principal.id,
        deciders=deciders,
        payload=review,
        shown={"entity": review.entity, "period": review.period},
        audience=audience,
        lasts=SIGN_OFF_LASTS,
    )
    for person in decision.deciders:
        wording(context, connection, decision, person, "report.please_sign")


def wording(context: Context, connection: Connection, decision: Decision, person: str, key: str) -> None:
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


def signers(context: Context, connection: Connection, audience: Audience, record: Record | None) -> list[str]:
    """Everyone who may read the whole review, and had no hand in preparing it."""
    company, asker, now = context.company, context.principal.id, context.store.clock()
    preparers = {asker, *([record.prepared_by, *record.preparers] if record else [])}
    named = [role for role, given in rules_of(company).grants["reports"].items() if given]
    if EVERYONE in named:
        named = list(connection.scalars(select(people.c.id).where(company.current(people))))
    found = holders(connection, company, named, now, unless_lent_by=asker)
    readers = (principal_of(connection, company, each, now) for each in found if each.id not in preparers)
    return [reader.id for reader in readers if reader and may_read(reader, audience)]


def is_open_or_signed(context: Context, decision: Decision | None) -> bool:
    if decision is None:
        return False
    waiting = decision.state == "pending" and context.store.clock() < decision.expires_at
    return waiting or decision.state == "approved"


def kept(context: Context, connection: Connection, review: Review) -> Record | None:
    row = connection.execute(select(*_HEADING).where(reviews.c.digest == review.digest)).first()
    return _record(context, connection, row) if row else None


def awaiting(context: Context) -> int:
    """How many reviews wait for this person's sign-off."""
    with context.store.db.read() as connection:
        pending = decisions.awaiting(connection, context.principal.id, context.store.clock())
    return sum(decision.kind == "report" for decision in pending)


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
    return Record(
        **row._asdict(), history=decisions.about(connection, _subject(row.entity, row.period, context))
    )


def _may_read(context: Context, row: Row[Any]) -> bool:
    return may_read(context.principal, frozenset(row.audience))


def _subject(entity: str, period: date, context: Context) -> str:
    """Keyed, since every reader of the log sees it and an entity's name may be no business of theirs."""
    return f"report:{context.store.keys.sign('report', f'{entity} {period}')[:24]}"
