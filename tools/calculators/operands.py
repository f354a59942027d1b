"""The operands of a worksheet. Each says where it came from, and is looked for there before it is used."""

import re
from datetime import date
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from company.folder.printed import printed_in_another_currency
from company.versions import applies_to, in_force
from core.audience import EVERYONE
from core.money import Money
from core.text.amounts import printed_amounts
from kb.passages import sentences
from permissions.scopes import document_audience
from tools.calculators.mileage import Drive
from tools.calculators.quoting import cite_rates
from tools.calculators.spending import Spent
from tools.calculators.trips import Trip
from tools.citing import citation
from tools.gate import Context, Evidence, NotFound
from tools.rates import Where, Window, holding_throughout, no_rate, rates_audience

Unit = Literal["", "percent", "day", "night", "month", "head", "trip", "km", "mile"]
Label = Annotated[str, Field(pattern=r"^\D*$", max_length=60)]
"""A few words. They hold no digits, so that no figure can come in unchecked."""
_PERCENT = re.compile(r"(\d+(?:\.\d+)?) ?(?:%|％|per ?cent)")


class Figure(BaseModel, frozen=True, extra="forbid", use_attribute_docstrings=True):
    value: Decimal = Field(gt=-(10**15), lt=10**15)
    currency: str = ""
    """An ISO code for an amount of money; empty for a count or a percentage."""
    unit: Unit = ""
    label: Label = ""

    @property
    def money(self) -> Money:
        return Money(value=self.value, currency=self.currency)


class Sourced(BaseModel, frozen=True, extra="forbid", use_attribute_docstrings=True):
    def model_post_init(self, _: object, /) -> None:
        """A conversation stores only the fields that were set, and `source` tells the operands apart."""
        self.model_fields_set.add("source")


class Said(Figure, Sourced, frozen=True):
    """A figure that the asker gave."""

    source: Literal["asker"] = "asker"


class Count(Sourced, frozen=True):
    """A number of days, people or times that the asker's words imply but do not print. It is never money."""

    source: Literal["count"] = "count"
    value: int = Field(ge=0, le=366)
    unit: Literal["", "day", "night", "month", "head", "trip"] = ""


class Quoted(Figure, Sourced, frozen=True):
    """A figure that a document prints."""

    source: Literal["document"] = "document"
    document: str
    sentence: str = Field(min_length=1)
    """The whole sentence or table row that prints it, word for word."""


class RateRow(Sourced, frozen=True):
    """The company's rate for an item."""

    source: Literal["rate"] = "rate"
    item: str
    where: Where = Where()
    grade: str = ""
    """With none, the asker's own."""


class Earlier(Sourced, frozen=True):
    """The result of an earlier line."""

    source: Literal["line"] = "line"
    line: int = Field(ge=1)
    """Counted from 1."""


class Calculated(Sourced, frozen=True):
    """What a trip or a drive pays, or how much of a bill is covered."""

    source: Literal["calculator"] = "calculator"
    of: Trip | Drive | Spent


Operand = Annotated[Said | Count | Quoted | RateRow | Earlier | Calculated, Field(discriminator="source")]


def unfounded() -> NotFound:
    return NotFound("worksheet.unfounded", audience=EVERYONE)


def rate_of(row: RateRow, window: Window, context: Context) -> tuple[Money, Evidence]:
    grade = row.grade or context.principal.person.grade
    rates = holding_throughout(context, row.item, row.where, grade, window)
    if len(rates) != 1:
        raise no_rate(row.item, row.where, window.first)
    citations = cite_rates(context, rates, [row.where.name])
    source = Evidence(citations=citations, audience=rates_audience(context, rates))
    return Money(value=rates[0].amount, currency=rates[0].currency), source


def source_of(figure: Quoted, day: date, context: Context) -> Evidence:
    """A hidden document, one that does not hold and a sentence that is not there all fail alike."""
    company, person, file = context.company, context.principal.person, figure.document
    holds = file in context.documents & in_force(company, day)
    if holds and applies_to(company.documents[file], person.region, person.grade):
        wanted = " ".join(figure.sentence.split())
        for clause in context.library.clauses(file):
            for part in sentences(clause):
                if wanted in (" ".join(part.text.split()), part.prose) and _prints(part.prose, figure):
                    quote = "\n".join(filter(None, [part.header, part.text]))
                    citations = [citation(company.documents[file], clause, quote)]
                    return Evidence(citations=citations, audience=document_audience(company, file))
    raise unfounded()


def _prints(text: str, figure: Quoted) -> bool:
    if figure.unit == "percent":
        return figure.value in map(Decimal, _PERCENT.findall(text))
    return figure.value in printed_amounts(text) - printed_in_another_currency(text, figure.currency)
