"""Times each feature at each size of company, and prints two tables."""

import os
import uuid
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.measuring import Cost, Site, markdown, measured

FEATURES = (
    "start",
    "turns",
    "slack",
    "console",
    "model",
    "mcp",
    "reminders",
    "importing",
    "reports",
    "processes",
    "uploads",
    "log",  # last: its entries are dated ahead, and would count towards every later turn's rate limit
)
"""Modules with a function `measure(site)`."""
SIZES = (0, 500, 5_000)
LARGE = 50_000
INTERFACES = ("CLI", "Slack", "chat")
Measured = Mapping[str, Mapping[int, Cost]]
"""By name, and then by size."""


@contextmanager
def _database(server: str | None) -> Iterator[str]:
    if not server:
        yield ""
        return
    import psycopg
    from sqlalchemy import make_url

    name = f"askfin_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield make_url(server).set(database=name).render_as_string(hide_password=False)
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:,.{int(seconds < 0.1)}f}"


def _growth(row: Mapping[int, Cost]) -> float:
    """Of CPU time, which other work on the machine disturbs least."""
    return row[max(row)].cpu / row[min(row)].cpu


def turns(costs: Measured, kinds: Sequence[str]) -> Iterator[list[str]]:
    yield ["a turn, ms of CPU at each size", *INTERFACES, "last ÷ first, the worst"]
    for kind in kinds:
        rows = [costs.get(f"{interface}: {kind}", {}) for interface in INTERFACES]
        cells = (" → ".join(f"{1000 * cost.cpu:.0f}" for cost in row.values()) for row in rows)
        yield [kind, *cells, f"{max(map(_growth, filter(None, rows))):.1f}"]


def others(costs: Measured, sizes: Sequence[int]) -> Iterator[list[str]]:
    def cell(cost: Cost | None) -> str:
        return f"{_milliseconds(cost.seconds)} / {_milliseconds(cost.cpu)}" if cost else ""

    named = (f"{size:,} people" if size else "demo" for size in sizes)
    yield ["ms elapsed / ms of CPU", *named, "last ÷ first", "peak MB"]
    for name, row in costs.items():
        growth = f"{_growth(row):.1f}" if len(row) > 1 else ""
        yield [name, *(cell(row.get(size)) for size in sizes), growth, f"{row[max(row)].megabytes:.0f}"]


def tables(costs: Measured, sizes: Sequence[int]) -> str:
    """A question has one row for all the interfaces."""
    parts = [name.partition(": ") for name in costs]
    kinds = list(dict.fromkeys(kind for interface, _, kind in parts if interface in ("CLI", "chat")))
    in_turns = {f"{interface}: {kind}" for interface in INTERFACES for kind in kinds}
    rest = {name: row for name, row in costs.items() if name not in in_turns}
    return "\n\n".join(map(markdown, [*([turns(costs, kinds)] if kinds else []), others(rest, sizes)]))


@click.command()
@click.argument("features", nargs=-1, type=click.Choice(FEATURES))
@click.option("--large", is_flag=True, help="Go on to 50,000 people, 2,000 documents and 5,000,000 actuals.")
@click.option("--postgres", metavar="URL", help="Make a scratch database on this server. Otherwise, SQLite.")
def main(features: Sequence[str], large: bool, postgres: str | None) -> None:
    """Time loading and the FEATURES named, or all of them."""
    sizes = (*SIZES, LARGE) if large else SIZES
    costs: dict[str, dict[int, Cost]] = defaultdict(dict)
    # A fresh process for each step, so that each has its own peak of memory.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for size in sizes:
            with TemporaryDirectory() as root, _database(postgres) as url:
                site = Site(size, Path(root), url)
                pool.submit(site.write).result()
                for feature in ("load", *(features or FEATURES)):
                    click.echo(f"{size:,} more people: {feature}", err=True)
                    for name, cost in pool.submit(measured, feature, site).result():
                        costs[name][size] = cost
    click.echo(tables(costs, sizes))
    click.echo(f"\n{os.cpu_count()} cores, load average {os.getloadavg()[1]:.1f}")


if __name__ == "__main__":
    main()
