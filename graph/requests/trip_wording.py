"""Rates, a trip's allowances and a checked bill, in words."""

from collections.abc import Iterator

from core.answer import Answer, Sheet
from graph.requests.currency import rate_notes
from graph.requests.worksheet import Question, opening, verdict_on
from graph.requests.worksheet_wording import columns, trip_rows
from graph.wording import Words
from tools.calculators.rates import RateLine, Rates
from tools.calculators.spending import SpendCheck, Spent
from tools.calculators.trips import Trip, TripAllowance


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


def word_trip(words: Words, asked: Trip, trip: TripAllowance) -> Answer:
    items = {each.item: [s.amount for s in trip.by_item if s.item == each.item] for each in trip.by_item}
    amounts = [words("trip.amount", item=item, amounts=words.added(sums)) for item, sums in items.items()]
    total = words("words.sentence", parts=amounts)
    if len(items) > 1:
        total = words("trip.total", amounts=words.added(trip.totals), parts=amounts)
    converted = words("trip.converted", amount=trip.converted_total) if trip.converted_total else ""
    many = [words.quantity(count, unit) for count, unit in _multiples(asked)]
    each = words("trip.each", many=many, amounts=words.added(trip.single)) if many else ""
    return words.answer(
        words.sentences(total, converted, each),
        trip,
        details=list(_details(words, trip)),
        sheets=[Sheet(header=columns(words), rows=trip_rows(words, asked, trip))],
        notes=[
            understood(words, asked, trip.grade),
            *(words("trip.no_separate", item=item) for item in trip.unpriced),
            *rate_notes(words, *(conversion for _, conversion in trip.converted)),
        ],
    )


def _multiples(asked: Trip) -> list[tuple[int, str]]:
    return [(count, unit) for count, unit in ((asked.travellers, "head"), (asked.times, "trip")) if count > 1]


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


def understood(words: Words, asked: Trip, grade: str) -> str:
    dates = words("trip.at_todays_rates")
    if asked.starts:
        dates = words("trip.starting", day=asked.starts)
    elif asked.within:
        dates = words("trip.at_rates_of", window=asked.within)
    nights = sum(leg.nights for leg in asked.legs)
    parts = [
        *(leg.where.name for leg in asked.legs),
        words.quantity(nights + 1, "day"),
        words.quantity(nights, "night"),
        *(words.quantity(count, unit) for count, unit in _multiples(asked)),
        grade and words("trip.for_grade", grade=grade),
        dates,
    ]
    return words("trip.understood", parts=list(filter(None, parts)))


def word_check(words: Words, asked: Spent, check: SpendCheck, question: Question, *, dated: bool) -> Answer:
    values = {name: getattr(check, name) for name in ("spent", "limit", "covered", "excess", "left")}
    counts = [(check.quantity, check.unit), *(_multiples(asked.trip) if asked.trip else [])]
    values |= {"item": asked.item, "length": [words.quantity(count, unit) for count, unit in counts]}
    is_over = check.excess.value > 0
    verdict = verdict_on(question, is_over=is_over)
    finding = words("spending.over" if is_over else "spending.within", **values)
    details = []
    if check.quantity > 1:
        details.append(words("spending.rate", rates=check.rates, unit=words(f"units.per_{check.unit}")))
    details += [
        words(f"spending.{step.step}", source=step.citation.clause, title=step.citation.title)
        for step in check.steps
    ]
    named = [step.citation for step in check.steps]
    if check.approver:
        details.append(words("spending.approver", approver=check.approver.approver))
        named += check.approver.citations
    citations = {(each.document, each.clause): each for each in check.citations}
    for each in named:
        citations.setdefault((each.document, each.clause), each.model_copy(update={"shown": False}))
    places = [leg.where.name for leg in asked.trip.legs] if asked.trip else [asked.where.name]
    grade = asked.grade and words("trip.for_grade", grade=asked.grade)
    parts = [*places, grade, asked.window if dated else words("trip.at_todays_rates")]
    answer = words.answer(
        opening(words, verdict, finding),
        check,
        verdict=verdict,
        details=[words.sentences(*details)] if details else [],
        notes=[
            words("trip.understood", parts=list(filter(None, parts))),
            *rate_notes(words, *check.conversions),
        ],
    )
    return answer.model_copy(update={"citations": list(citations.values())})
