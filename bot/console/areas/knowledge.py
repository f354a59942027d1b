"""The health of the documents, and turning what they leave open into approved answers."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import Any

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection, Row

from admin import tickets
from admin.access_history import role_holders
from admin.knowledge.conflicts import conflicts
from admin.knowledge.gaps import Gap, close, open_gaps, own_replies
from admin.knowledge.gaps import split as split_gap
from admin.knowledge.usage import current_files, named_clauses, usage
from audit.search.query import Filters, matching
from bot.console.area import Area
from bot.console.form_errors import form_again
from bot.console.forms import FieldError, filled
from bot.console.visitor import assistant, reader, t, tell, visitor
from kb.faq import lapses
from tools import approved_answers
from tools.approved_answers import Approval, Contradicted, may_approve
from tools.citing import citation
from tools.gate import NotFound

area = Area(
    "knowledge",
    label="knowledge.title",
    allowed=lambda principal: may_approve(principal) or principal.has("log", "read"),
    order=30,
    group="review",
)
MOST_SHOWN = 30


@area.get("")
def index() -> str:
    context = visitor()
    searched = matching(reader(), Filters(intent="policy")) & ~matching(reader(), Filters(flag="rehearsal"))
    documents, files = usage(context), current_files(context)
    cited = sorted(
        (pair for each in documents for pair in each.clauses if pair[1]), key=lambda pair: -pair[1]
    )
    return render_template(
        "knowledge/index.html",
        asked=searched.bit_count(),
        settled=(searched & matching(reader(), Filters(outcome="answered"))).bit_count(),
        gaps=open_gaps(reader()),
        replies=own_replies(reader()),
        approved=list(approved_answers.listed(context)),
        lapsed=[each for each in lapses(context.store, context.company) if each.entry.document in files],
        conflicts=conflicts(context),
        documents=documents,
        cited=cited,
        may_approve=may_approve(context.principal),
        most=MOST_SHOWN,
    )


@area.get("/gaps/<id>")
def gap(id: str) -> str:
    context, found = visitor(), _gap(id)
    files = current_files(context)
    near = context.library.nearest(f"{found.wordings[0]} {found.reply}"[:500], 5, files=frozenset(files))
    closest = [citation(context.company.documents[each.file], each.clause) for each in near]
    return render_template(
        "knowledge/gap.html",
        id=id,
        gap=found,
        wordings=[(each, _mark(each)) for each in found.wordings[:MOST_SHOWN]],
        **_choices([(each.document, each.clause) for each in closest]),
    )


@area.post("/gaps/<id>")
def approve(id: str) -> ResponseReturnValue:
    context, found = visitor(), _gap(id)

    def save(connection: Connection, approval: Approval) -> None:
        approved_answers.approve(context, connection, approval)
        close(context, connection, found, "answered")

    return _saving(partial(url_for, ".gap", id=id), save)


@area.get("/answers/<id>")
def answer(id: str) -> str:
    row, file = _approved(id)
    documents = visitor().company.documents
    versions = [each for each in current_files(visitor()) if documents[each].series == row.series]
    choices = _choices([(each, row.clause) for each in versions], row.role)
    return render_template("knowledge/answer.html", row=row, lapsed=file is None, **choices)


@area.post("/answers/<id>")
def revise(id: str) -> ResponseReturnValue:
    row, _ = _approved(id)
    return _saving(
        partial(url_for, ".answer", id=id),
        lambda connection, approval: approved_answers.revise(visitor(), connection, id, approval),
        row.role,
    )


def _choices(likely: list[tuple[str, str]], role: str = "") -> dict[str, Any]:
    """What the form of an answer offers. `likely` are files with a clause, the likeliest first."""
    context = visitor()
    files = current_files(context)
    file = request.args.get("document") or next(iter([*(each for each, _ in likely), *files]), "")
    if file not in files:
        abort(404)
    return {
        "file": file,
        "files": [(each, context.company.documents[each].title) for each in files],
        "clauses": named_clauses(context.store, context.company, file),
        "suggested": next((clause for each, clause in likely if each == file), ""),
        # A role that nobody holds any more stays a choice, or saving would give the answer to everyone.
        "roles": [(each, each) for each in sorted({*_roles(), role} - {""})],
        "longest": (approved_answers.LONGEST_QUESTION, approved_answers.LONGEST_ANSWER),
    }


def _saving(
    page: Callable[..., str], save: Callable[[Connection, Approval], None], role: str = ""
) -> ResponseReturnValue:
    file = request.form["document"]
    if "show" in request.form or request.form.get("shown", file) != file:  # the clause is another document's
        said, status = t("knowledge.choose_clause"), 200 if "show" in request.form else 400
        return form_again(said, status, page=page(document=file), without=["clause"]) or abort(404)
    texts = {name: assistant().screen(request.form[name]) for name in ("question", "answer")}
    approval = filled(Approval, {**request.form.to_dict(), **texts})
    if approval.role not in ("", role, *_roles()):
        raise FieldError("role")
    try:
        with visitor().store.db.write() as connection:
            save(connection, approval)
    except Contradicted as warning:
        return form_again(warning, 400, page=page(document=file, warned=1)) or abort(400)
    tell("knowledge.approved_now")
    return redirect(url_for(".index"))


@area.post("/gaps/<id>/split")
def split(id: str) -> ResponseReturnValue:
    context, found = visitor(), _gap(id)
    wording = next((each for each in found.wordings if _mark(each) == request.form["wording"]), None)
    if wording is None or len(found.wordings) < 2:
        raise NotFound("knowledge.gap_gone")
    if isinstance(found, tickets.Suggestion):
        tickets.split(context, found, wording)
    else:
        split_gap(context, found, wording)
    tell("knowledge.split_done")
    rest = (turn for text, turn in found.turn_of.items() if text != wording)
    return redirect(url_for(".gap", id=next(rest, id)))


@area.post("/gaps/<id>/dismiss")
def dismiss(id: str) -> ResponseReturnValue:
    context, found = visitor(), _gap(id)
    with context.store.db.write() as connection:
        close(context, connection, found, "dismissed")
    tell("knowledge.dismissed")
    return redirect(url_for(".index"))


@area.post("/answers/<id>/withdraw")
def withdraw(id: str) -> ResponseReturnValue:
    approved_answers.withdraw(visitor(), id)
    tell("knowledge.withdrawn")
    return redirect(url_for(".index"))


def _approved(id: str) -> tuple[Row[Any], str | None]:
    if not may_approve(visitor().principal):
        abort(403)
    if found := next((each for each in approved_answers.listed(visitor()) if each[0].id == id), None):
        return found
    raise NotFound("knowledge.no_such_answer")


def _gap(id: str) -> Gap:
    """The open gap that holds this turn, for someone who may close it."""
    if not may_approve(visitor().principal):
        abort(403)
    gaps = (*open_gaps(reader()), *own_replies(reader()), *tickets.suggested(visitor()))
    if found := next((each for each in gaps if id in each.turns), None):
        return found
    raise NotFound("knowledge.gap_gone")


def _mark(wording: str) -> str:
    """Stands for a wording in a form, whose line ends a browser would change."""
    return hashlib.sha256(wording.encode()).hexdigest()[:16]


def _roles() -> list[str]:
    return sorted({role for held in role_holders(reader()).values() for role in held})
