"""The US General Services Administration's per diem workbook: a row for each destination and season."""

import re
from collections import Counter
from datetime import date

from admin.rates_draft.draft import Draft
from admin.rates_draft.words import WORDS, amount_in
from company.folder.notation import month_and_day
from company.place_index import entries, key_of, us_state_name
from core.errors import UserError
from kb.clauses import Clause

_COLUMNS = {
    "state": "STATE",
    "destination": "DESTINATION",
    "begin": "SEASON BEGIN",
    "end": "SEASON END",
    "lodging": r"FY ?(?:20)?(\d\d) LODGING RATE",
    "meals": r"FY ?(?:20)?\d\d M&IE",
}
STANDARD = "Standard CONUS"
TRAVEL_DAY_PERCENT = 75
"""From the Federal Travel Regulation. The workbook does not print it."""

_Row = dict[str, str]


def add(draft: Draft, clause: Clause) -> bool:
    """False if the clause holds no such table."""
    for table in clause.tables:
        found = {
            name: (column, match)
            for name, pattern in _COLUMNS.items()
            for column, cell in enumerate(table.header)
            if (match := re.fullmatch(pattern, cell.upper()))
        }
        if len(found) == len(_COLUMNS):
            rows = [{name: row[column] for name, (column, _) in found.items()} for row in table.rows]
            _add_places(draft, rows)
            _add_rates(draft, rows, 2000 + int(found["lodging"][1][1]), "".join(clause.headings[-1:]))
            draft.note("gsa", document=draft.document, standard=STANDARD, percent=TRAVEL_DAY_PERCENT)
            return True
    return False


def _place(row: _Row) -> str:
    # The standard rate is not given to every unlisted city: many lie in a listed county, or in Hawaii.
    return f"{row['destination']}, {row['state']}" if row["state"] else STANDARD


def _add_rates(draft: Draft, rows: list[_Row], year: int, sheet: str) -> None:
    """Every row is dated, so that one year's rates are never given for another's trips."""
    for row in rows:
        common = {
            "clause": sheet,
            "place": _place(row),
            "currency": "USD",
            "from": _day(row["begin"] or "October 1", year),
            "to": _day(row["end"] or "September 30", year),
        }
        for item, unit, percent in (("lodging", "night", ""), ("meals", "day", TRAVEL_DAY_PERCENT)):
            if (amount := amount_in(row[item])) is None:
                raise UserError("draft.not_gsa", value=row[item], place=_place(row))
            draft.add(
                "rates",
                {**common, "item": item, "amount": amount, "unit": unit, "travel_day_percent": percent},
            )


def _day(cell: str, fiscal_year: int) -> date:
    try:
        month, day = month_and_day(cell) or (0, 0)
        return date(fiscal_year - (month >= 10), month, day)
    except ValueError:
        raise UserError("draft.not_gsa", value=cell, place=f"FY{fiscal_year}") from None


def _add_places(draft: Draft, rows: list[_Row]) -> None:
    destinations = {_place(row): row for row in rows}
    cities = {place: _cities(row) for place, row in destinations.items()}
    listed = Counter(key_of(city) for names in cities.values() for city in names)
    for place, row in destinations.items():
        state = row["state"]
        aliases = [f"{city}, {name}" for city in cities[place] for name in (state, us_state_name(state))]
        aliases += [
            city for city in cities[place] if listed[key_of(city)] == 1 and _is_best_known(city, state)
        ]
        distinct = {key_of(alias): alias for alias in aliases if key_of(alias) != key_of(place)}
        draft.add_place(place, aliases="|".join(distinct.values()), country="US")


def _cities(row: _Row) -> list[str]:
    names = [name.strip() for name in row["destination"].split("/")] if row["state"] else []
    return [*names, *WORDS["also_called"].get(row["destination"], [])]


def _is_best_known(city: str, state: str) -> bool:
    """A name goes without its state only if no larger city has it: Jackson is not Wyoming's."""
    namesakes = [entry for entry in entries(key_of(city)) if entry.kind in ("city", "country")]
    at_home = [entry for entry in namesakes if entry.country == "US"]
    if not namesakes:
        return True
    return (
        bool(at_home) and at_home[0].region == state and at_home[0].population * 2 >= namesakes[0].population
    )
