"""The rows under a header as typed values. They are streamed: a ledger may not fit in memory."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple, get_args

from pydantic.fields import FieldInfo

from company.folder.cells import (
    READERS,
    BadCell,
    Column,
    Credits,
    Reader,
    home_currency,
    is_error,
    kind_of,
    side,
)
from company.folder.headers import NEVER_READ, Header, columns_of
from company.folder.report import Report
from company.folder.sources import Source
from company.folder.total_rows import TotalRows
from company.folder.totals import Wording, total_of, wording
from company.folder.words import WORDS, fold
from company.schema import Profile, Rate, Row
from core.tabular import Rows, Sheet

Record = dict[str, Any]
NOTHING = {"", *WORDS["nothing"], *(word.upper() for word in WORDS["nothing"])}
_SPLIT_AMOUNT = re.compile(r"-?\d{1,3},\d{3}\.\d\d").fullmatch
_WORDS = re.compile(r"(?!#)(?!\D{0,4}\d[\d.,\s]*\D{0,4}$).*[^\W\d]{2}").match
"""Holds a word, and is neither a spreadsheet's error nor a figure with its unit."""
_NOTATIONS = {"amount": "number", "percent": "number", "season": "date", "leaving_day": "date"}


class Slot(NamedTuple):
    field: str
    position: int
    read: Reader
    column: Column
    required: bool


def _may_be_empty(info: FieldInfo) -> bool:
    """The table must have the column, but a row may leave it blank."""
    return info.is_required() and type(None) in get_args(info.annotation)


def defaults_of(model: type[Row], profile: Profile) -> Record:
    """What a row holds where its file has no column, or an empty cell."""
    fields = columns_of(model).values()
    defaults = {name: info.default for name, info in fields if not info.is_required()}
    defaults |= {name: None for name, info in fields if _may_be_empty(info)}
    home = {"currency": profile.currency}
    if model is not Rate:  # where an empty country means every country
        home["country"] = profile.country
    return defaults | {name: value for name, value in home.items() if name in defaults}


@dataclass
class Records:
    header: Header
    sheet: Sheet
    source: Source
    profile: Profile
    file: str
    report: Report
    categories: Sequence[str] = ()

    def __iter__(self) -> Iterator[Record]:
        header, problems = self.header, len(self.report.problems)
        slots = [
            self._slot(name, found[0]) for name, found in header.positions.items() if name not in NEVER_READ
        ]
        slots.sort(key=lambda slot: slot.field != "currency")  # an amount is read in its row's currency
        items = self._items() if header.is_wide else {}
        defaults = defaults_of(header.model, self.profile)
        totals, credits = self._totals(), Credits()
        for number, cells in self._data_rows(slots, totals):
            record = {**defaults, "source_row": number}
            if not self._fill(record, slots, cells) or not self._sign(record, credits):
                continue
            if totals:
                totals.add(number, cells, record["amount"])
            if not header.is_wide:
                yield record
            for item, slot in items.items():
                fact = {**record, "item": item}
                if self._fill(fact, [slot], cells):
                    yield fact
        if totals and self.source.check_totals and len(self.report.problems) == problems:
            totals.check(self.file, self.report)

    def _totals(self) -> TotalRows | None:
        if self.source.database or self.header.model is Rate or "amount" not in self.header.positions:
            return None
        scale = self.source.scale
        return TotalRows(self.header, Decimal(scale) / 2 if scale > 1 else Decimal("0.005"))

    def _sign(self, record: Record, credits: Credits) -> bool:
        if "side" in record:
            try:
                record["amount"] = credits.signed(record["amount"], record.pop("side"))
            except BadCell as bad:
                self.report.problem(self.file, record["source_row"], bad.key)
                return False
        return True

    def _items(self) -> dict[str, Slot]:
        """The columns of a wide table, less any that holds only words, such as the entity's full name."""
        items = {}
        for at, name in self.header.unknown.items():
            filled = (row[at] for _, row in self._body() if at < len(row) and row[at] not in NOTHING)
            if _WORDS(next(filled, "")) and all(map(_WORDS, filled)):
                self.report.note(self.file, self.header.row, "unused_columns", columns=name)
            else:
                items[name] = self._slot("value", at, name)
        return items

    @property
    def _ours(self) -> dict[str, Any]:
        return columns_of(self.header.model)

    def _slot(self, name: str, position: int, label: str = "") -> Slot:
        field, info = self._ours.get(name) or (name, FieldInfo(default=""))
        survey = partial(self._survey, name, position)
        column = Column(label or name, info, self.source, survey, self._usual_decimal())
        column.short_years = self.profile.language != "zh"
        if name == "category":
            column.names = {fold(category): category for category in self.categories}
        read = READERS[kind_of(info)] if name in self._ours else side if name == "side" else home_currency
        return Slot(field, position, read, column, info.is_required() and not _may_be_empty(info))

    def _usual_decimal(self) -> str | None:
        """Semicolons suggest decimal commas, which is enough only where a clause must confirm the figure."""
        if self.sheet.delimiter == ";" and self.header.model.table in ("rates", "approvals"):
            return "comma"
        return "point" if self.sheet.delimiter == "," else None

    def _survey(self, name: str, position: int) -> Iterator[Iterator[str]]:
        def notation(column: str) -> str:
            return _NOTATIONS.get(kind := kind_of(self._ours[column][1]), kind)

        positions = self.header.positions
        alike = [
            positions[other][0]
            for other in self._ours
            if other in positions and notation(other) == notation(name)
        ]
        for group in ([position], list(self.header.unknown) if self.header.is_wide else alike):
            yield (cells[at] for _, cells in self._body() for at in group if at < len(cells))

    def _body(self) -> Rows:
        return ((number, cells) for number, cells in self.sheet.rows() if number > self.header.row)

    def _data_rows(self, slots: list[Slot], totals: TotalRows | None) -> Rows:
        """Without totals, repeated headers, and the remarks that stand apart at the foot of a report."""
        heads, width = self.header.cells, len(self.header.cells)
        required = [slot.position for slot in slots if slot.required]
        last_data_row, amount = self.header.row, self._amount_before_words()
        for number, cells in self._body():
            if amount is not None and _SPLIT_AMOUNT(",".join(cells[amount : amount + 2])):
                self.report.problem(self.file, number, "extra_cells")
                continue
            if len(cells) != width:
                if any(cells[width:]):
                    self.report.problem(self.file, number, "extra_cells")
                    continue
                cells += [""] * (width - len(cells))
            if (cells[0] == heads[0] and cells == heads) or (cells[0][:3] == "```" and not any(cells[1:])):
                continue
            is_whole = all(map(cells.__getitem__, required))
            is_total = (
                totals
                and (not is_whole or totals.is_worded(cells))
                and totals.takes(number, cells, self._amount(slots, cells), is_whole=is_whole)
            )
            if is_total or (not is_whole and self._is_remark(cells, apart=number > last_data_row + 1)):
                self.report.note(self.file, number, "left_out")
                continue
            last_data_row = number
            yield number, cells

    def _amount(self, slots: list[Slot], cells: list[str]) -> Decimal | None:
        """Of a row that may be a total."""
        for name, at, _, column, _ in slots:
            if name == "amount" and cells[at] not in NOTHING:
                with suppress(BadCell):
                    return column.number(cells[at], self.profile.currency) * self.source.scale
        return None

    def _amount_before_words(self) -> int | None:
        """Where 1,200.00 typed without quotes would pass as 1, with the rest in the next column."""
        positions = {name: found[0] for name, found in self.header.positions.items()}
        at = positions.get("amount") if self.sheet.delimiter == "," else None
        return at if at is not None and at + 1 in positions.values() else None

    def _is_remark(self, cells: list[str], apart: bool) -> bool:
        """Asked of a row that lacks a required cell."""
        if self.source.database:
            return False
        filled = [cell for cell in cells if cell]
        if total_of(filled[0]) is not None or any(wording(cell) is Wording.SURELY for cell in filled):
            return True
        return apart and len(set(filled)) == 1 and bool(re.search(r"[\s:：]", filled[0]))

    def _fill(self, record: Record, slots: list[Slot], cells: list[str]) -> bool:
        whole, home = True, self.profile.currency
        for field, position, read, column, required in slots:
            cell = cells[position]
            try:
                if cell in NOTHING:
                    if required:
                        raise BadCell("empty")
                elif cell[0] == "#" and is_error(cell):
                    raise BadCell(is_error(cell))
                else:
                    currency = home if field == "rate" else record.get("currency", home)
                    record[field] = read(cell, column, currency)
            except BadCell as bad:
                whole = False
                details = {"column": column.name, "value": cell[:60], "table": self.header.model.table}
                self.report.problem(self.file, record["source_row"], bad.key, **details, **bad.values)
        return whole
