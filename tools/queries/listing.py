"""Which rows come with a result."""

from itertools import islice

from core.integers import ranges
from core.switches import tool_switch
from tools.gate import MOST_ROWS
from tools.queries import lines
from tools.queries.groups import Tally
from tools.queries.selection import Selection, spellings
from tools.queries.sources import LEDGER
from tools.queries.work import FEW, FILTER_OF, Work

MOST_ENTRIES, DRIVING_ENTRIES = 20, 3
_ONE_ROW = ("largest", "smallest", "latest")


def add_rows(work: Work, total: Tally) -> list[lines.Cells]:
    """Gives the rows if they are all that the result speaks of."""
    query, selection, dates, found = work.query, work.selection, work.timing.dates, work.found
    if query.measure == "duplicates":
        _add_duplicates(work)
        return []
    if query.measure == "drivers":
        _add_driving_entries(work)
        return []
    if query.form == "spreadsheet" and not found.get("group_by") and query.source != "budgets":
        found["every_row"] = (
            []
            if query.limit or query.measure in _ONE_ROW
            else lines.every_row(selection, selection.rows(selection.book, dates))
        )
    if not (most := _rows_wanted(work, total)):
        return []
    rows = lines.cells_of(selection, lines.listed(selection, dates, most))
    found["rows"] = lines.as_lines(selection, rows)
    found["rows_omitted"] = total.count - len(rows) if query.measure == "list" else 0
    met = {row.get(name, "") for row in rows for name in ("id", "claim")}
    if len(rows) == total.count and any(not met & spellings([id]) for id in _distinct(query.ids)):
        work.timing.caveats.append("missing_ids")
    return rows if len(rows) == total.count else []


def _add_duplicates(work: Work) -> None:
    rows, starts, lengths = lines.duplicates(work.selection, work.timing.dates)
    shown = slice(None if work.query.form == "spreadsheet" else work.query.limit or MOST_ENTRIES)
    every_row = lines.every_row(work.selection, rows.take(ranges(starts[shown], lengths[shown])))
    rest = iter(every_row)
    work.found |= {
        "duplicates": [list(islice(rest, length)) for length in lengths[shown][:MOST_ENTRIES].tolist()],
        "duplicate_sets": len(starts),
        "duplicate_days": lines.DUPLICATE_DAYS,
        "every_row": every_row,
    }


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
        rows = lines.listed(selection, work.timing.dates, DRIVING_ENTRIES)
        work.found["rows"] = lines.every_row(selection, rows)


def _distinct(ids: list[str]) -> list[str]:
    return list({id.casefold(): id for id in ids}.values())
