"""The ledger lines behind a budget figure, and the largest vendors among them."""

from datetime import date, datetime

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, func, select

from company.tables import actuals
from core.money import Money
from core.spreadsheets import as_xlsx
from permissions.identifiers import cut_identifiers
from tools.budgets import Spend, narrowed, spend_audience
from tools.gate import Context, Evidence, NotFound, Unclear, tool

MOST_SHOWN = 20
MOST_EXPORTED = 100_000


class LedgerQuery(Spend, frozen=True):
    vendors: list[str] = []
    over: Money | None = None
    headings: list[str] = []
    """Given, they ask for a spreadsheet of every line: a `LedgerLine`'s fields, then the currency."""


class LedgerLine(BaseModel, frozen=True):
    id: str
    date: date
    project: str
    category: str
    vendor: str
    amount: Money


class VendorTotal(BaseModel, frozen=True):
    vendor: str
    count: int
    amount: Money


class Ledger(Evidence, frozen=True):
    count: int
    total: Money
    largest: list[LedgerLine]
    vendors: list[VendorTotal]
    lines_omitted: int
    vendors_omitted: int
    as_of: datetime | None
    workbook: bytes = Field(default=b"", exclude=True)


def ledger_vendors(spend: Spend, context: Context) -> list[str]:
    query = select(actuals.c.vendor).where(*_conditions(LedgerQuery(**dict(spend)), context)).distinct()
    with context.store.db.read() as connection:
        return list(connection.scalars(query))


@tool("query", needs="budgets", per_minute=20)
def find_transactions(query: LedgerQuery, context: Context) -> Ledger:
    """The largest lines and vendors within the asker's scope, and on request a spreadsheet of all lines."""
    currency, column = context.company.profile.currency, actuals.c
    conditions = _conditions(query, context)
    lines = select(*column["id", "date", "project", "category", "vendor", "amount_minor"]).where(*conditions)
    sums = select(column.vendor, func.count(), func.sum(column.amount_minor)).where(*conditions)
    with context.store.db.read() as connection:
        vendors = sorted(connection.execute(sums.group_by(column.vendor)), key=lambda row: (-row[2], row[0]))
        count = sum(lines_of_vendor for _, lines_of_vendor, _ in vendors)
        if not count:
            raise NotFound("transactions.none", window=query.window)
        if query.headings and count > MOST_EXPORTED:
            raise Unclear("transactions.too_many", slot="period", most=f"{MOST_EXPORTED:,}")
        largest = connection.execute(
            lines.order_by(column.amount_minor.desc(), column.id).limit(MOST_SHOWN)
        ).all()
        exported = connection.execute(lines.order_by(column.date, column.id)).all() if query.headings else []
    rows = [
        (*row[:4], cut_identifiers(row.vendor), Money.from_minor(row.amount_minor, currency).value, currency)
        for row in exported
    ]
    return Ledger(
        count=count,
        total=Money.from_minor(sum(int(units) for *_, units in vendors), currency),
        largest=[
            LedgerLine(
                **{**row._asdict(), "vendor": cut_identifiers(row.vendor)},
                amount=Money.from_minor(row.amount_minor, currency),
            )
            for row in largest
        ],
        vendors=[
            VendorTotal(
                vendor=cut_identifiers(vendor), count=number, amount=Money.from_minor(int(units), currency)
            )
            for vendor, number, units in vendors[:MOST_SHOWN]
        ],
        lines_omitted=count - len(largest),
        vendors_omitted=len(vendors[MOST_SHOWN:]),
        as_of=context.company.as_of("actuals"),
        workbook=as_xlsx({"actuals": [query.headings, *rows]}) if rows else b"",
        audience=spend_audience(query, context),
    )


def _conditions(query: LedgerQuery, context: Context) -> list[ColumnElement[bool]]:
    conditions = [
        *narrowed(query, context, actuals),
        actuals.c.date.between(query.window.first, query.window.last),
    ]
    if query.vendors:
        conditions.append(actuals.c.vendor.in_(query.vendors))
    if query.over:
        conditions.append(actuals.c.amount_minor > query.over.minor)
    return conditions
