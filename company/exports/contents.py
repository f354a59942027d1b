"""What the cells of a column hold, judged from a sample."""

import re
from collections.abc import Callable
from functools import cache

from babel import Locale

from company.exports.names import Names
from company.exports.periods import fiscal_year_in
from company.exports.vocabulary import WORDS, says
from company.folder.cells import meaning
from company.folder.notation import date_readings, month_and_day, read_figure
from company.folder.units import currencies_meant
from company.folder.words import fold

DISTINCT = 60


def is_figure(cell: str) -> bool:
    readings, unit = read_figure(cell)
    return bool(readings) and (not unit or unit in ("CR", "DR") or bool(currencies_meant(unit)))


def is_date(cell: str) -> bool:
    return bool(date_readings(cell) or ("月" in cell and month_and_day(cell)))


def is_email(cell: str) -> bool:
    return bool(re.fullmatch(r"[^@\s<>,;|]+@[^@\s<>,;|]+", cell))


def yes_or_no(cell: str) -> bool | None:
    word = meaning(cell) or {"t": "yes", "f": "no", "x": "yes", "√": "yes"}.get(cell.casefold())
    return word == "yes" if word in ("yes", "no") else None


def currency_codes(cell: str) -> list[str]:
    """Also of `USD - US Dollar` and `人民币(CNY)`."""
    return next(filter(None, map(currencies_meant, [cell, *re.split(r"\s*[-(（)）/]\s*|\s+", cell)])), [])


@cache
def _countries() -> dict[str, str]:
    names = {code: code for code in map(str, Locale("en").territories) if code.isalpha()}
    for language in ("en", "zh"):
        names |= {name: code for code, name in Locale(language).territories.items() if code in names}
    return {fold(name): code for name, code in (names | WORDS["countries"]).items()}


def country_code(cell: str) -> str | None:
    return _countries().get(fold(cell))


def is_account_type(cell: str) -> bool:
    return any(says(f"accounts.{name}", cell) for name in ("spend_class", "other_class", "other_type"))


def share(kind: str, cells: list[str], names: Names) -> float | None:
    """How much of a column is of this kind. None where it is empty, or nothing could tell."""
    tests: dict[str, Callable[[str], object]] = {
        "date": is_date,
        "amount": lambda cell: is_figure(cell) or cell.startswith("#"),
        "year": lambda cell: fiscal_year_in([cell]),
        "email": is_email,
        "currency": currency_codes,
        "country": country_code,
        "account_type": is_account_type,
        "side": lambda cell: meaning(cell) in ("debit", "credit"),
        "yes_no": lambda cell: yes_or_no(cell) is not None,
        "label": lambda cell: re.search(r"[^\W\d]", cell) and not is_date(cell),
    }
    if names.knows("people"):
        tests["person"] = lambda cell: any(map(names.people, names.each_person(cell)))
    if names.knows("projects"):
        tests["project"] = names.projects
    filled = [cell for cell in cells if cell]
    spread = filled[:: len(filled) // DISTINCT + 1]
    return sum(bool(tests[kind](cell)) for cell in spread) / len(spread) if spread and kind in tests else None
