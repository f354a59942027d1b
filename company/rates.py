"""Which row of `rates` holds for one person, in one place, on one day."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from company.schema import MonthDay, Place, Rate
from company.snapshot import Company
from company.versions import applies_to, in_force

PROVIDED_MEALS = ("breakfast", "lunch", "dinner")


@dataclass(frozen=True)
class Situation:
    day: date
    place: Place | None = None
    """A listed place, or one made up for a city that is not listed. None is anywhere else at home."""
    grade: str = ""
    region: str = ""
    meals: Decimal | None = None
    """The day's `meals` amount, which chooses among the deductions for a provided meal."""
    country: str = ""
    """Where the person is employed. Empty means the company's country."""


def most_specific(company: Company, rates: Iterable[Rate], situation: Situation) -> list[Rate]:
    """Of one item's rows, those that hold: none, one, or one for each mileage step, lowest `after` first.

    Pass only the rows that the asker may see. Two rows of one step come back only if they tie, and
    a company with a tie does not load.
    """
    files = in_force(company, situation.day)
    ranked = defaultdict(list)
    for rate in rates:
        if rate.document in files and (rank := _rank(company, rate, situation)):
            ranked[rank].append(rate)
    return sorted(ranked[max(ranked)], key=lambda rate: rate.after) if ranked else []


def in_season(rate: Rate, day: date) -> bool:
    starts, ends = rate.starts, rate.ends
    if isinstance(starts, MonthDay) or isinstance(ends, MonthDay):
        assert isinstance(starts, MonthDay) and isinstance(ends, MonthDay), "loading refuses a mixed season"
        today = MonthDay(day.month, day.day)
        return starts <= today <= ends if starts <= ends else not ends < today < starts
    return (starts or date.min) <= day <= (ends or date.max)


def _rank(company: Company, rate: Rate, situation: Situation) -> tuple[int, ...] | None:
    """Higher is more specific; None where the row does not apply."""
    document = company.documents[rate.document]
    near = closeness(rate, situation.place, company.profile.country)
    applies = (
        near
        and rate.grade in ("", situation.grade)
        and rate.country in ("", situation.country or company.profile.country)
        and rate.of in (None, situation.meals)
        and in_season(rate, situation.day)
        and applies_to(document, situation.region, situation.grade)
    )
    if not applies:
        return None
    seasonal = bool(rate.starts or rate.ends)
    return near, bool(rate.grade), seasonal, bool(document.regions), bool(rate.country), rate.of is not None


def closeness(rate: Rate, place: Place | None, home: str) -> int:
    """3 for the place itself, 2 for its tier, 1 for anywhere at home, 0 where the row is for elsewhere."""
    if not rate.place:
        # A deduction tied to a meals amount follows that amount, abroad too.
        return int(place is None or place.country in ("", home, rate.country) or rate.of is not None)
    if place is None:
        return 0
    return 3 if rate.place == place.place else 2 if rate.place == place.tier else 0
