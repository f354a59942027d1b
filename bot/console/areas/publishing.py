"""Drafts: upload a policy or table, see what it would change, have it approved, publish it, roll it back."""

from collections.abc import Callable, Sequence
from pathlib import PurePath

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from admin.drafts import records, release, uploads
from admin.drafts.building import Built, build, original
from admin.drafts.concerns import concerns
from admin.drafts.rules import Rules, changed_definitions, not_carried
from admin.preview import preview
from admin.preview.comparison import Comparison
from admin.preview.text import coverage
from admin.rates_draft.draft import Proposed
from bot.console import rule_forms
from bot.console.area import LARGEST_FORM, Area, roles
from bot.console.downloads import download
from bot.console.forms import FieldError
from bot.console.visitor import assistant, language, tell, visitor
from company.schema import MODELS
from core.errors import Problems, UserError
from eval_sets import company_set
from eval_sets.drafts import Trial, try_draft
from graph.wording import Words
from kb.readers import SUFFIXES
from permissions.roles import ADMIN, FINANCE
from tools.actions.decisions import Verdict
from tools.gate import NotFound, Refused

area = Area(
    "publishing",
    label="publishing.title",
    allowed=roles(FINANCE, ADMIN),
    order=34,
    count=lambda context: len(records.awaiting(context)),
    largest_request=uploads.MOST_MEGABYTES * 10**6 + LARGEST_FORM,
)
LONGEST_TITLE, LONGEST_CELL, MOST_SHOWN = 120, 200, 100
TYPED = ("kind", "title", "number", "version", "effective", "expires", "regions", "grades", "visible_to")


@area.get("")
def index() -> str:
    context = visitor()
    return render_template(
        "publishing/index.html",
        drafts=records.listed(context),
        may_start=FINANCE in context.principal.roles,
        longest=LONGEST_TITLE,
        eval_file=company_set.uploaded(context)[0],
    )


@area.post("/eval-set")
def keep_eval_set() -> ResponseReturnValue:
    if FINANCE not in visitor().principal.roles:
        abort(403)
    with uploads.on_disk(*_upload()) as path:
        company_set.keep(visitor(), path, assistant().screen)
    tell("publishing.eval_kept")
    return redirect(url_for(".index"))


@area.post("")
def start() -> ResponseReturnValue:
    if not (title := assistant().screen(request.form["title"]).strip()[:LONGEST_TITLE]):
        raise FieldError("title", "empty")
    return redirect(url_for(".show", id=records.start(visitor(), title)))


@area.get("/<id>")
def show(id: str) -> str:
    return _page(id)


@area.post("/<id>/document")
def add_document(id: str) -> ResponseReturnValue:
    typed = {name: request.form.get(name, "")[:LONGEST_CELL] for name in TYPED}

    def add() -> None:
        file = uploads.add_document(visitor(), id, _upload(), typed, request.form.get("follows", ""))
        if count := Rules.to_edit(visitor(), id, file).carry_forward():
            tell("draft.carried", count=count)

    return _doing(id, "added", add)


@area.get("/<id>/rules")
def rules(id: str) -> str:
    resting = Rules.to_edit(visitor(), id, request.args.get("file", ""))
    proposed = resting.propose()
    return _rules_page(resting, proposed.tables, proposed.notes(language()))


@area.post("/<id>/rules")
def confirm_rules(id: str) -> ResponseReturnValue:
    resting = Rules.to_edit(visitor(), id, request.args.get("file", ""))
    if request.form.get("do") == "model":
        proposed = resting.propose(assistant().gateway)
        return _rules_page(resting, proposed.tables, proposed.notes(language()))
    typed = rule_forms.typed_rows(request.form)
    if request.form.get("do") == "try":
        return _rules_page(resting, typed)
    try:
        resting.confirm(rule_forms.chosen(typed))
    except Problems as error:
        return _rules_page(
            resting, typed, refused=[uploads.worded(p)[language()] for p in error.problems]
        ), 400
    tell("draft.confirmed")
    return redirect(url_for(".show", id=id))


@area.post("/<id>/table")
def add_table(id: str) -> ResponseReturnValue:
    return _doing(id, "added", lambda: uploads.add_table(visitor(), id, request.form["table"], _upload()))


@area.post("/<id>/remove")
def remove(id: str) -> ResponseReturnValue:
    return _doing(id, "removed", lambda: records.put_file(visitor(), id, request.form["name"], None))


@area.post("/<id>/submit")
def submit(id: str) -> ResponseReturnValue:
    return _doing(id, "submitted", lambda: release.submit(visitor(), id))


@area.post("/<id>/decide")
def decide(id: str) -> ResponseReturnValue:
    verdict: Verdict = "approved" if request.form["verdict"] == "approved" else "rejected"
    seen, note = request.form["seen"], assistant().screen(request.form.get("note", ""))
    release.decide(visitor(), id, seen, verdict, note, accepted="accepted" in request.form)
    tell(f"publishing.done_{verdict}")
    return redirect(url_for(".show", id=id))


@area.post("/<id>/publish")
def publish(id: str) -> ResponseReturnValue:
    return _doing(id, "published", lambda: release.publish(visitor(), id, tell="tell" in request.form))


@area.post("/<id>/roll-back")
def roll_back(id: str) -> ResponseReturnValue:
    tell("publishing.done_but_stale" if release.roll_back(visitor(), id) else "publishing.done_rolled_back")
    return redirect(url_for(".show", id=id))


@area.post("/<id>/discard")
def discard(id: str) -> ResponseReturnValue:
    records.discard(visitor(), id)
    tell("publishing.done_discarded")
    return redirect(url_for(".index"))


@area.get("/<id>/file")
def file(id: str) -> ResponseReturnValue:
    name = request.args["name"]
    content = original(visitor(), records.find(visitor(), id), name)
    return download(PurePath(name).name, content) if content else abort(404)


@area.get("/tables/<name>")
def table(name: str) -> ResponseReturnValue:
    if FINANCE not in visitor().principal.roles:
        abort(403)
    return download(f"{name}.xlsx", uploads.current_table(visitor(), name))


def _trial(built: Built) -> Trial | None:
    """For those who may review answers at all, which an admin may not."""
    context = visitor()
    reviews = FINANCE in context.principal.roles or context.principal.has("log", "read")
    return try_draft(assistant(), context, built.company) if built.company and reviews else None


def _upload() -> tuple[str, bytes]:
    return request.files["file"].filename or "", request.files["file"].read()


def _doing(id: str, done: str, act: Callable[[], None]) -> ResponseReturnValue:
    """What a person can fix is shown on the draft's own page."""
    try:
        act()
    except (Refused, NotFound):
        raise
    except Problems as error:
        return _page(id, [uploads.worded(problem)[language()] for problem in error.problems]), 400
    except UserError as error:
        return _page(id, [error.message(language())]), 400
    tell(f"publishing.done_{done}")
    return redirect(url_for(".show", id=id))


def _rules_page(
    resting: Rules, tables: dict[str, list[Proposed]], notes: Sequence[str] = (), refused: Sequence[str] = ()
) -> str:
    return render_template(
        "publishing/rules.html",
        rules=resting,
        tables=tables or dict.fromkeys(resting.tables[:1], ()),
        notes=notes,
        refused=refused,
        past=resting.trial(rule_forms.chosen(tables)),
        has_model=bool(assistant().gateway.models),
        shown_columns=rule_forms.shown_columns,
        sizes=rule_forms.SIZES,
        choices=rule_forms.choices(resting),
    )


def _page(id: str, refused: list[str] | None = None) -> str:
    context = visitor()
    change, company = records.find(context, id), context.company
    built = build(context, change) if change.state == "open" and change.files else Built(None, [], [])
    changes = built.company and preview(Comparison(context.store, company, built.company), context.principal)
    with context.store.db.read() as connection:
        is_latest = release.is_latest(connection, change)
        may_discard = change.state == "open" and records.may_discard(context, connection, change)
    notes = [*(note for file in change.files for note in file.notes), *map(uploads.worded, built.notes)]
    remarks = concerns(context, built.company, list(change.payload)) if built.company else []
    problems = [uploads.worded(problem)[language()] for problem in built.problems]
    documents = sorted(
        (company.documents[file] for file in context.documents), key=lambda row: (row.title, row.version)
    )
    return render_template(
        "publishing/draft.html",
        draft=change,
        stage=change.stage(context.store.clock()),
        is_author=change.author == context.principal.id,
        is_latest=is_latest,
        may_discard=may_discard,
        refused=[each for each in refused or () if each not in problems],
        problems=problems,
        concerns=[remark.message(language()) for remark in remarks],
        notes=list(dict.fromkeys(note[language()] for note in notes)),
        preview=changes,
        trial=_trial(built),
        coverage=list(coverage(changes, Words(language()))) if changes else [],
        documents=[(row.file, f"{row.title} {row.version}".strip()) for row in documents],
        own_documents=[(name, name) for name in change.payload if name not in MODELS],
        not_carried=not_carried(context, change) if change.state == "open" else {},
        past=changed_definitions(context, built.company) if built.company else [],
        every_table=MODELS,
        tables=[(name, name) for name in uploads.uploadable(company)],
        downloadable=uploads.downloadable(context),
        suffixes=sorted(SUFFIXES),
        most=MOST_SHOWN,
    )
