"""A last check of a filled request against its message: a role that had no fitting effect is left over."""

import re
from collections.abc import Iterator
from itertools import pairwise

from graph.nlu.books import labels
from graph.nlu.books.filling import Filling
from graph.nlu.mentions import Amount
from graph.nlu.tagger import Span
from tools.queries.request import Dates

_WHOLE_YEAR = re.compile(r"(?i)\b(?:whole|all|full|entire)(?: of| year)? (?:FY ?\d+|\d{4}|last year)")
_PARTY = re.compile(
    r"(?i)(?:\b(?:owed?|pay|paid|spen[dt] with) |欠|付给)(them\b|him\b|her\b(?! \w)|他们|对方)"
)
_SPENDER = re.compile(
    r"(?i)\bthey(?=(?:'ve| have)? (?:spen[dt]|pay|paid|buy|bought))|\btheir(?= budget| spend| cost)|[他她]们"
)
_OF_TOTALS = re.compile(
    r"(?i)\b(?:spen[dt]|bought|used|claimed) the (?:most|least)\b|\bwhose (?:spend\w*|costs)\b"
    "|[花用买]得最[多少]|谁的?(?:支出|开支|花费|费用)最[高多大低少小]"
)
_WHOSE = re.compile(r"(?i)\bwhose\b|谁的(?:报销|单|发票|申请)")
_SINCE = re.compile(r"(?i)since|自从?|从")
SURE = 0.8
_NAMING = ("vendors", "people", "ids", "purchase_orders", "memo", "categories", "overdue")
_RANKS_ROWS = ("largest", "smallest", "latest", "list", "drivers")


def without_effect(filling: Filling) -> Iterator[Span]:
    message = filling.message
    if not (filling["group_by"] or filling["measure"] in _RANKS_ROWS):
        yield from message.of("most", "least")
    if filling.is_of_ledger:  # its entries wait for nothing, so they have no age
        yield from message.of("age")
    if filling["projects"] and filling["measure"] != "share" and not filling["group_by"]:
        yield from message.of("whole") if message.of("unit") else ()
    if filling.source == "invoices" and filling.message.tagged.classes["source"]["claims"] > 0.7:
        yield from message.of(*labels.OF_INVOICES)
    if _are_unlike(filling["period"], filling["compare_with"]):
        yield from message.of("versus") or message.of(*labels.TIMES)[-1:]
    period = filling["period"]
    if filling["compare_with"] == "year_before" and period and 0 < _days(period) < 365:
        # "October against 2025" means October 2025, but "against all of 2025" does not.
        yield from (Span("other", *year.span(), year[0], 1) for year in _WHOLE_YEAR.finditer(message.text))
    yield from _second_subjects(filling)
    yield from _left_in_the_background(filling)
    yield from _unknown_spenders(filling)
    yield from _paid_and_unpaid(filling)
    yield from _contradicted(filling)
    if filling["measure"] in ("largest", "smallest") and not filling["group_by"]:
        # Who spent the most is not who had the largest entry.
        yield from (Span("other", *each.span(), each[0], 1) for each in _OF_TOTALS.finditer(message.text))
    for name in message.marks.mentions:  # a name inside a date or a number was never shown to the tagger
        if name.slot in ("project", "person") and any(
            span.type not in ("", name.slot) and span.start <= name.start < span.end for span in message.spans
        ):
            yield Span("other", name.start, name.end, name.words, 1)


def _left_in_the_background(filling: Filling) -> Iterator[Span]:
    """A request that names nothing has not found what the background speaks of."""
    message = filling.message
    if not message.tagged.of("aside") or any(filling[name] for name in _NAMING):
        return
    yield from (Span("other", *party.span(1), party[1], 1) for party in _PARTY.finditer(message.text))
    if not (filling.source == "budgets" or filling["projects"] or filling["awaiting"]):
        money = (each for each in message.marks.mentions if isinstance(each, Amount) and each.currencies)
        unused = (each for each in money if all(span.start != each.start for span in message.spans))
        yield from (Span("other", each.start, each.end, each.words, 1) for each in unused)


def _unknown_spenders(filling: Filling) -> Iterator[Span]:
    """What "they" spent is not what everyone spent, though their name was taken for background."""
    is_named = any(filling[name] for name in ("projects", "vendors", "group_by", "whole_company"))
    if filling.is_of_ledger and not (is_named or filling.has("our", "team", "all_units")):
        for found in _SPENDER.finditer(filling.message.text):
            if filling.message.is_in_the_question(found.start()):
                yield Span("other", *found.span(), found[0], 1)


def _paid_and_unpaid(filling: Filling) -> Iterator[Span]:
    """Paying in one clause and another status in the next are no list: "pay day, so total what is due".

    Nor is "unpaid" one with a word that only doubtfully means paid.
    """
    message = filling.message
    others = {message.clause(s.start) for s in message.of(*labels.STATES, "status") if s.label != "paid"}
    if others and not filling.says("apart"):
        is_of_unpaid = filling.has("unpaid") and not filling.is_of_ledger
        for span in message.of("paid"):
            if message.clause(span.start) not in others or (is_of_unpaid and span.confidence < SURE):
                yield span


def _contradicted(filling: Filling) -> Iterator[Span]:
    """Of two roles that cannot both hold, one has been misread, and the request has kept only one."""
    message, flags = filling.message, labels.FLAGS
    for span in message.of(*flags):
        name, value = flags[span.label]
        if name != "standing" and filling.patch.get(name) not in (None, value):  # "over the warning line"
            yield span
    if any(span.type == "period" for span in message.of("period")):
        yield from (span for span in message.of("ever") if _SINCE.match(span.words))
    if filling.has("me") and filling["people"] == [filling.context.principal.id]:  # they know whose
        yield from (Span("other", *each.span(), each[0], 1) for each in _WHOSE.finditer(message.text))


def _are_unlike(period: Dates | None, other: object) -> bool:
    """A year against three months is a misreading of "June to August, this year and last"."""
    if not (period and isinstance(other, Dates)):
        return False
    shorter, longer = sorted((_days(period), _days(other)))
    return 0 < 2 * shorter < longer


def _days(dates: Dates) -> int:
    """None are counted where an end is open."""
    return (dates.last - dates.first).days + 1 if dates.first and dates.last else 0


def _second_subjects(filling: Filling) -> Iterator[Span]:
    """Names in separate clauses, with other words between them, are not one list. One may be background."""
    message, things = filling.message, filling.message.of("thing")
    for first, second in pairwise(things):
        between = message.text[first.end : second.start]
        is_apart = message.clause(first.start) != message.clause(second.start)
        if is_apart and sum(char.isalnum() for char in between) > (1 if not between.isascii() else 8):
            yield first
