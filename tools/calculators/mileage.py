"""What a drive in one's own car pays."""

from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, Field

from core.money import Money, round_half_up
from tools.calculators.quoting import cite_rates
from tools.gate import Arguments, Context, Evidence, Unclear, tool
from tools.rates import Where, Window, holding_throughout, no_rate, rates_audience

KILOMETRES = {"km": Decimal(1), "mile": Decimal("1.609344")}


class Drive(Arguments, frozen=True):
    distances: list[Decimal] = Field(min_length=1, max_length=20)
    unit: Literal["km", "mile"] | None = None
    """None where a bare number was given: the rate's own unit."""
    times: int = Field(default=1, ge=1, le=1000)
    window: Window
    item: str = "mileage"
    where: Where = Where()
    grade: str
    driven_before: Decimal | None = Field(default=None, ge=0)
    """Earlier this year, where the rate steps down after a yearly distance."""


class Stretch(BaseModel, frozen=True):
    distance: Decimal
    rate: Money
    amount: Money


class Mileage(Evidence, frozen=True):
    driven: Decimal
    driven_unit: str
    unit: str
    stretches: list[Stretch]
    total: Money
    next_step: tuple[Decimal, Money] | None
    """The yearly distance at which the rate changes, where none was stated and so none assumed."""


@tool("calculate")
def mileage(drive: Drive, context: Context) -> Mileage:
    """Distance times the mileage rate of that day, stepping down after a yearly distance."""
    if any(not 0 < distance < 1_000_000 for distance in drive.distances):
        raise Unclear("mileage.how_far", slot="distances")
    steps = holding_throughout(context, drive.item, drive.where, drive.grade, drive.window)
    if not steps:
        raise no_rate(drive.item, drive.where, drive.window.first)
    unit, driven = steps[0].unit, sum(drive.distances, Decimal(0)) * drive.times
    factor = KILOMETRES[drive.unit or unit] / KILOMETRES[unit]
    start = (drive.driven_before or 0) * factor
    end = start + driven * factor
    stretches, exact = [], Decimal(0)
    for step, ceiling in zip(steps, [*(step.after for step in steps[1:]), end], strict=True):
        if (distance := min(end, ceiling) - max(start, step.after)) > 0:
            rate = Money(value=step.amount, currency=step.currency)
            exact += step.amount * distance
            shown = distance if factor == 1 else round_half_up(distance, 2)
            stretches.append(Stretch(distance=shown, rate=rate, amount=(rate * distance).rounded()))
    ahead = next((step for step in steps if step.after >= end), None) if drive.driven_before is None else None
    return Mileage(
        driven=driven,
        driven_unit=drive.unit or unit,
        unit=unit,
        stretches=stretches,
        total=Money(value=exact, currency=steps[0].currency).rounded(),
        next_step=(ahead.after, Money(value=ahead.amount, currency=ahead.currency)) if ahead else None,
        citations=cite_rates(context, steps),
        audience=rates_audience(context, steps),
    )
