"""Reports at the command line. An operator sees all figures, and can sign off none."""

import json
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any

import click

from bot.operator_context import operator_context
from company.snapshot import Companies
from core.errors import UserError
from core.spreadsheets import as_csv
from core.store import Store
from graph.reports.tools import prepare_report
from llm.tracing import switch_off
from tools.gate import Context, carry_out, run
from tools.reports import records
from tools.reports.facts import Facts, entities_of
from tools.reports.review import Review
from tools.reports.trials import trace_impact, try_definition
from tools.reports.wording import ReportWording
from tools.reports.workbook import as_workbook


def prepare(entity: str, period: date, xlsx: str | None, for_scripts: bool) -> bool:
    context, wording = _open()
    wanted = {"entity": entity, "period": period, "submit": False, "language": wording.language}
    review = carry_out(context, prepare_report, wanted).review
    if for_scripts:
        click.echo(json.dumps(as_json(review, wording)))
    else:
        _print(context, review, wording)
    if not review.has_facts:
        periods, entities = Facts(context, entity).periods[-4:], list(entities_of(context.company)[:10])
        hint = (
            wording("periods_held", periods=periods)
            if periods
            else wording("entities_held", entities=entities)
        )
        click.echo(hint if entities else wording("nothing_loaded"), err=True)
    elif xlsx:
        try:
            Path(xlsx).write_bytes(as_workbook(context, *records.find(context, review.digest), wording))
        except OSError as error:
            raise UserError("report.unwritable", file=xlsx, why=error.strerror) from None
    return review.ready


def as_json(review: Review, wording: ReportWording) -> dict[str, Any]:
    """A metric that lacks an input, or rests on a failed check, is left out and named under `withheld`."""
    sound = {
        line.key.name: line.value for line in review.lines if line.value is not None and not line.doubted_by
    }
    anomalies = [
        {
            "name": anomaly.key.name,
            "kind": anomaly.key.kind,
            "reason": anomaly.reason,
            **_digits(value=anomaly.value, previous=anomaly.before, percent=anomaly.percent),
            "explained_by": [
                {"name": d.name, "kind": d.kind, **_digits(effect=d.effect)} for d in anomaly.drivers
            ],
            "message": wording.anomaly(anomaly),
        }
        for anomaly in review.anomalies
    ]
    return {
        "status": review.status,
        "metrics": {name: f"{value:f}" for name, value in sound.items()},
        "failed": review.failed,
        "anomalies": anomalies,
        "withheld": [line.key.name for line in review.lines if line.key.name not in sound],
        "suspects": {each.check: [suspect.key.name for suspect in each.suspects] for each in review.findings},
        "reasons": wording.reasons(review),
        "entity": review.entity,
        "period": review.period.isoformat(),
        "hash": review.digest,
    }


def show_impact(name: str, for_scripts: bool) -> None:
    context, wording = _open()
    found = run(context, trace_impact, {"name": name})
    rows = [(wording("metric"), metric) for metric in found.impact.metrics]
    rows += [(wording("check"), check) for check in found.impact.checks]
    if for_scripts:
        click.echo(found.impact.model_dump_json())
    else:
        click.echo(wording("impact" if rows else "impact_none", name=found.name))
        _columns(rows)


def show_suggestions() -> None:
    from tools.reports.suggestions import suggest_checks

    context, wording = _open()
    checks = [each.check for each in run(context, suggest_checks, {}).found]
    rows = [(check.check, check.left, check.right, check.tolerance) for check in checks]
    if rows:
        click.echo(as_csv([("check", "left", "right", "tolerance"), *rows]).decode("utf-8-sig"), nl=False)
    else:
        click.echo(wording("no_suggestions"), err=True)


def show_trial(proposal: Mapping[str, Any], for_scripts: bool) -> None:
    context, wording = _open()
    trial = run(context, try_definition, proposal)
    if for_scripts:
        click.echo(trial.model_dump_json(exclude={"audience", "citations"}))
        return
    _columns([(wording("old"), trial.difference.old), (wording("new"), trial.difference.new)])
    for change, names in (("added", trial.difference.added), ("removed", trial.difference.removed)):
        if names:
            click.echo("  " + wording(change, names=names))
    click.echo()
    heads = [*map(wording, ("period", "old", "new", "change", "percent", "moves", "breaks", "mends"))]
    _columns([heads, *([wording.show(value) for _, value in rerun] for rerun in trial.reruns)])


def _open() -> tuple[Context, ReportWording]:
    switch_off()
    store = Store.open()
    click.get_current_context().call_on_close(store.db.close)
    company = Companies(store).live()
    return operator_context(store, company), ReportWording(company.profile.language)


def _print(context: Context, review: Review, wording: ReportWording) -> None:
    click.echo("\n".join(wording.summary(review)))
    sound = [line for line in review.lines if line.value is not None and not line.doubted_by]
    anomalies = [
        row
        for each in review.anomalies
        for row in [wording.anomaly(each), *(f"  {wording.driver(d)}" for d in each.drivers)]
    ]
    for title, rows in (
        ("metrics", [(line.key.name, f"{wording.show(line.value)} {line.unit}") for line in sound]),
        ("anomalies", [(row,) for row in anomalies]),
    ):
        if rows:
            click.echo(f"\n{wording(title)}")
            _columns(rows)
    if review.has_facts:
        click.echo("\n" + wording("review_at", url=records.address(context, review.digest)))


def _columns(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  " + "  ".join(map(str.ljust, row, widths)).rstrip())


def _digits(**values: Decimal | None) -> dict[str, str | None]:
    return {name: None if value is None else f"{value:f}" for name, value in values.items()}
