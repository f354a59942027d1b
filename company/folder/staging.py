"""A table that has been read and awaits the checks. Nothing reaches the database until they pass."""

import hashlib
import json
import pickle
import tempfile
from array import array
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import IO, Any

import numpy as np
from pydantic_core import to_json

from company import schema
from company.folder.cells import last_four
from company.folder.records import Record
from company.folder.report import Report
from company.snapshot import Batch, rows_adapter
from company.tables import SQL_TABLES
from core.chunks import in_chunks
from core.keys import Keys
from core.money import minor_digits

CHUNK = 5_000
MAX_ROWS = 20_000_000
MAX_REFERENCE_ROWS = 500_000
VOCABULARY = {
    "people": ("grade", "region", "department", "roles"),
    "budgets": ("category", "period"),
    "actuals": ("category",),
    "claims": ("status",),
    "expenses": ("category",),
    "invoices": ("status",),
    "filings": ("filing", "repeat"),
    "facts": ("entity", "item"),
    "rates": ("grade",),
}
Chunk = list[tuple[Any, ...]]


@dataclass
class Staged:
    name: str
    source_file: str
    digest: str = ""
    size: int = 0
    vocabulary: dict[str, list[str]] = field(default_factory=dict)
    mentions: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each column that refers to another table, the first row of each value. For people, ids too."""
    faulty: bool = False
    """Rows were refused, so that what seems to be missing from it may not be."""
    content: str | None = None
    reading: dict[str, Any] = field(default_factory=dict)
    """How `sources.yaml` says that its file is written, which holds for a file uploaded in its place."""
    spool: IO[bytes] | None = None
    """A SQL table's rows in an unnamed file, which the system removes however the load ends."""

    @property
    def file_settings(self) -> dict[str, Any]:
        """Its `reading` without the mappings of exports, which only an import uses."""
        return {name: value for name, value in self.reading.items() if name != "exports"}

    def as_batch(self) -> Batch:
        return Batch(0, self.source_file, self.size, self.vocabulary, self.content)

    def chunks(self) -> Iterator[Chunk]:
        """The rows in the order of the SQL table's columns, after `batch`."""
        if self.spool:
            with self.spool as spool:
                spool.seek(0)
                for _ in range(0, self.size, CHUNK):
                    yield pickle.load(spool)


def references(model: type[schema.Row]) -> dict[str, str]:
    """The columns that hold keys of another table, and that table."""
    return {
        name: mark.table
        for name, info in model.model_fields.items()
        for mark in info.metadata
        if isinstance(mark, schema.Refers)
    }


@dataclass
class Stager:
    keys: Keys
    currency: str
    report: Report

    def stage(self, name: str, file: str, records: Iterable[Record], *, unique: bool = True) -> Staged:
        model, table = schema.MODELS[name], Staged(name, file)
        tally = _Tally(model, unique)
        digest = hashlib.sha256(f"{name} {file} {self.currency}".encode())
        limit = MAX_ROWS if name in SQL_TABLES else MAX_REFERENCE_ROWS
        kept: list[Record] = []
        for chunk in in_chunks(records, CHUNK):
            table.size += len(chunk)
            if table.size > limit:
                self.report.problem(file, None, "too_many_rows", limit=limit)
                break
            tally.add(chunk)
            digest.update(to_json(chunk))
            if name in SQL_TABLES:
                table.spool = table.spool or tempfile.TemporaryFile()  # noqa: SIM115
                pickle.dump(self._for_storage(name, chunk), table.spool)
            else:
                kept += [{**record, "source_file": file} for record in chunk]
        if name not in SQL_TABLES:
            adapter = rows_adapter(model)
            table.content = adapter.dump_json(adapter.validate_python(kept), exclude_defaults=True).decode()
        table.digest = self.keys.sign("batch", digest.hexdigest())
        tally.close(table, self.report)
        return table

    def _for_storage(self, name: str, chunk: list[Record]) -> Chunk:
        """Values as either database's driver takes them, made ready before any lock is held."""
        columns = [
            self._values(column.name, chunk) for column in SQL_TABLES[name].c if column.name != "batch"
        ]
        return list(zip(*columns, strict=True))

    def _values(self, column: str, chunk: list[Record]) -> list[Any]:
        if column == "amount_minor":
            home = self.currency
            return [int(row["amount"].scaleb(minor_digits(row.get("currency", home)))) for row in chunk]
        if column == "tax_id":
            return [last_four(row["tax_id"]) for row in chunk]
        if column == "tax_id_sealed":
            return [row["tax_id"] and self.keys.seal(row["tax_id"]) for row in chunk]
        values = [row[column] for row in chunk]
        return [_AS_TEXT[type(value)](value) if type(value) in _AS_TEXT else value for value in values]


_AS_TEXT: dict[type, Callable[[Any], str]] = {
    date: date.isoformat,
    Decimal: str,
    tuple: lambda words: json.dumps(words, ensure_ascii=False),
}


class _Tally:
    """What the checks need to know of a table, gathered as its rows go by."""

    def __init__(self, model: type[schema.Row], unique: bool) -> None:
        self.named = VOCABULARY.get(model.table, ())
        self.mentioning = [*references(model), *(["id"] if model is schema.Person else [])]
        self.first_rows: dict[str, dict[str, int]] = {name: {} for name in (*self.named, *self.mentioning)}
        keys = [model.key, ("email",)] if model is schema.Person else [model.key] if unique else []
        # Hashes take 8 bytes a row, where the keys of five million rows would take most of a gigabyte.
        self.hashes = {key: array("q") for key in keys if key}
        self.rows = array("q")

    def add(self, chunk: list[Record]) -> None:
        self.rows.extend([record["source_row"] for record in chunk])
        for key, hashes in self.hashes.items():
            parts = ([_hashable(record[name]) for record in chunk] for name in key)
            hashes.extend(map(hash, zip(*parts, strict=True)))
        for name, first in self.first_rows.items():
            for record in chunk:
                if (value := record[name]) and value not in first:
                    for word in value if isinstance(value, tuple) else (value,):
                        first.setdefault(word, record["source_row"])

    def close(self, table: Staged, report: Report) -> None:
        table.vocabulary = {name: list(self.first_rows[name]) for name in self.named}
        table.mentions = {name: self.first_rows[name] for name in self.mentioning}
        for key, hashes in self.hashes.items():
            order = np.argsort(hashes, kind="stable")
            rows = np.asarray(self.rows)[order]
            same = np.flatnonzero(np.diff(np.asarray(hashes)[order]) == 0)
            message = "repeated_voucher" if table.name == "actuals" else "repeated"
            for at in same[np.argsort(rows[same + 1])][:100]:
                details = {"columns": ", ".join(key), "first": int(rows[at])}
                report.problem(table.source_file, int(rows[at + 1]), message, **details)


def _hashable(value: object) -> object:
    """Numbers as text, because Python gives different numbers the same hash."""
    return str(value.normalize()) if isinstance(value, Decimal) else value
