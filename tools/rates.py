"""The rates that this person may see, and the one that holds on a day."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from decimal import Decimal
from typing import Self

from pydantic import BaseModel, model_validator

from company.rates import Situation, most_specific
from company.schema import Place, Rate
from company.snapshot import Company, per_generation
from core.audience import EVERYONE, Audience, only
from permissions.scopes import document_audience
from tools.gate import Context, NotFound, Unclear

LONGEST_WINDOW = 800


class Window(BaseModel, frozen=True):
    """Days from `first` to `last`, both included."""

    first: date
    last: date

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.last < self.first:
            raise ValueError("the end comes before the start")
        return self

    def days(self) -> Iterator[date]:
        length = (self.last - self.first).days + 1
        if length > LONGEST_WINDOW:
            raise Unclear("rates.which_dates", slot="when")
        return (self.first + timedelta(days) for days in range(length))


class Where(BaseModel, frozen=True, extra="forbid"):
    """A listed place, a tier, or any other place with its country. No name means anywhere else at home."""

    name: str = ""
    country: str = ""


@per_generation
def _rates_by_item(company: Company) -> Mapping[str, Mapping[str, list[Rate]]]:
    index: dict[str, dict[str, list[Rate]]] = defaultdict(lambda: defaultdict(list))
    for rate in company.rates:
        index[rate.item][rate.place].append(rate)
    return {item: dict(places) for item, places in index.items()}


def rows_of(context: Context, item: str) -> list[Rate]:
    by_place = _rates_by_item(context.company).get(item, {})
    return [rate for rates in by_place.values() for rate in rates if rate.document in context.documents]


def holding(
    context: Context, item: str, where: Where, grade: str, day: date, meals: Decimal | None = None
) -> list[Rate]:
    """No row, one, or one for each step of a mileage rate."""
    company = context.company
    place = None
    if where.name:
        unlisted = Place(place=where.name, country=where.country or company.profile.country)
        place = company.places.get(where.name, unlisted)
    by_place = _rates_by_item(company).get(item, {})
    names = {"", place.place, place.tier} if place else {""}
    rows = [rate for name in names for rate in by_place.get(name, ()) if rate.document in context.documents]
    person = context.principal.person
    return most_specific(company, rows, Situation(day, place, grade, person.region, meals, person.country))


def holding_throughout(context: Context, item: str, where: Where, grade: str, window: Window) -> list[Rate]:
    """For something that happened at some time within the window. Asks for the date if that matters."""
    first, *others = (holding(context, item, where, grade, day) for day in window.days())
    if any(other != first for other in others):
        raise Unclear("rates.which_dates", slot="when")
    return first


def no_rate(item: str, where: Where, day: date) -> NotFound:
    return NotFound(
        "rates.none_there" if where.name else "rates.none",
        item=item,
        place=where.name,
        day=day,
        audience=EVERYONE,
    )


def rates_audience(context: Context, rates: list[Rate]) -> Audience:
    """A rate that follows from the asker's grade, country or region says something about them."""
    company = context.company
    personal = any(rate.grade or rate.country or company.documents[rate.document].regions for rate in rates)
    about = only("about", context.principal.id) if personal else frozenset()
    return about | document_audience(company, *(rate.document for rate in rates))
