"""What a query's measure implies, and the combinations that mean nothing."""

from core.audience import EVERYONE
from tools.gate import NotFound
from tools.queries.periods import PER_MONTH, TIMES
from tools.queries.request import BooksQuery
from tools.queries.selection import OPEN, no_such_budget

_OF_BUDGETS = ("budget_used", "left", "overspend")
_OF_ROWS = ("largest", "smallest", "latest", "duplicates")
_LIKELIEST_PART = ("vendors", "memo", "categories", "people", "statuses", "paid_with", "projects")


def completed(query: BooksQuery) -> BooksQuery:
    for step in (_with_counted, _with_place, _with_measure, _with_source, _with_defaults):
        if changes := step(query):
            query = query.model_copy(update=changes)
    return query


def _is_of_budget(query: BooksQuery) -> bool:
    drives_overspend = query.measure == "drivers" and not query.compare_with
    return (
        query.measure in _OF_BUDGETS or bool(query.standing) or query.rank_by == "budget" or drives_overspend
    )


def _with_counted(query: BooksQuery) -> dict[str, object]:
    """To count those that pass a test of their totals is to group by them."""
    if not query.count_of:
        return {}
    if (query.standing or query.bounds_groups) and query.group_by in ([], [query.count_of]):
        measure = "sum" if query.measure == "count" else query.measure
        return {"count_of": None, "group_by": [query.count_of], "measure": measure}
    if query.measure != "count":
        return {"count_of": None}
    return {"group_by": [name for name in query.group_by if name != query.count_of]}


def _with_place(query: BooksQuery) -> dict[str, object]:
    """Those that come before the nth are shown with it."""
    if not query.nth:
        return {}
    return {"limit": max(query.nth, query.limit or 0), "nth": query.nth if query.nth > 1 else None}


def _with_measure(query: BooksQuery) -> dict[str, object]:
    measure, has_budget = query.measure, query.source == "budgets" or _is_of_budget(query)
    if measure in ("largest", "smallest") and query.group_by:
        order = "descending" if measure == "largest" else "ascending"
        return {"measure": "sum", "order": order, "limit": query.limit or 1}
    if measure == "list" and (query.group_by or has_budget or query.compare_with):
        return {"measure": "sum"}
    if measure == "count" and query.standing:
        return {"measure": "sum"}
    if measure == "sum" and query.limit and not (query.group_by or has_budget):
        return {"measure": "largest" if query.order == "descending" else "smallest"}
    return {}


def _with_source(query: BooksQuery) -> dict[str, object]:
    if query.source == "actuals" and _is_of_budget(query):
        return {"source": "budgets"}
    is_of_spending = query.measure in (*_OF_ROWS, "count", "drivers") and not _is_of_budget(query)
    return (
        {"source": "actuals"} if query.source == "budgets" and is_of_spending and not query.count_of else {}
    )


def _with_defaults(query: BooksQuery) -> dict[str, object]:
    changes: dict[str, object] = {}
    if query.measure in PER_MONTH and "month" in query.group_by:
        changes["group_by"] = [name for name in query.group_by if name != "month"]
    if not query.group_by and (query.measure == "drivers" or query.standing):
        changes["group_by"] = ["project" if query.standing else "category"]
    if query.measure == "share":
        part = [name for name in query.part if getattr(query, name) not in (None, [])]
        likeliest = [name for name in _LIKELIEST_PART if getattr(query, name) and not query.group_by]
        changes["part"] = part or likeliest[:1]
    elif query.part:
        changes["part"] = []
    if (
        query.measure == "ageing"
        and query.source != "expenses"
        and not (query.statuses or query.status_words)
    ):
        changes["statuses"] = OPEN
    if query.rank_by in ("change", "change_percent") and not query.compare_with:
        changes["compare_with"] = "year_before"
    return changes


def refuse_unless_coherent(query: BooksQuery) -> None:
    """Otherwise one half of the query would be answered, and the other passed over."""
    measure = query.measure
    if _is_of_budget(query) and query.source != "budgets":
        raise no_such_budget()
    if (
        (measure in _OF_ROWS and (query.group_by or query.compare_with))
        or (measure in (*PER_MONTH, "ageing") and set(query.group_by) & set(TIMES))
        or (measure == "share" and (query.compare_with or not (query.part or query.group_by)))
        or (measure == "ageing" and (query.compare_with or len(query.group_by) > 1))
        or (
            query.bounds_groups and (not query.group_by or query.standing or measure in ("ageing", "drivers"))
        )
        or (query.nth and (query.standing or query.bounds_groups or measure in ("ageing", "drivers")))
        or (query.nth and not query.group_by and measure not in ("largest", "smallest", "latest", "list"))
        or (query.source == "budgets" and measure not in (*_OF_BUDGETS, "sum", "drivers", "run_rate"))
    ):
        raise NotFound("books.cannot_combine", audience=EVERYONE)
