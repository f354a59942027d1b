"""One reader for each kind of column. A reader takes a cell that is not empty."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cache
from time import strptime
from typing import Any, Literal, TypeVar, get_args, get_origin
from zoneinfo import available_timezones

from babel import Locale
from pydantic.fields import FieldInfo

from company.folder.notation import date_readings, month_and_day, read_figure
from company.folder.sources import Source
from company.folder.units import currencies_meant
from company.folder.words import WORDS, file_name, fold, plain, spellings, squash
from company.repeats import Repeat, read_repeat
from company.schema import MonthDay, ReadAs
from core.money import minor_digits, round_half_up
from core.tabular import UNCALCULATED, Formatted, Spanned, Typed

T = TypeVar("T")
LARGEST = Decimal(10) ** 14
FLOAT_NOISE = Decimal("1e-7")
"""An export that computes in binary writes 73927.65 as 73927.64999999999."""
_SIMPLE_NUMBER = re.compile(r"-?\d+(\.\d\d?)?", re.ASCII).fullmatch
_MONTH_PATTERNS = (
    *("%Y-%m", "%Y/%m", "%Y%m", "%Y年%m月", "%m/%Y", "%m.%Y", "%Y-%m-%d", "%Y/%m/%d"),
    *("%b %Y", "%B %Y", "%b-%Y", "%b-%y"),
)
_VALUES, _ITEMS = spellings(WORDS["values"]), spellings(WORDS["items"])
_ERROR_VALUE = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!)").fullmatch


class BadCell(Exception):
    def __init__(self, key: str, **values: object) -> None:
        self.key = key
        self.values = values


@dataclass
class Column:
    name: str
    field_info: FieldInfo
    source: Source
    survey: Callable[[], Iterable[Iterable[str]]]
    """This column's cells, then those of the file's other columns of its kind."""
    usual_decimal: str | None = None
    """What to assume where no cell tells."""
    short_years: bool = True
    """Whether `04/03/26` ends with the year. In China it would begin with it."""
    names: dict[str, str] = field(default_factory=dict)
    _decided: list[str | None] = field(default_factory=list)
    _dates: dict[str, date] = field(default_factory=dict)

    def number(self, cell: str, unit: str) -> Decimal:
        if isinstance(cell, Formatted):
            self._check_format(cell, unit)
        if _SIMPLE_NUMBER(cell) or (isinstance(cell, Typed) and cell[-1].isdigit() and "-" not in cell[1:]):
            value = Decimal(cell)
        else:
            value = self._written_number(cell, unit)
        if abs(value) >= LARGEST:
            raise BadCell("too_large")
        return value

    def _check_format(self, cell: Formatted, unit: str) -> None:
        sign, shortened = cell.shown
        if unit != "%" and unit not in (currencies_meant(sign) or [unit]):
            raise BadCell("shown_currency", sign=sign, currency=unit)
        if (shortened and self.source.scale != 1) or (sign[:1] in ("千", "万") and self.source.scale == 1):
            raise BadCell("shown_scale")

    def _written_number(self, cell: str, unit: str) -> Decimal:
        readings, sign = read_figure(cell)
        meant = [unit] if sign == unit else currencies_meant(sign)
        if not readings or (sign and not meant):
            raise BadCell("not_number")
        if sign and unit not in meant:
            raise BadCell("other_currency", currency=unit)
        value = self._choose(readings, lambda other: read_figure(other).readings, self.source.decimal)
        if value is None and self.usual_decimal is None:
            raise BadCell("ambiguous_number")
        return readings[self.usual_decimal or ""] if value is None else value

    def day(self, cell: str) -> date:
        if cell not in self._dates:
            readings = date_readings(cell)
            short = re.match(r"\d\d?[-/.]\d\d?[-/.]\d\d?(?!\d)", cell)
            if not readings or (short and not (self.short_years or self.source.dates)):
                raise BadCell("not_date")
            day = self._choose(readings, date_readings, self.source.dates)
            if day is None and not re.match(r"\d+\.", cell):  # those who write dots put the day first
                raise BadCell("ambiguous_date")
            self._dates[cell] = day or readings["day-first"]
        return self._dates[cell]

    def _choose(
        self, readings: Mapping[str, T], read: Callable[[str], Mapping[str, T]], stated: str | None
    ) -> T | None:
        """The one reading, or that of the column's convention. None if nothing tells."""
        if stated:
            if stated not in readings:
                raise BadCell("against_source", stated=stated)
            return readings[stated]
        if len(set(readings.values())) == 1:
            return next(iter(readings.values()))
        if not self._decided:
            self._decided.append(self._convention(read))
        if self._decided[0] == "mixed":
            raise BadCell("mixed_notation")
        return readings.get(self._decided[0] or "")

    def _convention(self, read: Callable[[str], Mapping[str, Any]]) -> str | None:
        for cells in self.survey():
            written = {re.sub(r"^-", "", cell) for cell in cells if cell and not isinstance(cell, Typed)}
            telling = {name for readings in map(read, written) if len(readings) == 1 for name in readings}
            if telling:
                return telling.pop() if len(telling) == 1 else "mixed"
        return None


Reader = Callable[[str, Column, str], object]
"""Takes the cell, its column and the row's currency."""


def is_error(cell: str) -> str:
    """The catalogue's key for a formula that gave no value. Empty for any other cell."""
    return "uncalculated" if cell == UNCALCULATED else "formula_error" if _ERROR_VALUE(cell) else ""


def meaning(cell: str) -> str | None:
    """Our word for a value that a column of choices allows."""
    return _VALUES.get(squash(cell))


def are_sides(cells: Iterable[str]) -> bool:
    """Whether a column holds debits and credits and nothing else. `S` and `H` may be anything."""
    return {meaning(cell) if cell not in ("S", "H") else None for cell in cells if cell} == {
        "debit",
        "credit",
    }


def are_statuses(cells: Iterable[str]) -> bool:
    """Whether a column says in words that some people are on the staff and that others have left."""
    return {meaning(cell) for cell in cells if squash(cell) not in WORDS["flags"]} >= {"yes", "no"}


@dataclass
class Credits:
    """Beside a column that says `Cr`, an amount may be printed as it is or with a minus sign already."""

    are_signed: bool | None = None

    def signed(self, amount: Decimal, side: str) -> Decimal:
        if side != "credit" or not amount:
            return amount
        if self.are_signed is None:
            self.are_signed = amount < 0
        if self.are_signed and amount > 0:
            raise BadCell("mixed_credits")
        return amount if self.are_signed else -amount


def kind_of(info: FieldInfo) -> str:
    named = [mark.kind for mark in info.metadata if isinstance(mark, ReadAs)]
    if named:
        return named[0]
    if get_origin(info.annotation) is tuple:
        return "list"
    if _choices(info.annotation):
        return "choice"
    kinds: dict[object, str] = {date: "date", Decimal: "number", bool: "yes_no"}
    return kinds.get((get_args(info.annotation) or [info.annotation])[0], "text")


def _choices(annotation: object) -> list[str]:
    if get_origin(annotation) is Literal:
        return [choice for choice in get_args(annotation) if choice]
    return [choice for part in get_args(annotation) for choice in _choices(part)]


def _amount(cell: str, column: Column, currency: str) -> Decimal:
    if isinstance(cell, Spanned):
        raise BadCell("merged_amount")
    return in_minor_digits(column.number(cell, currency) * column.source.scale, currency)


def in_minor_digits(value: Decimal, currency: str) -> Decimal:
    if abs(value) >= LARGEST:
        raise BadCell("too_large")
    rounded = round_half_up(value, minor_digits(currency))
    if abs(value - rounded) > FLOAT_NOISE:
        raise BadCell("too_fine", currency=currency, digits=minor_digits(currency))
    return rounded


def _percent(cell: str, column: Column, _: str) -> Decimal:
    value = column.number(cell, "%")
    if 0 < value <= 1 and isinstance(cell, Typed):  # Excel stores 75% as 0.75
        return (value * 100).normalize() + 0
    if not (value == 0 or 1 < value <= 100):
        raise BadCell("not_percent")
    return value


def _period(cell: str, *__: object) -> str:
    """A month, a fiscal quarter or a fiscal year. A spreadsheet keeps a month as its first day."""
    if match := re.fullmatch(r"fy((?:19|20)?\d\d)|((?:19|20)\d\d)(?:财年|年度?|fy)?", squash(cell)):
        return f"FY{(match[1] or match[2]).rjust(3, '0').rjust(4, '2')}"
    for pattern in _MONTH_PATTERNS:
        with suppress(ValueError):
            year, month, day, *_ = strptime(plain(cell).removesuffix(" 00:00:00"), pattern)
            if day == 1 and year >= 1900:
                return f"{year}-{month:02}"
    text = re.sub(r"^fy|[/年]", "", squash(cell)).translate(str.maketrans("一二三四", "1234"))
    if match := re.fullmatch(r"(\d{4})(?:q([1-4])|第?([1-4])季度)", text):
        return f"{match[1]}-Q{match[2] or match[3]}"
    if match := re.fullmatch(r"q([1-4])(?:fy)?(\d{4})", text):
        return f"{match[2]}-Q{match[1]}"
    raise BadCell("not_period")


def _season(cell: str, column: Column, _: str) -> date | MonthDay:
    return MonthDay(*found) if (found := month_and_day(cell)) else column.day(cell)


def _repeat(cell: str, *_: object) -> str:
    try:
        return "" if read_repeat(cell) == Repeat() else str(cell)
    except ValueError:
        raise BadCell("not_repeat") from None


def _one_of(cell: str, choices: list[str]) -> str:
    value = _VALUES.get(squash(cell), cell.casefold())
    if value not in choices:
        raise BadCell("not_choice", choices=", ".join(choices))
    return value


def _name(cell: str, column: Column, _: str) -> str:
    """`labor` and `Labor` are one category, spelt as it was first seen."""
    if cell not in column.names:
        column.names[cell] = column.names.setdefault(fold(cell), str(cell))
    return column.names[cell]


def home_currency(cell: str, _: Column, home: str) -> str:
    """For a currency column in a table whose amounts are all added up."""
    if home not in currencies_meant(cell):
        raise BadCell("other_currency", currency=home)
    return home


def side(cell: str, *_: object) -> str:
    return _one_of(cell, ["debit", "credit"])


def _leaving_day(cell: str, column: Column, _: str) -> date | None:
    """Personnel systems write zeros for someone who has not left."""
    return column.day(cell) if cell.strip("0-/.") else None


def _email(cell: str, *_: object) -> str:
    if not re.fullmatch(r"[^@\s<>,;|]+@[^@\s<>,;|]+", email := plain(cell).lower()):
        raise BadCell("not_email")
    return email


def last_four(cell: str, *_: object) -> str:
    """Nothing, where a spreadsheet has made a number of it and lost the last digits."""
    mangled = re.fullmatch(r"(?i)[\d.,]+e\+?\d+", cell) or (isinstance(cell, Typed) and len(cell) > 15)
    groups = re.findall(r"[A-Za-z0-9]+", re.sub(r"\.0$", "", plain(cell)))
    return "" if mangled else "".join(group for group in groups if not group.isalpha())[-4:]


def _split(cell: str, separators: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(part.strip() for part in re.split(separators, cell) if part.strip()))


def _roles(cell: str, *_: object) -> tuple[str, ...]:
    return tuple(role.lower() for role in _split(cell, "[|｜,，;；、\n]"))


@cache
def _timezones() -> dict[str, str]:
    return {name.casefold(): name for name in available_timezones()}


def currency(cell: str, *_: object) -> str:
    if len(meant := currencies_meant(cell)) != 1:
        raise BadCell("not_currency")
    return meant[0]


def country(cell: str, *_: object) -> str:
    code = plain(cell).upper().replace("UK", "GB")
    if code not in Locale("en").territories:
        raise BadCell("not_country")
    return code


def timezone(cell: str, *_: object) -> str:
    if cell.casefold() not in _timezones():
        raise BadCell("not_timezone")
    return _timezones()[cell.casefold()]


READERS: dict[str, Reader] = {
    "text": lambda cell, *_: str(cell),
    "path": lambda cell, *_: file_name(cell),
    "name": _name,
    "item": lambda cell, *_: _ITEMS.get(squash(cell), cell.casefold()),
    "list": lambda cell, *_: _split(cell, "[|｜]"),
    "date": lambda cell, column, _: column.day(cell),
    "number": lambda cell, column, currency: column.number(cell, currency) * column.source.scale,
    "choice": lambda cell, column, _: _one_of(cell, _choices(column.field_info.annotation)),
    "yes_no": lambda cell, *_: _one_of(cell, ["yes", "no"]) == "yes",
    "amount": _amount,
    "percent": _percent,
    "period": _period,
    "season": _season,
    "leaving_day": _leaving_day,
    "repeat": _repeat,
    "roles": _roles,
    "email": _email,
    "last_four": last_four,
    "currency": currency,
    "country": country,
    "timezone": timezone,
}
