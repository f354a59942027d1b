"""Uploading what the company's systems export. Each table goes into a draft, to be approved as any other."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from admin.drafts.uploads import MOST_MEGABYTES, worded
from admin.imports.proposals import proposer
from admin.imports.summary import summaries
from admin.imports.uploading import upload
from bot.console.area import LARGEST_FORM, Area, roles
from bot.console.visitor import assistant, language, visitor
from company.exports.vocabulary import TABLES
from company.folder.layout import TABLE_SUFFIXES
from core.errors import Problems
from permissions.roles import FINANCE

area = Area(
    "imports",
    label="exports.title",
    allowed=roles(FINANCE),
    order=35,
    largest_request=MOST_MEGABYTES * 10**6 + LARGEST_FORM,
)


@area.get("")
def index() -> str:
    return _page()


@area.post("")
def read() -> ResponseReturnValue:
    context, form = visitor(), request.form
    files = [(file.filename, file.read()) for file in request.files.getlist("files") if file.filename]
    settings: dict[str, object] = {
        name: form[name] for name in ("dates", "decimal", "year") if form.get(name)
    }
    if lines := [line.partition("=") for line in form.get("columns", "").splitlines() if line.strip()]:
        settings["columns"] = {name.strip(): header.strip() for name, _, header in lines}
    for name in ("spend", "not_spend"):
        if accounts := [line.strip() for line in form.get(name, "").splitlines() if line.strip()]:
            settings[name] = accounts
    table = form.get("table", "") if form.get("table") in TABLES else ""
    propose = proposer(assistant().gateway, context.company, context.principal.id)
    try:
        outcome, drafts = upload(context, files, propose, table, settings)
    except Problems as error:
        return _page(problems=[worded(problem)[language()] for problem in error.problems]), 400
    notes = [worded(note)[language()] for note in outcome.report.notes]
    return _page(summaries=summaries(outcome, language()), notes=notes, drafts=drafts)


def _page(**shown: object) -> str:
    tables = [(name, name) for name in TABLES]
    return render_template(
        "imports/index.html", suffixes=TABLE_SUFFIXES, most=MOST_MEGABYTES, tables=tables, **shown
    )
