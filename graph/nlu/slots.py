"""Which of a message's mentions go into a frame, and which of the frame's they replace."""

import re
from dataclasses import replace

from dateutil.relativedelta import relativedelta

from core.fiscal import FiscalCalendar
from graph.nlu.mentions import (
    Amount,
    Currency,
    Dates,
    Distance,
    Duration,
    Entity,
    Mention,
    Percent,
    Period,
)
from graph.nlu.reader import Reading
from graph.nlu.tokens import tokenize
from graph.requests.topic import Frame, Topic, topics
from tools.gate import Context

_NEGATABLE = {
    "place",
    "project",
    "person",
    "grade",
    "item",
    "category",
    "amount",
    "duration",
    "distance",
    "period",
    "percent",
    "status",
    "state",
}
_MONTHS = {"month": 1, "quarter": 3, "half": 6, "year": 12}
_RIVALS = (
    {"item", "allowances", "not_item"},
    {"category", "not_category"},
    {"grade", "grade_of"},
    {"project", "across", "entity"},
    {"metric", "fact"},
    {"person", "claim", "invoice"},
    {"status", "state"},
)
"""Filling one of a group empties the others."""


def kept(reading: Reading, topic: Topic) -> list[Mention]:
    """The mentions that the topic can use or must account for, less those the asker has just taken back."""
    mentions = [m for m in reading.mentions if m.slot in topic.slots or not isinstance(m, Entity)]
    for mention in [m for m in mentions if m.slot in _NEGATABLE and _is_negated(reading, m)]:
        if isinstance(mention, Entity) and (
            mention.kind in ("item", "category", "status", "state")
            or (mention.kind in ("project", "person", "place") and is_excluded(reading, mention))
        ):
            mentions[mentions.index(mention)] = replace(mention, kind=f"not_{mention.kind}")
        elif any(other.slot in (mention.slot, "amount") and other is not mention for other in mentions):
            mentions.remove(mention)
    places = [mention for mention in mentions if mention.slot == "place"]
    if len(places) > 1 and after_link(reading, places[0], "origin"):
        mentions.remove(places[0])
    return mentions


def _is_negated(reading: Reading, mention: Mention) -> bool:
    return after_link(reading, mention, "not") or is_excluded(reading, mention)


def is_excluded(reading: Reading, mention: Mention) -> bool:
    """Left out of a whole, where "not" alone may only correct a slip."""
    follows = (m for m in reading.mentions if isinstance(m, Entity) and 0 <= m.start - mention.end <= 1)
    return after_link(reading, mention, "except") or any(
        m.kind == "link" and "besides" in m.keys for m in follows
    )


def after_link(reading: Reading, mention: Mention, link: str) -> bool:
    """Whether that linking word stands just before the mention, with at most a preposition between."""
    for other in reading.mentions:
        if (
            isinstance(other, Entity)
            and other.kind == "link"
            and link in other.keys
            and other.end <= mention.start
        ):
            between = reading.text[other.end : mention.start]
            if len(tokenize(between)) <= 1 and len(between) < 6 and "," not in between:
                return True
    return False


def merged(base: Frame, reading: Reading, topic: Topic, context: Context) -> list[Mention]:
    new = [_completed(mention, base, topic, context) for mention in kept(reading, topic)]
    new = _with_relative_period(_with_relative_length(new, base, reading), base, reading, context)
    filled = {mention.slot for mention in new}
    filled |= {"state"} if filled & {"not_state", "not_status"} else set()
    if filled == {"currency"} and _renames_the_amount(base, reading, new[0], context):
        named = next(mention for mention in new if isinstance(mention, Currency)).currencies
        return [replace(m, currencies=named) if isinstance(m, Amount) else m for m in base.mentions]
    emptied = filled.union(*(rivals for rivals in _RIVALS if rivals & filled))
    emptied |= {f"not_{slot}" for slot in emptied}
    dates = [m for m in base.all(Period) if m.grain == "days"]
    if any(isinstance(mention, Period) and mention.grain == "days" for mention in new):
        emptied.add("duration")
    elif "duration" in filled and "period" not in filled:
        # A new length keeps the day on which the trip starts.
        new += [
            replace(m, grain="day", readings=tuple(Dates(r.first, r.first) for r in m.readings))
            for m in dates
        ]
        emptied |= {"period"} if dates else set()
    old = [m for m in base.mentions if m.slot not in emptied and m.slot.removeprefix("not_") in topic.slots]
    return [*old, *new]


def _renames_the_amount(base: Frame, reading: Reading, currency: Mention, context: Context) -> bool:
    """After 300 euros, "and yen?" asks about 300 yen, and "in yen?" about the same euros."""
    home = (context.company.profile.currency,)
    foreign = [
        mention
        for mention in (*base.all(Amount), currency)
        if getattr(mention, "currencies", ()) not in ((), home)
    ]
    return base.asking == "amount" or (len(foreign) > 1 and not after_link(reading, currency, "into"))


def _with_relative_length(new: list[Mention], base: Frame, reading: Reading) -> list[Mention]:
    """Saying "two more nights" changes the length that stands."""
    cue = next((m for m in reading.mentions if isinstance(m, Entity) and m.kind == "change"), None)
    ranges = [period.readings[0] for period in base.all(Period) if period.grain == "days" and period.readings]
    lengths = base.all(Duration) or [
        Duration(start=0, end=0, count=(r.last - r.first).days, unit="night") for r in ranges
    ]
    steps = [mention for mention in new if isinstance(mention, Duration)]
    if cue is None or not lengths or any(mention.slot == "place" for mention in new):
        return new
    beside = [step for step in steps if step.gap(cue) <= 1]
    if not beside and cue.keys != ("one_more",):
        return new
    step = (beside[0].count if beside else 1) * (-1 if cue.keys == ("shorter",) else 1)
    return [
        *(m for m in new if m not in beside),
        *lengths[:-1],
        replace(lengths[-1], count=lengths[-1].count + step),
    ]


def _with_relative_period(
    new: list[Mention], base: Frame, reading: Reading, context: Context
) -> list[Mention]:
    """Counts "the quarter before" from the period that stands, by default the current quarter."""
    cue = next((m for m in reading.mentions if isinstance(m, Entity) and m.kind == "shift"), None)
    fiscal = FiscalCalendar(context.company.profile.fiscal_year_starts)
    current = Dates(*fiscal.quarter(*fiscal.quarter_of(context.today)))
    default = Period(start=0, end=0, readings=(current,), grain="quarter", year_given=True)
    period = next(iter(base.all(Period)), default)
    if (
        cue is None
        or period.grain not in _MONTHS
        or len(period.readings) != 1
        or not topics()[base.intent].fiscal
    ):
        return new
    moved = _moved(period, int(cue.keys[0]) * _MONTHS[period.grain])
    return [*(mention for mention in new if mention.slot != "period"), replace(moved, words=cue.words)]


def _moved(period: Period, months: int) -> Period:
    dates = period.readings[0]
    moved = Dates(
        dates.first + relativedelta(months=months), dates.last + relativedelta(months=months, day=31)
    )
    return replace(period, readings=(moved,), year_given=True)


def _completed(mention: Mention, base: Frame, topic: Topic, context: Context) -> Mention:
    """A follow-up leaves out what the conversation has settled: the unit, the currency, the year."""
    match mention:
        case Amount() if not mention.currencies:
            return _number(mention, base, topic)
        case Period() if not mention.year_given and mention.grain in ("month", "quarter", "half"):
            return _in_the_same_year(mention, base, context)
        case Entity() if len(mention.keys) > 1:
            offered = [key for key in mention.keys if key in base.keys(mention.kind)]
            return (
                replace(mention, keys=tuple(offered)) if offered and base.asking == mention.kind else mention
            )
    return mention


def _number(number: Amount, base: Frame, topic: Topic) -> Mention:
    held = [mention for slot in topic.number for mention in base.mentions if mention.slot == slot]
    asked = [mention for mention in held if mention.slot == base.asking]
    value = number.values[0]
    start, end, words = number.start, number.end, number.words
    if base.asking == "percent":
        return Percent(start=start, end=end, words=words, value=value)
    for kind in {"claim", "invoice"} & set(topic.slots):  # after EX-8822, "and 8827?"
        for id in base.keys(kind)[:1]:
            if words.isdigit() and re.search(rf"(?<!\d)\d{{{len(words)}}}$", id):
                return Entity(start=start, end=end, words=words, kind=kind, keys=(id[: -len(words)] + words,))
    if base.asking == "provided" or (base.asking in topic.number and not asked):
        return number  # the topic knows its own unit
    match next(iter(asked or held), None):
        case Duration(unit=unit) if value == int(value):
            return Duration(start=start, end=end, words=words, count=int(value), unit=unit)
        case Distance(unit=unit) if len(number.values) == 1:
            return Distance(start=start, end=end, words=words, value=value, unit=unit)
        case Amount(currencies=currencies, values=(before, *_)) as amount:
            # After "8.5k", "and 11?" may leave the thousands unsaid.
            scale = (
                10_000 if "万" in amount.words else 1000 if amount.words.lower().endswith(("k", "千")) else 1
            )
            if words.replace(".", "").isdigit() and value < 1000 and value * 20 < before and scale > 1:
                return replace(number, currencies=currencies, values=(value * scale, value))
            return replace(number, currencies=currencies)
    return number


def _in_the_same_year(period: Period, base: Frame, context: Context) -> Period:
    settled = [other for other in base.all(Period) if other.year_given and len(other.readings) == 1]
    if not settled or len(period.readings) != 1:
        return period
    fiscal = FiscalCalendar(1 if period.grain == "month" else context.company.profile.fiscal_year_starts)
    dates = period.readings[0]
    years = fiscal.quarter_of(settled[0].readings[0].first)[0] - fiscal.quarter_of(dates.first)[0]
    return _moved(period, 12 * years)
