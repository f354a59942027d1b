import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import click

from benchmarks.crash.counting import WRONG
from benchmarks.crash.scenario import run


@click.command()
@click.option("--questions", default=10_000, help="Each is delivered twice.")
@click.option("--people", default=200)
@click.option("--replicas", default=3)
@click.option("--kills", default=9)
@click.option("--restarts", default=3, help="Of PostgreSQL.")
@click.option(
    "--faults", default=0.02, help="The share of posts that meet a 429, a 500 or a dropped connection."
)
@click.option("--lease", default=10, help="ASKFIN_LEASE_SECONDS.")
def main(**options: Any) -> None:
    with tempfile.TemporaryDirectory() as folder:
        counts = run(Path(folder), **options)
    click.echo(json.dumps(counts, indent=2))
    sys.exit(any(counts[name] for name in WRONG))


main()
