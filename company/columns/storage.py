"""A batch's columns: built from its rows at a load, stored beside them, and read when first needed."""

import json
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from typing import Any, TypeVar

import numpy as np
from pydantic_core import to_json
from sqlalchemy import Date, Table, select

from company.columns.kinds import Coded, Texts, Words, numbering
from company.snapshot import Company, per_generation
from company.tables import SQL_TABLES, column_parts
from core.errors import UserError
from core.integers import Integers, summable
from core.store import Store

T = TypeVar("T")
ORDER = {
    "actuals": ("date", "id"),
    "budgets": ("period",),
    "claims": ("submitted", "id"),
    "expenses": ("date", "id"),
    "invoices": ("date", "id"),
}
"""The tables that have columns, and how their rows are sorted."""
FREE_TEXT = {"actuals": ("id", "memo"), "expenses": ("id", "memo"), "claims": ("description", "note")}
SEARCHED = ("memo", "description")
ROWS_A_PART = 25_000
COMPLETE = "complete"
"""The name of an empty part that is stored after all the others."""
_NUMBERS = {"amount_minor": "<i8", "source_row": "<i4"}
_CODE = "<i4"
_PART = column_parts.c


def parts(store: Store, table: Table, batch: int) -> Iterator[dict[str, bytes]]:
    """The next piece of each array, by its name. The same rows always give the same pieces."""
    names = _names(table)
    order = (column.nulls_first() for column in table.c[(*ORDER[table.name], "source_row")])
    query = select(*table.c[tuple(names)]).where(table.c.batch == batch).order_by(*order)
    free = FREE_TEXT.get(table.name, ())
    coded, done = {name: numbering() for name in names if name not in (*_NUMBERS, *free)}, 0
    with store.db.read() as connection:
        for rows in connection.execute(query.execution_options(yield_per=ROWS_A_PART)).partitions():
            found = {}
            for name, values in zip(names, zip(*rows, strict=True), strict=True):
                if name in coded:
                    found[name] = np.fromiter(map(coded[name].__getitem__, values), _CODE).tobytes()
                else:
                    found[name] = Texts.encode(values) if name in free else _packed(values, _NUMBERS[name])
                if name in SEARCHED:
                    words, counts, places = Words.index(values)
                    found[f"{name} words"], found[f"{name} counts"] = words, _packed(counts, _CODE)
                    found[f"{name} rows"] = _packed(places + done, _CODE)
            done += len(rows)
            yield found
    yield {f"{name} values": to_json(list(values)) for name, values in coded.items()} | {COMPLETE: b""}


def _names(table: Table) -> list[str]:
    return [column.name for column in table.c if column.name != "batch"]


def _packed(numbers: Any, kind: str) -> bytes:
    return np.array(numbers, kind).tobytes()


def are_stored(store: Store, batch: int) -> bool:
    with store.db.read() as connection:
        last = select(_PART.part).where(_PART.batch == batch, _PART.name == COMPLETE)
        return connection.scalar(last) is not None


class Columns:
    """They hold every row, hidden ones too. Questions start from `permissions.scopes.rows_within`."""

    def __init__(self, store: Store, company: Company, table: Table) -> None:
        self.table, self._store, self._generation = table, store, company.generation
        self._batch = company.batch(table.name)
        self.size = company.batches[table.name].size if self._batch else 0
        self._kept: dict[str, Any] = {}
        self._lock = threading.RLock()

    def is_coded(self, name: str) -> bool:
        return name not in _NUMBERS and name not in FREE_TEXT.get(self.table.name, ())

    def is_numeric(self, name: str) -> bool:
        return name in _NUMBERS

    def coded(self, name: str) -> Coded:
        def read() -> Coded:
            column, values = self.table.c[name], json.loads(self._content(f"{name} values"))
            if is_date := isinstance(column.type, Date):
                values = [value and date.fromisoformat(value) for value in values]
            is_sorted = is_date and name == ORDER[self.table.name][0] and not column.nullable
            return Coded.of(np.frombuffer(self._content(name), _CODE), values, is_sorted)

        return self._once(name, read)

    def numbers(self, name: str) -> Integers:
        return self._once(name, lambda: summable(np.frombuffer(self._content(name), _NUMBERS[name])))

    def texts(self, name: str) -> Texts:
        return self._once(name, lambda: Texts(self._content(name)))

    def words(self, name: str) -> Words:
        def read() -> Words:
            counts, rows = (
                np.frombuffer(self._content(f"{name} {end}"), _CODE) for end in ("counts", "rows")
            )
            starts = np.concatenate(([0], np.cumsum(counts))).astype(np.min_scalar_type(len(rows)))
            return Words(Texts(self._content(f"{name} words")), starts, rows, self.size)

        return self._once(f"{name} words", read)

    def read_all(self) -> None:
        for name in _names(self.table):
            (self.coded if self.is_coded(name) else self.numbers if self.is_numeric(name) else self.texts)(
                name
            )
            if name in SEARCHED:
                self.words(name)

    def _once(self, name: str, read: Callable[[], T]) -> T:
        if name not in self._kept:
            with self._lock:
                if name not in self._kept:
                    self._kept[name] = read()
        kept: T = self._kept[name]
        return kept

    def _content(self, name: str) -> bytes:
        if (built := self._once("", self._unless_stored)) is not None:
            return b"".join(built.get(name, ()))
        query = (
            select(_PART.content).where(_PART.batch == self._batch, _PART.name == name).order_by(_PART.part)
        )
        with self._store.db.read() as connection:
            content = b"".join(connection.scalars(query))
        self._require(are_stored(self._store, self._batch))  # deleting a batch begins with that mark
        return content

    def _unless_stored(self) -> Mapping[str, list[bytes]] | None:
        """Release 0.1.0 stored none. Until the next load does, each process builds them for itself."""
        if are_stored(self._store, self._batch):
            return None
        built = defaultdict(list)
        for found in parts(self._store, self.table, self._batch):
            for name, content in found.items():
                built[name].append(content)
        self._require(sum(map(len, built["amount_minor"])) == 8 * self.size)
        return built

    def _require(self, is_whole: bool) -> None:
        if not is_whole:
            raise UserError("company.no_generation", generation=self._generation)


@per_generation
def columns_of(store: Store, company: Company, table: Table) -> Columns:
    return Columns(store, company, table)


def read_books(store: Store, company: Company) -> None:
    """Every column, so that no question waits for one."""
    for name in ORDER:
        columns_of(store, company, SQL_TABLES[name]).read_all()
