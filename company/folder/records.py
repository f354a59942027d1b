"""The rows under a header as typed values. They are streamed: a ledger may not fit in memory."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, get_args

from pydantic.fields import FieldInfo

from company.folder.cells import READERS, BadCell, Column, Reader, home_currency, kind_of
from company.folder.headers import NEVER_READ, Header, columns_of
from company.folder.report import Report
from company.folder.sources import Source
from company.folder.words import WORDS, fold, squash
from company.schema import Profile, Rate
from core.tabular import Rows, Sheet

Record = dict[str, Any]
_TOTALS = {squash(word) for word in WORDS["totals"]}
_TOTAL_LABEL = re.compile(r"(?i)^({0})(?![a-z])|(?<![a-z])({0})\W*$".format("|".join(WORDS["totals"])))
_NOTHING = {"", *WORDS["nothing"], *(word.upper() for word in WORDS["nothing"])}
_ERROR_VALUE = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!)").fullmatch
_SPLIT_AMOUNT = re.compile(r"-?\d{1,3},\d{3}\.\d\d").fullmatch
_WORDS = re.compile(r"(?!#)(?!\D{0,4}\d[\d.,\s]*\D{0,4}$).*[^\W\d]{2}").match
"""Holds a word, and is neither a spreadsheet's error nor a figure with its unit."""
_NOTATIONS = {"amount": "number", "percent": "number", "season": "date"}


class Slot(NamedTuple):
    field: str
    position: int
    read: Reader
    column: Column
    required: bool


def _may_be_empty(info: FieldInfo) -> bool:
    """The table must have the column, but a row may leave it blank."""
    return info.is_required() and type(None) in get_args(info.annotation)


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
        header = self.header
        slots = [
            self._slot(name, found[0]) for name, found in header.positions.items() if name not in NEVER_READ
        ]
        slots.sort(key=lambda slot: slot.field != "currency")  # an amount is read in its row's currency
        items = self._items() if header.is_wide else {}
        defaults = self._defaults()
        for number, cells in self._data_rows([slot.position for slot in slots if slot.required]):
            record = {**defaults, "source_row": number}
            if not self._fill(record, slots, cells):
                continue
            if not header.is_wide:
                yield record
            for item, slot in items.items():
                fact = {**record, "item": item}
                if self._fill(fact, [slot], cells):
                    yield fact

    def _items(self) -> dict[str, Slot]:
        """The columns of a wide table, less any that holds only words, such as the entity's full name."""
        items = {}
        for at, name in self.header.unknown.items():
            filled = (row[at] for _, row in self._body() if at < len(row) and row[at] not in _NOTHING)
            if _WORDS(next(filled, "")) and all(map(_WORDS, filled)):
                self.report.note(self.file, self.header.row, "unused_columns", columns=name)
            else:
                items[name] = self._slot("value", at, name)
        return items

    @property
    def _ours(self) -> dict[str, Any]:
        return columns_of(self.header.model)

    def _defaults(self) -> Record:
        defaults = {name: info.default for name, info in self._ours.values() if not info.is_required()}
        defaults |= {name: None for name, info in self._ours.values() if _may_be_empty(info)}
        home = {"currency": self.profile.currency}
        if self.header.model is not Rate:  # where an empty country means every country
            home["country"] = self.profile.country
        return defaults | {name: value for name, value in home.items() if name in defaults}

    def _slot(self, name: str, position: int, label: str = "") -> Slot:
        field, info = self._ours.get(name) or (name, FieldInfo(default=""))
        survey = partial(self._survey, name, position)
        column = Column(label or name, info, self.source, survey, self._usual_decimal())
        column.short_years = self.profile.language != "zh"
        if name == "category":
            column.names = {fold(category): category for category in self.categories}
        read = READERS[kind_of(info)] if name in self._ours else home_currency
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

    def _data_rows(self, required: list[int]) -> Rows:
        """Without totals, repeated headers, and the remarks that stand apart at the foot of a report."""
        heads, width = self.header.cells, len(self.header.cells)
        summed = self.header.model.table in ("budgets", "actuals")
        labels = [self.header.positions[name][0] for name in ("project", "category") if summed]
        seen: set[str] = set()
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
            if not all(map(cells.__getitem__, required)):
                if self._is_remark(cells, apart=number > last_data_row + 1):
                    self.report.note(self.file, number, "left_out")
                    continue
            elif cells[0] == heads[0] and cells == heads:
                continue
            elif not seen.issuperset(map(cells.__getitem__, labels)):
                if any(squash(cells[at]) in _TOTALS for at in labels):
                    self.report.note(self.file, number, "left_out")
                    continue
                seen.update(cells[at] for at in labels)
            last_data_row = number
            yield number, cells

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
        labels = [
            cells[found[0]] for name, found in self.header.positions.items() if name in ("period", "category")
        ]
        if _TOTAL_LABEL.search(filled[0]) or any(squash(cell) in _TOTALS for cell in [filled[0], *labels]):
            return True
        return apart and len(set(filled)) == 1 and bool(re.search(r"[\s:：]", filled[0]))

    def _fill(self, record: Record, slots: list[Slot], cells: list[str]) -> bool:
        whole, home = True, self.profile.currency
        for field, position, read, column, required in slots:
            cell = cells[position]
            try:
                if cell in _NOTHING:
                    if required:
                        raise BadCell("empty")
                elif cell[0] == "#" and _ERROR_VALUE(cell):
                    raise BadCell("formula_error")
                else:
                    currency = home if field == "rate" else record.get("currency", home)
                    record[field] = read(cell, column, currency)
            except BadCell as bad:
                whole = False
                details = {"column": column.name, "value": cell[:60], "table": self.header.model.table}
                self.report.problem(self.file, record["source_row"], bad.key, **details, **bad.values)
        return whole
