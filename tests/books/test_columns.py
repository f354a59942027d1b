"""What only a large, odd or old ledger reaches in the columns, each against a plain loop."""

import random
import re
from collections import Counter
from datetime import date, timedelta
from decimal import Decimal

import numpy as np
import pytest

from company.batches import delete_batch
from company.columns import rows, storage
from company.snapshot import Companies
from company.tables import column_parts
from core.errors import UserError
from core.integers import extremes, quotient
from core.money import round_half_up
from tests.books.firm import SMALL, STAFF, Firm, days

YEAR = days(date(2026, 4, 1), date(2026, 11, 10))
WORDS = [
    "Rent",
    "rents",
    "parent",
    "re-rented",
    "Supplies",
    "supply",
    "PO-17",
    "po-170",
    "北京住宿费",
    "CAFÉ",
    "5%",
]


def ledger(entries):
    lines = (",".join(map(str, entry.values())) for entry in entries)
    return STAFF | {"actuals.csv": "\n".join([",".join(entries[0]), *lines])}


def random_entries(dice, size):
    return [
        {
            "id": f"J{number}",
            "project": dice.choice("ABC"),
            "date": YEAR["first"] + timedelta(dice.randrange(220)),
            "category": f"Account {dice.randrange(30)}",
            "amount": dice.randrange(-2, 9),
            "vendor": f"Vendor {dice.randrange(40)}",
            "memo": " ".join(dice.sample(WORDS, dice.randrange(3))),
        }
        for number in range(size)
    ]


@pytest.mark.parametrize("block", [64, 1 << 16])
def test_a_ledger_of_many_parts_and_blocks(store, tmp_path, monkeypatch, block):
    monkeypatch.setattr(storage, "ROWS_A_PART", 700)
    monkeypatch.setattr(rows, "_BLOCK", block)
    entries = random_entries(random.Random(block), 3000)
    firm = Firm(store, tmp_path / "company", ledger(entries))
    searches = {
        "rent": r"\brent(s|ed)?\b",
        "supplies": r"\bsuppl(ies|y)\b",
        "PO-17": "po-17",
        "住宿": "住宿",
        "café": "café",
        "5% parent": "5%.*parent|parent.*5%",
    }
    vendors = [f"Vendor {number}" for number in range(20)]
    for who, seen in (("cfo", "ABC"), ("lead", "A")):
        for words, pattern in searches.items():
            sums = Counter()
            for entry in entries:
                is_named = entry["vendor"] in vendors and re.search(pattern, entry["memo"].lower())
                if is_named and entry["project"] in seen:
                    sums[entry["vendor"], entry["category"]] += entry["amount"]
            by = {"group_by": ["vendor", "category"], "form": "spreadsheet"}
            found = firm.find(who, period=YEAR, memo=[words], vendors=vendors, **by)
            ranked = sorted(sums.items(), key=lambda pair: (-pair[1], pair[0]))
            assert ranked and [(group.keys, group.value.value) for group in found.every_group] == ranked
    sums = Counter()
    for entry in entries:
        sums[entry["vendor"], entry["category"]] += entry["amount"]
    found = firm.find("cfo", period=YEAR, group_by=["vendor", "category"])
    assert [group.keys for group in found.groups] == sorted(sums, key=lambda key: (-sums[key], key))[:200]
    assert found.groups_omitted == len(sums) - 200
    assert found.total.value.value == sum(entry["amount"] for entry in entries)
    assert [line.id for line in firm.find("cfo", ids=["j1", "J29"], measure="list").rows] in (
        ["J1", "J29"],
        ["J29", "J1"],
    )

    def alike(entry):
        return entry["vendor"], entry["project"], entry["amount"]

    sets = []
    for entry in sorted(entries, key=lambda entry: (alike(entry), entry["date"])):
        last = sets and sets[-1][-1]
        if not last or alike(last) != alike(entry) or (entry["date"] - last["date"]).days > 14:
            sets.append([])
        sets[-1].append(entry)
    sets = [each for each in sets if len(each) > 1 and each[0]["amount"] > 0]
    found = firm.find("cfo", period=YEAR, measure="duplicates", form="spreadsheet")
    assert found.duplicate_sets == len(sets) > 50
    assert {line.id for line in found.every_row} == {entry["id"] for each in sets for entry in each}
    assert all(
        {line.id for line in shown} in [{e["id"] for e in each} for each in sets]
        for shown in found.duplicates
    )


def test_sums_beyond_64_bits_are_exact(store, tmp_path):
    amount = Decimal("9999999999999.99")
    entries = [entry | {"amount": amount} for entry in random_entries(random.Random(1), 10_000)]
    firm = Firm(store, tmp_path / "company", ledger(entries))
    assert 100 * amount * len(entries) > 2**63
    for by in ([], ["month"], ["project"]):
        found = firm.find("cfo", period=YEAR, group_by=by)
        assert found.total.value.value == amount * len(entries)
        assert sum(group.value.value for group in found.groups) == amount * len(entries) * bool(by)
    for measure in ("mean", "median", "largest"):
        found = firm.find("cfo", period=YEAR, measure=measure, group_by=["vendor"] * (measure != "largest"))
        assert {each.value.value for each in found.groups} | {row.amount.value for row in found.rows} == {
            amount
        }
    assert firm.find("cfo", period=YEAR, measure="share", projects=["A"]).total.share == round_half_up(
        Decimal(sum(entry["project"] == "A" for entry in entries)) / 100, 1
    )


def test_rounding_and_ranking_of_arrays():
    dice = np.random.default_rng(1)
    values, divisors = dice.integers(-500, 500, 9000), dice.choice([-8, -2, 1, 3, 4, 10], 9000)
    exact = [round_half_up(Decimal(int(a)) / int(b), 0) for a, b in zip(values, divisors, strict=True)]
    assert quotient(values, divisors).tolist() == exact
    for most in (1, 3, 200, 10_000):
        assert (
            extremes(values, most, largest=True).tolist() == np.argsort(-values, stable=True)[:most].tolist()
        )
        assert (
            extremes(values, most, largest=False).tolist() == np.argsort(values, stable=True)[:most].tolist()
        )


def test_a_batch_without_columns_answers_alike_and_gains_them_at_the_next_load(store, tmp_path):
    firm, query = Firm(store, tmp_path / "company", SMALL), {"memo": ["depot"], "measure": "list"}
    expected, batch = firm.find("cfo", **query), firm.company.batch("actuals")
    with store.db.write() as connection:
        connection.execute(column_parts.delete().where(column_parts.c.name == storage.COMPLETE))
    firm.company = Companies(store).live()
    assert expected.rows and firm.find("cfo", **query) == expected
    assert not storage.are_stored(store, batch)
    firm = Firm(store, tmp_path / "company", SMALL)
    assert storage.are_stored(store, batch) and firm.find("cfo", **query) == expected


def test_a_deleted_batch_is_not_taken_for_an_empty_one(store, tmp_path):
    firm = Firm(store, tmp_path / "company", SMALL)
    firm.find("cfo")
    delete_batch(store, firm.company.batch("actuals"), "actuals")
    delete_batch(store, firm.company.batch("claims"), "claims")
    for query in ({"memo": ["depot"]}, {"source": "claims"}):
        with pytest.raises(UserError, match="no longer kept"):
            firm.find("cfo", **query)
