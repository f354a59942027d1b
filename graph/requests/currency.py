"""Converting an amount, and exchange rates."""

from decimal import Decimal
from typing import Annotated

from company.snapshot import Company
from core.answer import Answer
from core.money import CurrencyCode, Money
from graph.requests.request import AskDocuments, Call, Request, RequestContext, Slot
from graph.requests.travel import today
from graph.wording import Words
from tools.calculators.currency import Conversion, ConversionQuery, Converted, convert_currency
from tools.gate import Unclear
from tools.rates import Window


class Exchange(Request, frozen=True):
    """Convert an amount at the company's exchange rate, or with no amount give the rate."""

    kind = "currency"
    amount: Decimal | None = None
    currency: Annotated[CurrencyCode, Slot(ask="currency.which")] = ""
    """The amount's, as an ISO code."""
    into: Annotated[CurrencyCode, Slot(ask="currency.into_which")] = ""
    """With none, the company's currency."""
    when: Window | None = None

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return bool(company.fx or company.rates)

    def plan(self, turn: RequestContext) -> Call:
        home = turn.context.company.profile.currency
        source, into = self.currency, self.into or home
        if self.amount is None:
            foreign = {source, into} - {"", home}
            if len(foreign) != 1:
                raise AskDocuments(Unclear("currency.what", "amount"))
            source, into = foreign.pop(), home
        if not source:
            self.ask("currency")
        if source == into:
            self.ask("into")
        amount = Money(value=Decimal(1) if self.amount is None else self.amount, currency=source)
        return Call(
            convert_currency, {"amount": amount, "to": into, "window": self.when or today(turn.context)}
        )

    def reply(self, found: Converted, arguments: ConversionQuery, turn: RequestContext) -> Answer:
        words, conversion = turn.words, found.conversion
        if self.amount is None:
            return words.answer(words.sentences(*rate_notes(words, conversion)), found)
        conclusion = words("currency.converted", amount=conversion.amount, converted=conversion.converted)
        return words.answer(conclusion, found, notes=rate_notes(words, conversion))


def rate_notes(words: Words, *conversions: Conversion) -> list[str]:
    rates = dict.fromkeys(rate for conversion in conversions for rate in conversion.rates)
    return [words("currency.rate", currency=rate.currency, rate=rate.rate, day=rate.day) for rate in rates]
