"""A review in words, for the command line, chat, the console and the workbook alike."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from core.messages import Language, say
from tools.gate import Context
from tools.reports.anomalies import Anomaly
from tools.reports.checks import Outcome
from tools.reports.figures import Figure, Key
from tools.reports.lineage import faults_under
from tools.reports.movements import Driver
from tools.reports.review import CheckFailure, Review, shown

MOST_REASONS = 8


@dataclass(frozen=True)
class ReportWording:
    language: Language

    def __call__(self, key: str, /, **values: object) -> str:
        told = {name: value if name == "count" else self.show(value) for name, value in values.items()}
        return say(self.language, f"report.{key}", **told)

    def show(self, value: object) -> str:
        match value:
            case Decimal():
                return f"{shown(value):,f}"
            case date():
                return say(self.language, "words.date", day=value)
            case list():
                return say(self.language, "words.comma").join(map(self.show, value))
        return "" if value is None else str(value)

    def signed(self, value: Decimal) -> str:
        return f"{shown(value):+,f}"

    def percent(self, value: Decimal | None) -> str:
        return "" if value is None else say(self.language, "words.aside", parts=f"{value:+,f}%")

    def sentences(self, parts: Iterable[str]) -> str:
        return say(self.language, "words.space").join(filter(None, parts))

    def heading(self, entity: str, period: date) -> str:
        return self("heading", entity=entity, period=period)

    def summary(self, review: Review) -> list[str]:
        verdict = self(review.status, heading=self.heading(review.entity, review.period))
        if not review.ready:
            reasons = self.reasons(review)
            more = len(reasons) - MOST_REASONS
            return [verdict, *reasons[:MOST_REASONS], *([self("more", count=more)] if more > 0 else [])]
        passed = sum(check.state == "passed" for check in review.checks)
        swings = sum(anomaly.reason == "swing" for anomaly in review.anomalies)
        return [
            verdict,
            self("tally", metrics=len(review.lines), checks=passed, anomalies=len(review.anomalies) - swings),
            *([self("swings", count=swings)] if swings else []),
            *([] if review.checks else [self("no_checks")]),
        ]

    def source(self, figure: Figure) -> str:
        if postings := figure.postings:
            span = {"first": postings.first, "last": figure.key.period}
            return self("source_ledger", file=figure.file, count=postings.count, **span)
        return self("source_row", file=figure.file, row=figure.row) if figure.row else figure.file

    def fault(self, figure: Figure) -> str:
        return self(f"fault_{figure.fault}", name=figure.key.name, period=figure.key.period)

    def reasons(self, review: Review) -> list[str]:
        """Why it is blocked: each failed check, then each lacking input that no check has named."""
        if not review.has_facts:
            return [self("no_facts")]
        findings = {finding.check: finding for finding in review.findings}
        failed = [check for check in review.checks if check.state == "failed"]
        named = {key for check in failed for key in check.lacking}
        faults = faults_under((line.key for line in review.lines), review.by_key)
        return [
            *(self.sentences(self._failure(review, check, findings.get(check.name))) for check in failed),
            *(self.fault(figure) for figure in faults if figure.key not in named),
        ]

    def anomaly(self, anomaly: Anomaly) -> str:
        figures = {"value": anomaly.value, "before": anomaly.before, "percent": self.percent(anomaly.percent)}
        return self(f"anomaly_{anomaly.reason}", name=anomaly.key.name, **figures)

    def driver(self, driver: Driver) -> str:
        figures = {"before": driver.before or Decimal(0), "after": driver.after or Decimal(0)}
        return self(f"driver_{driver.kind}", name=driver.name, effect=self.signed(driver.effect), **figures)

    def label(self, key: Key, period: date) -> str:
        """A figure of an earlier period says which."""
        return key.name if key.period == period else f"{key.name} ({key.period})"

    def _failure(self, review: Review, check: Outcome, finding: CheckFailure | None) -> Iterator[str]:
        if check.difference is None:
            yield self("check_lacking", name=check.name)
            yield from [self.fault(review.by_key[key]) for key in check.lacking[:3]] or [
                self("check_arithmetic")
            ]
        else:
            yield self(
                "check_off", name=check.name, left=check.left, right=check.right, difference=check.difference
            )
        if finding:
            yield from self._suspects(review, finding)
            if finding.facts_changed:
                yield self("cause_facts", names=finding.facts_changed)
            if finding.definitions_changed:
                yield self("cause_definitions", names=finding.definitions_changed)
            elif not finding.facts_changed:
                yield self("cause_data")

    def _suspects(self, review: Review, finding: CheckFailure) -> Iterator[str]:
        for first in finding.suspects[:1]:
            name = self.label(first.key, review.period)
            if first.value is not None:
                yield self(
                    "suspect", name=name, value=first.value, source=self.source(review.by_key[first.key])
                )
            if first.mended is not None:
                yield self(f"mended_{first.slip}", name=name, mended=first.mended)
            if first.value is not None and (others := finding.suspects[1:]):
                yield self("other_suspects", names=[self.label(each.key, review.period) for each in others])


def source_clause(context: Context, document: str, clause: str) -> str:
    """Nothing, for a reader who may not know that the document exists."""
    return (
        f"{context.company.documents[document].title} {clause}".strip()
        if document in context.documents
        else ""
    )
