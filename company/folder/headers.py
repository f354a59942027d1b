"""Finding a table's header row, and which of its columns is which of ours."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import islice

from pydantic.fields import FieldInfo

from company.folder.cells import are_sides, are_statuses
from company.folder.report import Report, nearest
from company.folder.sources import Source
from company.folder.units import Units, currencies_meant, stated_units, units_of
from company.folder.words import WORDS, fold, plain, spellings, squash
from company.schema import Document, Fact, ReadAs, Row
from core.tabular import Sheet

TITLE_ROWS, SAMPLED_ROWS = 30, 2_000
_ORIGINAL = re.compile("(?i)orig|foreign|source|原币|外币").search
FIGURES = ("budgets", "actuals", "claims", "expenses", "invoices", "approvals", "facts")
NEVER_READ = ("salary", "national_id")


@cache
def columns_of(model: type[Row]) -> dict[str, tuple[str, FieldInfo]]:
    """By the name that a file gives each column: the model's field."""
    return {
        info.alias or name: (name, info)
        for name, info in model.model_fields.items()
        if name not in Row.model_fields and ReadAs("computed") not in info.metadata
    }


def known_columns(model: type[Row]) -> list[str]:
    """Ours, and those that are recognised only to be dropped or checked."""
    others = {
        "people": NEVER_READ,
        "budgets": ("currency",),
        "actuals": ("currency", "side"),
        "expenses": ("side",),
    }
    return [*columns_of(model), *others.get(model.table, ())]


@dataclass(frozen=True)
class Header:
    model: type[Row]
    row: int
    cells: list[str]
    positions: dict[str, list[int]]
    """Where each of our columns was found."""
    above: tuple[str, ...] = ()
    """The cells of the title rows."""

    @property
    def is_wide(self) -> bool:
        """Facts with a column for each item."""
        return self.model is Fact and not {"item", "value"} & self.positions.keys()

    @property
    def missing(self) -> list[str]:
        required = [name for name, (_, info) in columns_of(self.model).items() if info.is_required()]
        spared = ("item", "value") if self.is_wide else ()
        return [name for name in required if name not in self.positions and name not in spared]

    @property
    def units(self) -> Units:
        """As the amount's own header states them, or else the title. Any header may state a scale."""
        own = [self.cells[at] for at in self.positions.get("amount", ())]
        return Units(units_of([*self.above, *self.cells]).scale, units_of([*own, *self.above]).currencies)

    @property
    def unknown(self) -> dict[int, str]:
        known = {position for positions in self.positions.values() for position in positions}
        return {position: cell for position, cell in enumerate(self.cells) if cell and position not in known}


def match_columns(model: type[Row], source: Source, cells: list[str], currency: str) -> dict[str, list[int]]:
    """A name from `sources.yaml` wins over ours, and ours over the others that people use."""
    unmapped = [name for name in known_columns(model) if name not in source.columns]
    others = {name: WORDS["tables"].get(model.table, {}).get(name, []) for name in unmapped}
    rounds = [
        {squash(theirs): name for name, theirs in source.columns.items()},
        {squash(name): name for name in unmapped},
        spellings(others),
        spellings({name: WORDS["headers"].get(name, []) for name in unmapped}),
    ]
    free = dict(enumerate(cells))
    positions: dict[str, list[int]] = {}
    for names in rounds:
        settled = set(positions)
        for position, cell in list(free.items()):
            name = names.get(squash(cell)) or names.get(squash(_without_unit(cell, currency)))
            if name and name not in settled:
                positions.setdefault(name, []).append(position)
                del free[position]
    return positions


def _without_unit(cell: str, currency: str) -> str:
    """`Amount (USD)` is `amount` only at a company that counts in dollars."""
    match = re.fullmatch(r"(.+)[(\[](.+)[)\]]", plain(cell))
    unit = match[2].strip() if match else ""
    is_unit = unit == "%" or currency in currencies_meant(unit) or stated_units(unit).scale != 1
    return match[1] if match and is_unit else cell


def find_header(model: type[Row], source: Source, sheet: Sheet, currency: str) -> Header:
    """The first row with every required column, or else the one that comes closest."""
    candidates, above = [Header(model, 1, [], {})], [sheet.name]
    for number, cells in islice(sheet.rows(), 1 if source.database else TITLE_ROWS):
        header = Header(model, number, cells, match_columns(model, source, cells, currency), tuple(above))
        if not header.missing:
            return header
        candidates.append(header)
        above += [" ".join(dict.fromkeys(cells))]
    return max(candidates, key=lambda header: (len(header.positions), len(header.cells)))


def goes_on_in(header: Header, sheet: Sheet, other_header: Header, other: Sheet) -> bool:
    """Whether another sheet's rows are like the table's, under no header or under one that differs."""
    ours = {shape(cells) for number, cells in islice(sheet.rows(), 200) if number > header.row}
    theirs = [shape(cells) for number, cells in islice(other.rows(), 200)]
    is_alike = sum(each in ours and len(each[1]) > 1 for each in theirs) >= len(theirs) / 2
    return is_alike or (len(other_header.missing) == 1 and len(other_header.positions) > 3)


def shape(cells: list[str]) -> tuple[int, tuple[int, ...]]:
    """How wide a row is, and which of its cells are figures or dates."""
    return len(cells), tuple(at for at, cell in enumerate(cells) if re.fullmatch(r"\W*\d[\d\W]*", cell))


def check_header(header: Header, source: Source, currency: str, file: str, report: Report) -> bool:
    """Whether the rows under it can be read."""
    before, row, table = len(report.problems), header.row or None, header.model.table
    absent = [name for name in columns_of(header.model) if name not in header.positions]
    lacking = [
        source.columns.get(name, name) for name in absent if name in (*header.missing, *source.columns)
    ]
    if lacking:
        report.problem(file, row, "missing_columns", columns=", ".join(lacking), table=table)
    counts = Counter(map(fold, header.unknown.values()) if header.is_wide else ())
    counts.update({name: len(positions) for name, positions in header.positions.items()})
    for name, count in counts.items():
        if count > 1 and name not in NEVER_READ:
            report.problem(file, row, "column_twice", column=name)
    if table in FIGURES and not lacking:
        units = header.units
        if units.scale != 1 and "scale" not in source.model_fields_set:
            report.problem(file, row, "scaled", table=table, scale=units.scale)
        elif units.is_foreign(currency) and "currency" not in header.positions and table != "facts":
            report.problem(file, row, "titled_currency", stated=units.currencies[0], currency=currency)
    if header.unknown and not header.is_wide and not lacking:
        _check_unknown(header, absent, file, report)
    return len(report.problems) == before


def check_contents(header: Header, sheet: Sheet, currency: str, file: str, report: Report) -> bool:
    """Whether no unknown column holds sides, other currencies or who has left, whatever its header."""
    before, table = len(report.problems), header.model.table
    telling = WORDS["telling"].get(table, {}).keys() - header.positions.keys()
    if telling and header.unknown:
        rows = [cells for number, cells in islice(sheet.rows(), SAMPLED_ROWS) if number > header.row]
        codes = {code for codes in WORDS["signs"].values() for code in codes}
        for at, column in header.unknown.items():
            held = {cells[at] for cells in rows if at < len(cells)} - {"", column}
            is_foreign = held - {currency} and held <= codes | {currency} and not _ORIGINAL(column)
            meant = "side" if are_sides(held) else "currency" if is_foreign else ""
            if (meant := "active" if are_statuses(held) else meant) in telling:
                report.problem(file, header.row, "telling_column", column=column, meant=meant, table=table)
    return len(report.problems) == before


def _check_unknown(header: Header, absent: list[str], file: str, report: Report) -> None:
    """A column that is passed over may be the one that hides a document or marks a leaver."""
    row, names = header.row or None, ", ".join(header.unknown.values())
    telling = WORDS["telling"].get(header.model.table, {})
    for cell in header.unknown.values():
        if meant := nearest(cell, absent):
            report.problem(file, row, "misspelt_column", column=cell, meant=meant)
        for name, pattern in telling.items():
            if name not in header.positions and not meant and re.search(pattern, fold(cell)):
                report.problem(file, row, "telling_column", column=cell, meant=name, table=header.model.table)
    if header.model is Document and "visible_to" in absent:
        report.problem(file, row, "register_columns", columns=names)
    report.note(file, row, "unused_columns", columns=names)
