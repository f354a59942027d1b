"""The one tool for any question of the books."""

from collections import Counter

from core.audience import EVERYONE
from core.messages import say
from core.money import Money
from tools.gate import Context, NotFound, Part, Refused, tool
from tools.queries import access
from tools.queries.completion import completed, refuse_unless_coherent
from tools.queries.finding import find
from tools.queries.request import BooksQuery
from tools.queries.results import Books
from tools.queries.selection import needs_lines
from tools.queries.sources import BOOKS

LARGEST_AMOUNT = 10**16
_OF_THE_OTHER = ("books.no_column", "books.no_such_id", "books.id_not_visible", "books.not_covered")
"""Of claims and invoices together, only one may have what is asked for, such as a vendor."""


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
    bounds = query.above, query.below, query.group_above, query.group_below
    if any(bound and bound.value.copy_abs() >= LARGEST_AMOUNT for bound in bounds):
        raise NotFound("books.amount_too_large")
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
    refuse_unless_coherent(query)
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
