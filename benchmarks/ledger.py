"""Questions of a large company's books beside the demo's, and two searches beside DuckDB on the same rows.

Needs the extra `bench`.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from datetime import date
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import duckdb
import psutil

from admin.publish import load
from benchmarks.companies import NOW, write_company
from benchmarks.measuring import markdown, timed
from benchmarks.questions import BOOKS, KINDS, MORE_BOOKS
from benchmarks.turns import turn
from bot.cli.main import tune_process
from bot.operator_context import operator_context
from company.columns.storage import read_books
from core.settings import Settings
from core.store import Store
from graph.assistant import Assistant
from tools.gate import run
from tools.queries.engine import query_books
from tools.queries.lines import DUPLICATE_DAYS
from tools.queries.results import Books

ROUNDS = 9
YEAR = {"first": date(NOW.year, 1, 1), "last": NOW.date()}
_MEMO = """
    SELECT count(*), sum(amount) FROM actuals WHERE date BETWEEN $first AND $last
    AND contains(lower(memo), 'scaffold')
    AND regexp_matches(memo, '(?i)(^|[^a-z])scaffold(es|s|ed|ing)?($|[^a-z])')
"""
_DUPLICATES = f"""
    WITH candidates AS (FROM actuals WHERE date BETWEEN $first AND $last AND amount > 0 AND vendor != ''),
    repeated AS (SELECT vendor, project, amount FROM candidates GROUP BY ALL HAVING count(*) > 1),
    gaps AS (
        SELECT date - lag(date) OVER alike AS since, lead(date) OVER alike - date AS until
        FROM candidates SEMI JOIN repeated USING (vendor, project, amount)
        WINDOW alike AS (PARTITION BY vendor, project, amount ORDER BY date, id)
    )
    SELECT count(*) FROM gaps WHERE until <= {DUPLICATE_DAYS} AND coalesce(since > {DUPLICATE_DAYS}, true)
"""


def _assistant(root: Path, people: int) -> Assistant:
    folder, is_loaded = root / "company", (root / "home").exists()
    store = Store.open(Settings(home=root / "home", database_url=None, anchors=None))
    if not is_loaded:
        load(
            store, folder if folder.exists() else write_company(folder, people, documents=False), "benchmark"
        )
    return Assistant(store)


def _compared(works: Sequence[Callable[[], object]]) -> list[str]:
    """The median CPU time of each, taken in turn so that other work disturbs both alike, and their ratio."""
    rounds = [[timed(work).cpu for work in works] for _ in range(ROUNDS)]
    one, other = (1000 * median(each) for each in zip(*rounds, strict=True))
    return [f"{one:.1f}", f"{other:.1f}", f"{other / one:.1f}"]


def _turns(demo: Assistant, large: Assistant) -> Iterator[list[str]]:
    yield ["a whole turn, ms of CPU", "demo", "large", "large ÷ demo"]
    for name, (email, text) in ({"budget": KINDS["budget"]} | BOOKS | MORE_BOOKS).items():
        yield [name, *_compared([partial(turn, each, email, text) for each in (demo, large)])]


def _beside_duckdb(large: Assistant, ledger: Path) -> Iterator[list[str]]:
    """DuckDB has the rows in memory and in order of date, as askfin does, and one thread."""
    duck = duckdb.connect(config={"threads": 1, "autoinstall_known_extensions": False})
    rows = "read_csv(?, types = {'amount': 'DECIMAL(18, 2)'})"
    duck.execute(f"CREATE TABLE actuals AS FROM {rows} ORDER BY date", [str(ledger)])

    def ours(**query: object) -> Books:
        context = operator_context(large.store, large.companies.live())
        return run(context, query_books, {"period": YEAR, **query})

    def theirs(query: str) -> object:
        return duck.execute(query, YEAR).fetchone()

    def memo() -> object:
        total = ours(memo=["scaffold"]).total
        return total.count, total.amount and total.amount.value

    def duplicates() -> object:
        return (ours(measure="duplicates").duplicate_sets,)

    yield ["the year's rows, ms of CPU", "askfin", "DuckDB", "DuckDB ÷ askfin"]
    for name, search, query in (("memo search", memo, _MEMO), ("likely duplicates", duplicates, _DUPLICATES)):
        assert search() == theirs(query), name
        yield [name, *_compared([search, partial(theirs, query)])]


@click.command(help=__doc__)
@click.option("--people", default=50_000, show_default=True, help="Each brings 100 actuals.")
@click.option(
    "--keep", type=click.Path(path_type=Path), help="A folder that keeps the companies for next time."
)
def main(people: int, keep: Path | None) -> None:
    tune_process()
    for name in [name for name in os.environ if name.startswith("ASKFIN_MODEL")]:
        del os.environ[name]
    with ExitStack() as stack:
        root = keep or Path(stack.enter_context(TemporaryDirectory()))
        demo, large = (stack.enter_context(closing(_assistant(root / str(n), n))) for n in (0, people))
        company, before = large.companies.live(), psutil.Process().memory_info().rss
        read = timed(partial(read_books, large.store, company))
        megabytes = (psutil.Process().memory_info().rss - before) / 2**20
        click.echo(f"{company.batches['actuals'].size:,} actuals.", nl=False)
        click.echo(f" Reading every column took {read.cpu:.1f} s of CPU and {megabytes:.0f} MB.\n")
        click.echo(markdown(_turns(demo, large)) + "\n")
        click.echo(markdown(_beside_duckdb(large, root / str(people) / "company" / "actuals.csv")))


if __name__ == "__main__":
    main()
