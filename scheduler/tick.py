"""The server's one timetable. It stores no schedule: at every tick each job looks up what is due."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler
from pydantic import Field

from core.outages import outage
from core.settings import Section
from graph.assistant import Assistant

log = logging.getLogger(__name__)

AFTER_A_FAULT_SECONDS = 10

Job = Callable[[Assistant, datetime], object]
"""Runs on every replica at once, so it claims its work (`scheduler.once`), and is cheap when none is due."""


class SchedulerSettings(Section):
    tick_seconds: float = Field(default=30, gt=0, le=3600)
    working_data_days: int = Field(default=30, ge=2, le=3660)
    """How long conversations can be continued, and finished messages are kept. The log is not affected."""


@dataclass
class Poll:
    """Work with an interval of its own, from the start on. It never overlaps itself."""

    name: str
    seconds: float
    work: Callable[[threading.Event], object]
    """It is given an event that is set when the server stops, at which it should end early."""
    blocks_start: bool = False
    """Whether the services that start after the scheduler wait for its first run."""
    _running: threading.Lock = field(default_factory=threading.Lock, init=False)
    _not_before: float = field(default=0, init=False)

    def run(self, stopping: threading.Event) -> None:
        resting = stopping.is_set() or time.monotonic() < self._not_before
        if resting or not self._running.acquire(blocking=False):
            return
        try:
            self.work(stopping)
        except Exception as error:
            if cause := outage(error):
                log.warning("%s waits for the database: %s", self.name, cause)
            else:
                log.exception("%s failed, and will run again", self.name)
                self._not_before = time.monotonic() + AFTER_A_FAULT_SECONDS
        finally:
            self._running.release()


class Scheduler:
    def __init__(self, assistant: Assistant, jobs: Sequence[Job], polls: Sequence[Poll] = ()) -> None:
        self._assistant, self._polls = assistant, polls
        self._jobs = [(job, threading.Lock()) for job in jobs]
        self._seconds = assistant.store.settings.of(SchedulerSettings).tick_seconds
        self._stopping = threading.Event()
        # Everything may be running at once, with one more thread to find that it is and pass over it.
        self._most_at_once = len(jobs) + len(polls) + 1
        self._timer = BackgroundScheduler(
            timezone=UTC,
            executors={"default": ThreadPoolExecutor(self._most_at_once)},
            job_defaults={"misfire_grace_time": None, "max_instances": self._most_at_once},
        )

    def start(self) -> None:
        for poll in self._polls:
            if poll.blocks_start:
                poll.run(self._stopping)
            self._timer.add_job(
                poll.run, "interval", [self._stopping], seconds=poll.seconds, next_run_time=datetime.now(UTC)
            )
        self._timer.add_job(self.tick, "interval", seconds=self._seconds)
        self._timer.start()

    def stop(self) -> None:
        self._stopping.set()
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
