"""Asking the assistant outside Slack."""

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from bot.console.area import Area, everyone
from graph.admit import LONGEST_MESSAGE

area = Area("chat", label="console.chat", allowed=everyone, order=50)


@area.get("")
def index() -> str:
    return render_template("chat/index.html", exchanges=[], longest=LONGEST_MESSAGE)


@area.post("")
def ask() -> ResponseReturnValue:
    return redirect(url_for(".index"))
