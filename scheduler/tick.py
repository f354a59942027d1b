"""One timer, which holds no schedule: at every tick each job looks in the tables for what is due."""

import logging
import threading
from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from apscheduler.schedulers.background import BackgroundScheduler
from pydantic import Field

from core.outages import outage
from core.settings import Section
from graph.assistant import Assistant

log = logging.getLogger(__name__)

Job = Callable[[Assistant, datetime], object]
"""Runs on every replica at once, so it claims its work (`scheduler.once`), and is cheap when none is due."""


class SchedulerSettings(Section):
    tick_seconds: float = Field(default=30, gt=0, le=3600)
    working_data_days: int = Field(default=30, ge=2, le=3660)
    """How long conversations can be continued, and finished messages are kept. The log is not affected."""


class Scheduler:
    def __init__(self, assistant: Assistant, jobs: Sequence[Job]) -> None:
        self._assistant = assistant
        self._jobs = [(job, threading.Lock()) for job in jobs]
        self._seconds = SchedulerSettings.from_environment().tick_seconds
        self._timer = BackgroundScheduler(timezone=UTC)

    def start(self) -> None:
        self._timer.add_job(
            self.tick,
            "interval",
            seconds=self._seconds,
            misfire_grace_time=None,
            max_instances=len(self._jobs) + 1,
        )
        self._timer.start()

    def stop(self) -> None:
        self._timer.shutdown()

    def tick(self) -> None:
        """Ticks may overlap and pass over a job that is still running, so a slow one holds up no other."""
        for job, running in self._jobs:
            if not running.acquire(blocking=False):
                continue
            try:
                job(self._assistant, self._assistant.store.clock())
            except Exception as error:
                if cause := outage(error):
                    log.warning("the tick waits for the database: %s", cause)
                    return
                log.exception("job %s failed, and will run again", getattr(job, "__name__", job))
            finally:
                running.release()
