"""Conversion at the company's own exchange rates."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from decimal import Decimal

from pydantic import BaseModel

from company.schema import Fx
from company.snapshot import Company, per_generation
from core.audience import EVERYONE
from core.money import Money
from tools.gate import Arguments, Context, Evidence, NotFound, Unclear, tool
from tools.rates import Window


class ExchangeRate(BaseModel, frozen=True):
    currency: str
    rate: Money
    """What one unit is worth in the company's currency."""
    day: date


class Conversion(BaseModel, frozen=True):
    amount: Money
    converted: Money
    rates: list[ExchangeRate]


def convert(company: Company, amount: Money, to: str, window: Window) -> Conversion:
    """Through the company's currency, rounding once, at the end."""
    if amount.currency == to:
        return Conversion(amount=amount, converted=amount, rates=[])
    foreign = [currency for currency in (amount.currency, to) if currency != company.profile.currency]
    rates = {currency: _rate(company, currency, window) for currency in foreign}
    worth = defaultdict(lambda: Decimal(1), {currency: found.rate.value for currency, found in rates.items()})
    converted = Money(value=amount.value * worth[amount.currency] / worth[to], currency=to)
    return Conversion(amount=amount, converted=converted.rounded(), rates=list(rates.values()))


def _rate(company: Company, currency: str, window: Window) -> ExchangeRate:
    history = _histories(company).get(currency, [])
    first, last = (bisect_right(history, day, key=lambda fx: fx.date) for day in (window.first, window.last))
    if last == 0:
        raise NotFound("currency.no_rate", currency=currency, day=window.last, audience=EVERYONE)
    if first != last:
        raise Unclear("currency.which_day", slot="when", currency=currency, audience=EVERYONE)
    fx = history[last - 1]
    return ExchangeRate(
        currency=currency, rate=Money(value=fx.rate, currency=company.profile.currency), day=fx.date
    )


@per_generation
def _histories(company: Company) -> Mapping[str, list[Fx]]:
    histories = defaultdict(list)
    for fx in sorted(company.fx, key=lambda fx: fx.date):
        histories[fx.currency].append(fx)
    return histories


class ConversionQuery(Arguments, frozen=True):
    amount: Money
    to: str
    window: Window


class Converted(Evidence, frozen=True):
    conversion: Conversion


@tool("calculate")
def convert_currency(query: ConversionQuery, context: Context) -> Converted:
    """An amount in another currency, at the latest company rate on or before the day."""
    return Converted(conversion=convert(context.company, query.amount, query.to, query.window))
