"""Hand-offs: the queue of those that the visitor may work on, and the replies to their own."""

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from bot.console.area import Area, everyone
from bot.console.form_errors import form_again
from bot.console.forms import filled
from bot.console.visitor import assistant, language, t, visitor
from bot.handoffs import handoff_close, handoff_reply, handoff_take, handoff_write_back
from core.answer import Answer
from graph.assistant import Click
from graph.clicks import Handler
from graph.handoff_queue import age
from graph.wording import Words
from permissions.roles import FINANCE
from tools.gate import Context, run
from tools.handoffs import history
from tools.handoffs.queue import LONGEST_REPLY, Addition, QueueQuery, Reply, find, handoff_queue, waiting_for
from tools.handoffs.raising import handoffs, raised_where

MOST_SHOWN = 50


def _news(context: Context) -> int:
    return waiting_for(context) + len(history.unread(context))


# Served under the name of its command, `askfin questions`.
area = Area("questions", label="handoff.title", allowed=everyone, order=55, group="work", count=_news)


@area.get("")
def index() -> str:
    context, only_mine = visitor(), "mine" in request.args
    queue = run(context, handoff_queue, QueueQuery(only_mine=only_mine, most=MOST_SHOWN))
    with context.store.db.read() as connection:
        waiting = raised_where(connection, handoffs.c.id.in_(each.id for each in queue.waiting))
    own = history.asked_by(context)
    history.mark_read(context, own)
    return _page(
        "index",
        count=queue.count,
        waiting=waiting,
        only_mine=only_mine,
        own=own,
        has_settled=history.has_settled(context),
    )


@area.get("/answered")
def answered() -> str:
    found = history.settled(visitor(), request.args.get("text", "")[:200])
    return _page("answered", count=len(found), found=found[:MOST_SHOWN])


@area.get("/<id>")
def show(id: str) -> str:
    raised = find(visitor(), id) or abort(404)
    history.mark_read(visitor(), [raised])
    return _page("show", raised=raised)


@area.post("/<id>/reply")
def reply(id: str) -> ResponseReturnValue:
    said = filled(Reply, {**request.form, "text": assistant().screen(request.form["text"])}, handoff=id)
    return _outcome(id, _click(handoff_reply, said.model_dump_json()))


@area.post("/<id>/write-back")
def write_back(id: str) -> ResponseReturnValue:
    said = filled(Addition, {"text": assistant().screen(request.form["text"])}, handoff=id)
    return _outcome(id, _click(handoff_write_back, said.model_dump_json()))


@area.post("/<id>/take")
def take(id: str) -> ResponseReturnValue:
    answer = _click(handoff_take, id)
    if answer.outcome == "answered" and _has_draft():
        return form_again(answer.conclusion, 200) or abort(404)
    return _outcome(id, answer)


@area.post("/<id>/close")
def close(id: str) -> ResponseReturnValue:
    if _has_draft() and find(visitor(), id):
        return form_again(t("handoff.send_or_clear"), 409) or abort(409)
    return _outcome(id, _click(handoff_close, id))


def _has_draft() -> bool:
    return bool(request.form.get("text", "").strip())


def _click(handler: Handler, value: str) -> Answer:
    email = visitor().principal.person.email
    return assistant().click(Click(email=email, channel="queue", action=handler.__name__, value=value))


def _outcome(id: str, answer: Answer) -> ResponseReturnValue:
    """What was not done comes back on the hand-off's own page, beside whatever has happened meanwhile."""
    if answer.outcome == "answered":
        flash(answer.conclusion)
        return redirect(url_for(".index"))
    status = 403 if answer.outcome == "denied" else 409
    page = url_for(".show", id=id) if find(visitor(), id) else url_for(".index")
    return form_again(answer.conclusion, status, page=page) or abort(status)


def _page(name: str, **shown: object) -> str:
    context = visitor()
    return render_template(
        f"handoffs/{name}.html",
        sees_all=FINANCE in context.principal.roles,
        age=lambda since: age(context.store.clock() - since, Words(language())),
        leading_to=lambda raised: history.leading_to(context, raised),
        longest=LONGEST_REPLY,
        **shown,
    )
