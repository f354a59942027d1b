"""The tools that prepare a report and sign it off. They stand here because each runs the graph."""

from dataclasses import replace
from datetime import date
from typing import Literal

from pydantic import Field
from sqlalchemy import Connection

from company.snapshot import Company, per_generation
from core.errors import UserError
from core.messages import Language
from graph.reports.run import ReportRequest, run_report
from tools.actions import decisions
from tools.gate import Arguments, Context, Evidence, Refused, tool
from tools.reports import records
from tools.reports.accepted import accepted
from tools.reports.anomalies import ReportSettings
from tools.reports.facts import require_reader
from tools.reports.review import Review
from tools.reports.wording import ReportWording

SignOff = Literal["none", "asked", "waiting", "signed", "sent_back", "nobody"]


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
    limit = context.store.settings.of(ReportSettings).report_move_percent
    review = run_report(
        ReportRequest(
            context=context,
            entity=query.entity,
            period=query.period,
            move_percent=limit,
            keep=True,
            submit=query.submit,
        )
    )
    with context.store.db.read() as connection:
        record = records.kept(context, connection, review)
        anyone = bool(records.signers(context, connection, audience, record))
    sign_off: SignOff = "none" if not (query.submit and review.ready) else "asked" if anyone else "nobody"
    if record and records.is_open_or_signed(context, record.sign_off):
        sign_off = "signed" if record.state == "approved" else "waiting"
    elif record and record.was_sent_back_by(context.principal.id):
        sign_off = "sent_back"
    wording = ReportWording(query.language)
    return Prepared(
        review=review,
        digest=review.digest,
        sign_off=sign_off,
        summary=[
            *wording.summary(review),
            *([] if sign_off == "none" else [wording(f"sign_off_{sign_off}")]),
        ],
        audience=audience,
    )


@tool("act", needs="reports", per_minute=20)
def sign_report(query: Verdict, context: Context) -> Evidence:
    """Sign off or send back a review that someone else prepared."""
    record, review = records.find(context, query.digest)
    decision = decisions.check(context, record.sign_off, query.digest)
    if context.principal.id in record.preparers:
        raise Refused("decision.your_own")
    if query.verdict == "approved" and not is_current(context, review):
        raise Refused("report.stale")

    def decide(connection: Connection) -> None:
        decided = decisions.decide(context, connection, decision.id, review.digest, query.verdict, query.note)
        records.wording(context, connection, decided, decision.requester, f"report.was_{query.verdict}")

    context.effects.append(decide)
    return Evidence(audience=frozenset(record.audience))


def is_current(context: Context, review: Review) -> bool:
    """Whether today's data and definitions give this same review."""
    request = ReportRequest(
        context=context, entity=review.entity, period=review.period, move_percent=review.move_percent
    )
    return run_report(request).digest == review.digest


@per_generation
def _still_current(company: Company) -> dict[tuple[str, str], bool]:
    """By a review's digest and the accepted checks. `as_it_stands` fills it."""
    return {}


def as_it_stands(context: Context, record: records.Record) -> records.Record:
    """With `stale` set. That is worked out once for each generation and set of accepted checks."""
    if record.state not in ("ready", "pending", "approved"):
        return record
    known, key = _still_current(context.company), (record.digest, repr(accepted(context)))
    if key not in known:
        try:
            known[key] = is_current(context, records.find(context, record.digest)[1])
        except UserError:  # such as one that has been altered, which its own page explains
            return replace(record, stale=True)
    return replace(record, stale=not known[key])
