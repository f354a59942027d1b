"""Reviewing a process diagram. The file is not kept."""

from flask import render_template, request
from markupsafe import Markup

from bot.console.area import LARGEST_FORM, Area, everyone
from bot.console.visitor import assistant, language, t, visitor
from core.errors import UserError
from llm.gateway import Gateway
from llm.settings import ModelSettings
from tools.process.drawing import draw
from tools.process.readers import MAX_MEGABYTES, SUFFIXES
from tools.process.report import checks_run, summary
from tools.process.reviewer import Reviewer

area = Area(
    "processes",
    label="console.processes",
    allowed=everyone,
    order=60,
    largest_request=MAX_MEGABYTES * 10**6 + LARGEST_FORM,
)


@area.get("")
def index() -> str:
    return _page()


@area.post("")
def check() -> tuple[str, int]:
    context, file = visitor(), request.files["file"]
    name = assistant().screen(file.filename or "")
    reviewer = Reviewer(
        context.store, context.company, Gateway(context.store, ModelSettings.from_environment())
    )
    try:
        review = reviewer.review(name, file.read(), context.documents, context.principal.id, language())
    except UserError as error:
        return _page(problem=t("errors.in_file", file=name, what=error.message(language()))), 400
    return _page(
        review=review,
        summary=summary(review, language()),
        checks=checks_run(review, language()),
        drawing=Markup(draw(review.process, review.findings, language())),  # lxml has escaped every label
    ), 200


def _page(**shown: object) -> str:
    return render_template("processes/index.html", suffixes=SUFFIXES, most=MAX_MEGABYTES, **shown)
