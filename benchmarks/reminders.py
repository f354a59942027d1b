"""What an idle tick costs, and a morning's round: `python -m benchmarks.reminders [--people N]`.

Everyone owns one monthly filing and has four claims, and one in ten is reminded. The home is on SQLite.
"""

import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import click
from sqlalchemy import func, select

from admin.publish import load
from core.outbox import outbox
from core.settings import Settings
from core.store import Store
from graph.assistant import Assistant
from scheduler.housekeeping import housekeeping
from scheduler.jobs import JOBS, MESSAGES

ZONES = ["America/Los_Angeles", "America/Chicago", "America/New_York", "Europe/London", "Europe/Berlin"]
NIGHT = datetime(2027, 3, 12, 7, tzinfo=UTC)
EVENING = datetime(2027, 3, 12, 18, tzinfo=UTC)
IDLE_TICKS = 50


def write_company(folder: Path, size: int) -> None:
    tables = {
        "people": [
            "id,name,email,manager,timezone",
            *(f"E{n},Person {n},e{n}@example.com,E{n // 10},{ZONES[n // 10 % 5]}" for n in range(size)),
        ],
        "filings": [
            "filing,owner,due,repeat",
            *(f"Cash plan,E{n},2027-03-{25 if n % 10 else 15},monthly" for n in range(size)),
        ],
        "claims": [
            "id,employee,submitted,amount,status",
            *(f"C{n},E{n // 4},2027-01-05,10,paid" for n in range(4 * size)),
        ],
    }
    folder.mkdir()
    for name, rows in tables.items():
        (folder / f"{name}.csv").write_text("\n".join(rows))


def cpu(work: Callable[[], object], times: int = 1) -> float:
    started = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - started) / times


def measure(size: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as scratch:
        store = Store.open(Settings(home=Path(scratch, "home"), database_url=None))
        write_company(Path(scratch, "company"), size)
        load(store, Path(scratch, "company"), "benchmark")
        jobs = [*JOBS, *MESSAGES, housekeeping()]
        with closing(Assistant(store)) as assistant:
            first = cpu(lambda: [job(assistant, NIGHT) for job in jobs])
            busy = cpu(lambda: [job(assistant, EVENING) for job in jobs])
            idle = cpu(lambda: [job(assistant, EVENING) for job in jobs], IDLE_TICKS)
        with store.db.read() as connection:
            sent = connection.scalar(select(func.count()).select_from(outbox))
    click.echo(
        f"{size:7,} people  first tick {first:5.2f} s  idle tick {1000 * idle:5.1f} ms  "
        f"round {busy:5.1f} s for {sent:,} messages"
    )
    return idle, busy


@click.command()
@click.option("--people", default=50_000, type=click.IntRange(min=100))
def main(people: int) -> None:
    small, large = measure(people // 10), measure(people)
    click.echo(
        f"Ten times the people: idle ×{large[0] / small[0]:.1f}, round ×{large[1] / small[1]:.1f} (CPU)"
    )


if __name__ == "__main__":
    main()
