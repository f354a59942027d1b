"""Tax on top of an amount, or inside it."""

import re
from decimal import Decimal

from pydantic import Field

from core.answer import Citation
from core.money import Money
from permissions.scopes import document_audience
from tools.gate import Arguments, Context, Evidence, Unclear, run, tool
from tools.policies import PolicyQuery, search_policies

_PERCENT = re.compile(r"(\d+(?:\.\d+)?) ?(?:%|％|per ?cent)")


class TaxQuery(Arguments, frozen=True):
    amount: Money
    included: bool
    percent: Decimal | None = Field(ge=0, le=100)
    tax_name: str = ""
    """The asker's name for the tax, by which a policy's rate is found when they state none."""
    question: str = ""


class Tax(Evidence, frozen=True):
    net: Money
    tax: Money
    gross: Money
    percent: Decimal


@tool("calculate")
def tax(query: TaxQuery, context: Context) -> Tax:
    """Splitting a gross amount rounds the net, and the tax is the remainder."""
    percent, citations = (query.percent, []) if query.percent is not None else _stated_rate(query, context)
    amount = query.amount.rounded()
    if query.included:
        gross, net = (
            amount,
            Money(value=amount.value * 100 / (100 + percent), currency=amount.currency).rounded(),
        )
    else:
        gross, net = amount + (amount * (percent / 100)).rounded(), amount
    audience = document_audience(context.company, *(citation.document for citation in citations))
    return Tax(net=net, tax=gross - net, gross=gross, percent=percent, citations=citations, audience=audience)


def _stated_rate(query: TaxQuery, context: Context) -> tuple[Decimal, list[Citation]]:
    """Only where the closest clauses give a single rate beside the name of this very tax: never a guess."""
    name = query.tax_name.casefold()
    if name and context.documents:
        found = run(context, search_policies, PolicyQuery(question=query.question, day=context.today))
        stated = {
            Decimal(rate): citation
            for citation in found.citations
            for sentence in re.split(r"(?<=[.;。；])(?!\d)|\n", citation.quote)
            if name in sentence.casefold()
            for rate in _PERCENT.findall(sentence)
        }
        if len(stated) == 1 and not found.only_for:
            rate, citation = stated.popitem()
            return rate, [citation]
    raise Unclear("tax.which_rate", slot="percent")
