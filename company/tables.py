"""Where company data is kept.

A batch is the rows of one table, written once. A generation names one batch for each table, so two
generations share whatever did not change. Tables that grow with the company are SQL tables with a
`batch` column; the small reference tables are JSON on the batch itself, and are read into memory.
"""

from datetime import date
from decimal import Decimal
from typing import Any, get_args, get_origin

from pydantic.fields import FieldInfo
from sqlalchemy import JSON, BigInteger, Boolean, Column, Date, Index, Integer, LargeBinary, Table, Text

from company import schema
from core.db import Exact, Instant, metadata

generations = Table(
    "generations",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("refresh_of", Integer),  # the load whose live tables this generation brings up to date
    Column("replaced", Integer),  # what was live before this load: where a rollback leads
    Column("profile", JSON, nullable=False),
    Column("access", JSON, nullable=False),
    Column("sources", JSON, nullable=False),
    Column("batches", JSON, nullable=False),
    Column("as_of", JSON, nullable=False),
    Column("loaded_at", Instant, nullable=False),
    Column("retired_at", Instant),
    sqlite_autoincrement=True,  # the log refers to generations, so an id is never used again
)

live_generation = Table(
    "live_generation",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),  # always 1
    Column("generation", Integer, nullable=False),
)

batches = Table(
    "batches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("source_file", Text, nullable=False),
    Column("digest", Text, index=True),  # empty until every row is written
    Column("size", Integer, nullable=False),
    Column("vocabulary", JSON, nullable=False),
    Column("touched_at", Instant, nullable=False),
    Column("mentions", JSON, nullable=False),
    Column("reading", JSON, nullable=False),
    Column("content", Text),
    sqlite_autoincrement=True,
)

_SQL_TYPES: dict[object, Any] = {date: Date, bool: Boolean, Decimal: Exact, tuple: JSON}


def _column(name: str, field: FieldInfo) -> Column[Any]:
    if schema.ReadAs("amount") in field.metadata:
        return Column(f"{name}_minor", BigInteger, nullable=False)
    optional = type(None) in get_args(field.annotation)
    kind = get_args(field.annotation)[0] if optional else get_origin(field.annotation) or field.annotation
    return Column(name, _SQL_TYPES.get(kind, Text), nullable=optional)


def _table(model: type[schema.Row], *lookups: str, extra: tuple[Column[Any], ...] = ()) -> Table:
    """The model's fields as columns, except that `amount` is `amount_minor`, in minor units."""
    fields = {name: field for name, field in model.model_fields.items() if not name.startswith("source_")}
    return Table(
        model.table,
        metadata,
        Column("batch", Integer, nullable=False),
        Column("source_row", Integer, nullable=False),
        *(_column(name, field) for name, field in fields.items()),
        *extra,
        *(Index(None, "batch", *lookup.split()) for lookup in lookups),
    )


people = _table(schema.Person, "id", "email", "manager")
budgets = _table(schema.Budget, "project period")
# Questions read its columns. With an index by project, each chunk of a load would rewrite thousands of pages.
actuals = _table(schema.Actual, "")
claims = _table(schema.Claim, "id", "employee submitted", "approver", "status")
expenses = _table(schema.Expense, "employee date", "claim")
invoices = _table(schema.Invoice, "id", "vendor", "requester", "approver", "project")
filings = _table(schema.Filing, "owner", "project", "due")
vendors = _table(schema.Vendor, "id", extra=(Column("tax_id_sealed", Text, nullable=False),))
facts = _table(schema.Fact, "entity period")

# The books once more, as the arrays of `company.columns`, in the batch of their rows.
column_parts = Table(
    "column_parts",
    metadata,
    Column("batch", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, primary_key=True),
    Column("part", Integer, primary_key=True, autoincrement=False),
    Column("content", LargeBinary, nullable=False),
)

SQL_TABLES = {
    table.name: table
    for table in (people, budgets, actuals, claims, expenses, invoices, filings, vendors, facts)
}
