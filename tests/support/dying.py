"""A server's work, done by processes that are killed at the worst moments."""

import multiprocessing
import os
import signal
from contextlib import contextmanager

from sqlalchemy import select

from core.messages import catalogue
from core.settings import Settings
from core.store import Store
from graph.assistant import Assistant
from graph.requests import request_kinds
from tests.support.office import Clock, Office, work
from tools.actions.plans import recipes
from tools.actions.runs import runs
from tools.actions.senders import Approved

PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload([__name__, "langgraph.checkpoint.sqlite"])
# Read before forking, or each of the many short lives would read them again.
request_kinds(), recipes(), [catalogue(area) for area in ("run", "w9", "proposal")]


class DyingOffice(Office):
    deaths = 0

    def work(self):
        while True:
            process = PROCESSES.Process(target=_one_life, args=(dict(os.environ), self.store.clock()))
            process.start()
            process.join()
            if process.exitcode == 0:
                return
            assert process.exitcode == -signal.SIGKILL
            self.deaths += 1


def _die():
    os.kill(os.getpid(), signal.SIGKILL)


def _one_life(environment, now):
    """Dies once a step has committed but is not checkpointed, or a message has left but is not recorded."""
    os.environ.clear()
    os.environ.update(environment)
    store = Store.open(Settings(), Clock(now))
    write, send = store.db.write, Approved.send
    progress = select(runs.c["plan", "results", "state", "waits_for", "waits_on"])

    @contextmanager
    def fatal_write():
        with write() as connection:
            before = connection.execute(progress).all()
            yield connection
            moved = connection.execute(progress).all() != before
        if moved:
            _die()

    store.db.write = fatal_write
    Approved.send = lambda sender, message: (send(sender, message), _die())
    work(Assistant(store))
