"""What may be asked about a metric: its value, its definition, why it moved and where it comes from."""

from datetime import date
from decimal import Decimal
from itertools import islice
from typing import Literal

from pydantic import BaseModel, Field

from core.answer import Citation
from core.audience import Audience
from core.messages import Language
from permissions.scopes import document_audience
from tools.citing import cite
from tools.gate import Arguments, Context, Evidence, NotFound, tool
from tools.rates import Window
from tools.reports.accepted import book_in_use
from tools.reports.checks import cross_check
from tools.reports.definitions import Definition
from tools.reports.facts import Facts, require_reader
from tools.reports.figures import Calculator, Key
from tools.reports.formulas import Kind
from tools.reports.lineage import Impact, chain, faults_under, impact
from tools.reports.movements import Tracer
from tools.reports.review import Comparison, Line, compared, lines_of, shown
from tools.reports.wording import ReportWording

MOST_PERIODS = 12
MOST_LINKS = 25


class Subject(Arguments, frozen=True):
    kind: Kind
    name: str


class ValueQuery(Arguments, frozen=True):
    subjects: list[Subject] = Field(min_length=1, max_length=8)
    entities: list[str] = Field(min_length=1, max_length=8)
    windows: list[Window] = Field(default=[], max_length=MOST_PERIODS)
    """Every period that ends within one. Without any, the latest up to today."""
    language: Language


class Standing(BaseModel, frozen=True):
    """A figure as it is shown. One that a failed check puts in doubt is withheld."""

    name: str
    entity: str
    period: date
    value: Decimal | None
    unit: str
    formula: str
    source: str
    withheld: list[str]


class Change(BaseModel, frozen=True):
    period: date
    before: Decimal
    change: Decimal
    percent: Decimal | None


class Values(Evidence, frozen=True):
    standings: list[Standing]
    changes: list[Change]
    """For a single figure: on the previous period and on the year before."""


class ExplainQuery(ValueQuery, frozen=True):
    against: Literal["previous", "year_before"] | Window = "previous"


class Share(BaseModel, frozen=True):
    kind: str
    name: str
    before: Decimal | None
    after: Decimal | None
    effect: Decimal
    said: str


class Movement(Evidence, frozen=True):
    standing: Standing
    change: Change | None
    shares: list[Share]


class Origin(BaseModel, frozen=True):
    depth: int
    name: str
    value: Decimal | None
    formula: str
    source: str


class Origins(Evidence, frozen=True):
    standing: Standing
    chain: list[Origin]
    omitted: int


class DefinitionQuery(Arguments, frozen=True):
    subject: Subject
    day: date


class Version(BaseModel, frozen=True):
    formula: str
    effective: date | None
    expires: date | None


class Defined(Evidence, frozen=True):
    name: str
    day: date
    version: Version | None
    """None for a reported item."""
    versions: list[Version]
    impact: Impact


@tool("calculate", needs="reports")
def metric_value(query: ValueQuery, context: Context) -> Values:
    """Metrics or reported items, each by the definition that held in its period."""
    standings, changes, used = [], [], []
    for entity in query.entities:
        sheet = _Sheet(context, entity, query.language)
        for period in sheet.periods(query.windows)[-MOST_PERIODS:]:
            for subject in query.subjects:
                key = Key(subject.kind, subject.name, period)
                standings.append(sheet.standing(key))
                used.append(sheet.calculator.definition(key))
    if len(standings) == 1:
        earlier = dict.fromkeys(sheet.calculator.shifted(key, shift) for shift in ("previous", "year_before"))
        changes = [change for each in earlier if (change := sheet.change(key, each))]
    citations, audience = _sources(context, used)
    return Values(standings=standings, changes=changes, citations=citations, audience=audience)


@tool("calculate", needs="reports")
def metric_movement(query: ExplainQuery, context: Context) -> Movement:
    """A metric's change, shared out among the inputs and definitions that explain it."""
    sheet, key = _one(query, context)
    if isinstance(query.against, Window):
        earlier = key._replace(period=sheet.periods([query.against])[-1])
    elif query.against == "previous" and (first := sheet.periods(query.windows)[0]) < key.period:
        earlier = key._replace(period=first)
    else:
        earlier = sheet.calculator.shifted(key, query.against)
    change = sheet.change(key, earlier) if earlier.period < key.period else None
    drivers = Tracer(sheet.calculator).drivers(earlier, key) if change and key.kind == "metric" else []
    shares = [
        Share(
            kind=driver.kind,
            name=driver.name,
            before=_shown(driver.before),
            after=_shown(driver.after),
            effect=shown(driver.effect),
            said=sheet.wording.driver(driver),
        )
        for driver in drivers
    ]
    citations, audience = _sources(context, [sheet.calculator.definition(key)])
    return Movement(
        standing=sheet.standing(key), change=change, shares=shares, citations=citations, audience=audience
    )


@tool("calculate", needs="reports")
def metric_origins(query: ValueQuery, context: Context) -> Origins:
    """The chain from a metric down to the rows of the source files."""
    sheet, key = _one(query, context)
    standing, links = sheet.standing(key), list(chain([key], sheet.calculator.known))
    origins = [
        Origin(
            depth=depth,
            name=sheet.wording.label(figure.key, key.period),
            value=None if standing.withheld and figure.key.kind == "metric" else _shown(figure.value),
            formula=figure.formula,
            source=sheet.wording.source(sheet.calculator.with_postings(figure)),
        )
        for depth, figure in links[:MOST_LINKS]
    ]
    citations, audience = _sources(context, [sheet.calculator.definition(key)])
    omitted = len(links) - len(origins)
    return Origins(standing=standing, chain=origins, omitted=omitted, citations=citations, audience=audience)


@tool("query", needs="reports")
def metric_definition(query: DefinitionQuery, context: Context) -> Defined:
    """The formula that holds on a day, its source clause, its other versions and what rests on it."""
    book, kind, name = book_in_use(context), query.subject.kind, query.subject.name
    definition = book.metric(name, query.day) if kind == "metric" else None
    citations, audience = _sources(context, [definition], quoted=True)
    if kind == "metric" and definition is None:
        raise NotFound("metric.not_defined_then", name=name, day=query.day)
    return Defined(
        name=name,
        day=query.day,
        version=_version(definition) if definition else None,
        versions=[_version(each) for each in book.metrics[name]] if definition else [],
        impact=impact(book, kind, name),
        citations=citations,
        audience=audience,
    )


def periods_within(facts: Facts, windows: list[Window], today: date) -> list[date]:
    """Those that end within a window, or without any the latest that has ended."""
    if not facts.periods:
        raise NotFound("report.no_entity", entity=facts.entity)
    found: set[date] = set()
    for window in windows:
        if not (inside := [day for day in facts.periods if window.first <= day <= window.last]):
            raise NotFound("metric.no_period", entity=facts.entity, window=window, latest=facts.periods[-1])
        found.update(inside)
    return sorted(found) or [max((day for day in facts.periods if day <= today), default=facts.periods[0])]


class _Sheet:
    """One entity's figures, each tested by its period's checks before it is given."""

    def __init__(self, context: Context, entity: str, language: Language) -> None:
        self.calculator = Calculator(book_in_use(context), Facts(context, entity))
        self.wording, self._today = ReportWording(language), context.today

    def periods(self, windows: list[Window]) -> list[date]:
        return periods_within(self.calculator.facts, windows, self._today)

    def standing(self, key: Key) -> Standing:
        line, figure = self._line(key), self.calculator.figure(key)
        withheld = [
            self.wording.fault(fault) for fault in islice(faults_under([key], self.calculator.known), 3)
        ]
        if line.doubted_by and not withheld:
            withheld.append(self.wording("doubted_by", name=line.doubted_by))
        return Standing(
            name=key.name,
            entity=self.calculator.facts.entity,
            period=key.period,
            value=None if withheld else _shown(line.value),
            unit=line.unit,
            formula=figure.formula,
            source=self.wording.source(self.calculator.with_postings(figure)),
            withheld=withheld,
        )

    def change(self, key: Key, earlier: Key) -> Change | None:
        found: Comparison | None = compared(self.calculator, key, earlier)
        if found is None or self._line(key).doubted_by or self._line(earlier).doubted_by:
            return None
        return Change(
            period=found.period, before=shown(found.value), change=shown(found.change), percent=found.percent
        )

    def _line(self, key: Key) -> Line:
        rules = self.calculator.book.checks_on(key.period)
        return lines_of(
            self.calculator, [key], [cross_check(self.calculator, each, key.period) for each in rules]
        )[0]


def _one(query: ValueQuery, context: Context) -> tuple[_Sheet, Key]:
    sheet, subject = _Sheet(context, query.entities[0], query.language), query.subjects[0]
    return sheet, Key(subject.kind, subject.name, sheet.periods(query.windows)[-1])


def _sources(
    context: Context, definitions: list[Definition | None], *, quoted: bool = False
) -> tuple[list[Citation], Audience]:
    """A clause is cited only to someone who may see its document."""
    rows = [
        each.row
        for each in definitions
        if each and each.row.clause and each.row.document in context.documents
    ]
    audience = require_reader(context) | document_audience(context.company, *(row.document for row in rows))
    citations = cite(context, [(row.document, row.clause) for row in rows])
    return [citation.model_copy(update={"shown": quoted}) for citation in citations], audience


def _version(definition: Definition) -> Version:
    return Version(
        formula=definition.row.formula, effective=definition.row.effective, expires=definition.row.expires
    )


def _shown(value: Decimal | None) -> Decimal | None:
    return None if value is None else shown(value)
