"""Preparing a report from chat. It is signed off in the console, where the whole review can be read."""

from typing import Annotated, Any

from company.snapshot import Company
from core.answer import Answer, Link, Outcome
from graph.reports.tools import Prepared, prepare_report
from graph.requests.metrics import entities_named, require_reports
from graph.requests.request import MOST_OPTIONS, Call, Request, RequestContext, Slot
from tools.rates import Window
from tools.reports.facts import Facts
from tools.reports.questions import periods_within
from tools.reports.records import address


class Report(Request, frozen=True):
    """Prepare a regulatory report, and ask for its sign-off."""

    kind = "report"
    acts = True
    entities: list[str] = []
    """The one that reports. With none, the company itself."""
    period: Annotated[Window | None, Slot(ask="metric.which_period")] = None

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return bool(company.batch("facts"))

    def plan(self, turn: RequestContext) -> Call:
        context, window = turn.context, self.period
        require_reports(context)
        [entity] = entities_named(self.entities, turn)
        facts = Facts(context, entity)
        periods = periods_within(facts, [window], context.today) if window else facts.periods
        if not window or (len(periods) > 1 and periods[-1] != window.last):
            self.ask("period", [turn.words.show(day) for day in reversed(periods[-MOST_OPTIONS:])])
        return Call(
            prepare_report, {"entity": entity, "period": periods[-1], "language": turn.words.language}
        )

    def reply(self, found: Prepared, arguments: Any, turn: RequestContext) -> Answer:
        words = turn.words
        link = Link(label=words("report.open_review"), url=address(turn.context, found.digest))
        outcome: Outcome = "proposed" if found.sign_off in ("asked", "waiting") else "answered"
        return words.answer(found.summary[0], found, outcome, details=found.summary[1:], links=[link])
