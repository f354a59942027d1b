"""Changing a definition with open eyes: what rests on it, how two versions differ, and both over the past."""

from datetime import date
from decimal import Decimal

from pydantic import BaseModel, Field

from company.folder.words import fold
from core.errors import UserError
from tools.gate import Arguments, Context, Evidence, NotFound, tool
from tools.reports.accepted import book_in_use
from tools.reports.anomalies import change_percent
from tools.reports.checks import cross_check
from tools.reports.definitions import Book, Definition, starts
from tools.reports.facts import Facts, require_reader
from tools.reports.figures import Calculator, Key
from tools.reports.formulas import Kind, Term
from tools.reports.lineage import Impact, impact
from tools.reports.validation import cycles, faults_of


class Name(Arguments, frozen=True):
    name: str


class Affected(Evidence, frozen=True):
    name: str
    impact: Impact


class Proposal(Arguments, frozen=True):
    metric: str
    entity: str
    formula: str = ""
    """Without one, two of the metric's own versions are compared."""
    version: date | None = None
    """Without a formula: the version that holds on this day against the one before it. Default: the last."""
    periods: int = Field(default=8, ge=5, le=10)


class Difference(BaseModel, frozen=True):
    old: str
    new: str
    added: list[str]
    removed: list[str]


class Rerun(BaseModel, frozen=True):
    period: date
    old: Decimal | None
    new: Decimal | None
    change: Decimal | None
    percent: Decimal | None
    moves: list[str]
    """Other metrics whose value would differ."""
    breaks: list[str]
    mends: list[str]


class Trial(Evidence, frozen=True):
    metric: str
    entity: str
    difference: Difference
    reruns: list[Rerun]


def identify(book: Book, name: str) -> tuple[Kind, str]:
    """A metric, by its name or an alias, or else an item."""
    if metric := book.names.metrics.get(fold(name)):
        return "metric", metric
    if item := book.names.items.get(fold(name)):
        return "item", item
    for metric, versions in book.metrics.items():
        if any(fold(alias) == fold(name) for version in versions for alias in version.row.aliases):
            return "metric", metric
    raise NotFound("report.no_such_name", name=name[:80])


@tool("query", needs="reports")
def trace_impact(query: Name, context: Context) -> Affected:
    """The metrics and checks that a change to an item or a definition would reach."""
    audience, book = require_reader(context), book_in_use(context)
    kind, name = identify(book, query.name)
    found = impact(book, kind, name)
    if kind == "metric" and (item := book.names.items.get(fold(name))):  # they share a name: say both
        more = impact(book, "item", item)
        found = Impact(
            metrics=list(dict.fromkeys(found.metrics + more.metrics)),
            checks=list(dict.fromkeys(found.checks + more.checks)),
        )
    return Affected(name=name, impact=found, audience=audience)


@tool("calculate", needs="reports")
def try_definition(query: Proposal, context: Context) -> Trial:
    """A new definition beside the old one, over the entity's last periods. Nothing is changed."""
    audience, book, facts = require_reader(context), book_in_use(context), Facts(context, query.entity)
    kind, name = identify(book, query.metric)
    if kind != "metric":
        raise NotFound("report.not_a_metric", name=name)
    if not facts.periods:
        raise NotFound("report.no_entity", entity=query.entity)
    old, new = _versions(query, book, name, context)
    before, after = (Calculator(_checked(book.with_metric(each.row)), facts) for each in (old, new))
    reach = impact(book, "metric", name)
    return Trial(
        metric=name,
        entity=facts.entity,
        difference=difference(old, new),
        reruns=[_rerun(before, after, name, period, reach) for period in facts.periods[-query.periods :]],
        audience=audience,
    )


def difference(old: Definition, new: Definition) -> Difference:
    return Difference(
        old=old.row.formula,
        new=new.row.formula,
        added=[_spelt(term) for term in new.terms if term not in old.terms],
        removed=[_spelt(term) for term in old.terms if term not in new.terms],
    )


def _versions(query: Proposal, book: Book, name: str, context: Context) -> tuple[Definition, Definition]:
    versions = [each for each in book.metrics[name] if starts(each.row) <= (query.version or date.max)]
    if not query.formula:
        if len(versions) < 2:
            raise UserError("report.one_version", name=name)
        return versions[-2], versions[-1]
    old = book.metric(name, query.version or context.today) or book.metrics[name][-1]
    row = old.row.model_copy(update={"formula": query.formula})
    for fault in faults_of(row, book.names, context.company):
        raise fault
    new = book.names.definition(row)
    if any(term.kind == "ledger" for term in new.terms) and not context.principal.has("budgets", "all"):
        raise UserError("gate.no_access")
    return old, new


def _checked(book: Book) -> Book:
    for problem in cycles(book):
        raise UserError(problem.key, audience=None, **problem.values)
    return book


def _rerun(before: Calculator, after: Calculator, name: str, period: date, reach: Impact) -> Rerun:
    def value(calculator: Calculator, metric: str) -> Decimal | None:
        return calculator.reported(Key("metric", metric, period))

    def failing(calculator: Calculator) -> list[str]:
        rules = filter(None, (calculator.book.check(check, period) for check in reach.checks))
        return [rule.name for rule in rules if cross_check(calculator, rule, period).state == "failed"]

    old, new, failed, fails = value(before, name), value(after, name), failing(before), failing(after)
    return Rerun(
        period=period,
        old=old,
        new=new,
        change=None if old is None or new is None else new - old,
        percent=change_percent(old, new),
        moves=[metric for metric in reach.metrics if value(before, metric) != value(after, metric)],
        breaks=[check for check in fails if check not in failed],
        mends=[check for check in failed if check not in fails],
    )


def _spelt(term: Term) -> str:
    name = f"or_zero({term.name})" if term.or_zero else term.name
    return f"{term.shift}({name})" if term.shift else name
