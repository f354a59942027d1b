"""What was read from a message, in the contract's shape, whether or not it could be answered."""

from collections.abc import Sequence
from typing import Any

from core.money import Money
from graph.nlu.mentions import Amount, Duration, Mention, Period
from tools.gate import Context


def parameters_of(mentions: Sequence[Mention], context: Context) -> dict[str, Any]:
    """An ambiguous value is left out."""
    parameters: dict[str, Any] = {}
    periods = [m for m in mentions if isinstance(m, Period) and len(m.readings) == 1]
    for period in periods[:1]:
        first, last = period.readings[0].first, period.readings[0].last
        parameters["period"] = {"start": first.isoformat(), "end": last.isoformat()}
        if period.grain == "days":
            parameters["days"] = (last - first).days + 1
    if durations := [m for m in mentions if isinstance(m, Duration)]:
        in_days = [duration.count for duration in durations if duration.unit == "day"]
        parameters["days"] = sum(in_days) or sum(duration.count for duration in durations) + 1
    amounts = [m for m in mentions if isinstance(m, Amount) and len(m.values) == 1 >= len(m.currencies)]
    for amount in sorted(amounts, key=lambda amount: not amount.currencies)[:1]:
        currency = (*amount.currencies, context.company.profile.currency)[0]
        parameters["amount"] = amount_parameter(Money(value=amount.values[0], currency=currency))
    return parameters


def amount_parameter(money: Money) -> dict[str, str]:
    return {"value": str(money).split()[0].replace(",", ""), "currency": money.currency}
