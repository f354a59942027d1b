"""Preparing a report from chat. It is signed off in the console, where the whole review can be read."""

from functools import partial

from core.answer import Answer, Link, Outcome
from graph.reporting.desk import Prepared, prepare_report
from graph.requests.metrics import entities_named, require_reports
from graph.requests.topic import MOST_OPTIONS, Call, Request, Topic
from tools.gate import Unclear
from tools.reports.facts import Facts
from tools.reports.questions import periods_within
from tools.reports.records import address


def plan_report(request: Request) -> Call[Prepared]:
    require_reports(request)
    [entity], window, context = entities_named(request), request.one_window(), request.context
    facts = Facts(context, entity)
    periods = periods_within(facts, [window], context.today) if window else facts.periods
    if not window or (len(periods) > 1 and periods[-1] != window.last):
        options = [request.words.show(day) for day in reversed(periods[-MOST_OPTIONS:])]
        raise Unclear("metric.which_period", "period", options)
    wanted = {"entity": entity, "period": periods[-1], "language": request.frame.language}
    return Call(prepare_report, wanted, partial(_word, request))


def _word(request: Request, found: Prepared) -> Answer:
    words = request.words
    link = Link(label=words("report.open_review"), url=address(request.context, found.digest))
    outcome: Outcome = "proposed" if found.sign_off in ("asked", "waiting") else "answered"
    return words.answer(found.summary[0], found, outcome, details=found.summary[1:], links=[link])


TOPICS = {
    "report": Topic(
        plan=plan_report,
        slots=("entity", "project", "period"),
        looks_back=True,
        fiscal=True,
        acts=True,
        has_data=lambda company: company.batch("facts"),
    )
}
