"""Each run as a timeline, with whatever it asks of the visitor."""

from io import BytesIO

from flask import abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from bot.console.area import Area, everyone
from bot.console.visitor import assistant, visitor
from graph.assistant import Click
from tools.actions import papers, runs
from tools.actions.requests import Standing, find_runs, may_cancel
from tools.actions.w9.links import link_for
from tools.actions.w9.steps import copy_for, open_copy
from tools.gate import run

area = Area("runs", label="run.console", allowed=everyone, order=45, group="work")
_ACTIONS = ("approve_step", "reject_step", "call_off")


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
    answer = assistant().click(Click(email=email, door="console", action=action, value=value))
    if answer.outcome != "answered":
        return _page(id, answer.conclusion), 409
    return redirect(url_for(".show", id=id))


@area.get("/<id>/copy")
def copy(id: str) -> ResponseReturnValue:
    content = open_copy(visitor(), _standing(id).runs[0])
    return send_file(
        BytesIO(content), as_attachment=True, download_name=f"W-9 {id}.{papers.kind_of(content)}"
    )


def _standing(id: str) -> Standing:
    found = run(visitor(), find_runs, {"run": id})
    return found if found.runs else abort(404)


def _page(id: str, problem: str = "") -> str:
    context, found = visitor(), _standing(id)
    [this] = found.runs
    with context.store.db.read() as connection:
        events, has_copy = runs.timeline(connection, this), bool(copy_for(context, connection, this))
    carries = id in found.waiting and found.waiting[id][1].by_hand
    return render_template(
        "runs/show.html",
        run=this,
        events=events,
        waiting=found.waiting.get(id),
        vendor_link=link_for(context.store, this) if carries else "",
        has_copy=has_copy,
        may_cancel=may_cancel(context, this),
        problem=problem,
    )
