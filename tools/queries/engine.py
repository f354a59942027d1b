"""The one tool for any question of the books."""

from collections import Counter

from core.audience import EVERYONE
from core.messages import say
from core.money import Money
from tools.gate import Context, NotFound, Part, Refused, tool
from tools.queries import access
from tools.queries.finding import find
from tools.queries.request import BooksQuery
from tools.queries.results import Books
from tools.queries.selection import OPEN, needs_lines, no_such_budget
from tools.queries.sources import BOOKS

_OF_BUDGETS = ("budget_used", "left", "overspend")
_OF_THE_OTHER = ("books.no_column", "books.no_such_id", "books.id_not_visible", "books.not_covered")
"""Of claims and invoices together, only one may have what is asked for, such as a vendor."""
_LIKELIEST_PART = ("vendors", "memo", "categories", "people", "statuses", "paid_with", "projects")


def _sources(query: BooksQuery, context: Context) -> list[str]:
    """For `payables`, those of the two that the company has and the asker may see any of."""
    if query.source != "payables":
        return [query.source]
    company, scopes = context.company, context.principal.scopes
    return [name for name in ("claims", "invoices") if company.batch(name) and scopes[name]]


def _is_of_ledger(query: BooksQuery) -> bool:
    return query.source in ("actuals", "budgets")


PARTS: dict[str, Part[BooksQuery]] = {
    "budget_execution": Part(lambda query: _is_of_ledger(query) and not needs_lines(completed(query))),
    "find_transactions": Part(lambda query: _is_of_ledger(query) and needs_lines(completed(query)), 20),
    "find_claims": Part(lambda query: query.source in ("claims", "expenses", "payables")),
    "find_invoices": Part(lambda query: query.source in ("invoices", "payables")),
    "awaiting_approval": Part(lambda query: query.source == "payables"),
}
"""Each can be switched off or limited by itself."""


@tool("query", parts=PARTS)
def query_books(query: BooksQuery, context: Context) -> Books:
    """Spending, budgets, claims, expenses or invoices within the asker's scope, in any cut."""
    sources = _sources(query, context)
    if not sources:
        raise Refused("gate.no_access")
    found, faults = [], []
    for source in sources:
        try:
            found.append(_one(query.model_copy(update={"source": source}), context))
        except (NotFound, Refused) as fault:
            if fault.key not in _OF_THE_OTHER:
                raise
            faults.append(fault)
    if not found:
        raise faults[-1]
    first, *others = found
    if not others:
        return first
    together = Counter[str]()
    for amount in (*first.total.amounts, *others[0].total.amounts):
        together[amount.currency] += amount.minor
    both = {
        "also": others[0],
        "together": [Money.from_minor(units, currency) for currency, units in together.items()],
        "audience": first.audience | others[0].audience,
    }
    return first.model_copy(update=both)


def _one(asked: BooksQuery, context: Context) -> Books:
    asked = completed(asked)
    query = access.admitted(asked, context)
    table = BOOKS[query.source].name
    if not context.company.batch(table) and not (
        query.source == "budgets" and context.company.batch("budgets")
    ):
        source = say(context.principal.language, f"books.source_{table}")
        raise NotFound("books.not_loaded", source=source, audience=EVERYONE)
    found = find(query, context)
    if len(query.projects) < len(asked.projects):
        return found.model_copy(update={"caveats": ["hidden_project", *found.caveats]})
    return found


def completed(query: BooksQuery) -> BooksQuery:
    """With what its measure implies."""
    changes: dict[str, object] = {}
    of_budget = query.measure in _OF_BUDGETS or query.standing or query.rank_by == "budget"
    if of_budget or (query.measure == "drivers" and not query.compare_with):
        if not _is_of_ledger(query):
            raise no_such_budget()
        changes["source"] = "budgets"
    elif query.source == "budgets" and query.measure not in ("sum", "list", "run_rate"):
        changes["source"] = "actuals"
    if query.measure == "list" and (query.group_by or query.source == "budgets" or query.standing):
        changes["measure"] = "sum"
    if query.measure in ("largest", "smallest") and query.group_by:
        order = "descending" if query.measure == "largest" else "ascending"
        changes |= {"measure": "sum", "order": order, "limit": query.limit or 1}
    if (
        query.limit
        and query.measure == "sum"
        and not (query.group_by or of_budget or query.source == "budgets")
    ):
        changes["measure"] = "largest" if query.order == "descending" else "smallest"
    if query.standing and query.measure == "count":
        changes["measure"] = "sum"
    if not query.group_by and (query.measure == "drivers" or query.standing):
        changes["group_by"] = ["project" if query.standing else "category"]
    if query.measure == "share" and not query.part and not query.group_by:
        changes["part"] = [name for name in _LIKELIEST_PART if getattr(query, name)][:1]
    if query.measure == "ageing" and not (query.statuses or query.status_words or _is_of_ledger(query)):
        changes |= {"statuses": OPEN} if query.source != "expenses" else {}
    if query.rank_by in ("change", "change_percent") and not query.compare_with:
        changes["compare_with"] = "year_before"
    return query.model_copy(update=changes) if changes else query
