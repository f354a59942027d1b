"""Which rows come with a result."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row

from core.switches import tool_switch
from tools.gate import MOST_ROWS
from tools.queries import lines
from tools.queries.groups import Tally
from tools.queries.selection import Selection, spellings
from tools.queries.sources import LEDGER
from tools.queries.work import FEW, FILTER_OF, Work

MOST_ENTRIES, DRIVING_ENTRIES = 20, 3
_ONE_ROW = ("largest", "smallest", "latest")


def add_rows(work: Work, total: Tally) -> Sequence[Row[Any]]:
    """Gives the rows if they are all that the result speaks of."""
    query, selection, dates, found = work.query, work.selection, work.timing.dates, work.found
    if query.measure == "duplicates":
        sets = lines.duplicates(selection, work.connection, dates)
        shown = sets if query.form == "spreadsheet" else sets[: query.limit or MOST_ENTRIES]
        as_lines = [lines.as_lines(selection, work.connection, each) for each in shown]
        found |= {"duplicates": as_lines[:MOST_ENTRIES], "duplicate_sets": len(sets)}
        found |= {
            "duplicate_days": lines.DUPLICATE_DAYS,
            "every_row": [line for each in as_lines for line in each],
        }
        return ()
    if query.measure == "drivers":
        _add_driving_entries(work)
        return ()
    if query.form == "spreadsheet" and not found.get("group_by") and query.source != "budgets":
        found["every_row"] = (
            []
            if query.limit or query.measure in _ONE_ROW
            else lines.every_row(selection, work.connection, dates, total.count)
        )
    if not (most := _rows_wanted(work, total)):
        return ()
    rows = lines.listed(selection, work.connection, dates, most, total.minor)
    found["rows"] = lines.as_lines(selection, work.connection, rows)
    found["rows_omitted"] = total.count - len(rows) if query.measure == "list" else 0
    met = {getattr(row, name, "") for row in rows for name in ("id", "claim")}
    if len(rows) == total.count and any(not met & spellings([id]) for id in _distinct(query.ids)):
        work.timing.caveats.append("missing_ids")
    return rows if len(rows) == total.count else ()


def _rows_wanted(work: Work, total: Tally) -> int:
    query, is_ledger = work.query, work.selection.book is LEDGER
    if not total.count or work.found.get("group_by") or query.compare_with or query.count_of:
        return 0
    if query.measure in _ONE_ROW:
        return query.limit or 1
    if query.measure == "list":
        return query.limit or (MOST_ENTRIES if is_ledger else MOST_ROWS)
    is_few = query.measure in ("sum", "count") and total.count <= FEW
    return FEW if is_few and (query.ids or not is_ledger) else 0


def _add_driving_entries(work: Work) -> None:
    """The largest entries of the group that drives most."""
    groups, dimension = work.found["groups"], work.found["group_by"][0]
    if not groups or dimension not in FILTER_OF or tool_switch("find_transactions") in work.context.switches:
        return
    narrowed = work.query.model_copy(update={FILTER_OF[dimension]: [groups[0].keys[0]]})
    if groups[0].keys[0] and dimension != "status":
        selection = Selection(narrowed, work.context)
        currencies = [amount.currency for amount in groups[0].amounts]
        rows = lines.listed(selection, work.connection, work.timing.dates, DRIVING_ENTRIES, currencies)
        work.found["rows"] = lines.as_lines(selection, work.connection, rows)


def _distinct(ids: list[str]) -> list[str]:
    return list({id.casefold(): id for id in ids}.values())
