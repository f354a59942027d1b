"""Hand-offs: the queue of those that the visitor may work on, and the replies to their own."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from bot.console.area import Area, everyone
from bot.console.forms import filled
from bot.console.visitor import assistant, language, visitor
from bot.handoffs import handoff_close, handoff_reply, handoff_take
from graph.assistant import Click
from graph.clicks import Handler
from graph.handoff_queue import age
from graph.wording import Words
from permissions.roles import FINANCE
from tools.gate import run
from tools.handoffs.queue import LONGEST_REPLY, QueueQuery, Reply, asked_by, handoff_queue

area = Area("questions", label="handoff.title", allowed=everyone, order=55)
MOST_SHOWN = 100


@area.get("")
def index() -> str:
    return _page()


@area.post("/<id>/reply")
def reply(id: str) -> ResponseReturnValue:
    said = filled(Reply, {"text": assistant().screen(request.form["text"])}, handoff=id)
    return _click(handoff_reply, said.model_dump_json(), draft=said.text)


@area.post("/<id>/take")
def take(id: str) -> ResponseReturnValue:
    return _click(handoff_take, id)


@area.post("/<id>/close")
def close(id: str) -> ResponseReturnValue:
    return _click(handoff_close, id)


def _click(handler: Handler, value: str, draft: str = "") -> ResponseReturnValue:
    email = visitor().principal.person.email
    answer = assistant().click(Click(email=email, door="queue", action=handler.__name__, value=value))
    if answer.outcome != "answered":
        return _page(answer.conclusion, draft), 403 if answer.outcome == "denied" else 409
    flash(answer.conclusion)
    return redirect(url_for(".index"))


def _page(problem: str = "", draft: str = "") -> str:
    context, only_mine = visitor(), "mine" in request.args
    queue = run(context, handoff_queue, QueueQuery(only_mine=only_mine, most=MOST_SHOWN))
    return render_template(
        "questions/index.html",
        queue=queue,
        only_mine=only_mine,
        sees_all=FINANCE in context.principal.roles,
        own=asked_by(context),
        age=lambda since: age(since, context.store.clock(), Words(language())),
        longest=LONGEST_REPLY,
        problem=problem,
        draft=draft,
    )
