"""A synthetic company of any size: the English demo, with more of everything in proportion to its people."""

import csv
import random
import shutil
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from itertools import product
from pathlib import Path

import company
from kb.readers import read_document

DEMO = Path(company.__file__).with_name("demo") / "harborline"
NOW = datetime(2026, 11, 10, 16, tzinfo=UTC)
"""A day on which the demo's data is current."""
CLAUSES_A_DOCUMENT = 25

_SYLLABLES = [consonant + vowel for consonant, vowel in product("bdfgklmnprstvz", "aeiou")]
_WORKS = ("Bridge", "Tunnel", "Harbor", "Depot", "Viaduct", "Reservoir", "Terminal", "Substation")
_CATEGORIES = ("Labor", "Materials", "Subcontractors", "Travel")
_THINGS = (
    "Crane",
    "Gravel",
    "Rebar",
    "Scaffold",
    "Survey",
    "Pump",
    "Fencing",
    "Asphalt",
    "Lighting",
    "Drainage",
)
_SERVICES = ("hire", "delivery", "repair", "inspection", "deposit", "removal")
_ZONES = ("America/Los_Angeles", "America/Chicago", "America/New_York")
_DAYS = [NOW.date() - timedelta(days) for days in range(1, 680)]

Row = Mapping[str, object]


def write_company(folder: Path, people: int, *, documents: bool = True) -> Path:
    """For every 100 people: 4 documents, 10 projects, 100 filings, 400 claims and 10,000 actuals."""
    shutil.copytree(DEMO, folder)
    dice, projects = random.Random(people), people // 10
    tables = {
        "people": _people(dice, people),
        "projects": _projects(dice, projects),
        "budgets": _budgets(dice, projects),
        "actuals": actuals(dice, 100 * people, projects),
        "claims": _claims(dice, 4 * people, people),
        "vendors": ({"id": f"V-{n:06}", "name": _vendor(n)} for n in range(projects)),
        "invoices": _invoices(dice, people, projects),
        "filings": _filings(people),
        "documents": _documents(dice, documents * people // 25, folder),
    }
    for name, rows in tables.items():
        _extend(folder / f"{name}.csv", rows)
    return folder


def email(person: int) -> str:
    return f"person.{person}@example.com"


def _extend(file: Path, rows: Iterable[Row]) -> None:
    with file.open(encoding="utf-8", newline="") as table:
        columns = next(csv.reader(table))
    with file.open("a", encoding="utf-8", newline="") as table:
        csv.DictWriter(table, columns, lineterminator="\n").writerows(rows)


def made_up_name(dice: random.Random) -> str:
    return "".join(dice.choices(_SYLLABLES, k=3)).title()


def _vendor(number: int) -> str:
    return f"{made_up_name(random.Random(number))} Supplies"


def _person(number: int) -> str:
    return f"S{number:06}"


def _project(number: int) -> str:
    return f"Q-{number:05}"


def _amount(dice: random.Random, most: int) -> str:
    return f"{dice.randrange(most)}.{dice.randrange(100):02}"


def _people(dice: random.Random, count: int) -> Iterator[Row]:
    """Teams of ten, each under its first member."""
    given = [made_up_name(dice) for _ in range(500)]
    for n in range(count):
        yield {
            "id": _person(n),
            "name": f"{dice.choice(given)} {made_up_name(dice)}",
            "email": email(n),
            "department": "Transportation",
            "grade": "Staff" if n % 10 else "Senior",
            "region": "Great Lakes",
            "manager": _person(n - n % 10) if n % 10 else "E01",
            "timezone": _ZONES[n // 10 % len(_ZONES)],
            "active": "yes",
        }


def _projects(dice: random.Random, count: int) -> Iterator[Row]:
    for n in range(count):
        yield {
            "id": _project(n),
            "name": f"{made_up_name(dice)} {made_up_name(dice)} {dice.choice(_WORKS)}",
            "manager": _person(10 * n),
            "accountant": _person(10 * (n - n % 20) + 1),
        }


def _budgets(dice: random.Random, projects: int) -> Iterator[Row]:
    for n, year, quarter, category in product(range(projects), (2025, 2026), range(1, 5), _CATEGORIES):
        amount = 200_000 + dice.randrange(50_000)
        yield {"project": _project(n), "period": f"{year}-Q{quarter}", "category": category, "amount": amount}


def actuals(dice: random.Random, count: int, projects: int) -> Iterator[Row]:
    """In no order. Half the memos have an order number of their own, and one row in 2,000 is posted twice."""
    ids, vendors = list(map(_project, range(projects))), list(map(_vendor, range(projects)))
    row: Row = {}
    for n in range(count):
        if n % 2000 != 1999:
            order = f" order {n}" if n % 2 else ""
            row = {
                "project": dice.choice(ids),
                "date": dice.choice(_DAYS),
                "category": dice.choice(_CATEGORIES),
                "amount": _amount(dice, 9000),
                "vendor": dice.choice(vendors),
                "memo": f"{dice.choice(_THINGS)} {dice.choice(_SERVICES)}{order}",
            }
        yield {"id": f"J-{n}", **row}


def _claims(dice: random.Random, count: int, people: int) -> Iterator[Row]:
    for n in range(count):
        yield {
            "id": f"EC-{n:07}",
            "employee": _person(n % people),
            "submitted": dice.choice(_DAYS),
            "amount": _amount(dice, 2000),
            "status": "paid",
            "project": _project(n % people // 10),
        }


def _invoices(dice: random.Random, count: int, projects: int) -> Iterator[Row]:
    for n in range(count):
        yield {
            "id": f"INV-{n:07}",
            "vendor": _vendor(dice.randrange(projects)),
            "amount": _amount(dice, 50_000),
            "status": "paid",
            "project": _project(n // 10),
            "requester": _person(n),
        }


def _filings(people: int) -> Iterator[Row]:
    """One in ten is due for a reminder."""
    for n in range(people):
        due = NOW.date() + timedelta(20 if n % 10 else 3)
        yield {"filing": "December cash plan", "owner": _person(n), "due": due, "project": _project(n // 10)}


def _documents(dice: random.Random, count: int, folder: Path) -> Iterator[Row]:
    """Dealt at random from the demo's clauses, so every search has many close rivals to tell apart."""
    policies = sorted((DEMO / "policies").iterdir())
    deck = [clause for file in policies for clause in read_document(file).clauses if clause.headings]
    for n in range(count):
        hand = [f"## {each.headings[-1]}\n\n{each.text}" for each in dice.sample(deck, CLAUSES_A_DOCUMENT)]
        file, title = f"policies/dealt-{n}.md", f"{made_up_name(dice)} Policy"
        (folder / file).write_text("\n\n".join([f"# {title}", *hand]), "utf-8")
        yield {"file": file, "title": title, "effective": "2025-01-01"}
