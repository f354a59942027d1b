"""Running one query of one source: its dates, its budget, its figures and the rows behind them."""

from core.audience import EVERYONE, only
from core.money import Money
from permissions.scopes import visible_projects
from tools.gate import Context, NotFound, Refused
from tools.queries import access, names, periods
from tools.queries.budgets import Budget, budget_for
from tools.queries.dates import add_comparison, settle
from tools.queries.groups import Grouping, Tally, called
from tools.queries.listing import add_rows
from tools.queries.request import BooksQuery
from tools.queries.results import Books
from tools.queries.selection import Selection
from tools.queries.sources import LEDGER
from tools.queries.totals import add_figures, add_standing, add_void, add_year_before
from tools.queries.work import Work


def find(query: BooksQuery, context: Context) -> Books:
    timing = settle(query, context)
    selection = Selection(query.model_copy(update={"period": timing.dates}), context)
    return _result(Work(selection, timing))


def _result(work: Work) -> Books:
    query, timing, company = work.query, work.timing, work.context.company
    grouping = Grouping(work.selection, _dimensions(work))
    budget = _budget(work, grouping) if query.source == "budgets" else None
    if query.compare_with and (query.group_by or not budget):
        add_comparison(timing, query.compare_with, work.context.today)
    sums = grouping.sums(timing.dates)
    _check_names(work, sums.total, budget)
    measuring = add_figures(work, grouping, sums, budget)
    if budget and query.measure != "run_rate" and not query.group_by:
        add_year_before(work, measuring, sums.total)
    rows = add_rows(work, sums.total)
    add_void(work, measuring, sums.total)
    add_standing(work, measuring, sums.total)
    if not access.sees_every_row(query, work.context) and not query.ids:
        timing.remarks.append("only_visible")
        if work.selection.book is LEDGER:
            work.found["visible"] = _tops(work.context)
    if work.selection.is_dated_otherwise and (timing.dates or query.older_than_days is not None):
        timing.remarks.append("dated_otherwise")
    every_filter = query, query.among, query.without
    people = {*query.awaiting, *(person for filters in every_filter for person in filters.people)}
    named = called(work.selection, people)
    named |= {id: company.projects[id].name for filters in every_filter for id in filters.projects}
    return Books(
        query=query,
        currency=query.currency or work.home,
        period=timing.dates and periods.named(timing.dates, company.fiscal),
        compared=timing.compared and periods.named(timing.compared, company.fiscal),
        names=named,
        extent=timing.held,
        caveats=timing.caveats,
        remarks=timing.remarks,
        as_of=company.as_of(work.selection.book.name),
        audience=access.audience(query, work.context, rows),
        **work.found,
    )


def _dimensions(work: Work) -> list[str]:
    query = work.query
    if query.measure == "ageing":
        return ["age", *query.group_by[:1]]
    if query.source == "budgets" and query.measure in ("sum", "budget_used") and not query.group_by:
        company = work.context.company
        under = {each for top in query.projects for each in company.descendants(top)}
        several = len(under or visible_projects(company, work.context.principal)) > 1
        return ["project" if several else "category"]
    return list(dict.fromkeys(query.group_by))


def _budget(work: Work, grouping: Grouping) -> Budget:
    timing, today = work.timing, work.context.today
    first, last = timing.span
    if work.query.measure == "run_rate":
        fiscal = work.context.company.fiscal
        yearly = budget_for(grouping, *fiscal.year(fiscal.quarter_of(last)[0]))
        if yearly.has_gap or not yearly.sums:
            timing.caveats.append("no_budget")
            return Budget(yearly.dates)
        return yearly
    budget = budget_for(grouping, first, last)
    if budget.dates != timing.dates:
        # Spending "so far" is held against the budget of the period that is running.
        so_far = budget.dates.first == first and last >= today
        if so_far or "default_period" in timing.remarks:
            timing.remarks = ["budget_period", *(r for r in timing.remarks if r != "default_period")]
        else:
            timing.caveats.append("budget_not_split")
            _add_spending_as_asked(work)
        timing.dates = budget.dates
    if not budget.sums:
        timing.caveats.append("no_budget")
    elif budget.has_gap:
        timing.caveats.append("budget_gap")
    elif grouping.dimensions and not budget.sums.groups.count:
        timing.caveats.append("budget_not_grouped")
    work.found["warning_percent"] = work.context.company.profile.budget_warning_percent
    return budget


def _add_spending_as_asked(work: Work) -> None:
    spent = work.selection.rows(LEDGER, work.timing.dates).amounts.sum()
    work.found["as_asked"] = Money.from_minor(int(spent), work.home)


def _check_names(work: Work, total: Tally, budget: Budget | None) -> None:
    """Nothing found is a zero only if the books know what was named, and the asker may see it."""
    query, context, book = work.query, work.context, work.selection.book
    if book.access == "claims":
        rows = work.selection.rows(book, work.timing.dates)
        access.refuse_other_claims(query, context, lambda: rows.distinct(book.columns["person"].name))
    if total.count or (budget and budget.sums):
        return
    asker = only("person", context.principal.id)
    if query.ids:
        if context.principal.has(book.access, "all"):
            raise NotFound("books.no_such_id", audience=EVERYONE)
        raise Refused("books.id_not_visible")
    if query.vendors and not {*query.vendors} & {*names.vendors(context, query.source)}:
        raise NotFound("books.no_such_vendor", names=query.vendors, audience=asker)
    if query.memo and not any(names.in_some_memo(context, query.source, words) for words in query.memo):
        raise NotFound("books.no_such_memo", words=query.memo, audience=asker)
    if budget:
        first, last = work.timing.span
        raise NotFound("books.nothing_budgeted", first=first, last=last, audience=asker)


def _tops(context: Context) -> list[str]:
    """The names of the projects that the asker may see, without those under another."""
    seen = [context.company.projects[id] for id in sorted(context.principal.projects)]
    return [project.name for project in seen if project.parent not in context.principal.projects]
