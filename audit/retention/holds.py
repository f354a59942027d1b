"""Legal holds. While there is one, nothing is archived, erased or pruned."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Column, Connection, Row, Table, Text, select

from audit.log import Entry, Part, append
from core.audience import any_role
from core.db import Instant, metadata, upsert
from core.errors import UserError
from core.store import Store
from permissions.roles import ADMIN, AUDITOR

LONGEST_MATTER = 200

holds = Table(
    "legal_holds",
    metadata,
    Column("matter", Text, primary_key=True),
    Column("placed_by", Text, nullable=False),
    Column("placed_at", Instant, nullable=False),
)


class OnHold(UserError):
    pass


def standing_holds(connection: Connection) -> Sequence[Row[Any]]:
    return connection.execute(select(holds).order_by(holds.c.placed_at)).all()


def refuse_on_hold(connection: Connection) -> None:
    """Call it after appending: the log's head is then locked, so no hold can be placed unnoticed."""
    if standing_holds(connection):
        raise OnHold("records.on_hold")


def place_hold(store: Store, matter: str, actor: str) -> None:
    matter = " ".join(matter.split())
    if not 0 < len(matter) <= LONGEST_MATTER:
        raise UserError("records.name_the_matter", most=LONGEST_MATTER)
    with store.db.write() as connection:
        insert = upsert(connection, holds).on_conflict_do_nothing().returning(holds.c.matter)
        if connection.scalar(insert, {"matter": matter, "placed_by": actor, "placed_at": store.clock()}):
            _log(store, connection, matter, actor, "placed")


def lift_hold(store: Store, matter: str, actor: str) -> None:
    matter = " ".join(matter.split())
    with store.db.write() as connection:
        if not connection.execute(holds.delete().where(holds.c.matter == matter)).rowcount:
            raise UserError("records.no_such_hold", matter=matter)
        _log(store, connection, matter, actor, "lifted")


def _log(store: Store, connection: Connection, matter: str, actor: str, outcome: str) -> None:
    part = Part("matter", any_role([ADMIN, AUDITOR]), matter)
    append(store, connection, Entry(kind="hold", actor=actor, outcome=outcome, parts=[part]))
