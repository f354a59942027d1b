"""The buttons of a reminder."""

import json
from collections.abc import Iterable

from core.answer import Answer, Button
from core.errors import UserError
from graph.clicks import Handler, on_click
from graph.wording import Words
from tools.filings.marks import Marked, mark_filings
from tools.filings.occurrences import Occurrence
from tools.gate import Context, run


def filing_button(handler: Handler, label: str, filings: Iterable[Occurrence]) -> Button:
    value = json.dumps([(each.owner, each.key) for each in filings], ensure_ascii=False)
    return Button(action=handler.__name__, label=label, value=value)


def filing_label(each: Occurrence, context: Context, words: Words) -> str:
    project = context.company.projects.get(each.project)
    return each.filing + words.aside([project and project.name])


@on_click
def snooze(value: str, context: Context, words: Words) -> Answer:
    marked = _mark("snoozed", value, context)
    return words.answer(words("reminders.snoozed", day=marked.resumes), marked)


@on_click
def have_filed(value: str, context: Context, words: Words) -> Answer:
    marked = _mark("filed", value, context)
    noted = words("reminders.filed", filings=[filing_label(each, context, words) for each in marked.filings])
    undo = filing_button(have_not_filed, words("reminders.undo"), marked.filings)
    return words.answer(noted, marked, buttons=[undo])


@on_click
def have_not_filed(value: str, context: Context, words: Words) -> Answer:
    return words.answer(words("reminders.not_filed"), _mark("not_filed", value, context))


def _mark(mark: str, value: str, context: Context) -> Marked:
    try:
        filings = json.loads(value)
    except ValueError:
        raise UserError("turn.stale_button") from None
    return run(context, mark_filings, {"mark": mark, "filings": filings})
