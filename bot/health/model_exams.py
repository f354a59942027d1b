"""Runs the exam on each model that has no result yet. A model is not used until it passes."""

import logging
import threading

from admin.control.notices import live_company, tell
from graph.assistant import Assistant
from graph.llm.exam import run_exam
from llm import exams, faults
from llm.gateway import Model
from scheduler.once import first_time
from scheduler.tick import Poll

log = logging.getLogger(__name__)

RETRY_SECONDS = 60


class Examiner:
    def __init__(self, assistant: Assistant) -> None:
        self._store, self._gateway = assistant.store, assistant.gateway
        self._gateway.needs_exam = True
        self._waiting = self._gateway.models
        self._exam = threading.Thread()
        self.poll = Poll("the model examiner", RETRY_SECONDS, self._begin)

    def _begin(self, stopping: threading.Event) -> None:
        """In a daemon thread, so that a stop need not wait for a slow model. The next start runs it again."""
        if self._waiting and not self._exam.is_alive():
            self._stopping = stopping
            self._exam = threading.Thread(target=self._examine_all, name="model exam", daemon=True)
            self._exam.start()

    def _examine_all(self) -> None:
        self._waiting = [model for model in self._waiting if not self._examined(model)]

    def _examined(self, model: Model) -> bool:
        try:
            return self._examine(model)
        except Exception:
            log.exception("the model %s could not be examined, and will be tried again", model.name)
            return False

    def _examine(self, model: Model) -> bool:
        store, key = self._store, exams.exam_key(model.settings, model.name)
        with store.db.read() as connection:
            if exams.result_of(connection, model.settings, model.name):
                return True
        try:
            result = run_exam(model)
        except faults.NoReply as fault:
            log.warning("the model %s is not in use: %s", model.name, faults.explain(fault.cause))
            if not self._stopping.is_set():
                faults.count(store, fault.cause)
                self._tell(f"{key} unreachable", "model.unreachable", model=model.name)
            return False
        if not self._stopping.is_set():
            with store.db.write() as connection:
                exams.record(store, connection, key, result)
            if not result.passed:
                log.warning("the model %s failed its exam, and is not used for employees", model.name)
                score = {"correct": result.correct, "questions": result.questions}
                self._tell(key, "model.failed", model=model.name, **score)
        return True

    def _tell(self, once: str, key: str, /, **values: object) -> None:
        company = live_company(self._store)
        with self._store.db.write() as connection:
            if first_time(connection, "model exam", once, self._store.clock()):
                tell(self._store, connection, company, key, page="overview", **values)  # type: ignore[arg-type]
