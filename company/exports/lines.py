"""The cells of a row, read by field."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property, partial
from itertools import islice
from pathlib import PurePath

from pydantic.fields import FieldInfo

from company.exports.contents import currency_codes, yes_or_no
from company.exports.pages import Page
from company.exports.periods import fiscal_year_in
from company.exports.vocabulary import WORDS, says
from company.folder.cells import BadCell, Column, in_minor_digits, is_error, meaning
from company.folder.notation import month_and_day, read_figure
from company.folder.records import Record
from company.folder.report import Report
from company.folder.sources import Export, Source
from company.folder.units import Units, currencies_meant, stated_units, units_of
from company.schema import Profile
from core.money import minor_digits, round_half_up
from core.tabular import Formatted, Spanned, Typed

SHOWN_ROWS = 3
_PLAIN = re.compile(r"-?\d{1,13}(\.\d\d?)?", re.ASCII).fullmatch
_THREE_DECIMALS = re.compile(r"[.,]\d{3}\D*$").search


@dataclass(eq=False)
class Reading:
    """A page, with what `sources.yaml` says of it."""

    table: str
    page: Page
    export: Export
    profile: Profile
    report: Report
    offset: int = 0
    """Added to its rows' numbers, which go on from those of the table's earlier pages."""
    rows: int = 0
    totals: dict[str, Decimal] = field(default_factory=dict)
    """Of the rows that it gave, by currency."""
    first_rows: list[Record] = field(default_factory=list)
    converted: int = 0
    not_spend: dict[str, Decimal] = field(default_factory=dict)
    in_doubt: dict[str, bool] = field(default_factory=dict)
    """The accounts of which nothing says whether they are spend, and how each was taken."""
    checked: int = 0
    """How many of the report's own totals its rows bore out."""
    left_out: dict[str, int] = field(default_factory=dict)
    """How many rows, by the catalogue's key for the reason."""
    _at: dict[tuple[str, ...], list[int]] = field(default_factory=dict)
    _columns: dict[int, Column] = field(default_factory=dict)
    _own_currency: dict[int, bool] = field(default_factory=dict)
    _worded: dict[str, bool] = field(default_factory=dict)
    _units: dict[int, Units] = field(default_factory=dict)

    @cached_property
    def positions(self) -> dict[str, list[int]]:
        found = {name: map(self.page.position, headers) for name, headers in self.export.columns.items()}
        return {name: [at for at in ats if at is not None] for name, ats in found.items()}

    def at(self, *names: str) -> list[int]:
        if (found := self._at.get(names)) is None:
            found = self._at[names] = [at for name in names for at in self.positions.get(name, ())]
        return found

    def has(self, *names: str) -> bool:
        return bool(self.at(*names))

    @cached_property
    def titles(self) -> list[str]:
        """What may say whose figures these are, and of which year: the nearest to them first."""
        file = re.sub(r"\d{4}[-_.]\d\d[-_.]\d\d", "", PurePath(self.page.file).stem)
        title = (re.sub(f"(?i){WORDS['prepared']}", " ", line) for line in self.page.title)
        return [self.page.sheet.name, *title, file]

    @cached_property
    def year(self) -> int | None:
        over_dates = (self.page.headers[at] for at in self.at("month", "day", "date"))
        return self.export.year or fiscal_year_in([*over_dates, *self.titles])

    def units(self, at: int) -> Units:
        """As `sources.yaml` states them, or else the column's header, or else the title."""
        if at not in self._units:
            stated = units_of([self.page.headers[at], *self.page.title, self.page.sheet.name])
            currencies = (self.export.currency,) if self.export.currency else stated.currencies
            self._units[at] = Units(self.export.scale or stated.scale, currencies)
        return self._units[at]

    @property
    def scale(self) -> int:
        return max((units.scale for units in self._units.values()), default=1)

    def column(self, at: int) -> Column:
        if at not in self._columns:
            source = Source(dates=self.export.dates, decimal=self.export.decimal)
            usual = None if self.page.sheet.delimiter == ";" else "point"
            column = Column(self.page.headers[at], FieldInfo(), source, partial(self._survey, at), usual)
            column.short_years = self.profile.language != "zh"
            self._columns[at] = column
        return self._columns[at]

    def _survey(self, at: int) -> Iterator[Iterator[str]]:
        yield (cells[at] for _, cells in islice(self.page.rows(), 200_000))
        alike = self.at("date", "due", "paid", "submitted", "terminated", "hired")
        alike = (
            alike
            if at in alike
            else [*self.at("amount", "total", "debit", "credit", "balance"), *self.page.periods]
        )
        yield (cells[other] for _, cells in islice(self.page.rows(), 200_000) for other in alike)

    def problem(self, row: int | None, key: str, **values: object) -> None:
        self.report.problem(self.page.label, row, key, **{"table": self.table, **values})

    def note(self, row: int | None, key: str, **values: object) -> None:
        self.report.note(self.page.label, row, key, **values)

    def leave_out(self, why: str) -> None:
        self.left_out[why] = self.left_out.get(why, 0) + 1

    def refuse(self, line: "Line", bad: BadCell) -> None:
        cell = {"column": self.page.headers[line.last_read], "value": line.cells[line.last_read][:60]}
        self.problem(line.row, bad.key, **(cell | bad.values))

    def counted(self, record: Record) -> Record:
        """A row on its way to the table."""
        self.rows += 1
        record["source_row"] += self.offset
        if "amount" in record:
            currency = record.get("currency", self.profile.currency)
            self.totals[currency] = self.totals.get(currency, 0) + record["amount"]
        if len(self.first_rows) < SHOWN_ROWS:
            self.first_rows.append(dict(record))
        return record

    def states_currency(self, at: int) -> bool:
        """Whether the column's own header does, which goes before a column of currencies."""
        if at not in self._own_currency:
            header = re.sub(r"[(（]元[)）]", "", self.page.headers[at])  # a form says so of any currency
            self._own_currency[at] = bool(stated_units(header).currencies) or says("home_currency", header)
        return self._own_currency[at]

    def says_no(self, name: str) -> bool:
        """Whether the field's cells are words for yes and no."""
        if name not in self._worded:
            cells = {row[at] for at in self.at(name) for row in self.page.sample} - {""}
            self._worded[name] = not cells or any(says("no_receipt", cell) for cell in cells)
        return self._worded[name]


@dataclass(slots=True)
class Line:
    reading: Reading
    row: int
    cells: list[str]
    sections: tuple[str, ...] = ()
    """The headings that it stands under, the outermost first."""
    goes_on: bool = False
    """Whether it is a further line of the claim or invoice above."""
    last_read: int = 0

    def cell(self, at: int) -> str:
        self.last_read = at
        if (cell := self.cells[at])[:1] == "#" and is_error(cell):
            raise BadCell(is_error(cell))
        return cell

    def text(self, name: str) -> str:
        """From the first of the field's columns that is filled."""
        for at in self.reading.positions.get(name, ()):
            if cell := self.cell(at):
                return cell
        return ""

    def texts(self, name: str) -> list[str]:
        return [cell for at in self.reading.positions.get(name, ()) if (cell := self.cell(at))]

    def needed(self, name: str) -> str:
        if not (text := self.text(name)):
            raise BadCell("empty", column=self.reading.export.columns.get(name, [name])[0])
        return text

    def flag(self, name: str) -> bool | None:
        return yes_or_no(cell) if (cell := self.text(name)) else None

    def side(self) -> str:
        """`debit`, `credit`, or empty where the cell is."""
        text = self.text("side")
        if text and meaning(text) not in ("debit", "credit"):
            raise BadCell("not_choice", column="side", value=text[:60], choices="debit, credit")
        return meaning(text) or ""

    def is_set(self, name: str) -> bool:
        return name in self.reading.positions and any(map(yes_or_no, self.texts(name)))

    def day(self, name: str) -> date | None:
        if not (cell := self.text(name)).strip("0-/.: "):
            return None
        if "月" in cell and "年" not in cell and self.reading.year and month_and_day(cell):
            cell = f"{self.reading.year}年{cell}"
        return self.reading.column(self.last_read).day(cell)

    def figure(self, at: int) -> Decimal | None:
        """As it is printed, whatever its currency and scale."""
        if _PLAIN(cell := self.cell(at)) and self.reading.export.decimal != "comma":
            return Decimal(cell)
        if not cell.strip("-–$£€¥ "):
            return None
        if isinstance(cell, Formatted):
            cell = Typed(cell)
        elif not cell[-1].isdigit() and (side := re.fullmatch(r"(?i)(.*\d) ?([cd])r\.?", cell)):
            cell = side[1] if side[2] in "dD" else f"-{side[1]}"
        unit = "" if cell.lstrip("-").replace(".", "").isdigit() else read_figure(cell).unit
        return self.reading.column(at).number(cell, (currencies_meant(unit) or [""])[0])

    def amount(self, at: int, *, repeated: bool = False) -> Decimal | None:
        """In whole units, and with spend above zero. Only a `repeated` one may be in a merged cell."""
        if isinstance(self.cell(at), Spanned) and not repeated:
            raise BadCell("merged_amount")
        if (figure := self.figure(at)) is None:
            return None
        cell, scale = self.cells[at], self.reading.units(at).scale
        if isinstance(cell, Formatted) and cell.shown.shortened:
            scale = 1
        elif not cell[-1].isdigit() and re.search("[千万亿]", cell):
            scale = 1  # it has been multiplied already
        elif isinstance(cell, Formatted) and scale == 1:
            scale = units_of([cell.shown.sign]).scale
        return -figure * scale if self.reading.export.reversed_signs else figure * scale

    def rounded(self, at: int, amount: Decimal, currency: str) -> Decimal:
        """Three decimals are refused, since the mark may be for thousands."""
        is_doubtful = not isinstance(self.cells[at], Typed) and _THREE_DECIMALS(self.cells[at])
        return in_minor_digits(
            amount if is_doubtful else round_half_up(amount, minor_digits(currency)), currency
        )

    def currency(self, at: int, column: str = "") -> str:
        """Of the amount at this place: by the field `column`, the cell's sign, its header or the title."""
        reading, cell = self.reading, self.cells[at]
        if reading.export.currency:
            return reading.export.currency
        stated = self.text(column) if column else ""
        if stated and not currency_codes(stated):
            raise BadCell("not_currency")
        if isinstance(cell, Formatted):
            sign = cell.shown.sign.lstrip("千万")
        else:
            sign = "" if cell[:1].isdigit() and cell[-1].isdigit() else read_figure(cell).unit
        self.last_read = at
        meant = (
            (stated and currency_codes(stated))
            or (sign and currencies_meant(sign))
            or reading.units(at).currencies
        )
        if not meant or reading.profile.currency in meant:
            return reading.profile.currency
        if len(meant) > 1:
            raise BadCell("not_currency")
        return meant[0]
