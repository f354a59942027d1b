"""Relations that held in every past period, offered as new checks.

Looked for: one item equal to another, to the sum of two, to the sum of a run of its neighbours in the
table, or to another's value in the previous period. Floats only shortlist; decimals decide.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from itertools import combinations, islice, pairwise

import numpy as np
from pydantic import BaseModel
from sqlalchemy import select

from company.schema import Check
from company.tables import facts
from permissions.scopes import in_scope
from tools.gate import Arguments, Context, Evidence, NotFound, run, tool
from tools.reports.accepted import accept, book_in_use, drop
from tools.reports.facts import require_reader
from tools.reports.formulas import written

FEWEST_FILINGS = 4
MOST_FILINGS = 500
MOST_ITEMS = 1000
MOST_SUGGESTED = 100
LONGEST_RUN = 12
CLEAR_OF_ROUNDING = 10

Filing = tuple[str, date]
Columns = dict[str, list[Decimal]]


class Suggestion(BaseModel, frozen=True):
    check: Check
    filings: int


class Suggestions(Evidence, frozen=True):
    found: list[Suggestion]


class Named(Arguments, frozen=True):
    check: str


@tool("query", needs="reports", per_minute=20)
def suggest_checks(query: Arguments, context: Context) -> Suggestions:
    """Relations among the facts that have always held, and that no check covers."""
    audience = require_reader(context)
    filings, columns = _complete_columns(context)
    rules = (rule for versions in book_in_use(context).checks.values() for rule in versions)
    covered = {frozenset((term.name, term.shift) for term in rule.terms) for rule in rules}
    relations = [*_carried_forward(filings, columns), *islice(_sums(columns), 10 * MOST_SUGGESTED)]
    found = [
        Suggestion(check=check, filings=count) for uses, check, count in relations if uses not in covered
    ]
    return Suggestions(found=found[:MOST_SUGGESTED], audience=audience)


@tool("act", needs="reports")
def accept_check(query: Named, context: Context) -> Evidence:
    """Make a suggested check part of every report."""
    suggested = run(context, suggest_checks, {})
    check = next((each.check for each in suggested.found if each.check.check == query.check), None)
    if check is None:
        raise NotFound("report.no_suggestion")
    context.effects.append(lambda connection: accept(context, connection, check))
    return Evidence(audience=suggested.audience)


@tool("act", needs="reports")
def drop_check(query: Named, context: Context) -> Evidence:
    """Take back a check that was accepted. Those of the company's folder are changed there."""
    audience = require_reader(context)
    context.effects.append(lambda connection: drop(context, connection, query.check))
    return Evidence(audience=audience)


Relation = tuple[frozenset[tuple[str, str]], Check, int]
"""The items it uses, each with its shift; the check; and the number of filings in which it held."""


def _complete_columns(context: Context) -> tuple[list[Filing], Columns]:
    """Items that every filing has, and that vary: a relation among constants proves nothing."""
    ours = in_scope(context.company, context.principal, facts)
    latest = select(facts.c.entity, facts.c.period).where(ours).distinct()
    values: dict[str, dict[Filing, Decimal]] = defaultdict(dict)
    with context.store.db.read() as connection:
        latest = latest.order_by(facts.c.period.desc(), facts.c.entity).limit(MOST_FILINGS)
        filings = sorted((entity, period) for entity, period in connection.execute(latest))
        for entity, period in filings:
            rows = select(facts.c.item, facts.c.value).where(
                ours, facts.c.entity == entity, facts.c.period == period
            )
            for item, value in connection.execute(rows.where(facts.c.value.is_not(None))):
                values[item][entity, period] = value
    items = [item for item in context.company.distinct("facts", "item") if '"' not in item]
    whole = {item: list(values[item].values()) for item in items if len(values[item]) == len(filings)}
    varied = ((item, column) for item, column in whole.items() if len(set(column)) >= FEWEST_FILINGS)
    return filings, dict(islice(varied, MOST_ITEMS))


def _carried_forward(filings: Sequence[Filing], columns: Columns) -> Iterator[Relation]:
    """An opening balance is the closing balance of the period before."""
    steps = [(a, b) for a, b in pairwise(range(len(filings))) if filings[a][0] == filings[b][0]]
    closing = {tuple(column[a] for a, _ in steps): item for item, column in columns.items()}
    for item, column in columns.items():
        opening = tuple(column[b] for _, b in steps)
        if len(set(opening)) >= FEWEST_FILINGS and (other := closing.get(opening, item)) != item:
            check = _check(item, f"previous({written(other)})", Decimal(0))
            yield frozenset([(item, ""), (other, "previous")]), check, len(steps)


def _sums(columns: Columns) -> Iterator[Relation]:
    """The shortest first. One that only restates a shorter one is left out."""
    names, seen = list(columns), list[set[int]]()
    units = [min(Decimal(1), *(Decimal(1).scaleb(_exponent(v)) for v in columns[name])) for name in names]
    copies: set[int] = set()
    for total, parts in _shortlist(np.array(list(columns.values()), float), np.array(units, float)):
        uses = {total, *parts}
        if total in parts or uses & copies or any(other <= uses for other in seen):
            continue
        rounding = max(units[at] for at in uses) * (len(uses) // 2)
        rows = zip(*(columns[names[at]] for at in (total, *parts)), strict=True)
        worst = max(abs(whole - sum(pieces)) for whole, *pieces in rows)
        smallest = min(max(map(abs, columns[names[at]])) for at in uses)
        if worst <= rounding and smallest > CLEAR_OF_ROUNDING * rounding:
            seen.append(uses)
            copies.update([total] if len(parts) == 1 else [])
            check = _check(names[total], " + ".join(written(names[at]) for at in parts), worst and rounding)
            yield frozenset((names[at], "") for at in uses), check, len(columns[names[total]])


def _shortlist(table: np.ndarray, units: np.ndarray) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Totals and their parts, as positions, that agree on average and then in every filing."""
    count = len(table)
    means = table.mean(axis=1) if count else table
    order = np.argsort(means)
    runs = (tuple(range(at, at + n)) for n in range(3, LONGEST_RUN + 1) for at in range(count - n + 1))
    candidates = [*combinations(range(count), 1), *combinations(range(count), 2), *runs]
    sums = np.array([sum(map(means.item, parts)) for parts in candidates])
    slack = units.max(initial=0) * LONGEST_RUN / 2 + np.abs(sums) * 1e-12
    lows, highs = (np.searchsorted(means[order], sums + sign * slack) for sign in (-1, 1))
    for at in np.flatnonzero(highs > lows):
        parts, totals = candidates[at], order[lows[at] : highs[at]]
        rounding = np.maximum(units[totals], units[list(parts)].max()) * len(parts) + abs(sums[at]) * 1e-12
        fits = np.abs(table[totals] - table[list(parts)].sum(axis=0)).max(axis=1) <= rounding
        yield from ((int(total), parts) for total in sorted(totals[fits]))


def _exponent(value: Decimal) -> int:
    return -len(f"{value:f}".partition(".")[2])


def _check(item: str, right: str, tolerance: Decimal) -> Check:
    return Check(check=f"{item} = {right}", left=written(item), right=right, tolerance=tolerance)
