"""What the questions about travel have in common: items, places, grades and legs."""

import re
from datetime import date
from itertools import pairwise
from typing import Any

from babel import Locale

from company.gazetteer import lies_in
from company.versions import applies_to
from core.audience import EVERYONE
from core.errors import UserError
from graph.nlu.familiar import is_known
from graph.nlu.linking import UNLISTED
from graph.nlu.mentions import Amount, Duration, Entity, Period
from graph.nlu.tokens import phrase, terms
from graph.requests.topic import MOST_OPTIONS, AskDocuments, Request
from tools.gate import NotFound, Unclear
from tools.rates import Where, rows_of

USUAL_ITEMS = ("lodging", "meals", "incidentals")
_GROUPS = {"daily": USUAL_ITEMS[1:], "board_and_lodging": USUAL_ITEMS[:2], "all": USUAL_ITEMS, "some": ()}


def items_of(request: Request) -> tuple[list[str], bool]:
    """The items to price, and whether each was named singly. With no rates, the documents are asked."""
    frame = request.frame
    named = [item for item in frame.keys("item") if item != "mileage"]
    ends = {entity.end for entity in frame.entities("item")}
    groups = [
        key for entity in frame.entities("allowances") if entity.start not in ends for key in entity.keys
    ]
    if not named and any(
        0 <= group.start - word.end <= 1 for group in frame.entities("allowances") for word in request.strange
    ):
        raise AskDocuments  # some allowance that has no rate
    wanted = [*named, *(item for group in groups for item in _GROUPS[group])] or USUAL_ITEMS
    items = [
        item
        for item in dict.fromkeys(wanted)
        if item not in frame.keys("not_item") and _is_paid(request, item)
    ]
    if not items:
        raise AskDocuments
    request.notes += [request.words("trip.no_separate", item=item) for item in named if item not in items]
    return items, bool(named) and set(groups) <= {"some"}


def _is_paid(request: Request, item: str) -> bool:
    context = request.context
    region, grades = (
        context.principal.person.region,
        request.named("grade") or [context.principal.person.grade],
    )
    documents = {rate.document for rate in rows_of(context, item) if rate.unit in ("day", "night")}
    return any(
        applies_to(context.company.documents[file], region, grade) for file in documents for grade in grades
    )


def grade_of(request: Request, items: list[str]) -> str:
    grades = request.named("grade")
    if len(grades) > 1:
        raise Unclear("trip.which_grade", "grade", grades, audience=EVERYONE)
    if not grades and _is_for_another(request):
        # A colleague's grade and region are not looked up: the figure would give them away.
        company = request.context.company
        rates = [rate for item in items for rate in rows_of(request.context, item)]
        if any(company.documents[rate.document].regions for rate in rates):
            raise NotFound("trip.whose_region")
        if any(rate.grade or company.documents[rate.document].grades for rate in rates):
            raise Unclear("trip.whose_grade", "grade", list(company.grades[:MOST_OPTIONS]), audience=EVERYONE)
    return grades[0] if grades else request.context.principal.person.grade


def _is_for_another(request: Request) -> bool:
    """Said outright, or by naming a colleague and not oneself."""
    colleagues = [
        mention
        for mention in request.reading.mentions
        if isinstance(mention, Entity)
        and mention.kind == "person"
        and request.context.principal.id not in mention.keys
        and not (mention.partial and any(map(is_known, terms(mention.words))))
    ]
    if colleagues and not request.reading.has("whose", "mine"):
        request.remember("grade_of", "another")
    return request.frame.has("grade_of", "another")


def check_dated(request: Request, items: list[str]) -> None:
    """Today's rates do not answer for "the old policy", nor for "in summer" where rates have seasons."""
    if request.frame.all(Period):
        return
    which_dates = Unclear("rates.which_dates", "period")
    if request.reading.has("undated", "version"):
        raise which_dates
    rates = (rate for item in items for rate in rows_of(request.context, item))
    if request.reading.has("undated", "season") and any(rate.starts or rate.ends for rate in rates):
        raise AskDocuments(which_dates)


def places_of(request: Request, items: list[str]) -> list[Where]:
    places = [_where(request, entity) for entity in request.frame.entities("place")]
    listed = request.context.company.places
    countries = {listed[where.name].country for where in places if where.name in listed}
    # "Oslo, which is in Norway" and "Chicago (tier 2)" each name one place.
    tiers = {listed[where.name].tier for where in places if where.name in listed}
    places = [
        where for where in places if where.name not in tiers and not _is_country(request, where, countries)
    ]
    for where in places if needs_place(request, items, at_home=True) else ():
        _check_unlisted(request, where)
    return [where for where, after in pairwise([*places, None]) if where is not None and where != after]


def _check_unlisted(request: Request, where: Where) -> None:
    """The rate for any other place would be wrong for a name that covers, or begins, a listed one."""
    company = request.context.company
    if where.country != company.profile.country or where.name in company.places:
        return
    begun = [name for name in company.places if phrase(name)[: len(phrase(where.name))] == phrase(where.name)]
    within = [name for name in company.places if lies_in(name, where.name, where.country)]
    if begun or within:
        raise Unclear(
            "trip.which_town", "place", (begun or within)[:MOST_OPTIONS], place=where.name, audience=EVERYONE
        )
    if company.places:
        request.notes.append(request.words("trip.unlisted", place=where.name))


def _is_country(request: Request, where: Where, countries: set[str]) -> bool:
    names = (Locale(language).territories.get(where.country, "") for language in ("en", "zh"))
    return where.country in countries and where.name in names


def _where(request: Request, entity: Entity) -> Where:
    readings = [
        Where(name=name, country=country)
        for name, _, country in (key.partition(UNLISTED) for key in entity.keys)
    ]
    if entity.misspelt:
        request.notes.append(request.words("ask.read_as", words=entity.words, name=readings[0].name))
    if len(readings) == 1:
        return readings[0]
    home = request.context.company.profile.country
    # The largest of that name is at home, or none is.
    if readings[0].country == home or all(where.country not in ("", home) for where in readings):
        return readings[0]
    territories = Locale(request.frame.language).territories
    options = [
        f"{where.name}, {territories[where.country]}" if where.country else where.name for where in readings
    ]
    raise Unclear("ask.which_one", "place", options[:4], words=entity.words, audience=EVERYONE)


def needs_place(request: Request, items: list[str], *, at_home: bool = False) -> bool:
    """Whether any rate depends on the place: anywhere, or among the places at home."""
    company = request.context.company
    abroad = {
        name
        for place in company.places.values()
        if at_home and place.country != company.profile.country
        for name in (place.place, place.tier)
    }
    person = request.context.principal.person
    return any(
        rate.place
        and rate.place not in abroad
        and applies_to(company.documents[rate.document], person.region, person.grade)
        for item in items
        for rate in rows_of(request.context, item)
    )


def ask_for_place(request: Request) -> UserError:
    """A reply that names no place that we know gets no figure, and is not asked for again."""
    if request.earlier and request.earlier[-1].asking == "place" and request.strange:
        return NotFound("trip.unknown_place", words=request.strange[0].words, audience=EVERYONE)
    return Unclear("trip.where", "place")


def itinerary(request: Request, places: list[Where]) -> dict[str, Any] | None:
    """The legs and dates of a trip, as the calculator takes them. None if no length was given."""
    durations, periods = _durations(request), request.frame.all(Period)
    ranges = [request.window(period) for period in periods if period.grain == "days"]
    if not durations and not ranges:
        return None
    nights = _nights(durations, len(places)) if durations else []
    dates: dict[str, object] = {}
    if ranges:
        # A night between two ranges is spent at the first place.
        ends: list[date] = [*(after.first for after in ranges[1:]), ranges[-1].last]
        dated = [(end - window.first).days for window, end in zip(ranges, ends, strict=True)]
        if any(not 0 <= (after.first - before.last).days <= 1 for before, after in pairwise(ranges)):
            raise Unclear("trip.one_trip", "period")
        if nights and sum(nights) != sum(dated):
            raise Unclear(
                "trip.length_differs",
                "duration",
                window=ranges[0],
                length=durations[0].words,
                audience=EVERYONE,
            )
        nights, dates = nights or dated, {"starts": ranges[0].first}
    elif window := request.one_window():
        dates = {"starts": window.first} if window.first == window.last else {"within": window}
    if len(nights) != len(places):
        if len(places) == 1 or len(nights) > 1:
            raise Unclear("trip.one_trip", "duration")
        raise Unclear(
            "trip.nights_in_each", "duration", places=[where.name for where in places], audience=EVERYONE
        )
    return {
        "legs": [{"where": where, "nights": count} for where, count in zip(places, nights, strict=True)],
        **dates,
    }


def _durations(request: Request) -> list[Duration]:
    if durations := request.take(Duration):
        return durations
    for cue in request.frame.entities("overnight"):
        return [Duration(start=cue.start, end=cue.end, words=cue.words, count=1, unit="day")]
    if request.earlier and request.earlier[-1].asking == "duration":  # we asked for nights
        numbers = [n for n in request.frame.all(Amount) if n in request.reading.mentions and not n.currencies]
        request.used += numbers
        counts = [
            Duration(start=n.start, end=n.end, words=n.words, count=int(n.values[0]), unit="night")
            for n in numbers
        ]
        others = [mention for mention in request.frame.mentions if mention not in numbers]
        request.revise([*others, *counts])
        return request.take(Duration)
    return []


def _nights(durations: list[Duration], places: int) -> list[int]:
    days = [duration.count for duration in durations if duration.unit == "day"]
    nights = [duration.count for duration in durations if duration.unit == "night"]
    if days and nights:
        # "Four days, three nights", or "five days: two nights here and two there".
        if sum(days) in (sum(nights) + 1, sum(nights) + len(nights)):
            return nights
        if days == nights and not any(re.search(r"(?i)day|天|日", length.words) for length in durations):
            return nights  # "a week, seven nights"
        if places == 1 and nights == [1]:  # "for five days, how much for one night"
            return [days[0] - 1]
        raise Unclear("trip.days_or_nights", "duration")
    if len(days) > places and days[0] == sum(days[1:]):
        days = days[1:]
    if len(nights) > places and nights[0] == sum(nights[1:]):
        nights = nights[1:]
    if places == 1 and len(set(days or nights) - {1}) == 1:
        days, nights = [max(days)] if days else [], [max(nights)] if nights else []
    return nights or [*days[:-1], days[-1] - 1]
