"""Random books and random requests: the engine agrees with a plain loop, and hidden rows change nothing."""

import json
import random
from collections import defaultdict
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from statistics import median
from typing import get_args

from pydantic_core import to_json

from audit.daily.arithmetic import adds_up
from core.errors import UserError
from graph.markdown import as_markdown
from tests.books.firm import SMALL, STAFF, TODAY, Firm, days
from tools.queries.request import Dimension, Filter, Measure, Source

UNDER = {"D": "DAB", "A": "A", "B": "B", "C": "C"}
SEES = {"cfo": "DABC", "head": "DAB", "lead": "A"}
CATEGORIES = ("Travel:Air", "Travel:Hotel", "Rent", "Supplies")
VENDORS, MEMOS = ("Skyway", "Inn", "Lessor", "100% O'Neil"), ("spring fair", "fairway", "depot", "")
PEOPLE = ("ann", "bo", "lead")
STATES = {"Pending": "waiting", "Scheduled": "approved", "Paid": "paid", "Void": "withdrawn"}
WORTH = {"USD": 1, "EUR": Decimal("1.25")}
FIRST = date(2025, 4, 1)
MONTHS = [date(2025 + n // 12, n % 12 + 1, 1) for n in range(3, 24)]
COLUMNS = {
    "actuals": "id project date category amount vendor memo",
    "expenses": "id employee date amount merchant category currency project paid_with receipt memo",
    "claims": "id employee submitted amount status currency project description approver",
    "invoices": "id vendor amount status date currency project requester approver due",
    "budgets": "project period category amount",
}
CALLED = {"employee": "person", "requester": "person", "merchant": "vendor", "submitted": "date"}
CALLED |= {"description": "memo"}
HAS = {source: {CALLED.get(name, name) for name in names.split()} for source, names in COLUMNS.items()}


def rounded(value, places="0.01"):
    return Decimal(value).quantize(Decimal(places), ROUND_HALF_UP)


def random_books(dice, prefix=""):
    def row(source, number):
        day = FIRST + timedelta(dice.randrange((TODAY - FIRST).days) if number > 1 else 588 * number)
        return {
            "id": f"{prefix}{source[0]}{number}",
            "project": dice.choice("ABCD"),
            "date": day,
            "due": day + timedelta(30),
            "category": dice.choice(CATEGORIES),
            "amount": dice.choice([Decimal(100), Decimal(dice.randrange(-5_000, 40_000)) / 100]),
            "currency": "USD" if source == "actuals" else dice.choice(["USD", "USD", "EUR"]),
            "vendor": dice.choice(VENDORS),
            "memo": dice.choice(MEMOS),
            "person": dice.choice(PEOPLE),
            "approver": dice.choice(["", "", "lead"]),
            "status": dice.choice(list(STATES)),
            "paid_with": dice.choice(["card", "personal"]),
            "receipt": dice.choice(["yes", "no", ""]),
        }

    books = {source: [row(source, n) for n in range(250)] for source in COLUMNS if source != "budgets"}
    books["budgets"] = [
        {
            "project": project,
            "period": f"{day:%Y-%m}",
            "date": day,
            "category": name,
            "amount": dice.randint(1, 300),
        }
        for project in "ABCD"
        for day in MONTHS
        for name in CATEGORIES
    ]
    return books


def files(books):
    def table(source):
        names = COLUMNS[source].split()
        rows = ([str(row[CALLED.get(name, name)]) for name in names] for row in books[source])
        return "\n".join(map(",".join, [names, *rows]))

    return STAFF | {f"{source}.csv": table(source) for source in books}


def may_see(who, source, row):
    if source in ("actuals", "budgets") or who == "cfo":
        return row["project"] in SEES[who]
    awaits = source != "expenses" and row["approver"] == who
    return row["person"] == who or awaits or (source == "invoices" and row["project"] in SEES[who])


def random_filters(dice, who, source, chance):
    choices = {
        ("projects", "project"): SEES[who] if who == "cfo" or source == "actuals" else "",
        ("categories", "category"): ["Travel", "Hotel", "Rent"],
        ("vendors", "vendor"): VENDORS,
        ("people", "person"): PEOPLE if who == "cfo" else "",
        ("statuses", "status"): list(STATES.values()),
        ("memo", "memo"): ["fair", "depot"],
    }
    return {
        name: dice.sample(list(values), min(len(values), dice.choice([1, 1, 2])))
        for (name, column), values in choices.items()
        if values and column in HAS[source] and dice.random() < chance
    }


def random_query(dice, who):
    source = dice.choice(["actuals", "actuals", "claims", "expenses", "invoices"])
    start = dice.randrange(12, 19)
    period = days(MONTHS[start], MONTHS[dice.randint(start + 1, 19)] - timedelta(1))
    if source == "actuals" and dice.random() < 0.3:
        filters = random_filters(dice, who, "budgets" if who == "cfo" else "actuals", 0.3)
        filters = {name: filters[name] for name in filters.keys() & {"projects", "categories"}}
        by = dice.sample(["project", "category", "month", "quarter"], dice.randint(0, 2))
        return {"source": "budgets", "measure": "left", "period": period, "group_by": by, **filters}
    query = {"source": source, "period": period, **random_filters(dice, who, source, 0.25)}
    query["without"] = random_filters(dice, who, source, 0.1)
    extras = {
        ("above", "amount"): {"value": dice.choice([100, 125, 80]), "inclusive": dice.random() < 0.5},
        ("below", "amount"): {"value": dice.choice([100, 300]), "inclusive": dice.random() < 0.5},
        ("is_credit", "amount"): False,
        ("older_than_days", "status"): 60,
        ("has_receipt", "receipt"): dice.random() < 0.5,
        ("paid_with", "paid_with"): "card",
        ("overdue", "due"): dice.random() < 0.5,
    }
    query |= {
        name: value for (name, on), value in extras.items() if on in HAS[source] and dice.random() < 0.15
    }
    query["measure"] = dice.choice(
        ["sum", "sum", "count", "count", "mean", "median", "monthly_mean", "share", "largest", "list"]
    )
    if query["measure"] not in ("largest", "list"):
        dimensions = [
            *(() if query["measure"] == "monthly_mean" else ("month", "quarter")),
            *sorted(HAS[source] & {"project", "category", "vendor", "person", "status"}),
        ]
        query["group_by"] = dice.sample(dimensions, dice.randint(query["measure"] == "share", 2))
        query["limit"] = dice.choice([None, 2]) if query["group_by"] else None
        if query["measure"] == "count" and dice.random() < 0.6:
            query["count_of"] = dice.choice([name for name in dimensions if name not in query["group_by"]])
        if query["group_by"] and not query["limit"] and query["measure"] != "share" and dice.random() < 0.5:
            bound = {"value": 2 if query["measure"] == "count" else 100, "inclusive": dice.random() < 0.5}
            query[dice.choice(["group_above", "group_below"])] = bound
    if query["measure"] == "largest" or query.get("limit"):
        query["nth"] = dice.choice([None, 2])
    if query["measure"] == "sum" and dice.random() < 0.3:
        query["compare_with"] = "year_before"
    return query


def covers(name, value, row):
    return {
        "projects": lambda: row["project"] in UNDER[value],
        "categories": lambda: value in row["category"].split(":"),
        "vendors": lambda: row["vendor"] == value,
        "people": lambda: row["person"] == value,
        "statuses": lambda: STATES[row["status"]] == value,
        "memo": lambda: value in row["memo"].split(),
    }[name]()


def worth(row):
    return row["amount"] * WORTH[row.get("currency", "USD")]


def fits(query, row):
    def beyond(bound, side):
        return side * (worth(row) - bound["value"]) > 0 or (
            bound["inclusive"] and worth(row) == bound["value"]
        )

    tests = {
        "above": lambda bound: beyond(bound, 1),
        "below": lambda bound: beyond(bound, -1),
        "is_credit": lambda _: row["amount"] >= 0,
        "older_than_days": lambda age: (TODAY - row["date"]).days > age,
        "has_receipt": lambda wanted: row["receipt"] == ("yes" if wanted else "no"),
        "paid_with": lambda wanted: row["paid_with"] == wanted,
        "overdue": lambda wanted: (
            wanted == (row["due"] < TODAY and row["status"] in ("Pending", "Scheduled"))
        ),
        "without": lambda lists: not any(covers(name, each, row) for name in lists for each in lists[name]),
        "period": lambda period: period["first"] <= row["date"] <= period["last"],
    }
    for name in ("projects", "categories", "vendors", "people", "statuses", "memo"):
        tests[name] = lambda values, name=name: any(covers(name, value, row) for value in values)
    return all(test(query[name]) for name, test in tests.items() if name in query)


def grouped(query, rows):
    def keys(by, row):
        day = row["date"]
        named = {"project": "projects", "category": "categories"}.get(by)
        if len(query.get(named, ())) > 1:
            return [value for value in query[named] if covers(named, value, row)]
        quarter = f"{day.year + (day.month > 3)}-Q{(day.month - 4) % 12 // 3 + 1}"
        return [{**row, "month": f"{day:%Y-%m}", "quarter": quarter}[by]]

    groups = defaultdict(list)
    for row in rows:
        found = [()]
        for by in query.get("group_by", ()):
            found = [(*key, part) for key in found for part in keys(by, row)]
        for key in filter(None, found):
            groups[key].append(row)
    return groups


def check(query, found, who, books):
    def rows_of(source, **changes):
        return [row for row in books[source] if may_see(who, source, row) and fits(query | changes, row)]

    source, measure, period = query["source"], query["measure"], query["period"]
    rows = rows_of("actuals" if source == "budgets" else source)
    rate = WORTH[found.total.amount.currency]

    def total(rows):
        return sum(map(worth, rows), Decimal(0)) / rate

    def value(rows):
        months = sum(period["first"] <= month <= period["last"] for month in MONTHS)
        if by := query.get("count_of"):
            return len(grouped({"group_by": [by]}, rows))
        if measure == "median":
            return rounded(median(map(worth, rows)) / rate) if rows else None
        over = {"mean": len(rows), "monthly_mean": months}.get(measure, 1)
        return len(rows) if measure == "count" else rounded(total(rows) / over) if over else None

    groups = grouped(query, rows)
    for figure, its_rows in [(found.total, rows), *((group, groups[group.keys]) for group in found.groups)]:
        assert getattr(figure.value, "value", figure.value) == value(its_rows)
        if measure == "share" and value(rows):
            assert figure.share == rounded(100 * value(its_rows) / value(rows), "0.1")
    if source == "budgets":
        budgets = rows_of("budgets")
        assert found.total.remaining.value == total(budgets) - total(rows)
        assert {g.keys: g.budget.value for g in found.groups} == {
            k: total(v) for k, v in grouped(query, budgets).items()
        }
    elif query.get("limit") and found.groups:
        sizes = sorted((value(each) for each in groups.values() if each), reverse=True)
        top = [value(groups[group.keys]) for group in found.groups[:2]]
        assert all(shown >= size for shown, size in zip(top, sizes, strict=False))
    elif bound := query.get("group_above") or query.get("group_below"):
        side, limit = 1 if "group_above" in query else -1, bound["value"]
        sizes = {key: value(each) for key, each in groups.items() if each}
        passing = {key for key, size in sizes.items() if side * (size - limit) > 0}
        passing |= {key for key, size in sizes.items() if bound["inclusive"] and size == limit}
        assert {group.keys for group in found.groups if group.count} == passing
    else:
        assert {key for key, each in groups.items() if each} <= {group.keys for group in found.groups}
    if "compare_with" in query:
        before = rows_of(source, period={end: day.replace(year=day.year - 1) for end, day in period.items()})
        assert found.total.before.value == rounded(total(before))
    if measure == "largest" and rows:
        sizes = {row["id"]: worth(row) for row in rows}
        assert [sizes[line.id] for line in found.rows] == sorted(sizes.values())[::-1][: query["nth"] or 1]
    if measure == "list":
        assert {line.id for line in found.rows} <= {row["id"] for row in rows}
        assert len(found.rows) + found.rows_omitted == len(rows)
    return bool(rows)


def test_the_engine_agrees_with_a_plain_loop(store, tmp_path):
    dice = random.Random(1)
    books = random_books(dice)
    firm, with_rows = Firm(store, tmp_path / "company", files(books)), 0
    for _ in range(300):
        who = dice.choice(list(SEES))
        query = random_query(dice, who)
        try:
            found = firm.find(who, **query)
        except UserError as fault:  # only a name that is on none of their rows
            assert fault.key in ("books.no_such_vendor", "books.no_such_memo", "books.nothing_budgeted"), (
                query
            )
            continue
        assert adds_up(json.loads(to_json({"tool": "query_books", "arguments": query, "result": found}))), (
            query
        )
        with_rows += check(query, found, who, books)
    assert with_rows > 150


def test_hidden_rows_change_nothing_that_someone_is_told(store, tmp_path):
    dice = random.Random(2)
    books, others = random_books(dice), random_books(dice, "other-")
    changed = {
        source: [row for row in rows if may_see("lead", source, row)]
        + [row for row in others[source] if not may_see("lead", source, row)]
        + [
            {**others[source][n], "id": f"end{n}", "project": "C", "person": "bo", "approver": ""}
            for n in (0, 1)
        ]
        * (source != "budgets")
        for source, rows in books.items()
    }
    queries = [random_query(dice, "lead") for _ in range(120)]

    def told(firm, query, language):
        try:
            return as_markdown(firm.answer("lead", language, **query))
        except UserError as fault:
            return fault.message()

    replies = []
    for each in (books, changed):
        firm = Firm(store, tmp_path / "company", files(each))
        replies.append([told(firm, query, ("en", "zh")[n % 2]) for n, query in enumerate(queries)])
    assert replies[0] == replies[1]
    assert len(set(replies[0])) > 100


def test_any_valid_request_is_answered_soundly_or_refused_in_words(store, tmp_path):
    """A model or an MCP client may combine the fields in ways that no reader of ours would."""
    dice, firm = random.Random(3), Firm(store, tmp_path / "company", SMALL)
    periods = [days(MONTHS[a], MONTHS[b] - timedelta(1)) for a, b in ((18, 19), (12, 20), (0, 9))]
    periods += [{"first": TODAY}, {"last": TODAY}, days(date(2026, 10, 5), date(2027, 6, 2))]
    lists = {
        "projects": "ABDX",
        "categories": ["Travel", "Rent", "Air"],
        "vendors": ["Lessor", "Inn"],
        "people": ["ann", "bo"],
        "memo": ["depot", "(", "rent due"],
        "statuses": STATES.values(),
        "ids": ["C1", "J3", "I2"],
        "awaiting": ["lead"],
        "group_by": get_args(Dimension),
        "part": get_args(Filter),
    }
    values = {
        **dict.fromkeys(
            ("overdue", "has_receipt", "is_claimed", "is_credit", "whole_company"), (True, False)
        ),
        **dict.fromkeys(("above", "below"), ({"value": 100}, {"value": "1e40"})),
        **dict.fromkeys(("without", "among"), ({"projects": ["B"]}, {"period": periods[0]})),
        "compare_with": ["year_before", "previous", *periods],
        "currency": ["EUR"],
        "older_than_days": [10],
        "limit": [1, 3],
        "nth": [1, 2, 30],
        "count_of": get_args(Dimension),
        **dict.fromkeys(("group_above", "group_below"), ({"value": 100}, {"value": 1, "inclusive": True})),
        "dated_by": ["due", "paid"],
        "standing": ["over", "warning", "under"],
        "rank_by": ["change", "change_percent", "budget"],
        "order": ["ascending"],
        "lead": ["percent", "difference", "status", "paid", "approver", "note", "account"],
        "form": ["spreadsheet"],
    }
    answered = 0
    for _ in range(800):
        query = {"source": dice.choice(get_args(Source)), "measure": dice.choice(get_args(Measure))}
        query |= {
            "period": dice.choice([None, *periods]),
            "group_by": dice.choice([[], [], ["project"], ["month"]]),
        }
        query |= {name: dice.choices(list(each), k=2) for name, each in lists.items() if dice.random() < 0.08}
        query |= {name: dice.choice(each) for name, each in values.items() if dice.random() < 0.06}
        try:
            answer = firm.answer(
                dice.choice(["cfo", "cfo", "lead", "ann"]), dice.choice(["en", "zh"]), **query
            )
        except UserError as fault:
            assert fault.key != "gate.invalid" and fault.message("zh"), query
        else:
            assert answer.conclusion and "None " not in answer.conclusion.replace("None is", ""), query
            answered += 1
    assert answered > 150
