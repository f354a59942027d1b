"""What a load costs, and how that grows: `python -m benchmarks.load [--rows N] [--documents N]`.

Each load is `askfin load` in a process of its own, into a new SQLite home.
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

import click

PROJECTS = 500
CATEGORIES = ["Labor", "Materials", "Equipment", "Travel", "Subcontractors", "Fees", "Rent", "Software"]
SUBJECTS = ["hotel", "taxi", "laptop", "training", "gift", "licence", "parking", "courier", "visa", "meal"]


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:6.1f} s  {self.cpu:6.1f} s of CPU  {self.megabytes:5.0f} MB"


def write_ledger(folder: Path, rows: int) -> None:
    """In no order, which is the hardest for an index."""
    pick = random.Random(1)
    days = [date(2024, 1, 1) + timedelta(day) for day in range(1_000)]
    with (folder / "actuals.csv").open("w") as ledger:
        ledger.write("id,project,date,category,amount,vendor\n")
        for number in range(rows):
            ledger.write(
                f"J{number},P{pick.randrange(PROJECTS)},{pick.choice(days)},{pick.choice(CATEGORIES)},"
                f"{pick.randrange(-5_000, 10**7) / 100:.2f},Vendor {pick.randrange(5_000)}\n"
            )


def write_documents(folder: Path, count: int) -> None:
    pick = random.Random(1)
    for number in range(count):
        clauses = [
            f"1.{clause} A {pick.choice(SUBJECTS)} may be claimed up to ${pick.randrange(20, 900)} if the "
            f"manager agreed first. Send the receipt to finance within {pick.randrange(5, 60)} days."
            for clause in range(1, 11)
        ]
        (folder / f"policy-{number}.md").write_text("\n\n".join([f"# Policy {number}", *clauses]))


def load(folder: Path) -> Cost:
    environment = {**os.environ, "ASKFIN_HOME": f"{folder}-home", "ASKFIN_DATABASE_URL": ""}
    command = [str(Path(sys.executable).with_name("askfin")), "load", str(folder)]
    started = time.perf_counter()
    with tempfile.TemporaryFile("w+") as output:
        process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            output.seek(0)
            raise SystemExit(output.read())
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, megabytes)


@click.command()
@click.option("--rows", default=1_000_000, show_default=True)
@click.option("--documents", default=200, show_default=True)
def main(rows: int, documents: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = {}
        for name, write, size in [("actuals", write_ledger, rows), ("documents", write_documents, documents)]:
            costs = []
            for count in (size // 10, size):
                folder = folders[name] = Path(scratch, f"{name}-{count}")
                folder.mkdir()
                write(folder, count)
                costs.append(load(folder))
                click.echo(f"{count:>10,} {name:<28}{costs[-1]}")
            click.echo(f"{'':>10} ten times the {name} cost {costs[1].cpu / costs[0].cpu:.1f} times the CPU")
        # The ledger's home has no documents yet: one load brings them, and the next changes one.
        both = folders["actuals"]
        shutil.copytree(folders["documents"], both, dirs_exist_ok=True)
        load(both)
        with (both / "policy-0.md").open("a") as policy:
            policy.write("\n\n1.11 Receipts are kept for seven years.")
        click.echo(f"{'':>10} {'both, one document changed':<28}{load(both)}")


if __name__ == "__main__":
    main()
