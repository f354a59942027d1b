"""How the bot has been used: counts only, with nobody's words or figures."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import islice, pairwise
from typing import NamedTuple, get_args
from zoneinfo import ZoneInfo

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, case, func, select

from admin.drafts.records import KIND as DRAFT
from audit.log import chain
from audit.search.bitmaps import having, newest_first, span, tally
from audit.search.index import catch_up
from audit.search.query import dry_runs, first_on, really_asked, unsettled
from company.tables import filings
from core.answer import Outcome
from core.settings import Section
from llm import exams, faults
from llm.limits import spend
from llm.settings import ModelSettings
from permissions.scopes import in_scope
from tools.actions.decisions import decisions
from tools.gate import Context
from tools.handoffs.raising import handoffs

TIMED_TURNS = 1000


class PriceSettings(Section):
    model_price: Decimal | None = Field(default=None, ge=0)
    """Of a million tokens, in the company's currency."""


class Trend(NamedTuple):
    now: int
    before: int


@dataclass(frozen=True)
class Overview:
    days: list[date]
    daily: Mapping[str, list[int]]
    """For each outcome, and for `reminders` and `tokens`, a count for each day."""
    turns: int
    trends: Mapping[str, Trend]
    """In this period and the one before. For `handoffs` and `drafts`, those waiting at the end of each."""
    intents: list[tuple[str, int]]
    helpful: int
    not_helpful: int
    with_model: int
    model_faults: list[tuple[str, int]]
    model_exams: Mapping[str, exams.Result | None]
    """Of each model that is set."""
    milliseconds: list[float]
    """Of the latest turns, in rising order."""
    cost: Decimal | None
    filings: Mapping[str, int]
    """Those due in the period that the viewer may see: `on_time`, `late` and `open`."""

    def total(self, *names: str) -> int:
        return sum(sum(self.daily[name]) for name in names)

    def percentile(self, share: float) -> float:
        return self.milliseconds[int(share * (len(self.milliseconds) - 1))]


def overview(context: Context, length: int) -> Overview:
    """The `length` days that end today. Dry runs are left out, and an answer kept back is a hand-off."""
    catch_up(context.store)
    days = [context.today - timedelta(back) for back in reversed(range(length))]
    zone, price = ZoneInfo(context.principal.timezone), context.store.settings.of(PriceSettings).model_price
    model = context.store.settings.of(ModelSettings)
    with context.store.db.read() as connection:
        edges = [first_on(connection, day, zone) for day in (*days, context.today + timedelta(1))]
        turns = span(edges[0], edges[-1]) & having(connection, "kind", "turn")
        kept_back = turns & having(connection, "sign", "diverted")
        sent = turns & ~having(connection, "sign", "rehearsal")
        turns = sent | kept_back

        def count(field: str, value: str) -> int:
            return (turns & having(connection, field, value)).bit_count()

        series = {outcome: sent & having(connection, "outcome", outcome) for outcome in get_args(Outcome)}
        series["handoff"] |= kept_back
        series["reminders"] = having(connection, "kind", "reminder")
        # Passing a question on with a button is a hand-off too, though no turn of its own.
        series["passed_on"] = having(connection, "outcome", "handoff") & having(
            connection, "tool", "hand_off"
        )
        series["passed_on"] = series["passed_on"] & ~dry_runs(connection) | kept_back
        masks = [span(first, end) for first, end in pairwise(edges)]
        daily = {name: [(bits & mask).bit_count() for mask in masks] for name, bits in series.items()}
        tokens = {
            row.day: row.tokens for row in connection.execute(select(spend).where(spend.c.day >= days[0]))
        }
        daily["tokens"] = [tokens.get(day, 0) for day in days]
        intents = Counter(
            {intent: count("intent", intent) for intent in tally(connection, "intent") if intent}
        )
        return Overview(
            days=days,
            daily=daily,
            turns=turns.bit_count(),
            trends=_trends(connection, context, days, zone),
            intents=(+intents).most_common(8),
            helpful=count("feedback", "helpful"),
            not_helpful=count("feedback", "not_helpful"),
            with_model=count("sign", "model_calls"),
            model_faults=faults.counted(connection, days[0]).most_common(),
            model_exams={name: exams.result_of(connection, model, name) for name in model.models.values()},
            milliseconds=_milliseconds(connection, turns),
            cost=None if price is None else price * sum(daily["tokens"]) / 10**6,
            filings=_filings(connection, context, days[0]),
        )


def _trends(connection: Connection, context: Context, days: list[date], zone: ZoneInfo) -> dict[str, Trend]:
    starts = (days[0] - timedelta(len(days)), days[0], days[-1] + timedelta(1))
    before, now = (span(*pair) for pair in pairwise(first_on(connection, day, zone) for day in starts))
    asked = really_asked(connection)
    kinds = {
        "questions": asked,
        "right": asked & having(connection, "review", "right"),
        "wrong": asked & having(connection, "review", "wrong"),
        "not_helpful": asked & having(connection, "feedback", "not_helpful"),
        "unsettled": asked & unsettled(connection),
    }
    trends = {
        name: Trend((bits & now).bit_count(), (bits & before).bit_count()) for name, bits in kinds.items()
    }
    ends = context.store.clock(), datetime.combine(days[0], time(), zone)
    for name, waiting in (("handoffs", _handoffs_at), ("drafts", _drafts_at)):
        trends[name] = Trend(
            *(connection.scalar(select(func.count()).where(*waiting(end))) or 0 for end in ends)
        )
    return trends


def _handoffs_at(instant: datetime) -> list[ColumnElement[bool]]:
    column = handoffs.c
    return [column.raised_at <= instant, column.closed_at.is_(None) | (column.closed_at > instant)]


def _drafts_at(instant: datetime) -> list[ColumnElement[bool]]:
    column = decisions.c
    undecided = column.decided_at.is_(None) | (column.decided_at > instant)
    return [column.kind == DRAFT, column.asked_at <= instant, column.expires_at > instant, undecided]


def _milliseconds(connection: Connection, turns: int) -> list[float]:
    latest = select(chain.c.facts).where(chain.c.seq.in_(list(islice(newest_first(turns), TIMED_TURNS))))
    return sorted(sum(json.loads(facts)["timings"].values()) for facts in connection.scalars(latest))


def _filings(connection: Connection, context: Context, since: date) -> Counter[str]:
    submitted, due = filings.c.submitted, filings.c.due
    state = case((submitted.is_(None), "open"), (submitted <= due, "on_time"), else_="late").label("state")
    query = select(state, func.count()).where(
        in_scope(context.company, context.principal, filings), due.between(since, context.today)
    )
    return Counter({row[0]: row[1] for row in connection.execute(query.group_by(state))})
