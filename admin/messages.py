"""Lets an operator settle an outbox message that failed, or whose outcome is unknown."""

from sqlalchemy import select

from audit.log import Entry, append
from core import outbox
from core.store import Store
from core.switches import RESTORED


def settle_restored(store: Store, verdict: outbox.Verdict, actor: str) -> int:
    """One word on the notices that a restore held back, such as a morning's reminders. Returns how many."""
    held = select(outbox.outbox.c.key).where(*outbox.TROUBLED, outbox.outbox.c.reason == RESTORED)
    with store.db.read() as connection:
        keys = connection.scalars(held.where(outbox.outbox.c.kind == outbox.NOTICE)).all()
    for key in keys:
        settle(store, key, verdict, actor)
    return len(keys)


def settle(store: Store, key: str, verdict: outbox.Verdict, actor: str) -> None:
    with store.db.write() as connection:
        outbox.settle(connection, key, verdict, store.clock())
        append(store, connection, Entry(kind="settle", actor=actor, outcome=verdict, facts={"message": key}))
