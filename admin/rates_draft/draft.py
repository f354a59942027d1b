"""Proposed rows, and the files that they are saved as."""

import csv
from dataclasses import dataclass, field
from pathlib import Path

from core.errors import UserError
from core.messages import say
from core.spreadsheets import inert

COLUMNS = {
    "rates": "item,amount,unit,document,clause,place,grade,currency,travel_day_percent,from,to",
    "places": "place,aliases,tier,country",
    "approvals": "kind,above,approver,document,clause,derived",
    "fx": "date,currency,rate",
}


@dataclass
class Draft:
    document: str = ""
    tables: dict[str, list[dict[str, object]]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def add(self, table: str, row: dict[str, object]) -> None:
        self.tables.setdefault(table, []).append({"document": self.document, **row})

    def add_place(self, place: str, **columns: object) -> None:
        if all(row["place"] != place for row in self.tables.get("places", [])):
            self.add("places", {"place": place, **columns})

    def note(self, key: str, **values: object) -> None:
        if (note := say("en", f"draft.{key}", **values)) not in self.notes:
            self.notes.append(note)

    def save(self, folder: Path) -> dict[Path, int]:
        """Each new file and its number of rows. Writes nothing if one of them is there already."""
        paths = {table: folder / f"{table}.csv" for table in self.tables}
        if taken := [str(path) for path in paths.values() if path.exists() or path.is_symlink()]:
            raise UserError("draft.exists", files=", ".join(taken))
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for table, path in paths.items():
                _write(path, COLUMNS[table].split(","), self.tables[table])
        except OSError as error:
            raise UserError("draft.cannot_write", folder=folder, why=error.strerror) from error
        return {path: len(self.tables[table]) for table, path in paths.items()}


def _write(path: Path, columns: list[str], rows: list[dict[str, object]]) -> None:
    # Without the byte-order mark, Excel garbles Chinese.
    with path.open("x", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(
            [columns, *([inert(str(row.get(c, ""))) for c in columns] for row in rows)]
        )
