"""Can I claim it? What was spent against the limit that applies, and what the claim will need."""

from typing import Literal

from pydantic import BaseModel

from core.answer import Citation
from core.messages import say
from core.money import Money
from tools.calculators.approvals import Approver, approval_rows, who_approves
from tools.calculators.currency import Conversion, convert
from tools.calculators.trips import FULL, Trip, trip_allowance
from tools.citing import cite
from tools.gate import Arguments, Context, Evidence, NotFound, Unclear, run, tool
from tools.policies import Passages, search_policies
from tools.rates import Where, Window, holding_throughout, no_rate, rates_audience

Step = Literal["exception", "deadline", "attachments"]


class Spent(Arguments, frozen=True):
    item: str
    amount: Money
    where: Where
    grade: str
    window: Window
    trip: Trip | None = None
    """Without one, the amount is for a single day or night."""
    each: bool = False
    """The amount is for each day or night of the trip, not for all of it."""


class NextStep(BaseModel, frozen=True):
    step: Step
    citation: Citation


class SpendCheck(Evidence, frozen=True):
    conversion: Conversion
    rates: list[Money]
    unit: str
    quantity: int
    spent: Money
    limit: Money
    covered: Money
    excess: Money
    approver: Approver | None
    steps: list[NextStep]


@tool("calculate")
def check_spend(query: Spent, context: Context) -> SpendCheck:
    """The amount covered and the excess, with the exception route, approver, deadline and attachments."""
    limits, unit, source = _limits(query, context)
    day = min(query.window.first, context.today)
    conversion = convert(context.company, query.amount, limits[0].currency, Window(first=day, last=day))
    paid, limit = conversion.converted, sum(limits[1:], limits[0]).rounded()
    spent = paid * len(limits) if query.each else paid
    within = (
        sum(min(paid.value, each.value) for each in limits) if query.each else min(spent.value, limit.value)
    )
    covered = Money(value=within, currency=limit.currency).rounded()
    wanted: list[Step] = ["deadline", "attachments"]
    found = {
        step: _look_up(step, query.item, context)
        for step in (["exception", *wanted] if within < spent.value and query.item == "lodging" else wanted)
    }
    settled = {
        step: passages
        for step, passages in found.items()
        if passages.verdict == "answered" and passages.citations
    }
    approver = _approver(covered, context)
    others: list[Evidence] = [*settled.values(), *filter(None, [approver])]
    return SpendCheck(
        conversion=conversion,
        rates=list(dict.fromkeys(limits)),
        unit=unit,
        quantity=len(limits),
        spent=spent,
        limit=limit,
        covered=covered,
        excess=spent - covered,
        approver=approver,
        steps=[NextStep(step=step, citation=passages.citations[0]) for step, passages in settled.items()],
        citations=source.citations,
        audience=source.audience.union(*(evidence.audience for evidence in others)),
    )


def _limits(query: Spent, context: Context) -> tuple[list[Money], str, Evidence]:
    """The limit of each day or night."""
    if query.trip:
        trip = run(context, trip_allowance, query.trip)
        if len(trip.totals) > 1:
            raise Unclear("trip.one_trip", slot="place")
        limits = [line.rate * (line.percent / FULL) for line in trip.lines for _ in range(line.quantity)]
        return limits, trip.lines[0].unit, trip
    rates = holding_throughout(context, query.item, query.where, query.grade, query.window)
    if not rates:
        raise no_rate(query.item, query.where, query.window.first)
    citations = cite(context, [(rates[0].document, rates[0].clause)], [query.where.name])
    source = Evidence(citations=citations, audience=rates_audience(context, rates))
    return [Money(value=rates[0].amount, currency=rates[0].currency)], rates[0].unit, source


def _look_up(step: Step, item: str, context: Context) -> Passages:
    language = context.company.profile.language
    question = say(language, f"spending.search_{step}", item=say(language, f"items.{item}"))
    return run(context, search_policies, {"question": question, "day": context.today})


def claim_kind(context: Context) -> str | None:
    """The kind of approval that an expense claim needs, if the company has exactly one such."""
    today = Window(first=context.today, last=context.today)
    words = say(context.company.profile.language, "spending.claim_words").split("|")
    kinds = {
        row.kind
        for row in approval_rows(context, today)
        if any(word in row.kind.casefold() for word in words)
    }
    return kinds.pop() if len(kinds) == 1 else None


def _approver(amount: Money, context: Context) -> Approver | None:
    kind, today = claim_kind(context), Window(first=context.today, last=context.today)
    try:
        return run(context, who_approves, {"kind": kind, "amount": amount, "window": today}) if kind else None
    except NotFound:
        return None
