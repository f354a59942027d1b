"""The standing claims that hold a receipt already."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, case, or_, select

from core.money import Money
from core.store import Store
from tools.actions.limits import LIVE
from tools.actions.runs import runs
from tools.receipts.records import claimed, receipts


class Match(NamedTuple):
    run: str
    requester: str
    is_the_same: bool
    """The same file or invoice number. Otherwise it is only the same person, day and total."""
    is_a_draft: bool
    """Its requester has not yet said to go ahead."""


def expense_hash(store: Store, person: str, day: date, total: Money) -> str:
    return store.keys.sign("receipt expense", f"{person} {day} {total.rounded()}")


def claims_holding(
    connection: Connection, id: str, others: ColumnElement[bool], expense: str = ""
) -> list[Match]:
    """Of everyone, oldest first. The caller decides who may learn of which."""
    this = connection.execute(
        select(receipts.c.file_hash, receipts.c.number_hash).where(receipts.c.id == id)
    ).first()
    if this is None:
        return []
    same = or_(*(receipts.c[name] == value for name, value in this._asdict().items() if value))
    is_a_draft = (runs.c.waits_for == "decision") & (runs.c.waits_on == runs.c.approval)
    query = (
        select(runs.c.id, runs.c.requester, *(case((each, True), else_=False) for each in (same, is_a_draft)))
        .join_from(claimed, receipts, claimed.c.receipt == receipts.c.id)
        .join(runs, runs.c.id == claimed.c.run)
        .where(same | (claimed.c.expense_hash == expense), LIVE, others)
        .order_by(runs.c.created_at)
    )
    return [Match(*row) for row in connection.execute(query)]
