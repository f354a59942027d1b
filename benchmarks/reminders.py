"""The scheduler's first tick, a morning's round that reminds one person in ten, and an idle tick."""

from contextlib import closing
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import func, select

from benchmarks.companies import NOW
from benchmarks.measuring import Costs, Site, timed
from core.outbox import outbox
from core.store import Store
from graph.assistant import Assistant
from scheduler.housekeeping import housekeeping
from scheduler.jobs import JOBS, MESSAGES

NIGHT, NOON = NOW - timedelta(hours=7), NOW + timedelta(hours=4)


def measure(site: Site) -> Costs:
    jobs = [*JOBS, *MESSAGES, housekeeping()]

    def tick(now: datetime) -> None:
        for job in jobs:
            job(assistant, now)

    with closing(Assistant(Store.open())) as assistant:
        yield "scheduler: first tick", timed(partial(tick, NIGHT))
        yield "scheduler: morning's reminders", timed(partial(tick, NOON))
        yield "scheduler: idle tick", timed(partial(tick, NOON), 21)
        with assistant.store.db.read() as connection:
            prepared = connection.execute(
                select(func.count()).where(outbox.c.state == "prepared")
            ).scalar_one()
    assert prepared >= site.people // 10, "nobody was reminded"
