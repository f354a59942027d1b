"""What a trip pays: each day and night at the rate that holds on its date."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from decimal import Decimal
from itertools import groupby
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field, PositiveInt

from company.schema import Rate
from core.audience import EVERYONE
from core.money import Money
from tools.calculators.currency import Conversion, convert
from tools.calculators.quoting import cite_rates
from tools.gate import Arguments, Context, Evidence, NotFound, tool
from tools.rates import Where, Window, holding, holding_throughout, no_rate, rates_audience

FULL = Decimal(100)
Meal = Literal["breakfast", "lunch", "dinner"]


class Leg(BaseModel, frozen=True):
    where: Where
    nights: int = Field(ge=0, le=730)


class Trip(Arguments, frozen=True):
    """A day belongs to the place where its night is spent, and the last day to the last place."""

    legs: list[Leg] = Field(min_length=1, max_length=12)
    items: list[str] = Field(min_length=1, max_length=8)
    items_named: bool = True
    """If not, an item with no rate is left out and named, where otherwise the trip cannot be priced."""
    grade: str
    starts: date | None = None
    within: Window | None = None
    """When the trip falls, if its dates are not known. With neither, today's rates hold."""
    provided: dict[Meal, PositiveInt] = {}
    """How many of each meal someone else provides to one traveller."""
    travellers: int = Field(default=1, ge=1, le=10_000)
    times: int = Field(default=1, ge=1, le=366)
    """How many such trips each of them makes."""
    convert_to: str | None = None


class Line(BaseModel, frozen=True):
    item: str
    place: str
    window: Window | None
    rate: Money
    quantity: int
    unit: str
    percent: Decimal
    amount: Money
    clause: str


class Subtotal(BaseModel, frozen=True):
    item: str = ""
    place: str = ""
    amount: Money


class TripAllowance(Evidence, frozen=True):
    days: int
    nights: int
    grade: str
    """Empty where no rate depended on it."""
    lines: list[Line]
    """For one traveller on one trip. All that follows is for the whole party and every trip."""
    single: list[Money]
    """The total of those lines, in each currency."""
    by_item: list[Subtotal]
    by_place: list[Subtotal]
    """Each item at each place, on a trip with several."""
    besides_lodging: list[Money]
    totals: list[Money]
    """One for each currency."""
    converted: list[tuple[str, Conversion]]
    converted_total: Money | None
    unpriced: list[str]


class _Day(NamedTuple):
    where: Where
    day: date | None
    travelling: bool
    sleeps: bool


@tool("calculate", version=2)
def trip_allowance(trip: Trip, context: Context) -> TripAllowance:
    """Lodging limits and daily allowances by place, grade, season and policy version."""
    days = list(_days(trip))
    priced, unpriced = _price_items(trip, days, context)
    rates, lines = [rate for rate, _ in priced], [line for _, line in priced]
    many, amounts = trip.travellers * trip.times, [(line.item, "", line.amount) for line in lines]
    by_item = _subtotals(amounts, many)
    placed = [(line.item, line.place, line.amount) for line in lines]
    by_place = _subtotals(placed, many) if len(trip.legs) > 1 else []
    converted = _converted(trip, by_item, context)
    daily = [subtotal.amount for subtotal in by_item if subtotal.item != "lodging"]
    return TripAllowance(
        days=len(days),
        nights=len(days) - 1,
        grade=trip.grade if any(rate.grade for rate in rates) else "",
        lines=lines,
        single=_sums(subtotal.amount for subtotal in _subtotals(amounts, 1)),
        by_item=by_item,
        by_place=by_place,
        besides_lodging=_sums(daily) if 1 < len(daily) < len(by_item) else [],
        totals=_sums(subtotal.amount for subtotal in by_item),
        converted=converted,
        converted_total=_sums(conversion.converted for _, conversion in converted)[0] if converted else None,
        unpriced=unpriced,
        citations=cite_rates(context, rates, [leg.where.name for leg in trip.legs]),
        audience=rates_audience(context, rates),
    )


def _days(trip: Trip) -> Iterator[_Day]:
    places = [leg.where for leg in trip.legs for _ in range(leg.nights)] + [trip.legs[-1].where]
    last = len(places) - 1
    for number, where in enumerate(places):
        yield _Day(where, trip.starts and trip.starts + timedelta(number), number in (0, last), number < last)


def _price_items(trip: Trip, days: list[_Day], context: Context) -> tuple[list[tuple[Rate, Line]], list[str]]:
    priced: list[tuple[Rate, Line]] = []
    missing: dict[str, NotFound] = {}
    for item in trip.items:
        try:
            lines = list(_price(item, trip, days, context))
        except NotFound as fault:
            missing[item] = fault
            continue
        priced += [*lines, *(_deductions(trip, lines, context) if item == "meals" else ())]
    if missing and (trip.items_named or not priced):
        raise next(iter(missing.values()))
    if not priced:
        raise NotFound("trip.no_night")
    return priced, list(missing)


def _price(item: str, trip: Trip, days: list[_Day], context: Context) -> Iterator[tuple[Rate, Line]]:
    window = trip.within or Window(first=context.today, last=context.today)
    undated = (
        {}
        if trip.starts
        else {
            leg.where: holding_throughout(context, item, leg.where, trip.grade, window) for leg in trip.legs
        }
    )
    charged: list[tuple[Rate, str, Decimal, date | None]] = []
    for day in days:
        rates = holding(context, item, day.where, trip.grade, day.day) if day.day else undated[day.where]
        by_night = any(rate.unit == "night" for rate in rates or [charge[0] for charge in charged])
        if by_night and not day.sleeps:
            continue
        if not rates:
            raise no_rate(item, day.where, day.day or window.first)
        reduced = rates[0].travel_day_percent if day.travelling and not by_night else None
        charged.append((rates[0], day.where.name, FULL if reduced is None else reduced, day.day))
    if not trip.starts:  # with no dates to show, the first and the last day can share a line
        first = {charge: at for at, charge in reversed(list(enumerate(charged)))}
        charged.sort(key=first.__getitem__)
    for (rate, place, percent), run in groupby(charged, lambda charge: charge[:3]):
        dates = [day for *_, day in run]
        dated = Window(first=dates[0], last=dates[-1]) if dates[0] and dates[-1] else None
        yield rate, _line(item, place, dated, rate, len(dates), percent)


def _deductions(trip: Trip, meals: list[tuple[Rate, Line]], context: Context) -> Iterator[tuple[Rate, Line]]:
    """Meals that someone else provided, at their full amount."""
    left = sum(paid.amount.value for _, paid in meals)
    for meal, count in trip.provided.items():
        found = {
            tuple(holding(context, meal, leg.where, trip.grade, day, rate.amount))
            for rate, line in meals
            for leg in trip.legs
            if leg.where.name == line.place
            for day in [
                line.window.first if line.window else trip.within.first if trip.within else context.today
            ]
        }
        if len(found) != 1 or not (rates := found.pop()):
            raise NotFound("trip.no_deduction", item=meal, audience=EVERYONE)
        line = _line(meal, meals[0][1].place, None, rates[0], count, FULL)
        left -= line.amount.value
        if left < 0 or count > sum(paid.quantity for _, paid in meals):
            raise NotFound("trip.no_deduction", item=meal, audience=EVERYONE)
        yield rates[0], line.model_copy(update={"item": "meals", "unit": meal, "amount": line.amount * -1})


def _line(item: str, place: str, window: Window | None, rate: Rate, quantity: int, percent: Decimal) -> Line:
    money = Money(value=rate.amount, currency=rate.currency)
    return Line(
        item=item,
        place=place,
        window=window,
        rate=money,
        quantity=quantity,
        unit=rate.unit,
        percent=percent,
        amount=money * quantity * (percent / FULL),
        clause=rate.clause,
    )


def _subtotals(amounts: Iterable[tuple[str, str, Money]], times: int) -> list[Subtotal]:
    groups: dict[tuple[str, str], list[Money]] = {}
    for item, place, amount in amounts:
        groups.setdefault((item, place), []).append(amount)
    return [
        Subtotal(item=item, place=place, amount=total.rounded() * times)
        for (item, place), group in groups.items()
        for total in _sums(group)
    ]


def _sums(amounts: Iterable[Money]) -> list[Money]:
    sums: dict[str, Money] = {}
    for amount in amounts:
        sums[amount.currency] = sums[amount.currency] + amount if amount.currency in sums else amount
    return list(sums.values())


def _converted(trip: Trip, by_item: list[Subtotal], context: Context) -> list[tuple[str, Conversion]]:
    if not trip.convert_to or all(subtotal.amount.currency == trip.convert_to for subtotal in by_item):
        return []
    day = min(trip.starts or (trip.within.first if trip.within else context.today), context.today)
    window = Window(first=day, last=day)
    return [
        (total.item, convert(context.company, total.amount, trip.convert_to, window)) for total in by_item
    ]
