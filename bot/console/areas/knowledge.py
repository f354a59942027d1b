"""The health of the documents, and turning what they leave open into approved answers."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from admin.access_history import role_holders
from admin.knowledge.conflicts import conflicts
from admin.knowledge.gaps import Gap, close, open_gaps, own_replies
from admin.knowledge.usage import current_files, named_clauses, usage
from admin.tickets import suggested
from audit.search.query import Filters, matching
from bot.console.area import Area
from bot.console.forms import filled
from bot.console.returning import form_again
from bot.console.visitor import assistant, reader, t, tell, visitor
from tools import approved_answers
from tools.approved_answers import Approval, may_approve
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
    documents = usage(context)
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
    hits = context.library.search(f"{found.wordings[0]} {found.reply}"[:500], files=frozenset(files)).hits
    closest = [citation(context.company.documents[hit.file], hit.clause) for hit in hits if hit.file]
    file = request.args.get("document") or next(iter([*(each.document for each in closest), *files]), "")
    if file not in files:
        abort(404)
    documents = context.company.documents
    return render_template(
        "knowledge/gap.html",
        id=id,
        gap=found,
        file=file,
        files=[(each, documents[each].title) for each in files],
        clauses=named_clauses(context, file),
        suggested=next((each.clause for each in closest if each.document == file), ""),
        roles=[(role, role) for role in _roles()],
        longest=(approved_answers.LONGEST_QUESTION, approved_answers.LONGEST_ANSWER),
    )


@area.post("/gaps/<id>")
def approve(id: str) -> ResponseReturnValue:
    context, found = visitor(), _gap(id)
    file = request.form["document"]
    if "show" in request.form or request.form.get("shown", file) != file:  # the clause is another document's
        page, status = url_for(".gap", id=id, document=file), 200 if "show" in request.form else 400
        return form_again(t("knowledge.choose_clause"), status, page=page, without=["clause"]) or abort(404)
    texts = {name: assistant().screen(request.form[name]) for name in ("question", "answer")}
    approval = filled(Approval, {**request.form.to_dict(), **texts})
    if approval.role not in ("", *_roles()):
        abort(400)
    with context.store.db.write() as connection:
        approved_answers.approve(context, connection, approval)
        close(context, connection, found, "answered")
    tell("knowledge.approved_now")
    return redirect(url_for(".index"))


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


def _gap(id: str) -> Gap:
    """The open gap that holds this turn, for someone who may close it."""
    if not may_approve(visitor().principal):
        abort(403)
    gaps = (*open_gaps(reader()), *own_replies(reader()), *suggested(visitor()))
    if found := next((each for each in gaps if id in each.turns), None):
        return found
    raise NotFound("knowledge.gap_gone")


def _roles() -> list[str]:
    return sorted({role for held in role_holders(reader()).values() for role in held})
