"""The tools that prepare a report and sign it off. They stand here because each runs the graph."""

from datetime import date
from typing import Literal

from pydantic import Field
from sqlalchemy import Connection

from core.messages import Language
from graph.reporting.run import Order, run_report
from tools.actions import decisions
from tools.gate import Arguments, Context, Evidence, Refused, tool
from tools.reports import records
from tools.reports.anomalies import ReportSettings
from tools.reports.facts import require_reader
from tools.reports.review import Review
from tools.reports.wording import Teller

SignOff = Literal["none", "asked", "waiting", "signed", "nobody"]


class Wanted(Arguments, frozen=True):
    entity: str = Field(max_length=500)
    period: date = Field(ge=date(1900, 1, 1))
    language: Language
    submit: bool = True
    """Whether to ask a second person to sign a ready report."""


class Prepared(Evidence, frozen=True):
    review: Review = Field(exclude=True)
    """Kept with the reports. The log holds its hash."""
    digest: str
    sign_off: SignOff
    summary: list[str]


class Verdict(Arguments, frozen=True):
    digest: str
    """Of the review that the signer has read."""
    verdict: decisions.Verdict
    note: str = ""


@tool("act", needs="reports", per_minute=20)
def prepare_report(query: Wanted, context: Context) -> Prepared:
    """Work out every metric, run every check, write the review, and ask for its sign-off."""
    audience = require_reader(context)
    with context.store.db.read() as connection:
        anyone = query.submit and bool(records.signers(context, connection, audience))
    limit = ReportSettings.from_environment().report_move_percent
    review = run_report(
        Order(
            context=context,
            entity=query.entity,
            period=query.period,
            move_percent=limit,
            keep=True,
            submit=anyone,
        )
    )
    with context.store.db.read() as connection:
        earlier = records.sign_off_of(context, connection, review)
    sign_off: SignOff = "none" if not (query.submit and review.ready) else "asked" if anyone else "nobody"
    if earlier and records.is_open_or_signed(context, earlier):
        sign_off = "signed" if earlier.state == "approved" else "waiting"
    tell = Teller(query.language)
    return Prepared(
        review=review,
        digest=review.digest,
        sign_off=sign_off,
        summary=[*tell.summary(review), *([] if sign_off == "none" else [tell(f"sign_off_{sign_off}")])],
        audience=audience,
    )


@tool("act", needs="reports", per_minute=20)
def sign_report(query: Verdict, context: Context) -> Evidence:
    """Sign off or send back a review that someone else prepared."""
    record, review = records.find(context, query.digest)
    decision = decisions.check(context, record.sign_off, query.digest)
    if query.verdict == "approved" and not is_current(context, review):
        raise Refused("report.stale")

    def decide(connection: Connection) -> None:
        decided = decisions.decide(context, connection, decision.id, review.digest, query.verdict, query.note)
        records.tell(context, connection, decided, decision.requester, f"report.was_{query.verdict}")

    context.effects.append(decide)
    return Evidence(audience=frozenset(record.audience))


def is_current(context: Context, review: Review) -> bool:
    """Whether today's data and definitions give this same review."""
    order = Order(
        context=context, entity=review.entity, period=review.period, move_percent=review.move_percent
    )
    return run_report(order).digest == review.digest
