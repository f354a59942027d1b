"""Running one query of one source: its dates, its sums, and the rows behind them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import Connection, Row, select

from core.audience import EVERYONE, only
from core.money import Money
from core.switches import tool_switch
from permissions.scopes import visible_projects
from tools.gate import MOST_ROWS, Context, NotFound, Refused, Unclear
from tools.people import names as names_of_people
from tools.queries import access, lines, names, periods
from tools.queries.budgets import Budget, budget_for
from tools.queries.dates import Timing, add_comparison, settle
from tools.queries.figures import Measuring, in_order, is_ranked, less, size, stands
from tools.queries.groups import Grouping, Sums, Tally
from tools.queries.request import BooksQuery, Dates
from tools.queries.results import Books, Figure, YearBefore
from tools.queries.selection import Selection, spellings
from tools.queries.sources import LEDGER

FEW = 10
"""A total of no more claims, expenses or invoices than this comes with them."""
MOST_ENTRIES, MOST_DRIVERS = 20, 3
_ONE_ROW = ("largest", "smallest", "latest")


def find(query: BooksQuery, context: Context) -> Books:
    timing = settle(query, context)
    selection = Selection(query.model_copy(update={"period": timing.dates}), context)
    with context.store.db.read() as connection:
        return _Finding(selection, timing, connection).result()


@dataclass
class _Finding:
    selection: Selection
    timing: Timing
    connection: Connection
    found: dict[str, Any] = field(default_factory=dict)
    """The fields of the result so far."""

    @property
    def query(self) -> BooksQuery:
        return self.selection.query

    @property
    def context(self) -> Context:
        return self.selection.context

    def result(self) -> Books:
        query, timing, company = self.query, self.timing, self.context.company
        grouping = Grouping(self.selection, self.connection, self._dimensions())
        budget = self._budget(grouping) if query.source == "budgets" else None
        if query.compare_with and (query.group_by or not budget):
            add_comparison(timing, query.compare_with, self.context.today)
        sums = grouping.sums(timing.dates)
        self._check_names(sums.total, budget)
        measuring = self._measure(grouping, sums, budget)
        if budget and query.measure != "run_rate" and not query.group_by:
            self._look_back(measuring, sums.total)
        rows = self._add_rows(sums.total)
        self._add_void(measuring, sums.total)
        if not access.sees_every_row(query, self.context) and not query.ids:
            timing.remarks.append("only_visible")
            if self.selection.book is LEDGER:
                self.found["visible"] = _tops(self.context)
        if self.selection.is_dated_otherwise and (timing.dates or query.older_than_days is not None):
            timing.remarks.append("dated_otherwise")
        every_filter = query, query.among, query.without
        people = {*query.awaiting, *(person for filters in every_filter for person in filters.people)}
        called = names_of_people(self.connection, company, people) if people else {}
        called |= {id: company.projects[id].name for filters in every_filter for id in filters.projects}
        return Books(
            query=query,
            currency=query.currency or self._home,
            period=timing.dates and periods.named(timing.dates, company.fiscal),
            compared=timing.compared and periods.named(timing.compared, company.fiscal),
            names=called,
            extent=timing.held,
            caveats=timing.caveats,
            remarks=timing.remarks,
            as_of=company.as_of(self.selection.book.name),
            audience=access.audience(query, self.context, rows),
            **self.found,
        )

    def _dimensions(self) -> list[str]:
        query = self.query
        if query.measure == "ageing":
            return ["age", *query.group_by[:1]]
        if query.source == "budgets" and query.measure in ("sum", "budget_used") and not query.group_by:
            company = self.context.company
            under = {each for top in query.projects for each in company.descendants(top)}
            several = len(under or visible_projects(company, self.context.principal)) > 1
            return ["project" if several else "category"]
        return list(dict.fromkeys(query.group_by))

    def _budget(self, grouping: Grouping) -> Budget:
        timing, today = self.timing, self.context.today
        first, last = timing.span
        if self.query.measure == "run_rate":
            fiscal = self.context.company.fiscal
            return budget_for(grouping, *fiscal.year(fiscal.quarter_of(last)[0]))
        budget = budget_for(grouping, first, last)
        if budget.dates != timing.dates:
            # Spending "so far" is held against the budget of the period that is running.
            so_far = budget.dates.first == first and last >= today
            if so_far or "default_period" in timing.remarks:
                timing.remarks = ["budget_period", *(r for r in timing.remarks if r != "default_period")]
            else:
                timing.caveats.append("budget_not_split")
                self._add_spending_as_asked()
            timing.dates = budget.dates
        if budget.total is None:
            timing.caveats.append("no_budget")
        elif budget.has_gap:
            timing.caveats.append("budget_gap")
        elif grouping.dimensions and not budget.groups:
            timing.caveats.append("budget_not_grouped")
        self.found["warning_percent"] = self.context.company.profile.budget_warning_percent
        return budget

    def _add_spending_as_asked(self) -> None:
        spent = Grouping(self.selection, self.connection, []).sums(self.timing.dates).total
        home = self.context.company.profile.currency
        self.found["as_asked"] = Money.from_minor(spent.minor[home], home)

    def _check_names(self, total: Tally, budget: Budget | None) -> None:
        """Nothing found is a zero only if the books know what was named, and the asker may see it."""
        query, context, book = self.query, self.context, self.selection.book
        if book.access == "claims":
            owners = select(book.columns["person"]).where(*self.selection.where(book, self.timing.dates))
            access.refuse_other_claims(query, context, lambda: self.connection.scalars(owners.distinct()))
        if total.count or (budget and budget.total is not None):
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
            first, last = self.timing.span
            raise NotFound("books.nothing_budgeted", first=first, last=last, audience=asker)

    def _measure(self, grouping: Grouping, sums: Sums, budget: Budget | None) -> Measuring:
        query, timing, found = self.query, self.timing, self.found
        before = whole = None
        if timing.compared and timing.compared.first:
            before = grouping.sums(
                timing.compared, periods.months_between(timing.compared.first, timing.span[0])
            )
        if query.measure == "share":
            whole = self._whole(grouping) if query.part else sums
        totals = [each.total for each in (sums, before, whole) if each]
        months = [
            _months(dates) if query.measure in periods.PER_MONTH else 0
            for dates in (timing.dates, timing.compared)
        ]
        currency = Measuring.currency_of(self.selection, totals)
        measuring = Measuring(self.selection, currency, grouping.counts_rows, *months)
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
            self._add_groups(grouping, measuring, sums, before, whole, budget)
        foreign = sorted({each for total in totals for each in total.minor} - {query.currency, self._home})
        if foreign and (currency not in foreign or query.above or query.below):
            found["rates"] = [rate for each in foreign if (rate := self.selection.rate(each))]
            compares = query.above or query.below or query.limit or query.compare_with
            if len(found["rates"]) < len(foreign) and (
                compares or query.measure not in ("sum", "list", "count")
            ):
                timing.caveats.append("no_rate")
        return measuring

    def _whole(self, grouping: Grouping) -> Sums:
        query, company, principal = self.query, self.context.company, self.context.principal
        wider = query.model_copy(update={name: BooksQuery.model_fields[name].default for name in query.part})
        if not access.sees_every_row(wider, self.context):
            named = {each for top in query.projects for each in company.descendants(top)}
            is_all_they_see = "projects" in query.part and named >= principal.projects
            if is_all_they_see or ("people" in query.part and self.selection.book.access == "claims"):
                raise Refused("books.not_the_whole")
            if access.sees_every_row(query, self.context):
                self.timing.remarks.append("only_visible")
        dates = self.timing.dates
        if "period" in query.part:
            if not (dates and dates.first):
                raise Unclear("books.which_comparison", slot="period", audience=EVERYONE)
            first, last = company.fiscal.year(company.fiscal.quarter_of(dates.first)[0])
            dates = query.among.period or Dates(first=first, last=last)
            self.found["whole_period"] = periods.named(dates, company.fiscal)
        return replace(grouping, selection=Selection(wider, self.context), named_by=query).sums(dates)

    def _add_groups(
        self,
        grouping: Grouping,
        measuring: Measuring,
        sums: Sums,
        before: Sums | None,
        whole: Sums | None,
        budget: Budget | None,
    ) -> None:
        query, found, dimensions = self.query, self.found, list(grouping.dimensions)
        keys = {*sums.groups, *grouping.expected(self.timing.covered), *(before.groups if before else ())}
        keys |= budget.groups.keys() if budget else set()
        if dimensions == ["vendor"] and ("",) in keys:
            keys.remove(("",))
            found["ungrouped"] = measuring.figure(sums.groups["",])
        # The share of a group is of the whole in that group, unless the groups themselves are the parts.
        divides = {_FILTER_OF.get(name, "") for name in dimensions}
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
        groups = in_order([group for group in groups if stands(group, query.standing)], ranking, dimensions)
        most = query.limit or (MOST_DRIVERS if query.measure == "drivers" else 0)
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

    def _look_back(self, measuring: Measuring, total: Tally) -> None:
        """How spending compares with a year before, or with the period that the query names."""
        query, today = self.query, self.context.today
        is_wanted = query.compare_with or query.measure in ("sum", "budget_used")
        if not is_wanted or self.timing.span[0] > today:
            return
        timing = Timing(self.timing.dates, self.timing.held)
        add_comparison(timing, query.compare_with or "year_before", today)
        then = timing.compared
        if not (then and then.first and then.last):
            self.timing.caveats += timing.caveats if query.compare_with else []
            return
        plain = Grouping(self.selection, self.connection, [])
        before = plain.sums(then).total
        if not before.count and not query.compare_with:
            return
        now = total if timing.dates == self.timing.dates else plain.sums(timing.dates).total
        budget = None if "same_day" in timing.remarks else budget_for(plain, then.first, then.last)
        self.found["year_before"] = YearBefore(
            period=periods.named(then, self.context.company.fiscal),
            figure=measuring.figure(now, before=before),
            then=measuring.figure(before, budget=budget.total if budget and budget.dates == then else None),
        )

    def _add_rows(self, total: Tally) -> Sequence[Row[Any]]:
        """Gives the rows if they are all that the result speaks of."""
        query, selection, dates, found = self.query, self.selection, self.timing.dates, self.found
        if query.measure == "duplicates":
            sets = lines.duplicates(selection, self.connection, dates)
            shown = sets if query.form == "spreadsheet" else sets[: query.limit or MOST_ENTRIES]
            as_lines = [lines.as_lines(selection, self.connection, each) for each in shown]
            found |= {"duplicates": as_lines[:MOST_ENTRIES], "duplicate_sets": len(sets)}
            found |= {
                "duplicate_days": lines.DUPLICATE_DAYS,
                "every_row": [line for each in as_lines for line in each],
            }
            return ()
        if query.measure == "drivers":
            self._add_driving_entries()
            return ()
        if query.form == "spreadsheet" and not found.get("group_by") and query.source != "budgets":
            found["every_row"] = (
                []
                if query.limit or query.measure in _ONE_ROW
                else lines.every_row(selection, self.connection, dates, total.count)
            )
        if not (most := self._rows_wanted(total)):
            return ()
        rows = lines.listed(selection, self.connection, dates, most, total.minor)
        found["rows"] = lines.as_lines(selection, self.connection, rows)
        found["rows_omitted"] = total.count - len(rows) if query.measure == "list" else 0
        met = {getattr(row, name, "") for row in rows for name in ("id", "claim")}
        if len(rows) == total.count and any(not met & spellings([id]) for id in _distinct(query.ids)):
            self.timing.caveats.append("missing_ids")
        return rows if len(rows) == total.count else ()

    def _rows_wanted(self, total: Tally) -> int:
        query, is_ledger = self.query, self.selection.book is LEDGER
        if not total.count or self.found.get("group_by") or query.compare_with:
            return 0
        if query.measure in _ONE_ROW:
            return query.limit or 1
        if query.measure == "list":
            return query.limit or (MOST_ENTRIES if is_ledger else MOST_ROWS)
        is_few = query.measure in ("sum", "count") and total.count <= FEW
        return FEW if is_few and (query.ids or not is_ledger) else 0

    def _add_driving_entries(self) -> None:
        """The largest entries of the group that drives most."""
        groups, dimension = self.found["groups"], self.found["group_by"][0]
        if (
            not groups
            or dimension not in _FILTER_OF
            or tool_switch("find_transactions") in self.context.switches
        ):
            return
        narrowed = self.query.model_copy(update={_FILTER_OF[dimension]: [groups[0].keys[0]]})
        if groups[0].keys[0] and dimension != "status":
            selection = Selection(narrowed, self.context)
            currencies = [amount.currency for amount in groups[0].amounts]
            rows = lines.listed(selection, self.connection, self.timing.dates, MOST_DRIVERS, currencies)
            self.found["rows"] = lines.as_lines(selection, self.connection, rows)

    def _add_void(self, measuring: Measuring, total: Tally) -> None:
        """A total says what in it was turned down, and whether a status of unknown meaning bears on it."""
        query, company, book = self.query, self.context.company, self.selection.book
        if "status" not in book.columns or query.ids:
            return
        meanings = {word: company.state_of(word) for word in company.distinct(book.name, "status")}
        is_split = query.statuses and ("waiting" in query.statuses) != ("approved" in query.statuses)
        unknown = [word for word, state in meanings.items() if state is None]
        if is_split and unknown and self._total_of(statuses=[], status_words=unknown).count:
            self.timing.caveats.append("unknown_status")
        is_total = query.measure == "sum" and not (query.statuses or query.status_words or query.awaiting)
        if is_total and total.count and {"rejected", "withdrawn"} & set(meanings.values()):
            void = self._total_of(statuses=["rejected", "withdrawn"])
            if void.count:
                rest = Tally(total.count - void.count, total.minor.copy())
                rest.minor.subtract(void.minor)
                self.found |= {"void": measuring.figure(void), "without_void": measuring.figure(rest)}

    def _total_of(self, **changes: object) -> Tally:
        selection = Selection(self.query.model_copy(update=changes), self.context)
        return Grouping(selection, self.connection, []).sums(self.timing.dates).total

    @property
    def _home(self) -> str:
        return self.context.company.profile.currency


_FILTER_OF = {
    "project": "projects",
    "category": "categories",
    "vendor": "vendors",
    "person": "people",
    "status": "statuses",
}


def _tops(context: Context) -> list[str]:
    """The names of the projects that the asker may see, without those under another."""
    seen = [context.company.projects[id] for id in sorted(context.principal.projects)]
    return [project.name for project in seen if project.parent not in context.principal.projects]


def _months(dates: Dates | None) -> int:
    return periods.months_between(dates.first, dates.last) + 1 if dates and dates.first and dates.last else 0


def _ties(one: Figure, other: Figure, query: BooksQuery) -> bool:
    return bool(size(one, query)) and size(one, query) == size(other, query)


def _distinct(ids: list[str]) -> list[str]:
    return list({id.casefold(): id for id in ids}.values())
