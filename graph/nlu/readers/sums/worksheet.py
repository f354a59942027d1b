"""Reads a sum that the asker's words and the rate table settle. One that rests on a rule is left over."""

from decimal import Decimal

from graph.nlu.mentions import Amount, Entity, Period
from graph.nlu.readers.sums.amounts import (
    Lines,
    Price,
    Quantity,
    adjusted,
    count_of,
    counts_in,
    extend,
    prices_in,
    use_count,
    use_idle_counts,
)
from graph.nlu.readers.sums.itinerary import places_in
from graph.nlu.readers.sums.roles import Roles
from graph.requests.request import AskDocuments
from graph.requests.travel import units_of
from graph.requests.worksheet import Question, Worksheet
from tools.calculators.operands import Count, Earlier, Operand, RateRow, Said, Unit
from tools.calculators.worksheet import Line
from tools.rates import Where, rows_of

QUESTIONS: dict[str, Question] = {"ok": "is it within", "over": "is it over", "may": "can I claim it"}
_RATE_UNITS: dict[str, Unit] = {name: name for name in ("day", "night", "month", "head", "km", "mile")}


def read_worksheet(roles: Roles) -> Worksheet:
    draft, ask = roles.draft, roles.best("ask")
    if ask == "rule":
        raise AskDocuments
    before = draft.before(Worksheet).lines
    lines = _followed_up(before, roles) if before else _lines(roles)
    if not before and (not lines and ask in QUESTIONS):
        raise AskDocuments
    chances = roles.classes["ask"]
    is_plain = ask in ("total", "claim", "gap", *QUESTIONS) or chances["total"] + chances[""] > 0.8
    if not before and not (lines and is_plain):
        roles.leave_over(roles.last_clause())
    if lines != before:
        draft.set(lines=lines)
    draft.set(question=QUESTIONS.get(ask))
    currencies = draft.currencies()
    if lines and currencies:
        draft.set(
            lines=[*lines, Line(operation="convert", of=[Earlier(line=len(lines))], currency=currencies[0])]
        )
    if (
        any(isinstance(each, RateRow) or line.operation == "convert" for line in lines for each in line.of)
        or currencies
    ):
        with draft.filling("when"):
            draft.set(when=draft.one_window())
    draft.used += [period for period in draft.all(Period) if period.grain != "days"]
    return draft.build(Worksheet)


def _lines(roles: Roles) -> list[Line]:
    lines, ask = Lines(), roles.best("ask")
    costs, limits = prices_in(roles, "cost"), prices_in(roles, "limit")
    items = roles.draft.entities("own_item")
    if len(limits) > 1 or (limits and not costs):
        return []
    if limits:
        _share_units(costs, limits[0], roles)
    allowed = _allowed(items, costs, lines, roles) if items and not limits else None
    if not costs:
        if allowed and not lines:
            lines.append(Line(operation="add", of=[allowed]))
        return lines
    for price in [*costs, *limits]:
        extend(price, roles)
    use_idle_counts(costs, roles)
    _check_rules(costs, limits, roles, has_limit=bool(limits or allowed))
    if capped := _each_capped(costs, limits, items, roles):
        return capped
    total = adjusted(lines.step("add", *map(lines.extended, costs)), lines, roles)
    for role in roles.of("parts")[:1]:
        if count := roles.count(role, unsaid=2):
            roles.use(role)
            total = lines.step("divide", total, Quantity(role, Decimal(count), "").operand)
    _check_units(costs, limits, roles)
    if limit := lines.extended(limits[0]) if limits else allowed:
        lines.step("cap" if ask in ("claim", "total") else "compare", total, limit)
    elif ask in QUESTIONS or (ask == "gap" and not roles.of("less")):
        return []
    return lines


def _check_units(costs: list[Price], limits: list[Price], roles: Roles) -> None:
    """A price by the month or the night, with no count, can only be held against a limit in the same unit."""
    if len({frozenset(price.open_units) for price in [*costs, *limits]}) > 1 or (
        not limits and costs[0].open_units
    ):
        roles.leave_over(*(price.amount for price in [*costs, *limits] if price.open_units))
    if costs[0].open_units:  # the dates may say how many, as "January to June" does
        roles.leave_over(*roles.draft.all(Period))


def _check_rules(costs: list[Price], limits: list[Price], roles: Roles, *, has_limit: bool) -> None:
    """Only a policy says what can be claimed, and whether a daily allowance is less on a travel day."""
    draft = roles.draft
    if roles.best("ask") == "claim" and not has_limit and not roles.of("less"):
        unsettled = [price for price in costs if not price.name or price.name.label != "fare"]
        roles.leave_over(*(price.name or price.amount for price in unsettled))
    allowances = [*draft.entities("allowances"), *(e for e in draft.entities("item") if "meals" in e.keys)]
    rates = rows_of(draft.context, "meals")
    if allowances and (not rates or any(rate.travel_day_percent is not None for rate in rates)):
        daily = [price for price in [*costs, *limits] if any(count.unit == "day" for count in price.counts)]
        roles.leave_over(*(allowances[:1] if daily else ()))


def _share_units(costs: list[Price], limit: Price, roles: Roles) -> None:
    """In "mine is 60 a month and the cap is 50", both are monthly. Size tells that from a cap on it all."""
    if len(costs) != 1 or bool(costs[0].per) == bool(limit.per):
        return
    marked, bare = (costs[0], limit) if costs[0].per else (limit, costs[0])
    count = count_of(marked.per[0], marked.amount, roles)
    if bare.is_whole or not marked.money.value > 0:
        return
    ratio, times = float(bare.money.value / marked.money.value), float(count.value) if count else 8
    if ratio <= times ** (1 / 3):
        bare.per = list(marked.per)
    elif ratio < times ** (2 / 3):
        roles.leave_over(bare.amount)


def _each_capped(costs: list[Price], limits: list[Price], items: list[Entity], roles: Roles) -> list[Line]:
    """As many amounts as there are months or nights: the limit holds for each, and is not pooled."""
    units = [_RATE_UNITS.get(units_of(roles.draft.context)[item.keys[0]]) for item in items]
    unit = next(iter(limits[0].per if limits else units), None)
    if len(costs) < 2 or unit not in ("month", "night") or any(price.counts for price in costs):
        return []
    count, lines = count_of(unit, costs[0].amount, roles), Lines()
    if not count or count.value != len(costs):
        roles.leave_over(*(price.amount for price in costs))
    limit: Operand = limits[0].said if limits else RateRow(item=items[0].keys[0])
    covered = lines.step("add", *[lines.step("cap", price.said, limit) for price in costs])
    lines.step(
        "cap" if roles.best("ask") in ("claim", "total") else "compare",
        lines.step("add", *(price.said for price in costs)),
        covered,
    )
    return lines


def _allowed(items: list[Entity], costs: list[Price], lines: Lines, roles: Roles) -> Operand:
    """What the company's rates come to. A count belongs to the item in its clause, or the last before."""
    draft, parts = roles.draft, []
    items = list({item.keys: item for item in reversed(items)}.values())[::-1]
    places, grades = places_in(roles), draft.named("grade")
    roles.leave_over(*draft.entities("place")[1:], *draft.entities("grade")[1:])

    def owner(count: Quantity) -> Entity:
        earlier = [item for item in items if roles.clause(item) <= roles.clause(count.where)]
        return roles.nearest(count.where, items) or (earlier or items[:1])[-1]

    for item in items:
        unit = units_of(draft.context)[item.keys[0]]
        own = [count for count in counts_in(roles) if owner(count) == item]
        rate = RateRow(item=item.keys[0], where=places[0] if places else Where(), grade="".join(grades[:1]))
        factors: list[Operand] = [rate]
        for wanted in dict.fromkeys([_RATE_UNITS.get(unit, ""), "head"]):
            counts = [count for count in own if count.unit == wanted or (wanted, count.unit) == ("", "trip")]
            if unit == "year" and not wanted:
                continue
            if wanted != "head" or unit != "head":
                counts = counts[:1]
            if not counts and wanted == unit and not (unit == "month" and len(costs) < 2) and costs:
                roles.leave_over(item)
            for count in counts:
                roles.draft.used.append(count.where)
                roles.use(*(role for role in roles.roles if role == count.where))
            factors += [lines.step("add", *(count.operand for count in counts))] if counts else []
            if len(counts) == 1:
                use_count(counts[0], roles)
        if len(factors) == 1 and not costs and unit not in ("year", "each"):
            roles.leave_over(item)
        parts.append(lines.step("times", *factors))
    return lines.step("add", *parts)


def _followed_up(before: list[Line], roles: Roles) -> list[Line]:
    """A new count takes the place of the old one. A cost, a percentage or a limit goes on from the result."""
    draft, lines = roles.draft, Lines(before)
    costs, limits = prices_in(roles, "cost"), prices_in(roles, "limit")
    is_open = before[-1].operation not in ("cap", "compare", "convert")
    if is_open and (
        limits or roles.of("less", "plus", "off") or (costs and roles.of("also", "thing", "fare"))
    ):
        added = costs if roles.of("also") else []
        for price in [*added, *limits[:1]]:
            extend(price, roles)
            roles.leave_over(*([price.amount] if price.open_units else []))
        total = adjusted(
            lines.step("add", Earlier(line=len(lines)), *map(lines.extended, added)), lines, roles
        )
        if limits:
            lines.step("compare", total, lines.extended(limits[0]))
        return lines
    said = [each for line in before for each in line.of if isinstance(each, Said | Count)]
    counts = [count for count in counts_in(roles) if not count.besides_the_asker]
    bare = [each for each in roles.labelled(Amount, "", "cost") if not each.currencies and not counts]
    for count in counts if not roles.of("longer", "shorter") else ():
        if len({each.value for each in said if _unit(each) == count.unit}) == 1:
            use_count(count, roles)
            lines = Lines(_with(lines, count.unit, count.operand))
    for amount in [each for each in draft.all(Amount) if each.currencies and not bare][:1]:
        if len({each.value for each in said if _unit(each) is None}) == 1:
            money = draft.money(amount)
            lines = Lines(_with(lines, None, Said(value=money.value, currency=money.currency)))
    return lines


def _unit(operand: Said | Count) -> Unit | None:
    """None for money."""
    return None if isinstance(operand, Said) and operand.currency else operand.unit


def _with(lines: list[Line], unit: Unit | None, new: Operand) -> list[Line]:
    def changed(each: Operand) -> Operand:
        return new if isinstance(each, Said | Count) and _unit(each) == unit else each

    return [line.model_copy(update={"of": list(map(changed, line.of))}) for line in lines]
