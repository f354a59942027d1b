"""Tax on top of an amount, or inside it."""

import re
from decimal import Decimal

from pydantic import BaseModel, Field

from core.answer import Citation
from core.money import Money
from permissions.scopes import document_audience
from tools.gate import Arguments, Context, Evidence, Unclear, run, tool
from tools.policies import PolicyQuery, search_policies

_PERCENT = re.compile(r"(\d+(?:\.\d+)?) ?(?:%|％|per ?cent)")


class TaxQuery(Arguments, frozen=True):
    amounts: list[Money] = Field(min_length=1, max_length=40)
    """Each is split or taxed by itself, as on its own invoice."""
    included: bool
    percent: Decimal | None = Field(ge=0, le=100)
    tax_name: str = ""
    """The asker's name for the tax, by which a policy's rate is found when they state none."""
    question: str = ""


class Split(BaseModel, frozen=True):
    net: Money
    tax: Money
    gross: Money


class Tax(Evidence, Split, frozen=True):
    percent: Decimal
    parts: list[Split]


@tool("calculate", version=2)
def tax(query: TaxQuery, context: Context) -> Tax:
    """Splitting a gross amount rounds the net, and the tax is the remainder."""
    percent, citations = (query.percent, []) if query.percent is not None else _stated_rate(query, context)
    if len({amount.currency for amount in query.amounts}) > 1:
        raise Unclear("ask.one_amount", slot="amounts")
    parts = [_split(amount.rounded(), percent, included=query.included) for amount in query.amounts]
    net = sum((part.net for part in parts[1:]), parts[0].net)
    gross = sum((part.gross for part in parts[1:]), parts[0].gross)
    return Tax(
        net=net,
        tax=gross - net,
        gross=gross,
        percent=percent,
        parts=parts,
        citations=citations,
        audience=document_audience(context.company, *(citation.document for citation in citations)),
    )


def _split(amount: Money, percent: Decimal, *, included: bool) -> Split:
    if included:
        net = Money(value=amount.value * 100 / (100 + percent), currency=amount.currency).rounded()
        return Split(net=net, tax=amount - net, gross=amount)
    added = (amount * (percent / 100)).rounded()
    return Split(net=amount, tax=added, gross=amount + added)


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
