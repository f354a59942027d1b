"""Whether a claim may be for something that has been claimed or paid already.

Two fares of one amount on one day can both be real, so a match is put to the people who decide.
"""

from collections.abc import Iterator
from datetime import date, timedelta

from sqlalchemy import ColumnElement, Connection

from company.tables import claims, expenses
from core.money import Money
from permissions.scopes import select_rows
from tools.actions import runs
from tools.actions.limits import LIVE
from tools.actions.plans import Plan
from tools.actions.texts import Text, text
from tools.gate import Context

CLAIMED_WITHIN = timedelta(days=90)
"""A claim bears the day on which it was submitted, which follows the day of the expense."""
POSTED_WITHIN = timedelta(days=3)
MOST_NAMED = 3
_NOT_OWED = ("rejected", "withdrawn")


def likely_duplicates(context: Context, plan: Plan, others: ColumnElement[bool]) -> list[Text]:
    """By person, amount and date, whatever the wording."""
    amount, spent = Money.model_validate(plan.value("amount")), date.fromisoformat(plan.value("spent"))
    return [text("proposal.duplicate", match=match) for match in same_expense(context, amount, spent, others)]


def same_expense(context: Context, amount: Money, spent: date, others: ColumnElement[bool]) -> list[Text]:
    with context.store.db.read() as connection:
        in_the_books = _in_the_books(context, connection, amount, spent)
        return [*in_the_books, *_asked_for(context, connection, amount, spent, others)][:MOST_NAMED]


def _in_the_books(context: Context, connection: Connection, amount: Money, spent: date) -> Iterator[Text]:
    company, person = context.company, context.principal
    own_claims, own_lines = (
        select_rows(company, person, table).where(table.c.employee == person.id).order_by(table.c.id)
        for table in (claims, expenses)
    )
    near = expenses.c.date.between(spent - POSTED_WITHIN, spent + POSTED_WITHIN)
    lines = connection.execute(own_lines.where(near, expenses.c.amount_minor == amount.minor)).all()
    lines = [line for line in lines if (line.currency or company.profile.currency) == amount.currency]
    for line in lines:
        if line.paid_with == "card":
            yield text("proposal.duplicate_charge", id=line.id, day=line.date)
    holding = {line.claim for line in lines if line.paid_with != "card" and line.date == spent}
    whole = (
        (claims.c.amount_minor == amount.minor)
        & claims.c.currency.in_(
            [amount.currency, *([""] if amount.currency == company.profile.currency else [])]
        )
        & claims.c.submitted.between(spent, spent + CLAIMED_WITHIN)
    )
    for claim in connection.execute(own_claims.where(whole | claims.c.id.in_(holding))):
        if company.state_of(claim.status) not in _NOT_OWED:
            yield text("proposal.duplicate_claim", id=claim.id, day=claim.submitted, status=claim.status)


def _asked_for(
    context: Context, connection: Connection, amount: Money, spent: date, others: ColumnElement[bool]
) -> Iterator[Text]:
    for run in runs.where(connection, runs.runs.c.requester == context.principal.id, LIVE, others):
        same_day = run.plan.recipe == "file_claim" and run.plan.value("spent") == spent.isoformat()
        if same_day and Money.model_validate(run.plan.value("amount")) == amount:
            yield text("proposal.duplicate_request", id=run.id)
