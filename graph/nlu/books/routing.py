"""The tagger's say in whether a message is a question of the books at all."""

import re
from collections.abc import Sequence

from company.snapshot import Company
from graph.nlu.books import labels
from graph.nlu.books.analysis import analysis_of
from graph.nlu.books.conditions import holder_of
from graph.nlu.books.message import Message
from graph.nlu.dialogue import GUESSWORK
from graph.nlu.draft import Draft
from graph.nlu.mentions import Amount, Distance, Duration, Mention, Period
from graph.nlu.reader import Reading
from graph.nlu.readers import BORNE_OUT
from graph.nlu.tagger import Tagged
from graph.requests.books.request import TABLES, BooksRequest
from graph.turn.frames import Frame
from tools.gate import Context

SOURCE_OF = {"budget": "budgets", "transactions": "actuals", "awaiting": "payables"}
CERTAIN = 0.95
UNUSUAL = 0.08
"""A question of the books is seldom given this much chance of being for the documents."""
_OF_NO_REQUEST = ("off_topic", "help")
_OF_MOVING = ("action", "budget_transfer")
_OF_BOOKS = (*BooksRequest.intents, "expenses")
_OF_A_RATE = re.compile(r"(?i)(?<!run )\brates?\b|标准")
_WAS_SPENT = re.compile(r"(?i)\bhow much (?:did|have) (?:i|we) (?:actually )?spen[dt]\b|花了多少")
_NARROWING = {"not", "above", "at_least", "below", "at_most"}
_OF_SUMS = ("trip_allowance", "spend_check", "mileage", "approval")


def serves(intent: str, company: Company) -> bool:
    return any(map(company.batch, TABLES[SOURCE_OF.get(intent, intent)]))


def takes(reading: Reading, top: Frame | None, context: Context) -> bool:
    """Where it is certain, the tagger overrules the classifier on follow-ups and on past spending."""
    goes_on = top and isinstance(top.request, BooksRequest)
    if goes_on and sum(reading.intents.get(each, 0) for each in _OF_MOVING) > 0.2:
        tagged = analysis_of(reading, context).tagged  # "take it out of that" moves no money
        roles = {span.label for span in tagged.spans}
        return tagged.classes["follows"]["yes"] > CERTAIN and bool(roles) and roles <= _NARROWING
    if goes_on and (reading.intent in _OF_NO_REQUEST or max(reading.intents.values()) < GUESSWORK):
        tagged = analysis_of(reading, context).tagged
        has_effect = tagged.classes["measure"][""] < 0.8 or len(tagged.spans) > len(
            tagged.of("aside", "other")
        )
        return tagged.classes["follows"]["yes"] > CERTAIN and has_effect
    if reading.intent not in _OF_SUMS or _OF_A_RATE.search(reading.text):
        return False
    has_figures = any(isinstance(m, Amount | Distance | Duration) for m in reading.mentions)
    if not has_figures and _WAS_SPENT.search(reading.text) and context.company.batch("expenses"):
        return True  # a rate is no answer to what was spent
    is_in_doubt = not has_figures and sum(reading.intents.get(each, 0) for each in _OF_BOOKS) > 0.02
    if not (is_in_doubt or _is_of_the_past(reading.mentions, context)):
        return False
    odds = analysis_of(reading, context).tagged.classes["source"]
    sources = ("actuals", "expenses", *["claims"] * is_in_doubt)
    return sum(odds[source] for source in sources if context.company.batch(source)) > CERTAIN


def borne_out(reading: Reading, context: Context) -> float:
    """Where the classifier is in doubt, the tagger and the company's own names have their say."""
    message = Message(Draft(reading, context, "budget"))
    marks = message.marks
    if chance_of_an_order(message.tagged) > 0.5:
        return 1 / BORNE_OUT**2
    if any(m.slot == "id" and holder_of(context, m.words) for m in marks.mentions):
        return BORNE_OUT**2
    of_a_rule = message.tagged.classes["source"]["documents"]
    if of_a_rule > UNUSUAL:
        return 1 / BORNE_OUT ** (2 if of_a_rule > 0.3 else 1)
    is_named = bool(marks.hints) or any(m.slot == "project" for m in marks.mentions)
    is_plain = of_a_rule < 1 - CERTAIN and bool(message.of("me", *labels.GROUPS))
    is_asked = is_plain or _is_of_the_past(marks.mentions, context)
    return BORNE_OUT if is_named and is_asked and not message.of("other") else 1


def bears_out_an_order(reading: Reading, context: Context) -> float:
    """A name that no example has can hide "send it to them" from the classifier, but not from the tagger."""
    return BORNE_OUT if chance_of_an_order(analysis_of(reading, context).tagged) > 0.8 else 1


def chance_of_an_order(tagged: Tagged) -> float:
    """None where it asks for one thing of a record, as "please send me its account number" does."""
    return 0 if tagged.best("lead") == "account" else tagged.classes["source"]["order"]


def _is_of_the_past(mentions: Sequence[Mention], context: Context) -> bool:
    periods = (m for m in mentions if isinstance(m, Period) and m.grain not in ("day", "days", "week"))
    return any(dates.first <= context.today for period in periods for dates in period.readings)
