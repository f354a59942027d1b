"""Proposed rows, and the files that they are saved as."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from company.folder.words import fold
from core.errors import Problem, UserError
from core.messages import Language, say
from core.spreadsheets import inert
from kb.clauses import Clause

COLUMNS = {
    "rates": "item,amount,unit,document,clause,place,grade,currency,travel_day_percent,from,to",
    "places": "place,aliases,tier,country",
    "approvals": "kind,above,approver,document,clause,inclusive",
    "metrics": "metric,formula,unit,effective,document,clause",
    "checks": "check,left,relation,right,tolerance,effective",
    "fx": "date,currency,rate",
}
"""Any other column is written where a row has it."""
KEYS = {
    "rates": ("item", "place", "grade", "country", "from", "to", "after", "of"),
    "places": ("place",),
    "approvals": ("kind", "above"),
    "metrics": ("metric", "effective"),
    "checks": ("check", "effective"),
}
"""Two rows of one document that agree in these cannot both hold."""
FIGURES = {"rates": "amount", "approvals": "above"}
Origin = Literal["table", "sentence", "model", "carried", "kept"]


@dataclass
class Proposed:
    cells: dict[str, str]
    origin: Origin = "table"
    doubt: str = ""
    """Why a person must choose it before it counts: the catalogue has `draft.doubt_` and this."""
    was: str = ""
    """The figure in the version before, where this one prints another in its place."""

    def key(self, table: str) -> tuple[str, ...]:
        return tuple(fold(self.cells.get(column, "")) for column in KEYS[table])

    @property
    def summary(self) -> str:
        shown = (text for name, text in self.cells.items() if name not in ("document", "clause", "inclusive"))
        return " · ".join(filter(None, shown))


@dataclass
class Draft:
    document: str = ""
    tables: dict[str, list[Proposed]] = field(default_factory=dict)
    remarks: list[tuple[str, Mapping[str, object]]] = field(default_factory=list)
    doubts: list[Problem] = field(default_factory=list)
    """About how the document was read."""

    def add(self, table: str, row: Mapping[str, object], origin: Origin = "table", doubt: str = "") -> None:
        cells = {name: str(value) for name, value in row.items()}
        cited = {"document": self.document} if "document" in COLUMNS[table] else {}
        self.tables.setdefault(table, []).append(Proposed({**cells, **cited}, origin, doubt))

    def rows(self, table: str) -> list[Proposed]:
        return self.tables.get(table, [])

    def add_place(self, place: str, **columns: object) -> None:
        if all(row.cells["place"] != place for row in self.rows("places")):
            self.add("places", {"place": place, **columns})

    def note(self, key: str, **values: object) -> None:
        if (key, values) not in self.remarks:
            self.remarks.append((key, values))

    def notes(self, language: Language = "en") -> list[str]:
        remarks = [say(language, f"draft.{key}", **values) for key, values in self.remarks]
        return remarks + [doubt.message(language) for doubt in self.doubts]

    def save(self, folder: Path) -> dict[Path, int]:
        """Each new file and its number of sure rows. Writes nothing if one is there already."""
        sure = {table: [row.cells for row in rows if not row.doubt] for table, rows in self.tables.items()}
        paths = {table: folder / f"{table}.csv" for table, rows in sure.items() if rows}
        if taken := [str(path) for path in paths.values() if path.exists() or path.is_symlink()]:
            raise UserError("draft.exists", files=", ".join(taken))
        try:
            for table, path in paths.items():
                folder.mkdir(parents=True, exist_ok=True)
                _write(path, columns(table, sure[table]), sure[table])
        except OSError as error:
            raise UserError("draft.cannot_write", folder=folder, why=error.strerror) from error
        return {path: len(sure[table]) for table, path in paths.items()}


def columns(table: str, rows: list[dict[str, str]]) -> list[str]:
    used = (name for row in rows for name, text in row.items() if text and name != "clause")
    return list(dict.fromkeys([*COLUMNS[table].split(","), *used]))


def label_of(clause: Clause) -> str:
    """What a row writes to cite it."""
    return clause.label or "".join(clause.headings[-1:])


def _write(path: Path, columns: list[str], rows: list[dict[str, str]]) -> None:
    # Without the byte-order mark, Excel garbles Chinese.
    with path.open("x", encoding="utf-8-sig", newline="") as file:
        lines = ([_cell(column, row.get(column, "")) for column in columns] for row in rows)
        csv.writer(file).writerows([columns, *lines])


def _cell(column: str, text: str) -> str:
    return text if column == "relation" else str(inert(text))
