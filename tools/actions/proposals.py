"""A budget transfer, a claim or a payment, checked and put in words for its approver."""

from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import ColumnElement

from company.schema import Invoice
from company.snapshot import Company
from company.tables import invoices
from core.audience import Audience
from core.fiscal import FiscalCalendar
from core.money import Money
from permissions.scopes import row_audience, select_rows, visible_documents, visible_projects
from tools.actions import runs
from tools.actions.approvers import approvers_of, holding, kind_for, word_lists
from tools.actions.decisions import digest_of
from tools.actions.duplicates import likely_duplicates
from tools.actions.limits import LIVE, SentBack, check_amount, headroom
from tools.actions.notices import active
from tools.actions.plans import Plan
from tools.actions.settings import ActionSettings
from tools.actions.texts import Shown, Text, text
from tools.calculators.approvals import ApprovalQuery, Approver, approval_rows, who_approves
from tools.gate import Context, NotFound, Refused
from tools.rates import Window


class NoApprover(Exception):
    """The company's tables name nobody but the requester, so a person in finance must take it."""


@dataclass(frozen=True)
class Proposal:
    title: Text
    subject: str
    amount: Money
    """In the company's currency."""
    approvers: list[str]
    summary: Shown
    audience: Audience


def assess(
    context: Context, settings: ActionSettings, plan: Plan, others: ColumnElement[bool], at: datetime
) -> Proposal:
    """Every check, on today's data. Raises `SentBack` with the reason, or `NoApprover`."""
    amount = Money.model_validate(plan.value("amount"))
    if amount.value <= 0 or amount != amount.rounded():
        raise SentBack("proposal.not_an_amount", amount=amount)
    title, risks = _CHECKS[plan.recipe](context, plan, amount)
    attached, subject = _attached(context, plan, others), subject_of(plan)
    _refuse_repeat(context, plan, subject, others)
    rule = _rule(context, plan, amount)
    converted = rule.conversion.converted
    check_amount(context, settings, converted, others, at)
    risks += _against_budget(context, plan, converted, others)
    risks += _moved_already(context, plan, others) if plan.recipe == "budget_transfer" else []
    risks += [
        text("proposal.risk_converted", amount=converted, day=rate.day) for rate in rule.conversion.rates
    ]
    risks += [] if plan.value("reason") else [text("proposal.risk_no_reason")]
    approving, approvers = _approvers(context, plan, rule)
    risks += [text("proposal.risk_next_up", title=rule.approver)] if approving != rule.approver else []
    repeats = likely_duplicates(context, plan, others) if plan.recipe == "file_claim" and not attached else []
    summary = _summary(
        context, plan, title, rule.model_copy(update={"approver": approving}), approvers, risks
    )
    lines = [*repeats, *summary.lines, *attached]
    summary = summary.model_copy(update={"lines": lines, "receipts": len(plan.receipts)})
    data = {"budget_transfer": "budgets", "file_claim": "claims", "pay_invoice": "invoices"}[plan.recipe]
    audience = row_audience(data, owner=plan.requester, approver=approvers[0], project=plan.value("project"))
    return Proposal(title, subject, converted, approvers, summary, audience)


def _attached(context: Context, plan: Plan, others: ColumnElement[bool]) -> list[Text]:
    if not plan.receipts:
        return []
    from tools.receipts.claims import described

    return described(context, plan, others)


def invoices_seen(context: Context, *conditions: ColumnElement[bool]) -> list[Invoice]:
    company = context.company
    query = select_rows(company, context.principal, invoices).where(*conditions).order_by(invoices.c.id)
    with context.store.db.read() as connection:
        return [company.model(Invoice, row) for row in connection.execute(query)]


def is_payable(invoice: Invoice, company: Company) -> bool:
    if company.state_of(invoice.status) in ("paid", "returned", "rejected", "withdrawn"):
        return False
    words, status = word_lists()["invoice_status"], invoice.status.casefold().replace("_", " ")
    for phrase in words["open"]:
        status = status.replace(phrase, "")
    return not invoice.paid and not any(phrase in status for phrase in words["closed"])


def _transfer(context: Context, plan: Plan, amount: Money) -> tuple[Text, list[Text]]:
    company, project = context.company, plan.value("project")
    if project not in visible_projects(company, context.principal):
        raise Refused("books.no_project")
    if plan.value("source") == plan.value("target"):
        raise SentBack("proposal.same_category")
    if plan.value("quarter") < FiscalCalendar(company.profile.fiscal_year_starts).label(context.today):
        raise SentBack("proposal.quarter_over", quarter=plan.value("quarter"))
    named = {name: plan.value(name) for name in ("source", "target", "quarter")}
    return text(
        "proposal.budget_transfer", amount=amount, project=company.projects[project].name, **named
    ), []


def _claim(context: Context, plan: Plan, amount: Money) -> tuple[Text, list[Text]]:
    spent, project = (
        date.fromisoformat(plan.value("spent")),
        context.company.projects.get(plan.value("project")),
    )
    if spent > context.today:
        raise SentBack("proposal.not_yet_spent", day=spent)
    key = "proposal.file_claim_on" if project else "proposal.file_claim"
    risks = [] if plan.receipts else [text("proposal.risk_no_receipt")]
    return text(key, amount=amount, day=spent, project=project and project.name), risks


def _payment(context: Context, plan: Plan, amount: Money) -> tuple[Text, list[Text]]:
    id, vendor = plan.value("invoice"), plan.value("vendor")
    invoice = next(iter(invoices_seen(context, invoices.c.id == id, invoices.c.vendor == vendor)), None)
    if invoice is None:
        raise Refused("proposal.no_invoice")
    if not is_payable(invoice, context.company):
        raise SentBack("proposal.not_payable", invoice=id, status=invoice.status)
    billed = Money(value=invoice.amount, currency=invoice.currency)
    if billed != amount or invoice.project != plan.value("project"):
        raise SentBack("proposal.not_as_billed", invoice=id, billed=billed)
    risks = [text("proposal.risk_status", status=invoice.status)]
    risks += [] if invoice.purchase_order else [text("proposal.risk_no_order")]
    risks += (
        [text("proposal.risk_overdue", day=invoice.due)]
        if invoice.due and invoice.due < context.today
        else []
    )
    return text("proposal.pay_invoice", amount=amount, invoice=id, vendor=vendor), risks


_CHECKS = {"budget_transfer": _transfer, "file_claim": _claim, "pay_invoice": _payment}


def subject_of(plan: Plan) -> str:
    """Equal for two proposals that ask for the same thing."""
    if plan.recipe == "collect_w9":
        return f"vendor {plan.value('vendor')}"
    if plan.recipe == "pay_invoice":
        return digest_of([plan.recipe, plan.value("vendor"), plan.value("invoice")])
    same = [plan.value(name) for name in ("spent", "project", "source", "target", "quarter")]
    amount = str(Money.model_validate(plan.value("amount")))
    claimant = [plan.requester, plan.value("reason").casefold()] if plan.recipe == "file_claim" else []
    return digest_of([plan.recipe, amount, *same, *claimant, *sorted(each.id for each in plan.receipts)])


def _refuse_repeat(context: Context, plan: Plan, subject: str, others: ColumnElement[bool]) -> None:
    """The same transfer may be made again later. The same invoice or expense is never paid again."""
    counts = runs.runs.c.state == "open" if plan.recipe == "budget_transfer" else LIVE
    with context.store.db.read() as connection:
        for earlier in runs.where(connection, runs.runs.c.subject == subject, counts, others, limit=1):
            raise SentBack("proposal.repeat", id=earlier.id)


def _window(context: Context, plan: Plan) -> Window:
    day = date.fromisoformat(plan.value("spent")) if plan.value("spent") else context.today
    return Window(first=day, last=day)


def _approvers(context: Context, plan: Plan, rule: Approver) -> tuple[str, list[str]]:
    """A title and its holders. Where the requester alone holds the rule's, it is the next one up."""
    rows = [row for row in approval_rows(context, _window(context, plan)) if row.kind == rule.kind]
    higher = [row.approver for row in sorted(rows, key=lambda row: row.above) if row.above > rule.above.value]
    for title in (rule.approver, *higher):
        if approvers := approvers_of(context, title, plan.value("project")):
            return title, approvers
        if not holding(context, title, plan.value("project")):
            break
    raise NoApprover


def _rule(context: Context, plan: Plan, amount: Money) -> Approver:
    window = _window(context, plan)
    kind = kind_for(plan.recipe, (row.kind for row in approval_rows(context, window)))
    if kind is None:
        raise NoApprover
    try:
        return who_approves.function(ApprovalQuery(kind=kind, amount=amount, window=window), context)
    except NotFound:
        raise NoApprover from None


def _against_budget(context: Context, plan: Plan, amount: Money, others: ColumnElement[bool]) -> list[Text]:
    """A claim is not held to a budget that its claimant may not see: trying amounts would reveal it."""
    sees = plan.value("project") in visible_projects(context.company, context.principal)
    if not sees and plan.recipe == "file_claim":
        return [text("proposal.risk_no_budget")]
    left = headroom(context, plan, others)
    if left is None and plan.recipe == "budget_transfer":
        raise SentBack("proposal.no_budget", source=plan.value("source"), quarter=plan.value("quarter"))
    if left is None:
        return [text("proposal.risk_no_budget")]
    if amount.value > left.value:
        raise SentBack(
            "proposal.over_budget" if sees else "proposal.over_unseen_budget", amount=amount, left=left
        )
    return [text("proposal.risk_most_of_budget")] if sees and 2 * amount.value > left.value else []


def _moved_already(context: Context, plan: Plan, others: ColumnElement[bool]) -> list[Text]:
    """Several small transfers can add up to one that needs a higher approver."""
    with context.store.db.read() as connection:
        found = runs.where(connection, LIVE, others, runs.runs.c.amount_minor > 0)
    minor = sum(
        run.amount_minor
        for run in found
        if run.plan.recipe == plan.recipe
        and all(run.plan.value(name) == plan.value(name) for name in ("project", "quarter"))
    )
    total = Money.from_minor(minor, context.company.profile.currency)
    return [text("proposal.risk_moved_already", total=total)] if minor else []


def _summary(
    context: Context, plan: Plan, title: Text, rule: Approver, approvers: list[str], risks: list[Text]
) -> Shown:
    company = context.company
    with context.store.db.read() as connection:
        readers = [reader for id in approvers if (reader := active(connection, company, id))]
    lines = [
        text("proposal.asked_by", name=context.principal.person.name),
        *([text("proposal.reason", reason=plan.value("reason"))] if plan.value("reason") else []),
        text(
            "proposal.approver",
            title=rule.approver,
            who=[reader.person.name for reader in readers],
            kind=rule.kind,
        ),
        *(text("proposal.risk", risk=risk) for risk in risks),
    ]
    shared = context.documents.intersection(*(visible_documents(company, reader.roles) for reader in readers))
    return Shown(
        title=title, lines=lines, citations=[cited for cited in rule.citations if cited.document in shared]
    )
