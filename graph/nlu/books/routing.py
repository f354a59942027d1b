"""The tagger's say in whether a message is a question of the books at all."""

from collections.abc import Sequence

from company.snapshot import Company
from graph.nlu.books.analysis import analysis_of
from graph.nlu.books.conditions import holder_of
from graph.nlu.books.message import Message
from graph.nlu.draft import Draft
from graph.nlu.mentions import Mention, Period
from graph.nlu.reader import Reading
from graph.nlu.readers import BORNE_OUT
from graph.requests.books.request import TABLES, BooksRequest
from graph.turn.frames import Frame
from tools.gate import Context

SOURCE_OF = {"budget": "budgets", "transactions": "actuals", "awaiting": "payables"}
CERTAIN = 0.95
_OF_NO_REQUEST = ("off_topic", "help")
_OF_MOVING = ("action", "budget_transfer")
_OF_SUMS = ("trip_allowance", "spend_check", "mileage", "approval")


def serves(intent: str, company: Company) -> bool:
    return any(map(company.batch, TABLES[SOURCE_OF.get(intent, intent)]))


def takes(reading: Reading, top: Frame | None, context: Context) -> bool:
    """Where it is certain, the tagger overrules the classifier on follow-ups and on past spending."""
    goes_on = top and isinstance(top.request, BooksRequest)
    if goes_on and sum(reading.intents.get(each, 0) for each in _OF_MOVING) > 0.2:
        tagged = analysis_of(reading, context).tagged  # "take it out of that" moves no money
        return tagged.classes["follows"]["yes"] > CERTAIN and {s.label for s in tagged.spans} == {"not"}
    if goes_on and reading.intent in _OF_NO_REQUEST:
        tagged = analysis_of(reading, context).tagged
        has_effect = tagged.classes["measure"][""] < 0.8 or len(tagged.spans) > len(
            tagged.of("aside", "other")
        )
        return tagged.classes["follows"]["yes"] > CERTAIN and has_effect
    if reading.intent not in _OF_SUMS or not _is_of_the_past(reading.mentions, context):
        return False
    odds = analysis_of(reading, context).tagged.classes["source"]
    return sum(odds[source] for source in ("actuals", "expenses") if context.company.batch(source)) > CERTAIN


def borne_out(reading: Reading, context: Context) -> float:
    """Where the classifier is in doubt, the tagger and the company's own names have their say."""
    message = Message(Draft(reading, context, "budget"))
    marks = message.marks
    if any(m.slot == "id" and holder_of(context, m.words) for m in marks.mentions):
        return BORNE_OUT**2
    if message.tagged.classes["source"]["documents"] > 0.5:
        return 1 / BORNE_OUT**2
    is_named = bool(marks.hints) or any(m.slot == "project" for m in marks.mentions)
    return (
        BORNE_OUT if is_named and _is_of_the_past(marks.mentions, context) and not message.of("other") else 1
    )


def _is_of_the_past(mentions: Sequence[Mention], context: Context) -> bool:
    periods = (m for m in mentions if isinstance(m, Period) and m.grain not in ("day", "days", "week"))
    return any(dates.first <= context.today for period in periods for dates in period.readings)
