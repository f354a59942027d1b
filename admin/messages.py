"""An operator's word on a message that failed, or whose outcome is unknown."""

from audit.log import Entry, append
from core import outbox
from core.store import Store


def settle(store: Store, key: str, verdict: outbox.Verdict, actor: str) -> None:
    with store.db.write() as connection:
        outbox.settle(connection, key, verdict, store.clock())
        append(store, connection, Entry(kind="settle", actor=actor, outcome=verdict, facts={"message": key}))
