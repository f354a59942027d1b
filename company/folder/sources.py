"""`sources.yaml`: where a table comes from, and how its owner writes it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, model_validator
from sqlalchemy import (
    Connection,
    Executable,
    NullPool,
    column,
    create_engine,
    literal_column,
    make_url,
    select,
    table,
)
from sqlalchemy.exc import SQLAlchemyError

from company.folder.words import file_name
from core.errors import UserError
from core.tabular import Rows, Sheet, as_text

_READ_ONLY = {
    "sqlite": ["PRAGMA query_only = ON"],
    "postgresql": ["SET TRANSACTION READ ONLY", "SET LOCAL statement_timeout = '10min'"],
    "mysql": ["START TRANSACTION READ ONLY"],
    "mariadb": ["START TRANSACTION READ ONLY"],
    "oracle": ["SET TRANSACTION READ ONLY"],
}


def _as_list(given: object) -> object:
    return [given] if isinstance(given, str) else given


Names = Annotated[list[str], BeforeValidator(_as_list)]


class Export(BaseModel, frozen=True, extra="forbid"):
    """A file as another system wrote it. `askfin import` works all of this out."""

    file: Annotated[str, AfterValidator(file_name)]
    columns: dict[str, Names]
    """From a field of `company/exports/columns.yaml` to the header of its column, or of its several."""
    skip_sheets: Names = []
    dates: Literal["day-first", "month-first"] | None = None
    decimal: Literal["point", "comma"] | None = None
    scale: int | None = Field(default=None, ge=1)
    """Like `currency`, `year` and `project`, it goes before what the file's title says."""
    currency: str = Field(default="", pattern="^([A-Z]{3})?$")
    year: int | None = Field(default=None, ge=1900, le=2999)
    project: str = ""
    reversed_signs: bool = False
    """Spend is below zero."""
    only: dict[str, str] = {}
    """By header: the value that a row must have."""
    spend: Names = []
    not_spend: Names = []
    check_totals: bool = True


class Source(BaseModel, frozen=True, extra="forbid"):
    file: Annotated[str, AfterValidator(file_name)] = ""
    sheet: str = ""
    database: str = Field(default="", pattern=r"^\w*$")
    """The name of the environment variable that holds the URL, which has a password in it."""
    table: str = ""
    refresh_minutes: int = Field(default=60, ge=1)
    columns: dict[str, str] = Field(default_factory=dict)
    """From our name for a column to theirs."""
    dates: Literal["day-first", "month-first"] | None = None
    decimal: Literal["point", "comma"] | None = None
    scale: int = Field(default=1, ge=1)
    shared_ids: bool = False
    check_totals: bool = True
    """Whether a total that is not the sum of its rows, or a row that looks like a total, stops the load."""
    exports: list[Export] = []

    @property
    def files(self) -> list[str]:
        return list(dict.fromkeys(filter(None, [self.file, *(export.file for export in self.exports)])))

    @model_validator(mode="after")
    def _one_origin(self) -> Self:
        if bool(self.database) != bool(self.table) or (self.database and self.file):
            raise ValueError("give either `file`, or `database` with `table`")
        if self.exports and self.model_fields_set != {"exports"}:
            raise ValueError("with `exports`, give the other settings for each file")
        return self


def database_sheet(source: Source, wanted: Callable[[list[str]], list[str]]) -> Sheet:
    """A table or view as a sheet. `wanted` picks among its columns, so that a salary is never fetched."""
    return Sheet("", partial(_database_rows, source, wanted))


def _database_rows(source: Source, wanted: Callable[[list[str]], list[str]]) -> Rows:
    schema, _, name = source.table.rpartition(".")
    theirs = table(name, schema=schema or None)
    with _connect(source) as connection:
        names = list(connection.execute(select(literal_column("*")).select_from(theirs).limit(0)).keys())
        yield 0, names
        picked = wanted(names)
        query: Executable = (
            select(*map(column, picked)).select_from(theirs).execution_options(yield_per=5_000)
        )
        positions = [names.index(name) for name in picked]
        for number, values in enumerate(connection.execute(query), 1):
            cells = [""] * len(names)
            for position, value in zip(positions, values, strict=True):
                cells[position] = as_text(value)
            yield number, cells


@contextmanager
def _connect(source: Source) -> Iterator[Connection]:
    """A transaction that is never committed and, where the database can enforce it, cannot write."""
    if not os.environ.get(source.database):
        raise UserError("company.no_url", name=source.database)
    try:
        url = make_url(os.environ[source.database])
        if url.drivername in ("postgres", "postgresql"):
            url = url.set(drivername="postgresql+psycopg", query={"connect_timeout": "15", **url.query})
        if url.drivername == "sqlite" and "uri" not in url.query:  # or a mistyped path would be created
            url = url.set(database=f"file:{url.database}", query={"mode": "ro", "uri": "true"})
        with create_engine(url, poolclass=NullPool).connect() as connection:
            for statement in _READ_ONLY.get(url.get_backend_name(), ()):
                connection.exec_driver_sql(statement)
            yield connection
    except (SQLAlchemyError, ImportError) as error:
        why = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        raise UserError("company.database", name=source.database, why=why) from None
