"""Each run as a timeline, with whatever it asks of the visitor."""

from io import BytesIO

from flask import abort, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from bot.console.area import Area, everyone
from bot.console.downloads import download
from bot.console.form_errors import form_again
from bot.console.visitor import assistant, t, tell, visitor
from graph.assistant import Click
from tools.actions import attachments, decisions, runs
from tools.actions.requests import Standing, find_runs, may_cancel
from tools.actions.w9.corrections import correct_w9, may_send_again, send_link_again
from tools.actions.w9.links import link_for
from tools.actions.w9.rules import word_lists
from tools.actions.w9.steps import copy_for, open_copy
from tools.gate import Context, carry_out, run
from tools.receipts.claims import claimed_by_others, open_receipt


def _awaiting(context: Context) -> list[str]:
    """The runs that wait for this person, oldest first."""
    with context.store.db.read() as connection:
        pending = decisions.awaiting(connection, context.principal.id, context.store.clock())
    return [decision.subject for decision in pending if decision.kind == runs.KIND]


area = Area(
    "runs",
    label="run.console",
    allowed=everyone,
    order=45,
    group="work",
    count=lambda context: len(_awaiting(context)),
)
_ACTIONS = ("approve_step", "reject_step", "call_off")
_CORRECTABLE = ("name", "business_name", "tax_class", "street", "locality", "ssn", "ein")


@area.get("")
def index() -> str:
    return render_template("runs/index.html", found=run(visitor(), find_runs, {}))


@area.get("/<id>")
def show(id: str) -> str:
    return _page(id)


@area.post("/<id>")
def decide(id: str) -> ResponseReturnValue:
    """The same handlers as Slack's buttons."""
    action, form = request.form["action"], request.form
    if action not in _ACTIONS:
        abort(400)
    value = id if action == "call_off" else f"{form['ticket']} {assistant().screen(form.get('note', ''))}"
    email = visitor().principal.person.email
    answer = assistant().click(Click(email=email, channel="console", action=action, value=value))
    if answer.outcome != "answered":
        return form_again(answer.conclusion, 409, page=url_for(".show", id=id)) or abort(404)
    flash(answer.conclusion)
    waiting = run(visitor(), find_runs, {}).waiting
    if following := next((each for each in _awaiting(visitor()) if each in waiting), None):
        tell("run.next_up")
        return redirect(url_for(".show", id=following))
    return redirect(url_for(".index"))


@area.post("/<id>/correct")
def correct(id: str) -> ResponseReturnValue:
    values = {name: request.form.get(name, "") for name in _CORRECTABLE}
    carry_out(visitor(), correct_w9, {"run": _standing(id).runs[0].id, "values": values})
    tell("w9.correct_done")
    return redirect(url_for(".show", id=id))


@area.post("/<id>/send-again")
def send_again(id: str) -> ResponseReturnValue:
    carry_out(visitor(), send_link_again, {"run": _standing(id).runs[0].id})
    tell("w9.send_again_done")
    return redirect(url_for(".show", id=id))


@area.get("/<id>/copy")
def copy(id: str) -> ResponseReturnValue:
    content = open_copy(visitor(), _standing(id).runs[0])
    return send_file(
        BytesIO(content), as_attachment=True, download_name=f"W-9 {id}.{attachments.kind_of(content)}"
    )


@area.get("/<id>/receipts/<int:position>")
def receipt(id: str, position: int) -> ResponseReturnValue:
    file = open_receipt(visitor(), _standing(id).runs[0].id, position)
    return download(file.name, file.content)


def _standing(id: str) -> Standing:
    found = run(visitor(), find_runs, {"run": id})
    return found if found.runs else abort(404)


def _page(id: str) -> str:
    context, found = visitor(), _standing(id)
    [this] = found.runs
    with context.store.db.read() as connection:
        events, has_copy = runs.timeline(connection, this), bool(copy_for(context, connection, this))
        claimed_too = claimed_by_others(connection, context.principal, this)
    carries = id in found.waiting and found.waiting[id][1].by_hand
    return render_template(
        "runs/show.html",
        run=this,
        events=events,
        waiting=found.waiting.get(id),
        vendor_link=link_for(context.store, this) if carries else "",
        has_copy=has_copy,
        claimed_too=claimed_too,
        may_cancel=may_cancel(context, this),
        may_send_again=may_send_again(context, this),
        correctable=_CORRECTABLE if has_copy and this.state == "open" else (),
        classes=[(words[0], t(f"w9.class_{name}")) for name, words in word_lists()["classes"].items()],
    )
