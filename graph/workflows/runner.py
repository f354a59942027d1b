"""Moves each run whose wait is over. Any replica may; a lock lets one at a time."""

import logging
import threading
from datetime import datetime, timedelta
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command
from sqlalchemy import ColumnElement, exists, or_, select

from company.snapshot import live_id
from core.outages import outage
from core.switches import stopped
from graph.assistant import Assistant
from graph.workflows.graph import Deps, build_graph
from tools.actions import runs
from tools.actions.attachments import replies
from tools.actions.decisions import decisions
from tools.actions.outbound import finished, has_left
from tools.actions.settings import ActionSettings
from tools.actions.texts import text
from tools.actions.work import End, Wait, Work, settle

log = logging.getLogger(__name__)

STEP_BUDGET = 400
MOST_FAULTS = 12
AFTER_A_FAULT = timedelta(minutes=5)


class Runner:
    def __init__(self, assistant: Assistant, settings: ActionSettings) -> None:
        self._store, self._checkpointer = assistant.store, assistant.checkpointer
        self._deps = Deps(assistant.store, assistant.companies, settings)
        self._graph = build_graph(assistant.checkpointer)

    def drain(self, stopping: threading.Event | None = None) -> int:
        """Move all that can move now, and say how many runs that was. Deadlines and chasing start here."""
        with self._store.db.read() as connection:
            if stopped(connection):
                return 0
            due = _due(self._store.clock(), live_id(connection))
            ids = connection.scalars(select(runs.runs.c.id).where(due).order_by(runs.runs.c.created_at)).all()
        return sum(self._move(id) for id in ids if not (stopping and stopping.is_set()))

    def _move(self, id: str) -> bool:
        config: RunnableConfig = {"configurable": {"thread_id": id}, "recursion_limit": STEP_BUDGET}
        with self._store.db.locks.unless_taken(f"run {id}") as held:  # LangGraph does not lock a thread
            if held:
                try:
                    self._graph.invoke(self._input(id, config), config, context=self._deps, durability="sync")
                except Exception as error:
                    if outage(error):  # no fault of the run's, which carries on as after a crash
                        raise
                    # Not its text, which might quote a tax ID.
                    log.warning("%s met a fault: %s", id, type(error).__name__)
                    self._put_off(id)
                    self._checkpointer.delete_thread(id)
                if not self._graph.get_state(config).next:
                    self._checkpointer.delete_thread(id)
            return held

    def _input(self, id: str, config: RunnableConfig) -> Any:
        state = self._graph.get_state(config)
        if state.interrupts:
            return Command(resume={state.interrupts[0].id: True})
        # None carries on after a crash. With no checkpoint, the run's own row says where it stands.
        return None if state.next else {"run": id, "place": "", "next": ""}

    def _put_off(self, id: str) -> None:
        deps, company = self._deps, self._deps.companies.live()
        with self._store.db.write() as connection:
            run = runs.find(connection, id, lock=True)
            if run and run.state == "open":
                work = Work(deps.store, connection, company, deps.settings, run, deps.store.clock())
                runs.change(connection, run, faults=run.faults + 1)
                given_up = End("unknown" if has_left(work) else "stopped", text("run.broken"))
                later = Wait("time", "", work.now + AFTER_A_FAULT, text("run.fault"))
                settle(work, given_up if run.faults >= MOST_FAULTS else later)


def _due(now: datetime, generation: int | None) -> ColumnElement[bool]:
    """Each wait is checked against the thing waited for, so there is no signal that could be lost."""
    run = runs.runs.c
    decided = exists().where(decisions.c.id == run.waits_on, decisions.c.state != "pending")
    replied = exists().where(replies.c.run == run.id, replies.c.unread)
    return (run.state == "open") & or_(
        run.waits_until <= now,
        run.waits_for.in_(("decision", "decision or reply")) & decided,
        run.waits_for.in_(("reply", "decision or reply", "load")) & replied,
        (run.waits_for == "message") & finished(run.waits_on),
        (run.waits_for == "load") & (run.waits_on != str(generation)),
    )
