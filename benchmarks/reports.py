"""Preparing a report with a metric for every ten people."""

import csv
import random
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from dateutil.relativedelta import relativedelta

from admin.publish import load
from benchmarks.measuring import Costs, Site, timed
from bot.operator_context import operator_context
from core.settings import Settings
from core.store import Store
from graph.reports.tools import prepare_report
from tools.gate import Context, carry_out
from tools.reports.review import Review

QUARTERS = [date(2023, 12, 31) + relativedelta(months=3 * n, day=31) for n in range(13)]
Table = Iterable[Sequence[object]]


@contextmanager
def loaded(tables: dict[str, Table]) -> Iterator[Context]:
    """A new installation that holds these tables, loaded from CSV files."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "company")
        folder.mkdir()
        for name, rows in tables.items():
            with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(rows)
        store = Store.open(Settings(home=Path(scratch, "home"), database_url=None, anchors=None))
        try:
            yield operator_context(store, load(store, folder, "benchmark"))
        finally:
            store.db.close()


def prepare(context: Context, entity: str, period: date) -> Review:
    """All that `askfin report` does: the graph, the stored review and the log entry."""
    context.calls.clear()
    return carry_out(context, prepare_report, {"entity": entity, "period": period, "language": "en"}).review


def bank(size: int) -> dict[str, Table]:
    """As many items as metrics, in sums, ratios and totals of totals. A tenth of the items jump."""
    chance = random.Random(size)
    facts: list[Sequence[object]] = [("entity", "period", "item", "value")]
    for item in range(size):
        level = chance.randrange(10_000, 9_000_000)
        for day in QUARTERS:
            jump = 3 if day == QUARTERS[-1] and item % 10 == 0 else 1
            facts.append(("Bank", day, f"i{item}", round(level * jump * chance.uniform(0.95, 1.05))))
    metrics = [("metric", "formula")]
    for n in range(size):
        items = " + ".join(f"i{chance.randrange(size)}" for _ in range(5))
        others = [f"m{chance.randrange(n)}" for _ in range(3)] if n >= size // 2 else []
        metrics.append((f"m{n}", "({} + {}) / {}".format(*others) if others else items))
    checks = [
        ("check", "left", "right", "relation"),
        *((f"c{n}", f"m{n}", "0", ">=") for n in range(size // 5)),
    ]
    return {"facts": facts, "metrics": metrics, "checks": checks}


def measure(site: Site) -> Costs:
    def afresh() -> None:
        context.company.derived.clear()
        prepare(context, "Bank", QUARTERS[-1])

    with loaded(bank(max(10, site.people // 10))) as context:
        yield "report", timed(afresh, 3)
