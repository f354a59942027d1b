"""Reads a question about a trip, its rates, or a bill from it."""

import re
from typing import Any

from company.rates import PROVIDED_MEALS
from core.text.tokens import terms
from graph.nlu.draft import open_question
from graph.nlu.familiar import is_known
from graph.nlu.mentions import Amount, Entity, Mention, Period
from graph.nlu.readers.sums.amounts import Price, counts_in, extend, prices_in, use_count
from graph.nlu.readers.sums.items import is_another_allowance, listed_beside
from graph.nlu.readers.sums.itinerary import read_itinerary
from graph.nlu.readers.sums.roles import SURE, Roles
from graph.nlu.readers.sums.worksheet import QUESTIONS
from graph.requests.request import AskDocuments
from graph.requests.travel import units_of
from graph.requests.trip import Trip
from graph.requests.worksheet import Cost
from tools.gate import NotFound
from tools.rates import rows_of

_SHARING = re.compile(
    r"(?i)\bshar(?:e|es|ed|ing)\b|\b(?:twin|one|same) room|[拼合同]住|[拼挤共]一?间|拼房|(?<!各)住一间"
)
_ALIKE = re.compile(r"(?i)\b(?:both|all)\b|都|均")
_GROUPS = {"daily": "per diem", "board_and_lodging": "board and lodging", "all": "everything"}


def read_trip(roles: Roles, *, is_a_claim: bool = False) -> Trip:
    """A claim that is being filed asks nothing, whatever its words are like."""
    draft, ask = roles.draft, "" if is_a_claim else roles.best("ask")
    has_figure = bool(roles.of("cost")) or draft.before(Trip).spent
    if ask == "rule" or (ask in QUESTIONS and not has_figure and draft.intent == "spend_check"):
        raise AskDocuments
    if not (has_figure or is_a_claim or draft.base) and may_ask_about_a_rule(roles):
        raise AskDocuments
    if roles.of("less", "limit") and not draft.entities("place") and not draft.base:
        raise AskDocuments
    read_itinerary(roles)
    _read_provided(roles)
    _read_items(roles)
    _read_party(roles)
    with draft.filling("grades"):
        _read_whose(roles)
    with draft.filling("spent"):
        _read_costs(roles)
    with draft.filling("currency"):
        draft.set(currency=next(iter(draft.currencies()), ""))
    if ask == "rule_sum":
        roles.leave_over(roles.last_clause())
    wants_total = sum(roles.classes["ask"][each] for each in ("total", "claim")) > 0.5
    draft.set(wants_total=wants_total or None, question=QUESTIONS.get(ask))
    if ask == "rate" and draft.base and not draft.patch:
        draft.patch |= {"nights": [], "wants_total": False, "spent": [], "other_costs": [], "provided": {}}
        draft.patch |= {"travellers": 1, "times": 1}
    trip = draft.build(Trip)
    check_dated(roles, trip.items or ["lodging", "meals"])
    if (
        draft.asked == "places"
        and not draft.patch
        and not draft.doubts
        and not all(map(is_known, terms(roles.text)))
    ):
        raise NotFound("trip.unknown_place", words=roles.text)
    if draft.intent == "spend_check" and not (draft.base or trip.spent or trip.items):
        raise AskDocuments
    return trip


def may_ask_about_a_rule(roles: Roles) -> bool:
    """A rate does not answer whether something is allowed, nor a message that only mentions a place."""
    chances, intents, intent = roles.classes["ask"], roles.draft.reading.intents, roles.draft.intent
    of_a_rule = sum(chances[each] for each in ("rule", *QUESTIONS))
    if intents[intent] > 0.95 and intent != "spend_check":
        return of_a_rule > SURE
    if of_a_rule > 0.5:
        return True
    asks_a_figure = sum(chances[each] for each in ("rate", "total", "claim")) > 0.5
    return not asks_a_figure and intents["policy"] > intents[intent] / 2


def check_dated(roles: Roles, items: list[str]) -> None:
    """Today's rates do not answer for "the old policy", nor for "in summer" where rates have seasons."""
    draft = roles.draft
    rates = (rate for item in items for rate in rows_of(draft.context, item))
    is_seasonal = roles.of("season") and any(rate.starts or rate.ends for rate in rates)
    if (roles.take("old_version") or is_seasonal) and not draft.all(Period):
        draft.doubts.append(open_question("rates.which_dates", "when"))


def _named_items(roles: Roles) -> list[tuple[Entity, str]]:
    draft = roles.draft
    named = [
        (e, e.keys[0])
        for e in [*draft.entities("item"), *draft.entities("own_item")]
        if "mileage" not in e.keys
    ]
    ends = {entity.end for entity, _ in named} | {entity.end + 1 for entity, _ in named}
    groups = [e for e in draft.entities("allowances") if e.start not in ends]
    is_tagged = any(0 <= group.start - thing.end <= 1 for group in groups for thing in roles.of("thing"))
    if not named and (is_tagged or any(is_another_allowance(group, draft) for group in groups)):
        raise AskDocuments  # some allowance that has no rate
    named += [(group, _GROUPS[group.keys[0]]) for group in groups if group.keys[0] in _GROUPS]
    wanted = [pair for pair in named if roles.label(pair[0]) not in ("all_meals", "other", "provided")]
    return sorted(wanted, key=lambda pair: pair[0].start)


def _read_items(roles: Roles) -> None:
    draft, named = roles.draft, _named_items(roles)
    without = [item for entity, item in named if roles.label(entity) == "without"]
    items = list(dict.fromkeys(item for _, item in named if item not in without))
    before = draft.before(Trip)
    if items and draft.base and roles.of("also"):
        items = list(dict.fromkeys([*(before.items or ["everything"]), *items]))
    if without:
        roles.take("without")
    _leave_over_unrated(roles, [entity for entity, item in named if item in items])
    # The meals that someone provides are no new subject.
    if not (draft.base and "provided" in draft.patch) and (items != before.items or not before.spent):
        draft.set(items=items)
    draft.set(without=without)


def _leave_over_unrated(roles: Roles, items: list[Entity]) -> None:
    """A total of "hotel and parking" is not the hotel's alone. A cost that has its price is read later."""
    question = roles.last_clause()
    asked = [item for item in items if item.gap(question) < 0] or items
    priced = [price.name for price in prices_in(roles, "cost") if price.name]
    known = [*items, *priced, *roles.of("aside", "provided", "all_meals", "without")]
    known += roles.of("fare") if any(name.label == "fare" for name in priced) else []
    listed = listed_beside(asked, roles.draft)
    roles.leave_over(*(cost for cost in listed if all(cost.gap(each) >= 0 for each in known)))


def _read_provided(roles: Roles) -> None:
    """How many of each meal someone else provides: the number nearest to its name."""
    draft, provided = roles.draft, dict[str, Any]()
    before = draft.before(Trip)
    meals = (
        draft.entities("provided") if roles.of("provided", "all_meals") or draft.asked == "provided" else []
    )
    for meal in meals:
        number = roles.nearest(meal, [role for role in roles.of("meal_count") if role.start < meal.start])
        number = number or roles.nearest(meal, roles.of("meal_count"))
        provided[meal.keys[0]] = (
            roles.count(number, unsaid=2) if number else "daily" if roles.of("every") else None
        )
    if roles.of("all_meals") and not meals:
        provided = dict.fromkeys(PROVIDED_MEALS, "daily")
    if draft.asked == "provided" and not provided:
        open_meal = next(meal for meal, count in before.provided.items() if count is None)
        numbers = [number for number in draft.all(Amount) if not number.currencies][:1]
        draft.used += numbers
        counts = [int(number.values[0]) for number in numbers]
        counts += [roles.count(role, unsaid=2) or 0 for role in roles.of("meal_count")]
        if counts or roles.of("every", "per_day"):
            provided[open_meal] = counts[0] if counts else "daily"
    items = [item for _, item in _named_items(roles)] or before.items
    bears = not items or {"meals", *_GROUPS.values()} & set(items) or draft.base
    if provided and (not bears or set(provided) <= set(units_of(draft.context))):
        roles.take("provided", "all_meals", "meal_count", "every")
        draft.set(provided=before.provided | provided if bears else None)
    elif bears and (provided or not roles.of("cost")):
        roles.leave_over(*draft.entities("provided"))


def _read_party(roles: Roles) -> None:
    draft, counts = roles.draft, counts_in(roles)
    already = draft.before(Trip).travellers
    heads = [count for count in counts if count.unit == "head"]
    sizes = {int(count.value) + (already if count.besides_the_asker else 0) for count in heads}
    if len(sizes) == 1 or (draft.base and len(heads) == 2 and heads[0].besides_the_asker):
        last = heads[-1]
        draft.set(travellers=int(last.value) + (already if last.besides_the_asker else 0))
        roles.take("heads", "companions")
        for shared in _SHARING.finditer(roles.text):  # a shared room may have a rule of its own
            roles.leave_over(Mention(start=shared.start(), end=shared.end(), words=shared[0]))
    trips = [count for count in counts if count.unit == "trip"]
    if len({count.value for count in trips}) == 1:
        draft.set(times=int(trips[0].value))
        use_count(trips[0], roles)


def _read_whose(roles: Roles) -> None:
    draft = roles.draft
    draft.set(grades=draft.named("grade"))
    if "grades" in draft.patch:
        is_with_the_asker = draft.build(Trip).travellers > 1 and draft.reading.has("whose", "mine")
        is_theirs = draft.patch["grades"] != [draft.context.principal.person.grade]
        if is_with_the_asker and is_theirs and not _ALIKE.search(roles.text):
            roles.leave_over(*draft.entities("grade"))  # it may be a companion's alone
        return
    if roles.of("each_grade"):
        draft.set(whose="every grade's")
    elif roles.of("another") or _names_only_a_colleague(roles):
        draft.set(whose="another's")
    elif roles.of("mine") and draft.base:
        draft.set(whose="mine")


def _names_only_a_colleague(roles: Roles) -> bool:
    draft = roles.draft
    return not draft.reading.has("whose", "mine") and any(
        draft.context.principal.id not in person.keys
        and not (person.partial and any(map(is_known, terms(person.words))))
        for person in draft.entities("person")
    )


def _read_costs(roles: Roles) -> None:
    draft, before = roles.draft, roles.draft.before(Trip)
    prices = [p for p in prices_in(roles, "cost") if all(p.amount.gap(used) >= 0 for used in draft.used)]
    fares = [price for price in prices if price.name and price.name.label == "fare"]
    bills = [price for price in prices if price not in fares]
    if before.spent and not prices:
        for amount in roles.labelled(Amount, "")[:1]:
            draft.set(spent=[draft.money(amount, before.spent[0].currency)])
        cues = {role.label for role in roles.of("per_night", "per_day", "whole")}
        per = {"per_night": "night", "per_day": "day", "whole": "trip"}
        draft.set(spent_per=per[cues.pop()] if len(cues) == 1 and roles.best("ask") != "rate" else "")
    if bills:
        _read_bill(bills, roles)
    if fares:
        _read_fares(fares, roles)


def _read_bill(bills: list[Price], roles: Roles) -> None:
    """It is for the item named nearest to it. A price for a night, or beside nights, is the hotel's."""
    draft, named = roles.draft, _named_items(roles)
    trip, entities = draft.build(Trip), [entity for entity, _ in named]
    beside = {roles.nearest(price.amount, entities) for price in bills}
    items = {item for entity, item in named if entity in beside}
    if not items:
        is_hotel = any("night" in price.per for price in bills) or (not trip.items and trip.nights)
        items = {"lodging"} if is_hotel else set(trip.items)
    asks_a_sum = sum(roles.classes["ask"][each] for each in ("total", "claim", "gap")) > 0.5
    things = [price.name for price in bills if price.name and price.name.label == "thing"]
    if things and (not items or not named or "lodging" in items):
        if len(things) == len(bills) and not asks_a_sum:
            raise AskDocuments
        roles.leave_over(*things)
    if len(items) != 1:
        if not items and not asks_a_sum:
            raise AskDocuments
        draft.set(wants_total=True)
        return
    item = "meals" if items == {"per diem"} else items.pop()
    for price in bills:
        extend(price, roles)
    units = {unit for price in bills for unit in price.per}
    per = "night" if "night" in units else "day" if "day" in units else "trip" if bills[0].is_whole else ""
    if units - {"night", "day"} and not (units - {"night", "day"} == {"head"} and per in ("night", "day")):
        roles.leave_over(*(price.amount for price in bills))
    if len({"night" in price.per for price in bills}) > 1 and len(bills) != sum(trip.nights_in_each()):
        roles.leave_over(*(price.amount for price in bills if not price.per))
    others = [
        name for name in draft.patch.get("items", []) if name not in (item, "per diem" * (item == "meals"))
    ]
    is_whole_claim = roles.best("ask") in ("total", "claim")
    draft.set(items=[item, *(others if is_whole_claim else [])], spent=[price.money for price in bills])
    draft.patch["spent_per"] = per or (trip.spent_per if draft.before(Trip).spent else "")
    draft.set(question=draft.before(Trip).question)


def _read_fares(fares: list[Price], roles: Roles) -> None:
    """Where the question names only allowances, a fare is background."""
    draft, question = roles.draft, roles.last_clause()
    trip = draft.build(Trip)
    asks_for_items = any(entity.gap(question) < 0 for entity, _ in _named_items(roles))
    asks_for_fares = any(role.gap(question) < 0 for role in roles.of("fare"))
    is_whole_claim = roles.best("ask") == "claim" and (trip.spent or not asks_for_items)
    is_added = is_whole_claim or asks_for_fares or (roles.best("ask") == "total" and not asks_for_items)
    draft.used += [price.amount for price in fares]
    if not is_added and not (draft.base and roles.of("also")):
        draft.notes.append(draft.words("trip.not_added", amounts=[price.money for price in fares]))
        return
    many = {"trip": trip.times, "head": trip.travellers}
    costs = []
    for price in fares:
        unsaid = {unit for unit, count in many.items() if count > 1} - set(price.per)
        if set(price.per) - set(many) or (unsaid and not price.is_whole):
            roles.leave_over(price.amount)
        times = (trip.times if "trip" in price.per else 1) * (trip.travellers if "head" in price.per else 1)
        roles.leave_over(*([price.amount] if times > 366 else []))
        costs.append(Cost(label=price.label, amount=price.money, times=min(times, 366)))
    draft.set(other_costs=[*trip.other_costs, *costs])
