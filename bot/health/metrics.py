"""Figures for Prometheus. Every label is a word of askfin's own, never one of the company's."""

import logging
from collections.abc import Iterator
from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import SQLAlchemyError

from audit.log import head
from company.snapshot import live_id
from core import outbox, switches
from core.inbox import inbox
from core.store import Store
from llm import exams, faults
from llm.settings import ModelSettings

SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60)


class Metrics(logging.Handler):
    """What this process has done. As a handler it counts the warnings and errors that are logged."""

    def __init__(self, store: Store) -> None:
        super().__init__(logging.WARNING)
        self.registry = registry = CollectorRegistry()
        self._turns = Histogram(
            "askfin_turn_seconds",
            "Questions answered.",
            ["door", "outcome"],
            buckets=SECONDS,
            registry=registry,
        )
        self._faults = Counter("askfin_faults", "Warnings and errors logged.", ["level"], registry=registry)
        ProcessCollector(registry=registry)
        registry.register(_Shared(store))

    def start(self) -> None:
        logging.getLogger().addHandler(self)

    def stop(self) -> None:
        logging.getLogger().removeHandler(self)

    def count_turn(self, channel: str, outcome: str, seconds: float) -> None:
        self._turns.labels(channel, outcome).observe(seconds)

    def emit(self, record: logging.LogRecord) -> None:
        self._faults.labels(record.levelname.lower()).inc()


class _Shared(Collector):
    """Read from the database at each scrape, so every replica gives the same."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def collect(self) -> Iterator[Metric]:
        model = self._store.settings.of(ModelSettings)
        try:
            with self._store.db.read() as connection:
                figures = [*_installation(connection), *self._queues(connection), *_model(connection, model)]
        except SQLAlchemyError:
            figures = []
        yield GaugeMetricFamily("askfin_database_up", "1 if the database answers.", bool(figures))
        yield from figures

    def _queues(self, connection: Connection) -> Iterator[Metric]:
        now, labels = self._store.clock(), ["queue"]
        due = GaugeMetricFamily("askfin_queue_due", "Rows that wait for a worker.", labels=labels)
        late = GaugeMetricFamily("askfin_queue_wait_seconds", "The longest of those waits.", labels=labels)
        for table in (inbox, outbox.outbox):
            waiting = select(func.count(), func.min(table.c.due_at)).where(table.c.due_at <= now)
            count, since = connection.execute(waiting).one()
            due.add_metric([table.name], count)
            late.add_metric([table.name], (now - (since or now)).total_seconds())
        yield from (due, late)


def _model(connection: Connection, settings: ModelSettings) -> Iterator[Metric]:
    counted = faults.counted(connection)
    failures = CounterMetricFamily("askfin_model_faults", "Times a model was not used.", labels=["cause"])
    for cause in get_args(faults.Cause):
        failures.add_metric([cause], counted[cause])
    passed = GaugeMetricFamily("askfin_model_passed", "1 if the model has passed its exam.", labels=["tier"])
    for tier, name in settings.models.items():
        result = exams.result_of(connection, settings, name)
        passed.add_metric([tier], bool(result and result.passed))
    yield from (failures, passed) if settings.models else ()


def _installation(connection: Connection) -> Iterator[Metric]:
    troubled = select(func.count()).where(*outbox.TROUBLED)
    for name, meaning, value in (
        ("messages_troubled", "Messages that a person must settle.", connection.scalar(troubled)),
        ("log_entries", "Entries in the audit log.", connection.scalar(select(head.c.seq))),
        ("generation", "The live generation of the company's data.", live_id(connection)),
        ("stopped", "1 while the stop switch is thrown.", switches.stopped(connection)),
    ):
        yield GaugeMetricFamily(f"askfin_{name}", meaning, value or 0)
