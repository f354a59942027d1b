"""The total of a query and its groups, with whatever they are compared with."""

from dataclasses import replace

import numpy as np

from core.audience import EVERYONE
from tools.gate import MOST_ROWS, Refused, Unclear
from tools.queries import access, periods, ranking
from tools.queries.budgets import Budget, budget_for
from tools.queries.dates import Timing, add_comparison
from tools.queries.figures import TOTAL, Measuring, less
from tools.queries.groups import Grouping, Sums, Tally
from tools.queries.request import BooksQuery, Dates
from tools.queries.results import Line, YearBefore
from tools.queries.selection import OPEN, Selection
from tools.queries.sources import CLAIMS
from tools.queries.work import FEW, FILTER_OF, Work

DRIVING_GROUPS = 3
_BY_PAYMENT = {"unpaid": OPEN, "paid": ["paid"], "void": ["rejected", "withdrawn"]}


def add_figures(work: Work, grouping: Grouping, sums: Sums, budget: Budget | None) -> Measuring:
    query, timing, found = work.query, work.timing, work.found
    before = whole = None
    if timing.compared and timing.compared.first:
        before = grouping.sums(timing.compared, periods.months_between(timing.compared.first, timing.span[0]))
    if query.measure == "share":
        whole = _whole(work, grouping) if query.part else sums
    totals = [each.total for each in (sums, before, whole) if each]
    months = [
        _months(dates) if query.measure in periods.PER_MONTH else 0
        for dates in (timing.dates, timing.compared)
    ]
    currency = Measuring.currency_of(work.selection, totals)
    measuring = Measuring(work.selection, currency, *months)
    found["total"] = measuring.figure(
        sums.total,
        before=before.total if before else None,
        whole=whole.total if whole else None,
        budget=budget.sums.total if budget and budget.sums else None,
    )
    if whole:
        found["whole"] = measuring.figure(whole.total)
    if months[0] and (mean := measuring.monthly_mean(sums.total)):
        found |= {"months": months[0], "monthly_mean": mean}
    if grouping.dimensions:
        _add_groups(work, grouping, measuring, sums, before, whole, budget.sums if budget else None)
    foreign = sorted({each for total in totals for each in total.used} - {query.currency, work.home})
    if foreign and (currency not in foreign or query.above or query.below):
        found["rates"] = [rate for each in foreign if (rate := work.selection.rate(each))]
        compares = query.above or query.below or query.limit or query.compare_with or query.bounds_groups
        if len(found["rates"]) < len(foreign) and (compares or query.measure not in ("sum", "list", "count")):
            timing.caveats.append("no_rate")
    return measuring


def _whole(work: Work, grouping: Grouping) -> Sums:
    query, company, principal = work.query, work.context.company, work.context.principal
    wider = query.model_copy(update={name: BooksQuery.model_fields[name].default for name in query.part})
    if not access.sees_every_row(wider, work.context):
        named = {each for top in query.projects for each in company.descendants(top)}
        is_all_they_see = "projects" in query.part and named >= principal.projects
        if is_all_they_see or ("people" in query.part and work.selection.book.access == "claims"):
            raise Refused("books.not_the_whole")
        if access.sees_every_row(query, work.context):
            work.timing.remarks.append("only_visible")
    dates = work.timing.dates
    if "period" in query.part:
        if not (dates and dates.first):
            raise Unclear("books.which_comparison", slot="period", audience=EVERYONE)
        first, last = company.fiscal.year(company.fiscal.quarter_of(dates.first)[0])
        dates = query.among.period or Dates(first=first, last=last)
        work.found["whole_period"] = periods.named(dates, company.fiscal)
    return replace(grouping, selection=Selection(wider, work.context), named_by=query).sums(dates)


def _add_groups(
    work: Work,
    grouping: Grouping,
    measuring: Measuring,
    sums: Sums,
    before: Sums | None,
    whole: Sums | None,
    budget: Sums | None,
) -> None:
    query, found, dimensions = work.query, work.found, list(grouping.dimensions)
    used = [each.groups.group for each in (sums, before, budget) if each]
    ids = np.sort(np.concatenate([*used, grouping.expected(work.timing.covered)]))
    ids = ids[np.diff(ids, prepend=-1) > 0]
    if dimensions == ["vendor"] and (nobody := ids == grouping.keys_of("vendor").number("")).any():
        [found["ungrouped"]] = measuring.figures(ids[nobody], sums.groups).at(TOTAL)
        ids = ids[~nobody]
    # The share of a group is of the whole in that group, unless the groups themselves are the parts.
    divides = {FILTER_OF.get(name, "") for name in dimensions}
    of_own = whole is not sums and not divides & set(query.part)
    figures = measuring.figures(
        ids,
        sums.groups,
        before=before.groups if before else None,
        whole=(whole.groups if of_own else whole.total) if whole else None,
        whole_ids=None if of_own else TOTAL,
        budget=budget.groups if budget else None,
    )
    if query.group_below and query.source != "budgets":
        work.timing.remarks.append("only_with_rows")
    places = np.flatnonzero(ranking.passing(figures, query))
    ranked = query if query.group_by else query.model_copy(update={"measure": "budget_used"})
    count, sizes = len(places), ranking.sizes(figures, ranked)
    if ranking.is_ranked(ranked, dimensions):
        wanted = count + 1 if query.form == "spreadsheet" else MOST_ROWS
        places = ranking.by_size(places, sizes, ranked, wanted, lambda tied: grouping.in_order(ids[tied]))
    else:
        places = places[grouping.in_order(ids[places])]
    size_of = sizes.at(places[:MOST_ROWS])
    most = query.limit or (DRIVING_GROUPS if query.measure == "drivers" else 0)
    while 0 < most < len(size_of) and size_of[most] and size_of[most] == size_of[most - 1]:
        most += 1
    chosen = min(most or count, count)
    places = places[
        : chosen if query.form == "spreadsheet" else min(chosen, MOST_ROWS if query.group_by else FEW)
    ]
    keys = grouping.keys(ids[places])
    kept = figures.at(places, keys, grouping.labels(keys), sizes)
    found |= {
        "group_by": dimensions,
        "groups": kept[:MOST_ROWS],
        "every_group": kept if query.form == "spreadsheet" else [],
        "group_count": count,
        "groups_omitted": chosen - len(kept[:MOST_ROWS]),
        "ranked": ranking.is_ranked(query, dimensions),
    }
    if chosen == count == 2 and kept[0].value is not None and kept[1].value is not None:
        found["difference"] = less(kept[1].value, kept[0].value)


def add_year_before(work: Work, measuring: Measuring, total: Tally) -> None:
    """How spending compares with a year before, or with the period that the query names."""
    query, today = work.query, work.context.today
    is_wanted = query.compare_with or query.measure in ("sum", "budget_used")
    if not is_wanted or work.timing.span[0] > today:
        return
    timing = Timing(work.timing.dates, work.timing.held)
    add_comparison(timing, query.compare_with or "year_before", today)
    then = timing.compared
    if not (then and then.first and then.last):
        work.timing.caveats += timing.caveats if query.compare_with else []
        return
    plain = Grouping(work.selection, [])
    before = plain.sums(then).total
    if not before.count and not query.compare_with:
        return
    now = total if timing.dates == work.timing.dates else plain.sums(timing.dates).total
    budget = None if "same_day" in timing.remarks else budget_for(plain, then.first, then.last)
    allowed = budget.sums if budget and budget.dates == then else None
    work.found["year_before"] = YearBefore(
        period=periods.named(then, work.context.company.fiscal),
        figure=measuring.figure(now, before=before),
        then=measuring.figure(before, budget=allowed.total if allowed else None),
    )


def add_void(work: Work, measuring: Measuring, total: Tally) -> None:
    """A total says what in it was turned down, and whether a status of unknown meaning bears on it."""
    query, company, book = work.query, work.context.company, work.selection.book
    if "status" not in book.columns or query.ids:
        return
    meanings = {word: company.state_of(word) for word in company.distinct(book.name, "status")}
    unknown = [word for word, state in meanings.items() if state is None]
    if unknown and (query.statuses or query.awaiting or query.overdue is not None):
        doubtful = _total_of(work, statuses=[], status_words=unknown, awaiting=[], overdue=None)
        work.timing.caveats += ["unknown_status"] * bool(doubtful.count)
    is_total = query.measure == "sum" and not (query.statuses or query.status_words or query.awaiting)
    if is_total and total.count and {"rejected", "withdrawn"} & set(meanings.values()):
        void = _total_of(work, statuses=["rejected", "withdrawn"])
        if void.count:
            others = {"statuses": [*query.without.statuses, "rejected", "withdrawn"]}
            rest = _total_of(work, without=query.without.model_copy(update=others))
            work.found |= {"void": measuring.figure(void), "without_void": measuring.figure(rest)}


def add_standing(work: Work, measuring: Measuring, total: Tally) -> None:
    """Several records are told apart by whether they are paid, and one that waits says for how long."""
    query, company, book = work.query, work.context.company, work.selection.book
    rows: list[Line] = work.found.get("rows", [])
    if "status" not in book.columns or not rows:
        return
    if total.count == 1:
        if book is CLAIMS and rows[0].date and company.state_of(rows[0].status) == "waiting":
            work.found["days_waiting"] = max((work.context.today - rows[0].date).days, 0)
    elif query.measure == "list" and query.lead in ("paid", "status") and not query.limit:
        is_known = all(company.state_of(line.status) for line in rows) and len(rows) == total.count
        if is_known and not (query.statuses or query.status_words or query.awaiting):
            parts = {name: _total_of(work, statuses=states) for name, states in _BY_PAYMENT.items()}
            work.found["by_payment"] = {name: measuring.figure(t) for name, t in parts.items() if t.count}


def _total_of(work: Work, **changes: object) -> Tally:
    selection = Selection(work.query.model_copy(update=changes), work.context)
    return Grouping(selection, []).sums(work.timing.dates).total


def _months(dates: Dates | None) -> int:
    return periods.months_between(dates.first, dates.last) + 1 if dates and dates.first and dates.last else 0
