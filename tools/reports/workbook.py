"""A review as an XLSX workbook."""

from collections.abc import Iterator, Sequence
from decimal import Context as Precision
from decimal import Decimal

from core.spreadsheets import Cell, as_xlsx
from tools.gate import Context
from tools.reports.records import Record
from tools.reports.review import Comparison, Review
from tools.reports.wording import Teller, source_clause

Rows = Iterator[Sequence[Cell]]
_SPREADSHEET = Precision(prec=15)


def as_workbook(context: Context, record: Record, review: Review, tell: Teller) -> bytes:
    sheets = {
        "summary": _summary(record, review, tell),
        "metrics": _metrics(context, review, tell),
        "checks": _checks(review, tell),
        "anomalies": _anomalies(review, tell),
        "lineage": _lineage(review, tell),
        "ledger": _ledger(review, tell),
    }
    return as_xlsx({tell(name): ([*map(_fitted, row)] for row in rows) for name, rows in sheets.items()})


def _fitted(cell: Cell) -> Cell:
    """A quotient is cut to the digits that a spreadsheet keeps, so that it stays a number."""
    quotient = isinstance(cell, Decimal) and len(cell.as_tuple().digits) > 22
    return _SPREADSHEET.plus(cell) if quotient and isinstance(cell, Decimal) else cell


def _summary(record: Record, review: Review, tell: Teller) -> Rows:
    yield tell("entity"), review.entity
    yield tell("period"), review.period
    yield tell("status"), tell(f"state_{record.state}")
    yield tell("prepared_by"), record.preparer
    if record.sign_off and record.sign_off.decided_by:
        yield tell("decided_by"), record.sign_off.decided_by, record.sign_off.decided_at, record.sign_off.note
    yield tell("hash"), review.digest
    for reason in tell.reasons(review):
        yield tell("why_blocked"), reason


def _metrics(context: Context, review: Review, tell: Teller) -> Rows:
    changes = "previous", "change", "percent", "year_before", "change", "percent"
    yield [*map(tell, ("metric", "value", "unit", *changes, "formula", "effective", "clause", "remark"))]
    for line in review.lines:
        yield (
            line.key.name,
            tell("no_value") if line.value is None else line.value,
            line.unit,
            *_change(line.previous),
            *_change(line.year_before),
            review.by_key[line.key].formula,
            line.effective,
            source_clause(context, line.document, line.clause),
            line.doubted_by and tell("doubted_by", name=line.doubted_by),
        )


def _change(comparison: Comparison | None) -> Sequence[Cell]:
    return (comparison.value, comparison.change, comparison.percent) if comparison else (None,) * 3


def _checks(review: Review, tell: Teller) -> Rows:
    yield [*map(tell, ("check", "status", "left", "right", "difference", "formula"))]
    for check in review.checks:
        yield check.name, tell(f"state_{check.state}"), check.left, check.right, check.difference, check.text


def _anomalies(review: Review, tell: Teller) -> Rows:
    yield [*map(tell, ("name", "value", "previous", "percent", "anomaly", "explained_by"))]
    for anomaly in review.anomalies:
        said = tell.anomaly(anomaly), "; ".join(map(tell.driver, anomaly.drivers))
        yield anomaly.key.name, anomaly.value, anomaly.before, anomaly.percent, *said


def _lineage(review: Review, tell: Teller) -> Rows:
    """Each figure once, with the figures that it uses: a chain for each metric would repeat most of them."""
    yield [*map(tell, ("name", "period", "unrounded", "formula", "inputs", "source", "remark"))]
    for figure in review.figures:
        inputs = tell.show([tell.label(key, figure.key.period) for key in figure.inputs])
        remark = "" if figure.fault in ("", "blocked") else tell.fault(figure)
        yield (
            figure.key.name,
            figure.key.period,
            figure.value,
            figure.formula,
            inputs,
            tell.source(figure),
            remark,
        )


def _ledger(review: Review, tell: Teller) -> Rows:
    yield [*map(tell, ("name", "row", "voucher", "project", "date", "value"))]
    for figure in review.figures:
        if postings := figure.postings:
            name = tell.label(figure.key, review.period)
            for each in postings.largest:
                yield name, each.row, each.id, each.project, each.date, each.amount
            if postings.count > len(postings.largest):
                yield name, tell("ledger_in_part", shown=len(postings.largest), count=postings.count)
