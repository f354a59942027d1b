"""How many receipts have their total and date read rightly, asked about, or read wrongly with no question.

    python -m benchmarks.receipts FOLDER [--country MY --currency MYR]

FOLDER holds the files, and `labels.csv` with the columns `file`, `total` and `date` (YYYY-MM-DD).
An empty label is not scored.
"""

import csv
from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from pathlib import Path

import click

from core.clock import utc_now
from core.errors import UserError
from core.fiscal import FiscalCalendar
from graph.nlu.quantities import Setting
from graph.receipts.reading.printed import read_receipt
from tools.receipts.files import open_file
from tools.receipts.receipt import Receipt

GRADES = ("right", "asked", "silently wrong")


def graded(receipt: Receipt, label: Mapping[str, str]) -> dict[str, str]:
    """A whole receipt takes the worse of its two grades."""
    pairs = {
        "total": (receipt.total, Decimal(label["total"]) if label["total"] else None),
        "date": (receipt.day, date.fromisoformat(label["date"]) if label["date"] else None),
    }
    grades = {
        name: "right" if read == printed else "asked" if read is None else "silently wrong"
        for name, (read, printed) in pairs.items()
        if printed is not None
    }
    return grades | {"both": max(grades.values(), key=GRADES.index)}


def read(path: Path, label: Mapping[str, str], country: str, currency: str) -> Receipt:
    """As if sent in the year after it was printed. A file that is refused counts as asked about."""
    year = int(label["date"][:4]) + 1 if label["date"] else utc_now().year
    setting = Setting(date(year, 12, 31), FiscalCalendar(1), country, currency, "en")
    try:
        return read_receipt(open_file(path.read_bytes()), setting)
    except UserError:
        return Receipt()


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--country", default="US", help="Of the company to which they are sent.")
@click.option("--currency", default="USD")
def main(folder: Path, country: str, currency: str) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for label in csv.DictReader((folder / "labels.csv").read_text("utf-8-sig").splitlines()):
        receipt = read(folder / label["file"], label, country, currency)
        grades = graded(receipt, label)
        for name, grade in grades.items():
            counts[name][grade] += 1
        if grades["both"] != "right":
            found = f"read {receipt.total} {receipt.day}, labelled {label['total']} {label['date']}"
            click.echo(f"{label['file']}: {grades['both']}: {found}", err=True)
    for name, count in counts.items():
        shares = (f"{grade} {count[grade]} ({count[grade] / count.total():.0%})" for grade in GRADES)
        click.echo(f"{name}: of {count.total()}, {', '.join(shares)}")


if __name__ == "__main__":
    main()
