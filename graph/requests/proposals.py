"""Moving budget, filing a claim and asking for a payment. With nowhere to send them, a person takes them."""

from datetime import date
from typing import Annotated

from sqlalchemy import func, select

from company.tables import budgets, invoices
from core.money import Money
from graph.nlu.draft import name_of
from graph.requests import AnyRequest
from graph.requests.mileage import Mileage
from graph.requests.names import fitting_names, linked
from graph.requests.people import handoff_of
from graph.requests.request import MOST_OPTIONS, AskDocuments, Call, RequestContext, Slot
from graph.requests.runs import Proposal
from graph.requests.trip import Trip
from permissions.scopes import in_scope, visible_projects
from tools.actions.limits import SentBack
from tools.actions.proposals import invoices_seen, is_payable
from tools.actions.settings import ActionSettings
from tools.calculators.mileage import Mileage as Driven
from tools.calculators.spending import check_spend
from tools.gate import Context, NotFound, Refused, Unclear, run
from tools.handoffs.raising import hand_off
from tools.rates import Window

Values = dict[str, object]


class _ForFinance(Proposal, frozen=True):
    amount: Annotated[Money | None, Slot(ask="proposal.how_much")] = None
    reason: Annotated[str, Slot(ask="run.ask_reason")] = ""
    """In the asker's words. Nothing in it is a parameter."""

    def plan(self, turn: RequestContext) -> Call:
        values = self.values(turn) if turn.context.store.settings.of(ActionSettings).finance_system else None
        if values is None:
            return Call(hand_off, handoff_of(self, turn))
        return self.proposed({"amount": self.amount, "reason": self.reason, **values}, turn)

    def values(self, turn: RequestContext) -> Values | None:
        """The recipe's parameters. None if the request is one for a person."""
        raise NotImplementedError


class BudgetTransfer(_ForFinance, frozen=True):
    """Move budget between two categories of one project."""

    kind = "budget_transfer"
    projects: Annotated[list[str], Slot(ask="run.ask_project")] = []
    source: Annotated[str, Slot(ask="run.ask_source")] = ""
    target: Annotated[str, Slot(ask="run.ask_target")] = ""
    period: Annotated[Window | None, Slot(ask="run.ask_quarter")] = None
    """With none, the current quarter."""

    def values(self, turn: RequestContext) -> Values | None:
        context = turn.context
        visible = visible_projects(context.company, context.principal)
        projects = {linked(context, "project", words) or "" for words in self.projects}
        if not visible or not projects <= visible:
            raise Refused("books.no_project")
        if len(projects) > 1:
            return None
        if not self.amount:
            self.ask("amount")
        if len(projects := projects or set(visible)) > 1:
            self.ask(
                "projects", [name_of(context, "project", each) for each in sorted(visible)[:MOST_OPTIONS]]
            )
        [project], fiscal = projects, context.company.fiscal
        sides = {side: self._category(side, project, context) for side in ("source", "target")}
        first, last = (self.period.first, self.period.last) if self.period else (context.today,) * 2
        if fiscal.label(first) != fiscal.label(last):
            self.ask("period")
        return {"project": project, "quarter": fiscal.label(first), **sides}

    def _category(self, side: str, project: str, context: Context) -> str:
        words: str = getattr(self, side)
        seen = in_scope(context.company, context.principal, budgets), budgets.c.project == project
        with context.store.db.read() as connection:
            known = sorted(connection.scalars(select(budgets.c.category).where(*seen).distinct()))
        if not (category := words if words in known else linked(context, "category", words)):
            self.ask(side, (fitting_names(words, known) or known)[:MOST_OPTIONS])
        return category


class FileClaim(_ForFinance, frozen=True):
    """File an expense claim. Its `reason` is what the money was spent on."""

    kind = "file_claim"
    spent: Annotated[date | None, Slot(ask="run.ask_spent")] = None
    projects: Annotated[list[str], Slot(ask="run.ask_project")] = []
    """The one to be charged, if any."""
    check: AnyRequest | None = None
    """For a hotel or a trip's meals, the request that holds the amount against its rate. With no
    `amount`, the `mileage` request whose result is claimed."""

    def values(self, turn: RequestContext) -> Values:
        context = turn.context
        drive = self.check if isinstance(self.check, Mileage) and not self.amount else None
        if not self.amount and not (drive and drive.distances and not drive.rate):
            self.ask("amount")
        if not (self.reason or drive):
            self.ask("reason")
        if not self.spent:
            self.ask("spent")
        projects = [linked(context, "project", words) or "" for words in self.projects]
        if not all(projects):
            raise Refused("books.no_project")
        if len(projects) > 1:
            self.ask("projects", [name_of(context, "project", each) for each in projects])
        claimed: Values = {"amount": self._within_limit(self.amount, turn)} if self.amount else {}
        return {
            **(self._for_the_drive(drive, self.spent, turn) if drive else claimed),
            "spent": self.spent,
            "quarter": context.company.fiscal.label(self.spent),
            "project": next(iter(projects), None),
        }

    def _for_the_drive(self, drive: Mileage, day: date, turn: RequestContext) -> Values:
        """At the rate of that day. The reason tells the approver how the amount came about."""
        words = turn.words
        try:
            call = drive.patched({"when": [Window(first=day, last=day)]}).plan(turn)
        except AskDocuments:  # it has no rate
            self.ask("amount")
        found = run(turn.context, call.tool, call.arguments)
        [driven] = [found] if isinstance(found, Driven) else found.parts
        distance = words.quantity(driven.driven, driven.driven_unit)
        working = [words("proposal.drive", distance=distance, rates=[each.rate for each in driven.stretches])]
        if drive.other_costs:
            costs = [
                words("worksheet.cost", label=each.label, amount=each.amount) for each in drive.other_costs
            ]
            working.append(words("worksheet.as_given", costs=costs))
        return {
            "amount": driven.total if found is driven else found.lines[-1].result.money,
            "reason": words.sentences(*working, self.reason),
        }

    def _within_limit(self, amount: Money, turn: RequestContext) -> Money:
        """An amount per night becomes the whole."""
        try:
            is_a_bill = isinstance(self.check, Trip) and len(self.check.items) == 1
            call = self.check.patched({"spent": [amount]}).plan(turn) if self.check and is_a_bill else None
            if not isinstance(call, Call) or call.tool is not check_spend:
                return amount
            found = run(turn.context, call.tool, call.arguments)
        except (AskDocuments, NotFound):
            return amount
        if found.excess.value > 0:
            source = found.citations[0].title
            raise SentBack("proposal.over_rate", spent=found.spent, limit=found.limit, source=source)
        return amount if found.spent == found.conversions[0].converted else amount * found.quantity


class PayInvoice(_ForFinance, frozen=True):
    """Ask for an invoice on record to be paid. With no `amount`, it is the invoice's own."""

    kind = "pay_invoice"
    invoice: Annotated[str, Slot(ask="run.ask_invoice", clears=("vendor",))] = ""
    vendor: Annotated[str, Slot(clears=("invoice",))] = ""
    currency_named: bool = True
    """If not, `amount` is in the invoice's currency."""

    @classmethod
    def names_seen(cls, context: Context) -> list[str]:
        query = select(invoices.c.vendor).where(in_scope(context.company, context.principal, invoices))
        with context.store.db.read() as connection:
            return list(connection.scalars(query.distinct()))

    def values(self, turn: RequestContext) -> Values | None:
        context = turn.context
        if self.invoice:
            found = invoices_seen(context, func.lower(invoices.c.id) == self.invoice.lower())
            found = [each for each in found if fitting_names(self.vendor, [each.vendor])] or found
        elif not self.vendor:
            self.ask("invoice")
        elif vendors := fitting_names(self.vendor, self.names_seen(context)):
            found = invoices_seen(context, invoices.c.vendor.in_(vendors))
            found = [each for each in found if is_payable(each, context.company)] or found[-1:]
        else:
            return None
        if not found:
            raise Refused("proposal.no_invoice")
        if len(found) > 1:
            options = [f"{each.id} {each.vendor}" for each in found[:MOST_OPTIONS]]
            raise Unclear("run.ask_invoice", "invoice", options)
        [invoice] = found
        currency = self.amount.currency if self.amount and self.currency_named else invoice.currency
        return {
            "invoice": invoice.id,
            "vendor": invoice.vendor,
            "amount": Money(value=self.amount.value if self.amount else invoice.amount, currency=currency),
            "quarter": context.company.fiscal.label(context.today),
            "project": invoice.project,
        }
