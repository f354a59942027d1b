"""Moving budget, filing a claim and asking for a payment. With nowhere to send them, a person takes them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from sqlalchemy import func, select

from company.tables import budgets, invoices
from core.fiscal import FiscalCalendar
from core.money import Money
from graph.nlu.familiar import closest_names
from graph.nlu.mentions import Amount, Entity, Mention, Period
from graph.nlu.slots import after_link
from graph.requests.budgets import names_unknown_project
from graph.requests.people import plan_action
from graph.requests.runs import answering, names_another, plan_run
from graph.requests.spending import plan_spend_check
from graph.requests.topic import MOST_OPTIONS, AskDocuments, Call, Request, Topic
from graph.workflows.phrases import after, ends_with, trimmed
from permissions.scopes import in_scope, visible_projects
from tools.actions.limits import SentBack
from tools.actions.plans import Parameter
from tools.actions.proposals import invoices_seen, is_payable
from tools.actions.settings import ActionSettings
from tools.gate import NotFound, Refused, Unclear, run
from tools.invoices import invoice_vendors

Parameters = dict[str, Parameter | None]


def plan_proposal(read: Callable[[Request], Parameters | None], request: Request) -> Call[Any]:
    parameters = read(request) if ActionSettings.from_environment().finance_system else None
    if parameters is None:
        return plan_action(request)
    reading = request.reading
    whole_request = reading.intent == request.frame.intent and any(
        isinstance(m, Amount) for m in reading.mentions
    )
    corrects = "" if whole_request else next(iter(request.frame.keys("run")), "")
    return plan_run(request, parameters, corrects)


def _transfer(request: Request) -> Parameters | None:
    """Between two categories of one project. Anything wider is for a person."""
    context = request.context
    visible = visible_projects(context.company, context.principal)
    projects = request.named("project")
    if not visible or not visible.issuperset(projects) or (projects and names_unknown_project(request)):
        raise Refused("budget.no_project")
    if len(projects) > 1:
        return None
    amount = _amount(request, "proposal.how_much")
    _note_direction(request)
    _note_reason(request)
    if not projects and (len(visible) > 1 or request.unknown):
        options = [request.name_of("project", project) for project in sorted(visible)[:MOST_OPTIONS]]
        raise Unclear("run.ask_project", "project", options)
    for side in ("source", "target"):
        if not request.frame.keys(side):
            raise Unclear(f"run.ask_{side}", side, _categories(request, projects or list(visible)))
    window, fiscal = request.window_or_today(), FiscalCalendar(context.company.profile.fiscal_year_starts)
    if fiscal.label(window.first) != fiscal.label(window.last):
        raise Unclear("run.ask_quarter", "period")
    return {
        "amount": amount,
        "project": _kept(request, "project", next(iter(projects or visible))),
        "quarter": Parameter(value=fiscal.label(window.first), words=_words(request.frame.all(Period))),
        **{name: _kept(request, name) for name in ("source", "target", "reason")},
    }


def _categories(request: Request, projects: list[str]) -> list[str]:
    context = request.context
    query = select(budgets.c.category).where(in_scope(context.company, context.principal, budgets))
    with context.store.db.read() as connection:
        return sorted(connection.scalars(query.where(budgets.c.project.in_(projects)).distinct()))[
            :MOST_OPTIONS
        ]


def _note_direction(request: Request) -> None:
    """Which category gives and which receives. Where the words do not say, it is asked."""
    reading = request.reading
    named = [
        m for m in reading.mentions if isinstance(m, Entity) and m.kind == "category" and len(m.keys) == 1
    ]
    sides = {
        m: "source"
        if after_link(reading, m, "origin")
        else "target"
        if ends_with(reading.text[: m.start], "towards")
        else ""
        for m in named
    }
    if len(named) == 1 and not sides[named[0]] and _asked(request) in ("source", "target"):
        sides[named[0]] = _asked(request)
    elif len(named) == 2 and sorted(sides.values())[0] == "" and any(sides.values()):
        other = "target" if "source" in sides.values() else "source"
        sides = {m: side or other for m, side in sides.items()}
    if "" in sides.values() or len(set(sides.values())) < len(sides):
        request.remember("source")
        request.remember("target")
        return
    for mention, side in sides.items():
        request.remember(side, mention.keys[0], words=mention.words)


def _claim(request: Request) -> Parameters:
    top = request.earlier[-1] if request.earlier else None
    if top and top.intent == "spend_check" and not request.frame.all(Amount):  # "file this claim"
        request.frame = request.frame.model_copy(
            update={"mentions": [*top.mentions, *request.frame.mentions]}
        )
        request.remember("reason", _words([*top.entities("item"), *top.entities("place")]))
    if _asked(request) == "reason":
        request.remember("reason", request.reading.text)
    elif not request.frame.keys("reason") and not _asked(request):
        _note_purpose(request)
    amount = _amount(request, "proposal.how_much")
    if not any(request.frame.keys("reason")):
        raise Unclear("run.ask_reason", "reason")
    window = request.one_window()
    if window is None or any(period.grain not in ("day", "days") for period in request.frame.all(Period)):
        raise Unclear("run.ask_spent", "period")
    projects = (
        request.named("project") if any(not p.partial for p in request.frame.entities("project")) else []
    )
    if len(projects) > 1:
        raise Unclear("run.ask_project", "project", [request.name_of("project", each) for each in projects])
    fiscal = FiscalCalendar(request.context.company.profile.fiscal_year_starts)
    return {
        "amount": Parameter(value=_within_limit(request, amount.value), words=amount.words),
        "reason": _kept(request, "reason"),
        "spent": Parameter(value=window.last, words=_words(request.frame.all(Period))),
        "quarter": Parameter(value=fiscal.label(window.last)),
        "project": _kept(request, "project", projects[0]) if projects else None,
    }


def _note_purpose(request: Request) -> None:
    text = request.reading.text
    for mention in request.reading.mentions:
        if mention.slot in ("amount", "period", "project") and not getattr(mention, "partial", False):
            text = text[: mention.start] + " " * (mention.end - mention.start) + text[mention.end :]
    if purpose := trimmed(text, "filing"):
        request.remember("reason", purpose)


def _within_limit(request: Request, amount: Money) -> Money:
    """A hotel or a trip's meals are held against their rate. An amount per night becomes the whole."""
    try:
        call = plan_spend_check(request)
        check = run(request.context, call.tool, call.arguments)
    except (AskDocuments, NotFound):
        return amount
    if check.excess.value > 0:
        raise SentBack(
            "proposal.over_rate", spent=check.spent, limit=check.limit, source=check.citations[0].title
        )
    return amount * check.quantity if call.arguments["each"] else amount


def _payment(request: Request) -> Parameters | None:
    """Only an invoice on record is proposed, at its own amount."""
    context, top = request.context, request.earlier[-1] if request.earlier else None
    ids = request.frame.keys("invoice")
    if vendors := closest_names(request.terms, invoice_vendors(context)):
        if not ids and all(names_another(request, vendor) for vendor in vendors):
            return None
        request.remember("vendor", *vendors)
    elif not ids and not request.unknown and top and top.intent == "invoices":  # "pay this invoice"
        ids = top.keys("invoice")
        request.remember("vendor", *top.keys("vendor"))
    vendors = request.frame.keys("vendor")
    if not ids and not vendors:
        if request.unknown:
            return None
        raise Unclear("run.ask_invoice", "invoice")
    by_id = func.lower(invoices.c.id).in_([id.lower() for id in ids])
    found = invoices_seen(context, by_id if ids else invoices.c.vendor.in_(vendors))
    found = [invoice for invoice in found if not vendors or invoice.vendor in vendors] or found
    found = found if ids else [invoice for invoice in found if is_payable(invoice)] or found[-1:]
    if not found:
        raise Refused("proposal.no_invoice")
    if len(found) > 1:
        raise Unclear(
            "run.ask_invoice", "vendor", [f"{each.id} {each.vendor}" for each in found[:MOST_OPTIONS]]
        )
    [invoice] = found
    _note_reason(request)
    stated = [a for a in request.frame.all(Amount) if a.currencies or a.words not in invoice.id]
    billed = Money(value=invoice.amount, currency=invoice.currency)
    return {
        "invoice": _kept(request, "invoice", invoice.id),
        "vendor": Parameter(value=invoice.vendor),
        "amount": Parameter(
            value=request.money(stated[0], invoice.currency) if stated else billed, words=_words(stated)
        ),
        "quarter": Parameter(
            value=FiscalCalendar(context.company.profile.fiscal_year_starts).label(context.today)
        ),
        "project": Parameter(value=invoice.project) if invoice.project else None,
        "reason": _kept(request, "reason"),
    }


def _note_reason(request: Request) -> None:
    if reason := after(request.reading.text, "because"):
        request.remember("reason", reason)


def _amount(request: Request, ask: str) -> Parameter:
    return Parameter(value=request.amount(ask), words=_words(request.frame.all(Amount)))


def _kept(request: Request, kind: str, value: str = "") -> Parameter | None:
    value = value or next(iter(request.frame.keys(kind)), "")
    words = value if kind == "reason" else _words(request.frame.entities(kind))
    return Parameter(value=value, words=words) if value else None


def _words(mentions: Sequence[Mention]) -> str:
    return " ".join(mention.words for mention in mentions)


def _asked(request: Request) -> str:
    top = request.earlier[-1] if request.earlier else None
    return top.asking if top and top.intent == request.frame.intent else ""


def _topic(
    intent: str, read: Callable[[Request], Parameters | None], *slots: str, **more: Any
) -> dict[str, Topic]:
    topic = Topic(
        plan=partial(plan_proposal, read),
        slots=("amount", "reason", "run", *slots),
        acts=True,
        takes=answering(intent),
        has_data=lambda company: company.has_people,
        **more,
    )
    return {intent: topic}


TOPICS = {
    **_topic(
        "budget_transfer", _transfer, "project", "period", "category", "source", "target", number=("amount",)
    ),
    **_topic(
        "file_claim",
        _claim,
        "project",
        "period",
        "item",
        "place",
        "duration",
        "per",
        number=("amount",),
        looks_back=True,
    ),
    **_topic("pay_invoice", _payment, "invoice", "vendor"),
}
