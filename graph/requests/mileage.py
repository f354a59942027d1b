"""Mileage."""

from functools import cache, partial
from pathlib import Path
from typing import Any

from core.answer import Answer, Sheet
from core.data_files import read_yaml
from graph.nlu.mentions import Amount, Distance, Duration, Period
from graph.nlu.reader import loose_numbers
from graph.nlu.tokens import phrase
from graph.nlu.vocabulary import Meaning, Phrases
from graph.requests.topic import AskDocuments, Call, Request, Topic
from graph.requests.travel import check_dated, grade_of
from graph.requests.trips import word_rates
from graph.wording import Words
from tools.calculators.mileage import Mileage, mileage
from tools.gate import NotFound, Unclear
from tools.rates import Where, look_up_rates, rows_of

VEHICLES = Path(__file__).parents[1] / "nlu" / "vehicles.yaml"
OWN_CAR = "own car"


def plan_mileage(request: Request) -> Call[Any]:
    frame, item = request.frame, _item(request)
    check_dated(request, [item])
    distances = request.take(Distance)
    numbers = [number for number in frame.all(Amount) if not number.currencies]
    if not distances and not numbers:
        return _plan_rate(request, item)
    if len(distances) == 1 and not numbers and frame.keys("so_far") and _asks_the_rate(request):
        return _plan_rate(request, item)
    before = _driven_before(request, item, distances)
    distances = [distance for distance in distances if distance is not before]
    if len({distance.unit for distance in distances}) > 1 or len(numbers) > (0 if distances else 1):
        raise Unclear("mileage.in_all", "distance")
    if len(distances) > 1 and (frame.keys("way") or request.reading.has("link", "either")):
        raise Unclear("mileage.in_all", "distance")
    takes_away = request.reading.has("link", "minus") or request.reading.has("link", "except")
    if takes_away and len(distances) + len(loose_numbers(request.reading)) > 1:
        raise Unclear("mileage.in_all", "distance")
    arguments = {
        "distances": [distance.value for distance in distances]
        or [request.money(number).value for number in numbers],
        "unit": distances[0].unit if distances else None,
        "times": _times(request),
        "window": request.window_or_today(),
        "item": item,
        "grade": grade_of(request, [item]),
        "driven_before": before and before.value,
    }
    return Call(mileage, arguments, partial(_word, request.words))


def _item(request: Request) -> str:
    """A company may pay another rate by distance, for a bicycle say. It applies only when named."""
    context = request.context
    paid = {
        r.item for r in context.company.rates if r.unit in ("km", "mile") and r.document in context.documents
    }
    named = [item for item in request.frame.keys("item") if item in paid - {"mileage"}]
    if not named and (vehicles := _vehicles(request.reading.text)) and OWN_CAR not in vehicles:
        named = sorted(item for item in paid if _vehicles(item) & vehicles)
        if len(named) != 1:
            raise AskDocuments(NotFound("mileage.other_vehicle"))
        request.remember("item", *named)
    item = next(iter(named), "mileage")
    if item not in paid:
        raise AskDocuments
    return item


@cache
def _vehicle_words() -> Phrases:
    phrases = Phrases()
    for vehicle, names in read_yaml(VEHICLES).items():
        for name in names.split("|"):
            phrases.add(phrase(name), Meaning("vehicle", vehicle))
    return phrases


def _vehicles(text: str) -> set[str]:
    words = phrase(text)
    return {m.key for at in range(len(words)) for m in _vehicle_words().within(words[at : at + 4])}


def _asks_the_rate(request: Request) -> bool:
    """After "12,000 miles so far", the rate is wanted and not the price of those miles."""
    return request.frame.has("per", "unit") and not request.frame.all(Duration)


def _plan_rate(request: Request, item: str) -> Call[Any]:
    periods = request.frame.all(Period)
    if not request.frame.has("per", "unit") and not periods:
        raise AskDocuments(Unclear("mileage.how_far", "distance"))
    windows = list(map(request.window, periods)) or [request.window_or_today()]
    arguments = {
        "items": [item],
        "places": [Where()],
        "grades": [grade_of(request, [item])],
        "windows": windows,
    }
    return Call(look_up_rates, arguments, partial(word_rates, request.words, dated=bool(periods)))


def _driven_before(request: Request, item: str, distances: list[Distance]) -> Distance | None:
    """The distance nearest to "already" or "so far", where the rate steps down."""
    cues = request.frame.entities("so_far")
    if len(distances) < 2 or not cues:
        return None
    if len(distances) > 2 or not any(rate.after for rate in rows_of(request.context, item)):
        raise Unclear("mileage.in_all", "distance")
    return min(distances, key=lambda distance: distance.gap(cues[0]))


def _times(request: Request) -> int:
    ways = set(request.frame.keys("way"))
    if "again" in ways and _counts_drives(request):
        raise Unclear("mileage.in_all", "distance")
    times = 2 if "each" in ways or {"one", "back"} <= ways else 1
    if days := request.take(Duration):
        if request.frame.has("per", "unit") and len(days) == 1:
            return times * days[0].count
        if not request.frame.has("per", "whole"):
            raise Unclear("mileage.in_all", "distance")
    return times


def _counts_drives(request: Request) -> bool:
    """Saying "three trips of 40 miles" does; "this trip" does not."""
    return bool(loose_numbers(request.reading)) or any(
        way.words.casefold().endswith(("ice", "s"))
        for way in request.frame.entities("way")
        if "again" in way.keys
    )


def _word(words: Words, drive: Mileage) -> Answer:
    rows = [
        [words.quantity(stretch.distance, drive.unit), words.show(stretch.rate), words.show(stretch.amount)]
        for stretch in drive.stretches
    ]
    notes = []
    if drive.next_step:
        after, rate = drive.next_step
        notes.append(words("mileage.next_step", after=words.quantity(after, drive.unit), rate=rate))
    return words.answer(
        words("mileage.pays", total=drive.total, distance=words.quantity(drive.driven, drive.driven_unit)),
        drive,
        sheets=[
            Sheet(
                header=[words(f"mileage.column_{name}") for name in ("distance", "rate", "amount")], rows=rows
            )
        ],
        notes=notes,
    )


TOPICS = {
    "mileage": Topic(
        plan=plan_mileage,
        slots=("distance", "period", "way", "per", "so_far", "item", "grade"),
        subject=("distance", "amount", "per", "period"),
        number=("distance",),
        looks_back=True,
        has_data=lambda company: company.rates,
    )
}
