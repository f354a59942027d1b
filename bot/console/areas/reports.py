"""Preparing, reading and signing off reports, and looking after their definitions and checks."""

from dataclasses import replace
from datetime import date
from typing import Any

from flask import Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from bot.console.area import Area, granted
from bot.console.downloads import download
from bot.console.visitor import assistant, language, tell, visitor
from core.errors import UserError
from graph.reports.tools import as_it_stands, is_current, prepare_report, sign_report
from tools.gate import carry_out, run
from tools.reports import records
from tools.reports.accepted import accepted, book_in_use
from tools.reports.drawing import lay_out
from tools.reports.facts import Facts, entities_of, require_reader
from tools.reports.lineage import chain
from tools.reports.suggestions import accept_check, drop_check, suggest_checks
from tools.reports.trials import difference, trace_impact, try_definition
from tools.reports.wording import ReportWording, source_clause
from tools.reports.workbook import as_workbook

area = Area(
    "reports", label="report.area", allowed=granted("reports", "all"), order=34, count=records.awaiting
)


@area.get("")
def index() -> str:
    context = visitor()
    require_reader(context)
    entities = entities_of(context.company)
    periods = Facts(context, entities[0]).periods if entities else []
    reviews = [as_it_stands(context, record) for record in records.recent(context)]
    return _page("index", entities=entities, latest=max(periods, default=""), reviews=reviews)


@area.post("")
def prepare() -> ResponseReturnValue:
    try:
        wanted = {"entity": request.form["entity"], "period": date.fromisoformat(request.form["period"])}
    except ValueError:
        raise UserError("report.bad_period") from None
    prepared = carry_out(visitor(), prepare_report, {**wanted, "language": language()})
    if not prepared.review.has_facts:
        raise UserError("report.no_facts")
    if prepared.sign_off != "none":
        tell(f"report.sign_off_{prepared.sign_off}")
    return redirect(url_for(".review", digest=prepared.digest), 303)


@area.get("/<digest>")
def review(digest: str) -> str:
    context = visitor()
    record, found = records.find(context, digest)
    waiting = record.state == "pending" and records.is_open_or_signed(context, record.sign_off)
    places = {figure.key: at for at, figure in enumerate(found.figures)}
    current = is_current(context, found)
    record = replace(record, stale=not current)
    return _page("review", record=record, review=found, waiting=waiting, current=current, places=places)


@area.get("/<digest>/figures/<int:at>")
def figure(digest: str, at: int) -> str:
    record, found = records.find(visitor(), digest)
    if at >= len(found.figures):
        abort(404)
    key = found.figures[at].key
    return _page(
        "figure",
        record=record,
        review=found,
        figure=found.figures[at],
        links=list(chain([key], found.by_key)),
        drawing=lay_out(key, found.by_key),
        places={each.key: place for place, each in enumerate(found.figures)},
    )


@area.get("/<digest>/workbook")
def workbook(digest: str) -> Response:
    record, found = records.find(visitor(), digest)
    content = as_workbook(visitor(), as_it_stands(visitor(), record), found, ReportWording(language()))
    return download(f"report-{found.period}-{digest[:8]}.xlsx", content)


@area.post("/<digest>/sign-off")
def sign_off(digest: str) -> ResponseReturnValue:
    note = assistant().screen(request.form.get("note", ""))
    verdict = {"digest": digest, "verdict": request.form["verdict"], "note": note}
    carry_out(visitor(), sign_report, verdict)
    return redirect(url_for(".review", digest=digest), 303)


@area.get("/definitions")
def definitions() -> str:
    require_reader(visitor())
    return _page("definitions", book=book_in_use(visitor()))


@area.get("/definition")
def definition() -> str:
    context, asked = visitor(), request.args
    affected = run(context, trace_impact, {"name": asked.get("name", "")})
    versions = book_in_use(context).metrics.get(affected.name, [])
    trial, problem = None, ""
    if "entity" in asked:
        proposal = {name: asked[name] for name in ("entity", "formula", "periods") if name in asked}
        try:
            trial = run(context, try_definition, {**proposal, "metric": affected.name})
        except UserError as error:
            problem = error.message(language())
    return _page(
        "definition",
        affected=affected,
        versions=list(zip(versions, [None, *map(difference, versions, versions[1:])], strict=False)),
        entities=entities_of(context.company),
        trial=trial,
        problem=problem,
    )


@area.get("/suggestions")
def suggestions() -> str:
    return _page("suggestions", found=run(visitor(), suggest_checks, {}).found, accepted=accepted(visitor()))


@area.post("/suggestions")
def decide_on_check() -> ResponseReturnValue:
    accepting = "accept" in request.form
    name = request.form["accept" if accepting else "drop"]
    carry_out(visitor(), accept_check if accepting else drop_check, {"check": name})
    tell("report.was_accepted" if accepting else "report.was_dropped")
    return redirect(url_for(".suggestions"), 303)


def _page(name: str, **shown: Any) -> str:
    def clause(row: Any) -> str:
        return source_clause(visitor(), row.document, row.clause)

    return render_template(f"reports/{name}.html", say=ReportWording(language()), clause=clause, **shown)
