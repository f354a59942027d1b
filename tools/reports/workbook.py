"""A review as an XLSX workbook."""

from collections.abc import Iterator, Sequence
from decimal import Context as Precision
from decimal import Decimal
from zoneinfo import ZoneInfo

from core.spreadsheets import Cell, as_xlsx
from tools.gate import Context
from tools.people import names
from tools.reports.records import Record
from tools.reports.review import Comparison, Review, shown
from tools.reports.wording import ReportWording, source_clause

Rows = Iterator[Sequence[Cell]]
_SPREADSHEET = Precision(prec=15)


def as_workbook(context: Context, record: Record, review: Review, wording: ReportWording) -> bytes:
    sheets = {
        "summary": _summary(context, record, review, wording),
        "metrics": _as_shown(_metrics(context, review, wording)),
        "checks": _as_shown(_checks(review, wording)),
        "anomalies": _as_shown(_anomalies(review, wording)),
        "lineage": _lineage(review, wording),
        "ledger": _ledger(review, wording),
    }
    return as_xlsx({wording(name): ([*map(_fitted, row)] for row in rows) for name, rows in sheets.items()})


def _as_shown(rows: Rows) -> Rows:
    """Rounded as on the page. The lineage keeps the unrounded values."""
    return ([shown(cell) if isinstance(cell, Decimal) else cell for cell in row] for row in rows)


def _fitted(cell: Cell) -> Cell:
    """A quotient is cut to the digits that a spreadsheet keeps, so that it stays a number."""
    quotient = isinstance(cell, Decimal) and len(cell.as_tuple().digits) > 22
    return _SPREADSHEET.plus(cell) if quotient and isinstance(cell, Decimal) else cell


def _summary(context: Context, record: Record, review: Review, wording: ReportWording) -> Rows:
    zone = ZoneInfo(context.principal.timezone)
    decided = [each for each in record.history if each == record.sign_off or each.state == "rejected"]
    with context.store.db.read() as connection:
        name = names(connection, context.company, [record.preparer, *(each.decided_by for each in decided)])
    yield wording("entity"), review.entity
    yield wording("period"), review.period
    yield wording("status"), wording(f"state_{record.state}"), wording("stale") if record.stale else ""
    yield wording("prepared_by"), name.get(record.preparer, record.preparer)
    for each in decided:
        if each.decided_by and each.decided_at:
            who, when = name.get(each.decided_by, each.decided_by), each.decided_at.astimezone(zone)
            yield wording("decided_by" if each.state == "approved" else "sent_back_by"), who, when, each.note
    yield wording("time_zone"), zone.key
    yield wording("hash"), review.digest
    for reason in wording.reasons(review):
        yield wording("why_blocked"), reason


def _metrics(context: Context, review: Review, wording: ReportWording) -> Rows:
    changes = "previous", "change", "percent", "year_before", "change", "percent"
    yield [*map(wording, ("metric", "value", "unit", *changes, "formula", "effective", "clause", "remark"))]
    for line in review.lines:
        redefined = any(map(line.was_redefined_since, (line.previous, line.year_before)))
        remarks = [
            line.doubted_by and wording("doubted_by", name=line.doubted_by),
            wording("redefined_on", day=line.effective) if redefined else "",
        ]
        yield (
            line.key.name,
            wording("no_value") if line.value is None else line.value,
            line.unit,
            *_change(line.previous),
            *_change(line.year_before),
            review.by_key[line.key].formula,
            line.effective,
            source_clause(context, line.document, line.clause),
            wording.sentences(remarks),
        )


def _change(comparison: Comparison | None) -> Sequence[Cell]:
    return (comparison.value, comparison.change, comparison.percent) if comparison else (None,) * 3


def _checks(review: Review, wording: ReportWording) -> Rows:
    yield [*map(wording, ("check", "status", "left", "right", "difference", "formula"))]
    for check in review.checks:
        yield (
            check.name,
            wording(f"state_{check.state}"),
            check.left,
            check.right,
            check.difference,
            check.text,
        )


def _anomalies(review: Review, wording: ReportWording) -> Rows:
    yield [*map(wording, ("name", "value", "previous", "percent", "anomaly", "explained_by"))]
    for anomaly in review.anomalies:
        said = wording.anomaly(anomaly), "; ".join(map(wording.driver, anomaly.drivers))
        yield anomaly.key.name, anomaly.value, anomaly.before, anomaly.percent, *said


def _lineage(review: Review, wording: ReportWording) -> Rows:
    """Each figure once, with the figures that it uses: a chain for each metric would repeat most of them."""
    yield [*map(wording, ("name", "period", "unrounded", "formula", "inputs", "source", "remark"))]
    for figure in review.figures:
        inputs = wording.show([wording.label(key, figure.key.period) for key in figure.inputs])
        remark = "" if figure.fault in ("", "blocked") else wording.fault(figure)
        yield (
            figure.key.name,
            figure.key.period,
            figure.value,
            figure.formula,
            inputs,
            wording.source(figure),
            remark,
        )


def _ledger(review: Review, wording: ReportWording) -> Rows:
    yield [*map(wording, ("name", "row", "voucher", "project", "date", "value"))]
    for figure in review.figures:
        if postings := figure.postings:
            name = wording.label(figure.key, review.period)
            for each in postings.largest:
                yield name, each.row, each.id, each.project, each.date, each.amount
            if postings.count > len(postings.largest):
                yield name, wording("ledger_in_part", shown=len(postings.largest), count=postings.count)
