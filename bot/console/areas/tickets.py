"""Uploading past tickets. Each suggestion is then approved or dismissed as any other gap is."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from admin import tickets
from admin.drafts.uploads import on_disk
from bot.console.area import LARGEST_FORM, Area
from bot.console.visitor import assistant, language, tell, visitor
from core.errors import UserError
from tools.approved_answers import may_approve

MOST_MEGABYTES = 20
area = Area(
    "tickets",
    label="tickets.title",
    allowed=may_approve,
    order=32,
    group="review",
    largest_request=MOST_MEGABYTES * 10**6 + LARGEST_FORM,
)


@area.get("")
def index() -> str:
    return _page()


@area.post("")
def upload() -> ResponseReturnValue:
    file = request.files["file"]
    try:
        with on_disk(file.filename or "", file.read()) as path:
            tell("tickets.read", count=tickets.suggest(visitor(), path, assistant().screen))
    except UserError as error:
        return _page(error.message(language())), 400
    return redirect(url_for(".index"))


@area.post("/forget")
def forget() -> ResponseReturnValue:
    with visitor().store.db.write() as connection:
        tickets.forget(connection, visitor().principal.id)
    return redirect(url_for(".index"))


def _page(problem: str = "") -> str:
    return render_template(
        "tickets/index.html", suggested=tickets.suggested(visitor()), most=MOST_MEGABYTES, problem=problem
    )
