"""Reviewing a process diagram. The file is not kept."""

import hashlib

from flask import render_template, request
from markupsafe import Markup

from audit.log import Entry, Part, append
from bot.console.area import LARGEST_FORM, Area, everyone
from bot.console.visitor import assistant, language, t, visitor
from core.audience import only
from core.errors import UserError
from graph.turn.admit import turned_away
from graph.wording import Words
from tools.gate import Context
from tools.processes.drawing import draw
from tools.processes.readers import MAX_MEGABYTES, SUFFIXES
from tools.processes.report import as_answer, checks_run, summary
from tools.processes.review import Review
from tools.processes.reviewer import Reviewer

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
    if refusal := turned_away(context, Words(language())):
        return _page(problem=refusal.conclusion), 503
    name, content = assistant().screen(file.filename or ""), file.read()
    reviewer = Reviewer(context.store, context.company, assistant().gateway)
    try:
        review = reviewer.review(name, content, context.documents, context.principal.id, language())
    except UserError as error:
        return _page(problem=t("errors.in_file", file=name, what=error.message(language()))), 400
    _log(context, review, content)
    return _page(
        review=review,
        summary=summary(review, language()),
        checks=checks_run(review, language()),
        drawing=Markup(draw(review.process, review.findings, language())),  # lxml has escaped every label
    ), 200


def _log(context: Context, review: Review, content: bytes) -> None:
    """As for a file dropped in Slack."""
    person, answer = context.principal.id, as_answer(review, language(), assistant().screen)
    facts = {"door": context.channel, "sha256": [hashlib.sha256(content).hexdigest()]}
    part = Part("files", only("about", person) | answer.audience, {"answers": [answer]})
    entry = Entry(kind="files", actor=person, outcome=answer.outcome, facts=facts, parts=[part])
    with context.store.db.write() as connection:
        append(context.store, connection, entry)


def _page(**shown: object) -> str:
    return render_template("processes/index.html", suffixes=SUFFIXES, most=MAX_MEGABYTES, **shown)
