"""The rates themselves, by place, grade and date."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby

from pydantic import BaseModel, Field

from company.schema import Rate
from core.money import Money
from tools.calculators.quoting import cite_rates
from tools.gate import Arguments, Context, Evidence, tool
from tools.rates import Where, Window, holding, no_rate, rates_audience


class RateQuery(Arguments, frozen=True):
    items: list[str] = Field(min_length=1, max_length=8)
    places: list[Where] = Field(min_length=1, max_length=12)
    grades: list[str] = Field(min_length=1, max_length=24)
    windows: list[Window] = Field(min_length=1, max_length=4)


class RateLine(BaseModel, frozen=True):
    item: str
    place: str
    grade: str
    window: Window
    rate: Money
    unit: str
    after: Decimal
    travel_day_percent: Decimal | None
    clause: str


class Rates(Evidence, frozen=True):
    lines: list[RateLine]


@tool("calculate")
def look_up_rates(query: RateQuery, context: Context) -> Rates:
    """The rate of each item by place and grade, with a line for each change within the dates."""
    found: list[tuple[Rate, RateLine]] = []
    for item in query.items:
        for where in query.places:
            for window in query.windows:
                lines = [
                    line for grade in query.grades for line in _changes(context, item, where, grade, window)
                ]
                if not lines:
                    raise no_rate(item, where, window.first)
                found += lines
    rates = [rate for rate, _ in found]
    return Rates(
        lines=list(dict.fromkeys(line for _, line in found)),
        citations=cite_rates(context, rates, [where.name for where in query.places]),
        audience=rates_audience(context, rates),
    )


def _changes(
    context: Context, item: str, where: Where, grade: str, window: Window
) -> Iterator[tuple[Rate, RateLine]]:
    for rates, run in groupby(window.days(), lambda day: holding(context, item, where, grade, day)):
        days = list(run)
        for rate in rates:
            yield (
                rate,
                RateLine(
                    item=item,
                    place=where.name,
                    grade=rate.grade,
                    window=Window(first=days[0], last=days[-1]),
                    rate=Money(value=rate.amount, currency=rate.currency),
                    unit=rate.unit,
                    after=rate.after,
                    travel_day_percent=rate.travel_day_percent,
                    clause=rate.clause,
                ),
            )
