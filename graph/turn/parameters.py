"""What was read from the conversation, in the contract's shape, whether or not it could be answered."""

from collections.abc import Sequence
from typing import Any

from core.money import Money
from graph.nlu.mentions import Amount, Duration, Period
from graph.turn.frames import Frame
from tools.gate import Context


def parameters_of(frames: Sequence[Frame], context: Context) -> dict[str, Any]:
    """An ambiguous value is left out."""
    parameters: dict[str, Any] = {}
    for frame in reversed(frames):
        periods = [period for period in frame.all(Period) if len(period.readings) == 1]
        for period in periods[:1]:
            first, last = period.readings[0].first, period.readings[0].last
            parameters["period"] = {"start": first.isoformat(), "end": last.isoformat()}
            if period.grain == "days":
                parameters["days"] = (last - first).days + 1
        if durations := frame.all(Duration):
            in_days = [duration.count for duration in durations if duration.unit == "day"]
            parameters["days"] = sum(in_days) or sum(duration.count for duration in durations) + 1
        amounts = [
            amount for amount in frame.all(Amount) if len(amount.values) == 1 >= len(amount.currencies)
        ]
        for amount in sorted(amounts, key=lambda amount: not amount.currencies)[:1]:
            money = Money(
                value=amount.values[0], currency=(*amount.currencies, context.company.profile.currency)[0]
            )
            parameters["amount"] = {
                "value": str(money).split()[0].replace(",", ""),
                "currency": money.currency,
            }
    return parameters
