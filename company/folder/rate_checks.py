"""Trying the rates in every situation that they tell apart: a tie fails the load, a gap is noted."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise, product

from company.folder.report import Report
from company.rates import PROVIDED_MEALS, Situation, closeness, most_specific
from company.schema import MonthDay, Place, Rate
from company.snapshot import Company
from company.versions import in_force

DAY = timedelta(1)


def check_rates(company: Company, report: Report) -> None:
    places = {*company.places, *(place.tier for place in company.places.values()), ""}
    items = defaultdict(list)
    for rate in company.rates:
        faults = list(_faults(rate, places))
        for key, values in faults:
            report.problem(rate.source_file, rate.source_row, key, **values)
        if not faults and rate.document in company.documents:
            items[rate.item].append(rate)
    for rates in items.values():
        _check_item(company, rates, report)


def _faults(rate: Rate, places: set[str]) -> Iterator[tuple[str, dict[str, str]]]:
    by_distance = rate.unit in ("km", "mile")
    if rate.place not in places:
        yield "unknown", {"column": "place", "value": rate.place, "table": "places"}
    if min(rate.amount, rate.after) < 0:
        yield "not_positive", {"column": "amount" if rate.amount < 0 else "after"}
    if isinstance(rate.starts, MonthDay) != isinstance(rate.ends, MonthDay):
        yield "mixed_season", {}
    if isinstance(rate.starts, date) and isinstance(rate.ends, date) and rate.ends < rate.starts:
        yield "ends_first", {"end": "to", "start": "from"}
    if (rate.after or rate.item == "mileage") and not by_distance:
        yield "wrong_unit", {"units": "km, mile"}
    if rate.item in ("lodging", "meals", "incidentals") and rate.unit not in ("day", "night"):
        yield "wrong_unit", {"units": "day, night"}


def _check_item(company: Company, rates: list[Rate], report: Report) -> None:
    reported: set[Rate] = set()
    gaps: list[Situation] = []
    for situation, candidates in _situations(company, rates):
        winners = most_specific(company, candidates, situation)
        if not winners and _is_gap(company, rates, situation):
            gaps.append(situation)
        if winners and winners[0].after and winners[0] not in reported:
            reported.add(winners[0])
            report.problem(winners[0].source_file, winners[0].source_row, "no_first_step")
        for first, second in pairwise(winners):
            if first.after == second.after and second not in reported:
                reported.add(second)
                report.problem(second.source_file, second.source_row, "rate_tie", first=first.source_row)
    if gaps:
        gap = min(gaps, key=lambda situation: situation.day)
        example = " / ".join(filter(None, [gap.place.place if gap.place else "", gap.grade, str(gap.day)]))
        key = "rate_gap" if gap.place else "rate_gap_elsewhere"
        report.note(rates[0].source_file, None, key, item=rates[0].item, example=example)


def _is_gap(company: Company, rates: list[Rate], situation: Situation) -> bool:
    """Where a general policy prices the item for some, but not for this place, grade and day."""
    everywhere = not any(rate.place for rate in rates)
    if rates[0].item in PROVIDED_MEALS or situation.region or (everywhere and situation.place):
        return False
    if situation.country or all(rate.country for rate in rates):
        return False
    if bool(situation.grade) != bool(company.grades):
        return False
    files = in_force(company, situation.day)
    return any(rate.document in files and not company.documents[rate.document].regions for rate in rates)


def _situations(company: Company, rates: list[Rate]) -> Iterator[tuple[Situation, list[Rate]]]:
    """Each with the rows that could hold at its place."""
    documents = [company.documents[file] for file in {rate.document for rate in rates}]
    regions = dict.fromkeys(["", *sorted(region for document in documents for region in document.regions)])
    limited = sorted(grade for document in documents for grade in document.grades)
    by_grade = limited or any(rate.grade for rate in rates)
    grades = dict.fromkeys(["", *company.grades, *limited] if by_grade else company.grades[:1] or [""])
    meals = {rate.of for rate in rates}
    countries = sorted({"", *(rate.country for rate in rates)})
    series = {document.series for document in documents}
    versions = [document for document in company.documents.values() if document.series in series]
    changes = {version.effective for version in versions} | {_next(version.expires) for version in versions}
    by_place = defaultdict(list)
    for rate in rates:
        by_place[rate.place].append(rate)
    for place in _distinct_places(company, set(by_place)):
        names = dict.fromkeys([place.place, place.tier, ""] if place else [""])
        near = [rate for name in names for rate in by_place.get(name, ())]
        near = [rate for rate in near if closeness(rate, place, company.profile.country)]
        days = _turning_points(near, changes, company.loaded_at.date())
        for day, grade, region, amount, country in product(days, grades, regions, meals, countries):
            yield Situation(day, place, grade, region, amount, country), near


def _distinct_places(company: Company, named: set[str]) -> list[Place | None]:
    """Places that no row tells apart are tried once."""
    kinds = {
        (place.place if place.place in named else "", place.tier, place.country): place
        for place in reversed(list(company.places.values()))
    }
    return [None, *reversed(kinds.values())]


def _turning_points(rates: list[Rate], changes: set[date | None], today: date) -> list[date]:
    """The days on which the set of rows that hold can change."""
    days = {today, *changes}
    days |= {rate.starts for rate in rates if isinstance(rate.starts, date)}
    days |= {_next(rate.ends) for rate in rates if isinstance(rate.ends, date)}
    years = {min(day.year + ahead, 9998) for day in days if day for ahead in (0, 1)}
    for rate, year in product(rates, years):
        if isinstance(rate.starts, MonthDay) and isinstance(rate.ends, MonthDay):
            days.add(date(year, rate.starts.month, 1) + DAY * (rate.starts.day - 1))
            days.add(date(year, rate.ends.month, 1) + DAY * rate.ends.day)
    return sorted(filter(None, days))


def _next(day: date | None) -> date | None:
    return day + DAY if day and day < date.max else None
