"""The review: every figure, its chain, the checks and the anomalies. The same data gives the same review."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property

from pydantic import BaseModel

from core.money import round_half_up
from tools.actions.decisions import digest_of
from tools.reports.anomalies import Anomaly, change_percent
from tools.reports.checks import Outcome
from tools.reports.figures import Calculator, Figure, Key, inputs_first
from tools.reports.lineage import Figures, under
from tools.reports.suspects import Suspect

SHOWN_PLACES = 6


@dataclass(frozen=True)
class Comparison:
    period: date
    value: Decimal
    change: Decimal
    percent: Decimal | None


@dataclass(frozen=True)
class Line:
    key: Key
    value: Decimal | None
    """As reported: rounded, where its definition gives `decimals`."""
    unit: str
    effective: date | None
    document: str
    clause: str
    previous: Comparison | None
    year_before: Comparison | None
    doubted_by: str
    """A failed check on something under this figure."""

    def was_redefined_since(self, earlier: Comparison | None) -> bool:
        """Then part of the movement may be the change of formula, and not of the business."""
        return bool(earlier and self.effective and earlier.period < self.effective)


@dataclass(frozen=True)
class CheckFailure:
    """What is known about why a check failed."""

    check: str
    suspects: list[Suspect]
    definitions_changed: list[str]
    facts_changed: list[str]
    """Since this same report last passed."""


class Review(BaseModel, frozen=True):
    entity: str
    period: date
    has_facts: bool = True
    move_percent: Decimal
    lines: list[Line] = []
    checks: list[Outcome] = []
    findings: list[CheckFailure] = []
    anomalies: list[Anomaly] = []
    figures: list[Figure] = []

    @cached_property
    def digest(self) -> str:
        return digest_of(self)

    @cached_property
    def by_key(self) -> Figures:
        return {figure.key: figure for figure in self.figures}

    @property
    def failed(self) -> list[str]:
        return [check.name for check in self.checks if check.state == "failed"]

    @property
    def ready(self) -> bool:
        return self.has_facts and not self.failed and all(line.value is not None for line in self.lines)

    @property
    def status(self) -> str:
        return "ready" if self.ready else "blocked"


def shown(value: Decimal) -> Decimal:
    """For reading. A quotient has 28 digits, which the JSON keeps."""
    long = len(f"{value:f}".partition(".")[2]) > SHOWN_PLACES + 2
    return round_half_up(value, SHOWN_PLACES) + 0 if long else value


def lines_of(calculator: Calculator, keys: Iterable[Key], outcomes: Sequence[Outcome]) -> list[Line]:
    keys, doubts = list(keys), dict[Key, str]()
    for failed in reversed([outcome for outcome in outcomes if outcome.state == "failed"]):
        doubts |= {figure.key: failed.name for figure in under(failed.inputs, calculator.known)}
    for key in keys:
        for each in inputs_first(key, lambda below: calculator.figure(below).inputs, doubts):
            doubts[each] = next(filter(None, map(doubts.get, calculator.figure(each).inputs)), "")
    return [_line(calculator, key, doubts[key]) for key in keys]


def _line(calculator: Calculator, key: Key, doubted_by: str) -> Line:
    row = definition.row if (definition := calculator.definition(key)) else None
    return Line(
        key=key,
        value=calculator.reported(key),
        unit=row.unit if row else "",
        effective=row.effective if row else None,
        document=row.document if row else "",
        clause=row.clause if row else "",
        previous=compared(calculator, key, calculator.shifted(key, "previous")),
        year_before=compared(calculator, key, calculator.shifted(key, "year_before")),
        doubted_by=doubted_by,
    )


def compared(calculator: Calculator, key: Key, earlier: Key) -> Comparison | None:
    """Each figure is rounded as its own period reported it, so that the change is their difference."""
    value, before = calculator.reported(key), calculator.reported(earlier)
    if value is None or before is None:
        return None
    return Comparison(earlier.period, before, value - before, change_percent(before, value))
