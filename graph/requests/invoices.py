"""Whether a supplier has been paid, and what waits for the asker's approval."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from core.answer import Answer, Sheet
from graph.nlu.familiar import closest_names, terms_meant
from graph.nlu.reader import Reading
from graph.nlu.vocabulary import state_of
from graph.requests.claims import FINISHED, claims_sheet, ids_of, statuses_of
from graph.requests.topic import BORNE_OUT, Call, Request, Topic
from graph.wording import Words
from tools.actions import notices
from tools.actions.requests import find_runs
from tools.gate import Context, NotFound, run
from tools.invoices import Awaiting, Invoices, awaiting_approval, find_invoices, invoice_vendors


def plan_invoices(request: Request) -> Call[Invoices]:
    if ids := ids_of(request, "invoice"):
        request.refuse_commands()
        return Call(find_invoices, {"ids": ids}, partial(_word, request, {}))
    context = request.context
    if vendors := closest_names(request.terms, invoice_vendors(context)):
        request.remember("vendor", *vendors)
    elif request.unknown and not request.frame.keys("project"):
        raise NotFound("invoices.no_vendor", words=request.unknown[0].words)
    frame = request.frame
    statuses = statuses_of(request, context.company.invoice_statuses)
    overdue = frame.has("filing_state", "overdue")
    if statuses is not None and all(state_of(status) == "paid" for status in statuses):
        statuses = None  # "have they been paid?" is answered by the unpaid invoices too
    mine = frame.keys("whose") == ["mine"] and not frame.keys("vendor") and not frame.keys("project")
    query = {
        "vendors": frame.keys("vendor"),
        "projects": [
            key for entity in frame.entities("project") if not entity.partial for key in entity.keys
        ],
        "requester": context.principal.id if mine and context.principal.has("invoices", "all") else "",
        "statuses": _unfinished(context.company.invoice_statuses) if overdue else statuses,
        "overdue": overdue,
        "awaiting_me": frame.has("whose", "approver"),
        "dated": request.one_window(),
    }
    return Call(find_invoices, query, partial(_word, request, query))


def _borne_out(reading: Reading, context: Context) -> float:
    return (
        BORNE_OUT
        if closest_names(terms_meant(reading.text, context.company), invoice_vendors(context))
        else 1
    )


def _unfinished(statuses: Sequence[str]) -> list[str]:
    return [status for status in statuses if state_of(status) not in FINISHED]


def _word(request: Request, query: dict[str, Any], found: Invoices) -> Answer:
    words = request.words
    filters = [
        *query.get("vendors", ()),
        *(request.name_of("project", project) for project in query.get("projects", ())),
        query.get("requester") and words("invoices.requested_by_you"),
        query.get("awaiting_me") and words("claims.awaiting_you"),
        query.get("overdue") and words("invoices.overdue"),
        query.get("statuses") and words("claims.with_status", statuses=query["statuses"]),
        query.get("dated") and words("invoices.dated", window=query["dated"]),
    ]
    looked_for = [words("claims.looked_for", filters=list(filter(None, filters)))] if any(filters) else []
    notes = [*looked_for, *words.as_of(found.as_of)]
    if not found.rows:
        return words.answer(words("invoices.none"), found, notes=notes)
    if found.count > 1:
        conclusion = words("invoices.several", count=found.count, totals=words.added(found.totals))
        return words.answer(conclusion, found, sheets=[_sheet(words, found)], notes=notes)
    invoice = found.rows[0]
    conclusion = words.sentences(
        words(
            "claims.one",
            id=invoice.id,
            about=words.aside([invoice.vendor]),
            amount=invoice.amount,
            status=invoice.status,
        ),
        words("claims.paid", day=invoice.paid) if invoice.paid else "",
        words("invoices.due", day=invoice.due) if invoice.due and not invoice.paid else "",
        invoice.approver and words("claims.with", name=invoice.approver),
    )
    return words.answer(conclusion, found, notes=notes)


def _sheet(words: Words, found: Invoices) -> Sheet:
    return words.sheet(
        "invoices", found.rows, ["id", "vendor", "amount", "status", "due", "paid", "approver"], found.omitted
    )


def plan_awaiting(request: Request) -> Call[Awaiting]:
    company = request.context.company
    unfinished = {
        "claim_statuses": _unfinished(company.claim_statuses),
        "invoice_statuses": _unfinished(company.invoice_statuses),
    }
    return Call(awaiting_approval, unfinished, partial(_with_proposals, request))


def _with_proposals(request: Request, found: Awaiting) -> Answer:
    """What was asked for through the bot waits for its approver too."""
    words, standing = request.words, run(request.context, find_runs, {})
    answer = _word_awaiting(words, found)
    lines = [notices.line(each, words.language) for each in standing.runs if each.id in standing.waiting]
    if not lines:
        return answer
    waiting = words("run.awaiting")
    conclusion = words.sentences(answer.conclusion, waiting) if answer.sheets else waiting
    audience = answer.audience | standing.audience
    return answer.model_copy(update={"conclusion": conclusion, "details": lines, "audience": audience})


def _word_awaiting(words: Words, found: Awaiting) -> Answer:
    parts, sheets = [], []
    if found.claims and found.claims.rows:
        parts.append(
            words(
                "invoices.awaiting_claims", count=found.claims.count, totals=words.added(found.claims.totals)
            )
        )
        sheets.append(claims_sheet(words, found.claims))
    if found.invoices and found.invoices.rows:
        parts.append(
            words(
                "invoices.awaiting_invoices",
                count=found.invoices.count,
                totals=words.added(found.invoices.totals),
            )
        )
        sheets.append(_sheet(words, found.invoices))
    return words.answer(
        words("invoices.awaiting", parts=parts) if parts else words("invoices.nothing_awaits"),
        found,
        sheets=sheets,
    )


TOPICS = {
    "invoices": Topic(
        plan=plan_invoices,
        slots=("invoice", "vendor", "project", "whose", "status", "state", "filing_state", "period"),
        subject=("invoice", "project", "whose", "status", "state", "filing_state"),
        has_data=lambda company: company.batch("invoices"),
        borne_out=_borne_out,
    ),
    "awaiting": Topic(
        plan=plan_awaiting, has_data=lambda company: company.batch("claims") or company.batch("invoices")
    ),
}
