"""What a load refuses in `metrics` and `checks`: bad formulas, unknown names, cycles and overlaps."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import islice, pairwise

from company.folder.report import nearest
from company.folder.words import fold
from company.schema import Check, Metric
from company.snapshot import Company
from core.errors import Problem, Problems, UserError
from tools.reports.definitions import Book, Names, book_of, starts
from tools.reports.formulas import Term, bare_numbers, ledger_parts

MOST_DEFINITIONS = 20_000
MOST_DECIMALS = 8
MOST_PROBLEMS = 50


def check_definitions(company: Company) -> None:
    """Raises `Problems`."""
    rows: list[Metric | Check] = [*company.metrics, *company.checks]
    if len(rows) > MOST_DEFINITIONS:
        raise Problems([_at(rows[-1], UserError("formula.too_many", limit=MOST_DEFINITIONS))])
    names = Names(company)
    if rows and not names.items:  # else each name would be a problem, and bury that of an unreadable table
        raise Problems([_at(rows[0], UserError("formula.no_facts"))])
    faults = (_at(row, fault) for row in rows for fault in faults_of(row, names, company))
    problems = [*islice(faults, MOST_PROBLEMS), *_overlaps(company.metrics), *_overlaps(company.checks)]
    if problems := problems or list(islice(cycles(book_of(company)), 1)):
        raise Problems(problems)


def faults_of(row: Metric | Check, names: Names, company: Company) -> Iterator[UserError]:
    if bad := list(_bad_cells(row)):
        yield from bad
        return
    try:
        terms = (names.definition(row) if isinstance(row, Metric) else names.rule(row)).terms
    except UserError as fault:
        yield fault
        return
    for term in terms:
        yield from _unknown(term, names, company)
    texts = [row.formula] if isinstance(row, Metric) else [row.left, row.right]
    for number in {number for text in texts for number in bare_numbers(text)} & names.items.keys():
        yield UserError("formula.number_or_item", name=number)
    if isinstance(row, Metric):
        yield from _ambiguous(row, terms, names, company)


def cycles(book: Book) -> Iterator[Problem]:
    """Only versions that hold together can form one."""
    days = {starts(version.row) for versions in book.metrics.values() for version in versions}
    for day in sorted(days):
        holding = {definition.name: definition for definition in book.metrics_on(day)}
        uses = {name: [t.name for t in each.terms if t.kind == "metric"] for name, each in holding.items()}
        try:
            TopologicalSorter(uses).prepare()
        except CycleError as error:
            path = error.args[1][::-1]
            yield _at(holding[path[0]].row, UserError("formula.cycle", path=" → ".join(path)))


def _bad_cells(row: Metric | Check) -> Iterator[UserError]:
    if row.expires and row.expires < starts(row):
        yield UserError("formula.ends_first")
    if isinstance(row, Metric):
        if row.decimals is not None and row.decimals not in range(MOST_DECIMALS + 1):
            yield UserError("formula.decimals", limit=MOST_DECIMALS)
    elif row.tolerance < 0:
        yield UserError("formula.tolerance")
    elif bool(row.right) == (row.relation == "filled"):
        yield UserError("formula.right_side")


def _unknown(term: Term, names: Names, company: Company) -> Iterator[UserError]:
    if term.kind == "item" and fold(term.name) not in names.items:
        meant = nearest(term.name, [*names.items.values(), *names.metrics.values()])
        yield UserError("formula.misspelt" if meant else "formula.unknown", name=term.name[:80], meant=meant)
    elif term.kind == "ledger":
        _, category = ledger_parts(term.name)
        if "actuals" not in company.batches:
            yield UserError("formula.no_actuals")
        elif category and fold(category) not in map(fold, company.categories):
            yield UserError("formula.no_category", name=category[:80])


def _ambiguous(row: Metric, terms: Iterable[Term], names: Names, company: Company) -> Iterator[UserError]:
    """A name shared by an item and another metric, unless that metric only passes the item on."""
    for term in terms:
        name = fold(term.name)
        shared = term.kind == "item" and names.metrics.get(name) == term.name and name != fold(row.metric)
        if shared and any(fold(other.metric) == name != fold(other.formula) for other in company.metrics):
            yield UserError("formula.item_or_metric", name=term.name)


def _overlaps(rows: Sequence[Metric | Check]) -> Iterator[Problem]:
    versions = defaultdict(list)
    for row in sorted(rows, key=starts):
        name = row.metric if isinstance(row, Metric) else row.check
        versions[fold(name)].append((name, row))
    for group in versions.values():
        for (name, old), (other, new) in pairwise(group):
            # The same spelling on the same day is a repeated key, which reading the table has reported.
            if name != other if starts(old) == starts(new) else old.expires and old.expires >= starts(new):
                yield _at(new, UserError("formula.two_versions", name=name, other=old.source_row))


def _at(row: Metric | Check, fault: UserError) -> Problem:
    return Problem(row.source_file, row.source_row, fault.key, fault.values)
