"""Why a model gave no usable reply, and a count of each cause that every replica shares."""

from collections import Counter
from datetime import date
from typing import Literal

from sqlalchemy import BigInteger, Column, Connection, Date, Table, Text, select

from core.db import metadata, upsert
from core.messages import Language, say
from core.store import Store

Cause = Literal[
    "no_connection",
    "timeout",
    "bad_key",
    "not_found",
    "bad_request",
    "rate_limited",
    "server_error",
    "cut_off",
    "unreadable",
    "filtered",
    "rejected",
    "paused",
    "busy",
    "masking",
    "turn_budget",
    "daily_budget",
]

faults = Table(
    "model_faults",
    metadata,
    Column("day", Date, primary_key=True),
    Column("cause", Text, primary_key=True),
    Column("times", BigInteger, nullable=False),
)


class NoReply(Exception):
    """`detail` is in the server's own words, which may hold anything, so only an operator is shown it."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(cause)
        self.cause, self.detail = cause, detail


def explain(cause: str, language: Language = "en") -> str:
    return say(language, f"model.cause_{cause}")


def count(store: Store, cause: Cause) -> None:
    with store.db.write() as connection:
        first = upsert(connection, faults).values(day=store.clock().date(), cause=cause, times=1)
        more = {"times": faults.c.times + 1}
        connection.execute(first.on_conflict_do_update(index_elements=["day", "cause"], set_=more))


def counted(connection: Connection, since: date = date.min) -> Counter[str]:
    total = Counter[str]()
    for row in connection.execute(select(faults).where(faults.c.day >= since)):
        total[row.cause] += row.times
    return total
