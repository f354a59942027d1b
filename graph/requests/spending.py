"""Whether what someone has spent is within the limit."""

import re
from functools import partial

from core.answer import Answer
from core.audience import EVERYONE
from core.money import Money
from graph.nlu.mentions import Duration, Period
from graph.requests.currency import rate_notes
from graph.requests.topic import AskDocuments, Call, Request
from graph.requests.travel import (
    USUAL_ITEMS,
    ask_for_place,
    check_dated,
    grade_of,
    items_of,
    itinerary,
    needs_place,
    places_of,
)
from graph.wording import Words
from tools.calculators.spending import SpendCheck, check_spend
from tools.gate import Unclear
from tools.rates import Where, Window


def plan_spend_check(request: Request) -> Call[SpendCheck]:
    nightly = any(re.search("(?i)night|晚", per.words) for per in request.frame.entities("per"))
    if not request.frame.keys("item") and (
        nightly or any(length.unit == "night" for length in request.frame.all(Duration))
    ):
        request.remember("item", "lodging")
    frame = request.frame
    if len(frame.keys("item")) != 1 or frame.keys("item")[0] not in USUAL_ITEMS:
        raise AskDocuments
    [item], _ = items_of(request)
    check_dated(request, [item])
    places = places_of(request, [item])
    if not places and item != "lodging":  # a meal with no trip is an ordinary expense
        raise AskDocuments(ask_for_place(request))
    if not places and needs_place(request, [item]):
        raise ask_for_place(request)
    places, grade = places or [Where()], grade_of(request, [item])
    trip = itinerary(request, places)
    if len(places) > 1 and not trip:
        raise Unclear("trip.one_trip", "place")
    amount, per = request.amount("spending.how_much"), frame.keys("per")
    nights = sum(leg["nights"] for leg in trip["legs"]) if trip else 0
    if len(per) != 1 and nights > 1:
        options = [request.words("spending.option_each"), request.words("spending.option_whole")]
        raise Unclear("spending.each_or_whole", "per", options, amount=amount, audience=EVERYONE)
    starts = trip and trip.get("starts")
    arguments = {
        "item": item,
        "amount": amount,
        "where": places[0],
        "grade": grade,
        "window": Window(first=starts, last=starts) if starts else request.window_or_today(),
        # One night's bill is held against one rate, also where the policy counts days.
        "trip": {**trip, "items": [item], "grade": grade}
        if trip and (item, nights) != ("lodging", 1)
        else None,
        "each": per == ["unit"],
    }
    when = [request.words("trip.at_todays_rates")] if not frame.all(Period) else [arguments["window"]]
    understood = [
        *(where.name for where in places),
        grade and request.words("trip.for_grade", grade=grade),
        *when,
    ]
    return Call(check_spend, arguments, partial(_word, request.words, item, understood))


def _word(words: Words, item: str, understood: list[object], check: SpendCheck) -> Answer:
    values: dict[str, Money | str] = {
        name: getattr(check, name) for name in ("spent", "limit", "covered", "excess")
    }
    values |= {"item": item, "length": words.quantity(check.quantity, check.unit)}
    unit = words(f"units.per_{check.unit}")
    details = [words("spending.rate", rates=check.rates, unit=unit)] if check.quantity > 1 else []
    details += [
        words(f"spending.{step.step}", source=step.citation.clause, title=step.citation.title)
        for step in check.steps
    ]
    citations = [*check.citations, *(step.citation for step in check.steps)]
    if check.approver:
        details.append(words("spending.approver", approver=check.approver.approver))
        citations += [citation.model_copy(update={"shown": False}) for citation in check.approver.citations]
    answer = words.answer(
        words("spending.over" if check.excess.value > 0 else "spending.within", **values),
        check,
        details=details,
        notes=[
            words("trip.understood", parts=list(filter(None, understood))),
            *rate_notes(words, check.conversion),
        ],
    )
    once = {(citation.document, citation.clause): citation for citation in reversed(citations)}
    return answer.model_copy(update={"citations": [c for c in citations if once[c.document, c.clause] is c]})
