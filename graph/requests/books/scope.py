"""Saying which rows a figure covers, and whatever keeps it from being all that was asked."""

from collections.abc import Iterator
from decimal import Decimal

from core.money import Money
from graph.requests.books.leads import AVERAGES, period
from graph.wording import Words
from tools.queries.ranking import ranked_by
from tools.queries.request import BooksQuery, Filters
from tools.queries.results import Books, Period

MOST_LISTED = 6
_YES_OR_NO = ("overdue", "has_receipt", "has_purchase_order", "is_claimed", "is_credit")


def covered(words: Words, found: Books) -> str:
    query = found.query
    source = "payables" if found.also else query.source
    parts = [*_filters(words, found, query), *_conditions(words, found, query)]
    if query.source in ("actuals", "budgets") and not (query.projects or query.among.projects):
        yours = words("books.your_projects", names=_listed(words, found.visible))
        parts.insert(0, yours if found.visible else words("books.all_projects"))
    if among := list(_filters(words, found, query.among)):
        parts.append(words("books.among", filters=among))
    left_out = list(_filters(words, found, query.without))
    left_out += [period(words, Period(**dict(query.without.period)))] if query.without.period else []
    if left_out:
        parts.append(words("books.without", filters=left_out))
    if found.period:
        parts.append(words(f"books.dated_{query.dated_by}", period=period(words, found.period)))
    elif not query.ids:
        parts.append(words("books.any_date"))
    return words(
        "books.covers", source=words(f"books.source_{source}"), parts=words("books.semicolon").join(parts)
    )


def _listed(words: Words, names: list[str]) -> str:
    return words.show(names[:MOST_LISTED]) + ("…" if len(names) > MOST_LISTED else "")


def _filters(words: Words, found: Books, filters: Filters) -> Iterator[str]:
    projects = [found.names[id] + words.aside([id] * (found.names[id] != id)) for id in filters.projects]
    people = [found.names.get(id, id) for id in filters.people]
    statuses = [*(words(f"books.state_{state}") for state in filters.statuses), *filters.status_words]
    if {*filters.statuses} == {"waiting", "approved", "returned"} and not filters.status_words:
        statuses = [words("books.state_unpaid")]
    for names in (projects, filters.categories, filters.vendors, people, statuses):
        if names:
            yield _listed(words, names)
    if filters.memo:
        yield words("books.memo", words=filters.memo)


def _conditions(words: Words, found: Books, query: BooksQuery) -> Iterator[str]:
    if query.ids:  # in the rows' own spelling, which a follow-up can repeat
        yield words.show([line.id for line in found.rows[:MOST_LISTED]] or query.ids[:MOST_LISTED])
    if query.purchase_orders:
        yield words("books.order", orders=query.purchase_orders)
    if query.awaiting:
        yield words("books.awaiting", names=[found.names.get(id, id) for id in query.awaiting])
    yield from _bounds(words, found, query)
    if query.currency:
        yield words("books.in_currency", currency=query.currency)
    if query.older_than_days is not None:
        yield words(f"books.older_{query.dated_by}", days=query.older_than_days)
    if query.paid_with:
        yield words(f"books.paid_with_{query.paid_with}")
    for name in _YES_OR_NO:
        if (wanted := getattr(query, name)) is not None:
            yield words(f"books.{name}" if wanted else f"books.not_{name}")


def _bounds(words: Words, found: Books, query: BooksQuery) -> Iterator[str]:
    if query.above and query.above == query.below:
        yield words("books.exactly", amount=Money(value=query.above.value, currency=found.currency))
    else:
        for side, bound in (("above", query.above), ("below", query.below)):
            if bound:
                key = f"books.{side}_or_equal" if bound.inclusive else f"books.{side}"
                yield words(key, amount=Money(value=bound.value, currency=found.currency))
    for side, bound in (("above", query.group_above), ("below", query.group_below)):
        if bound:
            key = f"books.group_{side}_or_equal" if bound.inclusive else f"books.group_{side}"
            yield words(key, **_group_bound(words, found, bound.value))


def _group_bound(words: Words, found: Books, bound: Decimal) -> dict[str, object]:
    query, by = found.query, ranked_by(found.query)
    if by in ("percent", "change_percent", "share"):
        shown: object = f"{bound}%"
    else:
        shown = bound if query.measure == "count" else Money(value=bound, currency=found.currency)
    if by == "value":
        by = query.measure if query.measure in ("count", *AVERAGES) else "amount"
    return {
        "figure": words(f"books.column_{'different' if by == 'count' and query.count_of else by}"),
        "bound": shown,
    }


def _values(words: Words, found: Books) -> dict[str, object]:
    held = found.extent
    return {
        "first": held and held.first,
        "last": held and held.last,
        "amount": found.as_asked,
        "period": period(words, found.period) if found.period else "",
    }


def caveats(words: Words, found: Books) -> Iterator[str]:
    for caveat in found.caveats:
        yield words(f"books.caveat_{caveat}", **_values(words, found))


def remarks(words: Words, found: Books) -> Iterator[str]:
    of_ledger = found.query.source in ("actuals", "budgets")
    for remark in found.remarks:
        if remark == "dated_otherwise":
            yield words(f"books.dated_otherwise_{found.query.source}")
        elif remark != "only_visible" or not of_ledger or found.whole:  # which the line on its rows has said
            yield words(f"books.remark_{remark}", **_values(words, found))
    if found.whole_period:
        yield words("books.whole_period", period=period(words, found.whole_period))
    for rate in found.rates:
        yield words("books.rate", currency=rate.currency, rate=rate.rate, day=rate.day)
    if (found.rows_omitted or found.groups_omitted) and found.query.form != "spreadsheet":
        yield words("books.ask_for_all")
    yield from words.as_of(found.as_of)
