"""The total of a query and its groups, with whatever they are compared with."""

from dataclasses import replace

from core.audience import EVERYONE
from core.money import Money
from tools.gate import MOST_ROWS, Refused, Unclear
from tools.queries import access, periods
from tools.queries.budgets import Budget, budget_for
from tools.queries.dates import Timing, add_comparison
from tools.queries.figures import Measuring, in_order, is_ranked, is_within, less, size, stands
from tools.queries.groups import Grouping, Sums, Tally
from tools.queries.request import BooksQuery, Dates
from tools.queries.results import Figure, YearBefore
from tools.queries.selection import Selection
from tools.queries.work import FEW, FILTER_OF, Work

DRIVING_GROUPS = 3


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
    measuring = Measuring(work.selection, currency, grouping.counts_rows, *months)
    found["total"] = measuring.figure(
        sums.total,
        before=before.total if before else None,
        whole=whole.total if whole else None,
        budget=budget.total if budget else None,
    )
    if whole:
        found["whole"] = measuring.figure(whole.total)
    if months[0] and (exact := measuring.exact(sums.total)):
        mean = Money(value=exact.value / months[0], currency=currency).rounded()
        found |= {"months": months[0], "monthly_mean": mean}
    if grouping.dimensions:
        _add_groups(work, grouping, measuring, sums, before, whole, budget)
    foreign = sorted({each for total in totals for each in total.minor} - {query.currency, work.home})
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
    budget: Budget | None,
) -> None:
    query, found, dimensions = work.query, work.found, list(grouping.dimensions)
    keys = {*sums.groups, *grouping.expected(work.timing.covered), *(before.groups if before else ())}
    keys |= budget.groups.keys() if budget else set()
    if dimensions == ["vendor"] and ("",) in keys:
        keys.remove(("",))
        found["ungrouped"] = measuring.figure(sums.groups["",])
    # The share of a group is of the whole in that group, unless the groups themselves are the parts.
    divides = {FILTER_OF.get(name, "") for name in dimensions}
    of_own = whole is not sums and not divides & set(query.part)
    groups = [
        measuring.figure(
            sums.groups[key],
            keys=key,
            before=before.groups[key] if before else None,
            whole=(whole.groups[key] if of_own else whole.total) if whole else None,
            budget=budget.groups.get(key) if budget else None,
        )
        for key in keys
    ]
    ranking = query if query.group_by else query.model_copy(update={"measure": "budget_used"})
    groups = [group for group in groups if stands(group, query.standing) and is_within(group, query)]
    groups = in_order(groups, ranking, dimensions)
    if query.group_below and query.source != "budgets":
        work.timing.remarks.append("only_with_rows")
    most = query.limit or (DRIVING_GROUPS if query.measure == "drivers" else 0)
    while 0 < most < min(len(groups), MOST_ROWS) and _ties(groups[most - 1], groups[most], query):
        most += 1
    chosen = groups[: most or None]
    kept = chosen if query.form == "spreadsheet" else chosen[: MOST_ROWS if query.group_by else FEW]
    labels = grouping.labels(group.keys for group in kept)
    kept = [group.model_copy(update={"labels": labels[group.keys]}) for group in kept]
    found |= {
        "group_by": dimensions,
        "groups": kept[:MOST_ROWS],
        "every_group": kept if query.form == "spreadsheet" else [],
        "group_count": len(groups),
        "groups_omitted": len(chosen) - len(kept[:MOST_ROWS]),
        "ranked": is_ranked(query, dimensions),
    }
    if len(chosen) == len(groups) == 2 and groups[0].value is not None and groups[1].value is not None:
        found["difference"] = less(groups[1].value, groups[0].value)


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
    plain = Grouping(work.selection, work.connection, [])
    before = plain.sums(then).total
    if not before.count and not query.compare_with:
        return
    now = total if timing.dates == work.timing.dates else plain.sums(timing.dates).total
    budget = None if "same_day" in timing.remarks else budget_for(plain, then.first, then.last)
    work.found["year_before"] = YearBefore(
        period=periods.named(then, work.context.company.fiscal),
        figure=measuring.figure(now, before=before),
        then=measuring.figure(before, budget=budget.total if budget and budget.dates == then else None),
    )


def add_void(work: Work, measuring: Measuring, total: Tally) -> None:
    """A total says what in it was turned down, and whether a status of unknown meaning bears on it."""
    query, company, book = work.query, work.context.company, work.selection.book
    if "status" not in book.columns or query.ids:
        return
    meanings = {word: company.state_of(word) for word in company.distinct(book.name, "status")}
    is_split = query.statuses and ("waiting" in query.statuses) != ("approved" in query.statuses)
    unknown = [word for word, state in meanings.items() if state is None]
    if is_split and unknown and _total_of(work, statuses=[], status_words=unknown).count:
        work.timing.caveats.append("unknown_status")
    is_total = query.measure == "sum" and not (query.statuses or query.status_words or query.awaiting)
    if is_total and total.count and {"rejected", "withdrawn"} & set(meanings.values()):
        void = _total_of(work, statuses=["rejected", "withdrawn"])
        if void.count:
            rest = Tally(total.count - void.count, total.minor.copy())
            rest.minor.subtract(void.minor)
            work.found |= {"void": measuring.figure(void), "without_void": measuring.figure(rest)}


def _total_of(work: Work, **changes: object) -> Tally:
    selection = Selection(work.query.model_copy(update=changes), work.context)
    return Grouping(selection, work.connection, []).sums(work.timing.dates).total


def _months(dates: Dates | None) -> int:
    return periods.months_between(dates.first, dates.last) + 1 if dates and dates.first and dates.last else 0


def _ties(one: Figure, other: Figure, query: BooksQuery) -> bool:
    return bool(size(one, query)) and size(one, query) == size(other, query)
