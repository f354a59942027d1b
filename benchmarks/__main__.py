"""Times each feature at each size of company, and prints one table."""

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

from benchmarks.measuring import Cost, Site, measured

FEATURES = ("start", "turns", "slack", "mcp", "reminders", "log", "reports", "processes")
"""Modules with a function `measure(site)`."""
SIZES = (0, 500, 5_000)
LARGE = 50_000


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


def table(costs: Mapping[str, Mapping[int, Cost]], sizes: Sequence[int]) -> Iterator[str]:
    """In Markdown. A ratio is of CPU time, which other work on the machine disturbs least."""

    def cell(cost: Cost | None) -> str:
        if cost is None:
            return ""
        return " / ".join(f"{1000 * each:,.{int(each < 0.1)}f}" for each in (cost.seconds, cost.cpu))

    named = (f"{size:,} people" if size else "demo" for size in sizes)
    rows = [["ms elapsed / ms of CPU", *named, "last ÷ first", "peak MB"]]
    for name, row in costs.items():
        first, last = row[min(row)], row[max(row)]
        growth = f"{last.cpu / first.cpu:.1f}" if len(row) > 1 else ""
        rows.append([name, *(cell(row.get(size)) for size in sizes), growth, f"{last.megabytes:.0f}"])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * widths[0], *(":".rjust(width, "-") for width in widths[1:])])
    for name, *figures in rows:
        yield f"| {name:{widths[0]}} | {' | '.join(map(str.rjust, figures, widths[1:]))} |"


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
    click.echo("\n".join(table(costs, sizes)))
    click.echo(f"\n{os.cpu_count()} cores, load average {os.getloadavg()[1]:.1f}")


if __name__ == "__main__":
    main()
