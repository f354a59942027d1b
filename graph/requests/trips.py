"""Trip allowances, and the rates behind them."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from core.answer import Answer, Sheet
from core.audience import EVERYONE
from graph.nlu.mentions import Amount, Period
from graph.requests.currency import rate_notes
from graph.requests.spending import plan_spend_check
from graph.requests.topic import AskDocuments, Call, Request, Topic
from graph.requests.travel import (
    ask_for_place,
    check_dated,
    grade_of,
    items_of,
    itinerary,
    needs_place,
    places_of,
)
from graph.wording import Words
from tools.calculators.trips import FULL, Line, TripAllowance, trip_allowance
from tools.gate import Unclear
from tools.rates import RateLine, Rates, Where, look_up_rates


def plan_trip(request: Request) -> Call[Any]:
    frame = request.frame
    if any(
        amount.currencies for amount in request.reading.mentions if isinstance(amount, Amount)
    ) and frame.keys("item") == ["lodging"]:
        return plan_spend_check(request)
    items, named = items_of(request)
    check_dated(request, items)
    if request.reading.has("party", "several"):
        request.notes.append(request.words("trip.one_person"))
    places = places_of(request, items)
    trip = itinerary(request, places or [Where()])
    if not places and needs_place(request, items, at_home=trip is None):
        fault = ask_for_place(request)
        raise (
            AskDocuments(fault) if request.strange and trip is None and isinstance(fault, Unclear) else fault
        )
    if trip is None:
        if frame.keys("provided") and frame.keys("provision"):  # "is breakfast included?"
            raise AskDocuments
        if frame.has("per", "whole") and not frame.has("per", "unit") and not frame.has("grade_of", "each"):
            raise Unclear("trip.how_long", "duration")
        if not places and needs_place(request, items):
            request.notes.append(request.words("trip.at_home"))
        return _plan_rates(request, items, places or [Where()])
    arguments = {
        **trip,
        "items": items,
        "items_named": named,
        "grade": grade_of(request, items),
        "provided": _provided(request, items, sum(leg["nights"] for leg in trip["legs"])),
        "convert_to": next(iter(request.currencies()), None),
    }
    return Call(trip_allowance, arguments, partial(_word_trip, request.words, trip))


def plan_spend_or_trip(request: Request) -> Call[Any]:
    """With no amount to check, it asks either for the limit or whether something is allowed."""
    if request.frame.all(Amount):
        return plan_spend_check(request)
    if request.strange or not (request.frame.keys("item") or request.frame.keys("allowances")):
        raise AskDocuments
    return plan_trip(request)


def _provided(request: Request, items: list[str], nights: int) -> dict[str, int]:
    """How many of each meal someone else provides: the number before its name, or one on a day trip."""
    frame = request.frame
    if "meals" not in items or not frame.keys("provision") or not frame.keys("provided"):
        return {}
    if not any(
        rate.unit == "meal"
        for rate in request.context.company.rates
        if rate.document in request.context.documents
    ):
        request.notes.append(request.words("trip.nothing_deducted"))
        request.documents_too = True
        return {}
    counts: Counter[str] = Counter()
    for meal in frame.entities("provided"):
        before = [number for number in frame.all(Amount) if 0 <= meal.start - number.end <= 2]
        if not before and request.earlier and request.earlier[-1].asking == "provided":
            before = frame.all(Amount) if len(frame.keys("provided")) == 1 else []
        if not before and nights > 0:
            raise Unclear("trip.how_many_meals", "provided", item=meal.keys[0], audience=EVERYONE)
        request.used += before
        counts[meal.keys[0]] += int(before[0].values[0]) if before else 1
    return counts


def _plan_rates(request: Request, items: list[str], places: list[Where]) -> Call[Rates]:
    frame, context = request.frame, request.context
    grades = list(context.company.grades) if frame.has("grade_of", "each") else request.named("grade")
    windows = [request.window(period) for period in frame.all(Period)] or [request.window_or_today()]
    arguments = {
        "items": items,
        "places": places,
        "grades": grades or [grade_of(request, items)],
        "windows": windows,
    }
    return Call(look_up_rates, arguments, partial(word_rates, request.words, dated=bool(frame.all(Period))))


def word_rates(words: Words, rates: Rates, *, dated: bool) -> Answer:
    first, *others = (_rate_sentence(words, line, dated) for line in rates.lines)
    percents = {line.travel_day_percent for line in rates.lines} - {None}
    notes = [words("rates.travel_days", percent=percent) for percent in percents]
    return words.answer(first, rates, details=others, notes=notes)


def _rate_sentence(words: Words, line: RateLine, dated: bool) -> str:
    beyond = words("rates.beyond", distance=words.quantity(line.after, line.unit)) if line.after else ""
    conditions = [line.place, line.grade, line.window if dated else None, beyond]
    subject = words.item(line.item) + words.aside(conditions)
    return words.sentences(
        words("rates.line", subject=subject, rate=line.rate, unit=words(f"units.per_{line.unit}"))
    )


def _word_trip(words: Words, asked: dict[str, Any], trip: TripAllowance) -> Answer:
    items = {
        subtotal.item: [s.amount for s in trip.by_item if s.item == subtotal.item]
        for subtotal in trip.by_item
    }
    amounts = [words("trip.amount", item=item, amounts=words.added(sums)) for item, sums in items.items()]
    total = words("trip.total", amounts=words.added(trip.totals)) if len(items) > 1 else ""
    converted = words("trip.converted", amount=trip.converted_total) if trip.converted_total else ""
    header = [words(f"trip.column_{name}") for name in ("item", "where", "calculation", "amount", "clause")]
    return words.answer(
        words.sentences(words("words.sentence", parts=amounts), total, converted),
        trip,
        details=list(_details(words, trip)),
        sheets=[Sheet(header=header, rows=[_row(words, line) for line in trip.lines])],
        notes=[
            _understood(words, asked, trip),
            *(words("trip.no_separate", item=item) for item in trip.unpriced),
            *rate_notes(words, *(conversion for _, conversion in trip.converted)),
        ],
    )


def _details(words: Words, trip: TripAllowance) -> Iterator[str]:
    if trip.besides_lodging:
        yield words("trip.besides_lodging", amounts=words.added(trip.besides_lodging))
    for place in dict.fromkeys(subtotal.place for subtotal in trip.by_place):
        amounts = [
            words("trip.amount", item=s.item, amounts=s.amount) for s in trip.by_place if s.place == place
        ]
        yield words("trip.at_place", place=place, amounts=amounts)
    for item, conversion in trip.converted if len(trip.converted) > 1 else ():
        yield words.sentences(
            words("trip.item_converted", item=item, amount=conversion.amount, converted=conversion.converted)
        )


def _row(words: Words, line: Line) -> list[str]:
    factors = [words.show(line.rate), words.quantity(line.quantity, line.unit)]
    factors += [] if line.percent == FULL else [f"{line.percent}%"]
    where = words.show([part for part in (line.place, line.window) if part])
    return [
        words.sentences(words.item(line.item)),
        where,
        " × ".join(factors),
        words.show(line.amount),
        line.clause,
    ]


def _understood(words: Words, asked: dict[str, Any], trip: TripAllowance) -> str:
    dates = words("trip.at_todays_rates")
    if "starts" in asked:
        dates = words("trip.starting", day=asked["starts"])
    elif "within" in asked:
        dates = words("trip.at_rates_of", window=asked["within"])
    length = [words.quantity(trip.days, "day"), words.quantity(trip.nights, "night")]
    places = [leg["where"].name for leg in asked["legs"]]
    grade = words("trip.for_grade", grade=trip.grade) if trip.grade else ""
    return words("trip.understood", parts=[part for part in (*places, *length, grade, dates) if part])


_SLOTS = (
    "place",
    "duration",
    "period",
    "item",
    "allowances",
    "grade",
    "grade_of",
    "currency",
    "per",
    "provided",
    "provision",
    "overnight",
)
TOPICS = {
    "trip_allowance": Topic(
        plan=plan_trip,
        slots=_SLOTS,
        subject=("place",),
        number=("duration",),
        has_data=lambda company: company.rates,
    ),
    "spend_check": Topic(
        plan=plan_spend_or_trip,
        slots=(*_SLOTS, "amount"),
        subject=("place",),
        number=("amount", "duration"),
        has_data=lambda company: company.rates,
    ),
}
