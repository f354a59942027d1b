"""After a restore, holds back the messages that may already have been sent since the backup."""

from collections.abc import Sequence
from datetime import datetime

from audit.log import Entry, append
from core import outbox, switches
from graph.assistant import Assistant
from graph.workflows.runner import Runner
from scheduler.notifications import ACTOR
from scheduler.tick import Job


def after_restore(runner: Runner, jobs: Sequence[Job]) -> Job:
    """While the queues stand still, prepare all that has come due, and leave it for a person to settle."""

    def set_aside(assistant: Assistant, now: datetime) -> None:
        store = assistant.store
        with store.db.read() as connection:
            held = switches.thrown(connection)
        if switches.RESTORED not in held or switches.STOP in held:  # during a stop nothing comes due
            return
        # Again, to their end: a tick passes over a job that failed or is still running.
        runner.drain()
        for job in jobs:
            job(assistant, now)
        with store.db.write() as connection:
            if switches.release(connection, switches.RESTORED):
                facts = {"messages": outbox.hold_back(connection, switches.RESTORED)}
                append(store, connection, Entry(kind="held_back", actor=ACTOR, facts=facts))

    return set_aside
