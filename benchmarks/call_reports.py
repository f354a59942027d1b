"""False alarms and seeded errors on real filings.

    python -m benchmarks.call_reports FOLDER [SEED]

FOLDER holds `fca_call_reports.csv`, the Farm Credit Administration's call reports with a row for each
`UNINUM` and `PERIOD_END`, and `identities.jsonl`, with `left`, `right` and `tolerance` on each line.
"""

import csv
import json
import random
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.reports import Table, loaded, prepare

SEEDED = 200
HEADING = ("UNINUM", "NAME", "PERIOD_END")
_NAME = re.compile(r"[A-Za-z]\w*")
Filing = dict[str, str]
Identity = dict[str, Any]


def swapped(cell: str, chance: random.Random) -> str:
    places = [at for at in range(len(cell) - 1) if cell[at : at + 2].isdigit()]
    at = chance.choice(places) if places else None
    return cell if at is None else cell[:at] + cell[at + 1] + cell[at] + cell[at + 2 :]


ERRORS: dict[str, Callable[[str, random.Random], str]] = {
    "swapped digits": swapped,
    "wrong sign": lambda cell, _: str(-Decimal(cell)),
    "factor of 1,000": lambda cell, chance: f"{Decimal(cell).scaleb(chance.choice([3, -3])):f}",
    "missing value": lambda *_: "",
}


class Seed(NamedTuple):
    kind: str
    filing: Filing
    item: str
    cell: str


def gap(identity: Identity, filing: Filing) -> Decimal:
    """Left less right, worked out apart from the product. Each identity is a sum or one quotient."""

    def value(name: str) -> Decimal:
        return Decimal(filing[name.strip()] or 0)

    if "/" in identity["right"]:
        above, below = map(value, identity["right"].split("/"))
        return value(identity["left"]) - (above / below if below else Decimal("Infinity"))
    terms = re.findall(r"(-?) *(\w+)", identity["right"])
    return value(identity["left"]) - sum(-value(name) if minus else value(name) for minus, name in terms)


def items_of(identity: Identity) -> list[str]:
    return _NAME.findall(f"{identity['left']} {identity['right']}")


def seeds(filings: list[Filing], identities: list[Identity], chance: random.Random) -> Iterator[Seed]:
    """Equally many of each kind. An error counts if it moves an identity by more than its tolerance."""
    checked = sorted({item for identity in identities for item in items_of(identity)})
    for kind in list(ERRORS) * (SEEDED // len(ERRORS)):
        while True:
            filing, item = chance.choice(filings), chance.choice(checked)
            cell = ERRORS[kind](filing[item] or "0", chance)
            wrong = {**filing, item: cell}
            if any(abs(gap(each, wrong) - gap(each, filing)) > each["tolerance"] for each in identities):
                yield Seed(kind, filing, item, cell)
                break


def tables(filings: list[Filing], identities: list[Identity], optional: set[str]) -> dict[str, Table]:
    def side(formula: str) -> str:
        return _NAME.sub(lambda name: f"or_zero({name[0]})" if name[0] in optional else name[0], formula)

    items = [name for name in filings[0] if name not in HEADING]
    facts = [[each["UNINUM"], each["PERIOD_END"], *map(each.__getitem__, items)] for each in filings]
    checks = [
        (n, side(each["left"]), side(each["right"]), each["tolerance"])
        for n, each in enumerate(identities, 1)
    ]
    return {
        "facts": [["entity", "period", *items], *facts],
        "checks": [("check", "left", "right", "tolerance"), *checks],
    }


def false_alarms(filings: list[Filing], identities: list[Identity], optional: set[str]) -> None:
    with loaded(tables(filings, identities, optional)) as context:
        reviews = [
            prepare(context, each["UNINUM"], date.fromisoformat(each["PERIOD_END"])) for each in filings
        ]
    passed = sum(check.state == "passed" for review in reviews for check in review.checks)
    ready = sum(review.ready for review in reviews)
    print(
        f"or_zero on {', '.join(sorted(optional)) or 'nothing'}: {ready} of "
        f"{len(reviews)} filings ready, {passed} of {len(reviews) * len(identities)} checks passed"
    )


def seeded(filings: list[Filing], identities: list[Identity], optional: set[str], seed: int) -> None:
    """Each error gets an entity of its own, with the real history, and no earlier review to compare with."""
    cases, rows = list(seeds(filings, identities, random.Random(seed))), []
    for n, (_, filing, item, cell) in enumerate(cases):
        past = [
            f for f in filings if f["UNINUM"] == filing["UNINUM"] and f["PERIOD_END"] < filing["PERIOD_END"]
        ]
        rows += [{**each, "UNINUM": f"case {n}"} for each in (*past, {**filing, item: cell})]
    tally = Counter[tuple[str, str]]()
    with loaded(tables(rows, identities, optional)) as context:
        for n, case in enumerate(cases):
            review = prepare(context, f"case {n}", date.fromisoformat(case.filing["PERIOD_END"]))
            named = [suspect.key.name for finding in review.findings[:1] for suspect in finding.suspects]
            results = {"seeded": True, "blocked": not review.ready, "first": named[:1] == [case.item]}
            for result in [name for name, holds in {**results, "top 3": case.item in named}.items() if holds]:
                tally.update([(case.kind, result), ("all", result)])
            if review.ready:
                print(f"not blocked: {case.item} {case.filing[case.item]} as {case.cell!r}")
    columns = ("seeded", "blocked", "first", "top 3")
    print(f"{'':16}", *(f"{column:>8}" for column in columns))
    for kind in (*ERRORS, "all"):
        print(f"{kind:16}", *(f"{tally[kind, column]:8}" for column in columns))


def main(folder: Path, seed: int) -> None:
    with (folder / "fca_call_reports.csv").open(encoding="utf-8", newline="") as file:
        filings = list(csv.DictReader(file))
    lines = (folder / "identities.jsonl").read_text("utf-8").splitlines()
    identities = [json.loads(line, parse_float=Decimal) for line in lines]
    checked = {item for identity in identities for item in items_of(identity)}
    blanks = Counter(item for filing in filings for item in checked if not filing[item])
    print(f"Blank cells in the {len(checked)} checked items: {dict(blanks)}")
    false_alarms(filings, identities, set())
    false_alarms(filings, identities, set(blanks))
    seeded(filings, identities, set(blanks), seed)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 1)
