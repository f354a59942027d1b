"""Can I claim it? What was spent against the limit that applies, and what the claim will need."""

from typing import Literal

from pydantic import BaseModel, Field

from core.answer import Citation
from core.messages import catalogue, say
from core.money import Money
from tools.calculators.approvals import Approver, approval_rows, who_approves
from tools.calculators.currency import Conversion, convert
from tools.calculators.quoting import cite_rates
from tools.calculators.trips import FULL, Trip, trip_allowance
from tools.gate import Arguments, Context, Evidence, NotFound, Unclear, run, tool
from tools.policies import Passages, search_policies
from tools.rates import Where, Window, holding_throughout, no_rate, rates_audience

Step = Literal["exception", "deadline", "attachments"]
SETTLES = 0.6
"""A look-up's clause is only named, so less than an answer's confidence will do."""


class Spent(Arguments, frozen=True):
    item: str
    amounts: list[Money] = Field(min_length=1, max_length=60)
    """As many as there are nights are each one night's price. Otherwise they are added."""
    where: Where
    grade: str
    window: Window
    trip: Trip | None = None
    """Without one, the amount is for a single day or night."""
    per: Literal["trip", "day", "night"] = "trip"
    """What the amount is for. A price for a day or a night is also for one traveller."""
    next_steps: bool = True


class NextStep(BaseModel, frozen=True):
    step: Step
    citation: Citation


class SpendCheck(Evidence, frozen=True):
    conversions: list[Conversion]
    rates: list[Money]
    unit: str
    quantity: int
    spent: Money
    limit: Money
    covered: Money
    excess: Money
    left: Money
    approver: Approver | None
    steps: list[NextStep]


@tool("calculate", version=2)
def check_spend(query: Spent, context: Context) -> SpendCheck:
    """The amount covered and the excess, with the exception route, approver, deadline and attachments."""
    limits, unit, source = _limits(query, context)
    day = min(query.window.first, context.today)
    conversions = [
        convert(context.company, amount, limits[0].currency, Window(first=day, last=day))
        for amount in query.amounts
    ]
    paid = [conversion.converted for conversion in conversions]
    many = query.trip.travellers * query.trip.times if query.trip else 1
    limit = sum(limits[1:], limits[0]).rounded() * many
    if len(paid) == 1 and query.per != "trip":
        paid *= len(limits)
    spent = sum(paid[1:], paid[0])
    if len(paid) == len(limits) and (query.per != "trip" or (query.item == "lodging" and len(paid) > 1)):
        spent *= many
        within = many * sum(min(price.value, most.value) for price, most in zip(paid, limits, strict=True))
    elif query.per == "trip":
        within = min(spent.value, limit.value)
    else:
        raise Unclear("spending.in_all", slot="spent")
    covered = Money(value=within, currency=limit.currency).rounded()
    wanted: list[Step] = ["deadline", "attachments"]
    if within < spent.value and query.item == "lodging":
        wanted.insert(0, "exception")
    found = {step: _look_up(step, query.item, context) for step in wanted if query.next_steps}
    settled = {
        step: passages
        for step, passages in found.items()
        if passages.confidence >= SETTLES and not passages.lacks and passages.citations
    }
    approver = _approver(covered, context) if query.next_steps else None
    others: list[Evidence] = [*settled.values(), *filter(None, [approver])]
    return SpendCheck(
        conversions=conversions,
        rates=list(dict.fromkeys(limits)),
        unit=unit,
        quantity=len(limits),
        spent=spent,
        limit=limit,
        covered=covered,
        excess=spent - covered,
        left=limit - covered,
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
            raise Unclear("trip.one_trip", slot="places")
        limits = [line.rate * (line.percent / FULL) for line in trip.lines for _ in range(line.quantity)]
        if query.trip.provided:
            return trip.single, "trip", trip
        if query.item == "lodging" and (query.per == "night" or 1 < len(query.amounts) == trip.nights):
            return limits[: max(trip.nights, 1)], "night", trip  # also where the policy counts days
        return limits, trip.lines[0].unit, trip
    rates = holding_throughout(context, query.item, query.where, query.grade, query.window)
    if not rates:
        raise no_rate(query.item, query.where, query.window.first)
    citations = cite_rates(context, rates[:1], [query.where.name])
    source = Evidence(citations=citations, audience=rates_audience(context, rates))
    return [Money(value=rates[0].amount, currency=rates[0].currency)], rates[0].unit, source


def _look_up(step: Step, item: str, context: Context) -> Passages:
    language = context.company.profile.language
    name = say(language, f"items.{item}") if item in catalogue("items") else item
    question = say(language, f"spending.search_{step}", item=name)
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
