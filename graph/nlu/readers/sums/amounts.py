"""The amounts of a message as lines of a worksheet: each price times what it is the price of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import pairwise, takewhile

from core.money import Money
from graph.nlu.draft import Draft, open_question
from graph.nlu.mentions import Amount, Distance, Duration, Mention, Percent, Period
from graph.nlu.readers.sums.roles import Role, Roles
from graph.requests.worksheet_wording import calculation, shown
from tools.calculators.operands import Count, Earlier, Operand, Said, Unit
from tools.calculators.worksheet import LARGEST, MOST_LINES, Line, Operation, work_out

PER: dict[str, Unit] = {
    "per_night": "night",
    "per_day": "day",
    "per_head": "head",
    "per_month": "month",
    "per_trip": "trip",
    "per_each": "",
}
_COUNTS: dict[str, Unit] = {"count": "", "heads": "head", "months": "month", "times": "trip"}
_TIMES = re.compile(r"\s*[x×*@]\s*", re.IGNORECASE)
_INCLUDES = re.compile(
    r"(?i)(?<!not )(?<!n't )(?<![不未没])(?:\b(?:includ(?:es|ing)|incl\b\.?|of which)|其中|包括|(?<!不包)含)"
    r"(?!.*(?:\b(?:and|plus)\b|[,;+、和加]))(?:.{0,24})\Z"
)
MOST_AMOUNTS = MOST_LINES // 3


@dataclass(frozen=True)
class Quantity:
    where: Mention
    value: Decimal
    unit: Unit
    besides_the_asker: bool = False

    @property
    def operand(self) -> Operand:
        """A small count may be implied, as three people are by "me and two others"."""
        value = self.value + self.besides_the_asker
        if self.unit in ("km", "mile", "percent") or value > 366:
            return Said(value=value, unit=self.unit)
        return Count(value=int(value), unit=self.unit)


@dataclass
class Price:
    amount: Amount
    money: Money
    name: Role | None
    per: list[Unit] = field(default_factory=list)
    is_whole: bool = False
    counts: list[Quantity] = field(default_factory=list)

    @property
    def label(self) -> str:
        return re.sub(r"\d", "", self.name.words)[:60] if self.name else ""

    @property
    def said(self) -> Said:
        return Said(value=self.money.value, currency=self.money.currency, label=self.label)

    @property
    def open_units(self) -> set[Unit]:
        """What it is the price of, where the message does not say how many."""
        return set(self.per) - {count.unit for count in self.counts}


class Lines(list[Line]):
    def step(self, operation: Operation, *operands: Operand, label: str = "") -> Operand:
        """A single operand needs no line."""
        if len(operands) == 1:
            return operands[0]
        self.append(Line(operation=operation, of=list(operands), label=label))
        return Earlier(line=len(self))

    def extended(self, price: Price) -> Operand:
        return self.step("times", price.said, *(count.operand for count in price.counts), label=price.label)


def counts_in(roles: Roles) -> list[Quantity]:
    """A length is given both in days and in nights, those that were said first."""
    draft, counts = roles.draft, []
    for role in roles.of(*_COUNTS, "companions"):
        if value := roles.count(role, unsaid=1 if role.label == "companions" else 2):
            unit = _COUNTS.get(role.label, "head")
            counts.append(Quantity(role, Decimal(value), unit, role.label == "companions"))
    counts += [Quantity(each, each.value, each.unit) for each in draft.all(Distance)]
    lengths = [each for each in draft.all(Duration) if roles.label(each) not in (*PER, "other")]
    counts += [Quantity(each, Decimal(each.count), each.unit) for each in lengths]
    for each in lengths if len({length.unit for length in lengths}) == 1 else ():
        is_nights = each.unit == "night"
        counts.append(
            Quantity(each, Decimal(each.count + (1 if is_nights else -1)), "day" if is_nights else "night")
        )
    for period in draft.all(Period) if not lengths else ():
        if period.grain == "days" and len(period.readings) == 1:
            nights = Decimal((period.readings[0].last - period.readings[0].first).days)
            counts += [Quantity(period, nights + 1, "day"), Quantity(period, nights, "night")]
    return counts


def count_of(unit: Unit, near: Mention, roles: Roles) -> Quantity | None:
    """The one in the same clause, or else the message's only one."""
    counts = [count for count in counts_in(roles) if count.unit == unit]
    beside = roles.nearest(near, [count.where for count in counts])
    if not (beside or unit):  # in "two desks, 300 each", it stands in the clause before
        before = (each.where for each in counts if roles.clause(each.where) == roles.clause(near) - 1)
        beside = next(
            (each for each in before if not roles.nearest(each, roles.labelled(Amount, "cost"))), None
        )
    if len({count.value + count.besides_the_asker for count in counts}) > 1:
        counts = [count for count in counts if count.where == beside]
    return counts[0] if counts else None


def use_count(count: Quantity, roles: Roles) -> None:
    """Also where it is said again, as in "the three of us"."""
    for other in counts_in(roles):
        if (other.unit, other.value + other.besides_the_asker) == (
            count.unit,
            count.value + count.besides_the_asker,
        ):
            roles.draft.used.append(other.where)
            roles.use(*(role for role in roles.roles if role == other.where))


def prices_in(roles: Roles, *labels: str) -> list[Price]:
    """The amounts in these roles, each with its name and with what it is the price of."""
    draft, amounts = roles.draft, roles.labelled(Amount, "cost", "limit", "less", "rate")
    if len(amounts) > MOST_AMOUNTS:
        raise open_question("worksheet.too_many", "lines", count=MOST_AMOUNTS)
    if any(abs(value) >= LARGEST for each in roles.draft.all(Amount) for value in each.values):
        raise open_question("worksheet.too_large", "lines")
    named = {each.currencies[0] for each in amounts if len(each.currencies) == 1}
    currency = named.pop() if len(named) == 1 else ""
    used = len(draft.used)
    prices = {each: Price(each, draft.money(each, currency), None) for each in amounts}
    del draft.used[used:]
    for name in roles.of("fare", "thing"):
        if amount := roles.nearest(name, [each for each in amounts if not prices[each].name]):
            prices[amount].name = name
    for cue in roles.of(*PER, "whole"):
        free = [each for each in amounts if PER.get(cue.label) not in prices[each].per]
        if (amount := roles.nearest(cue, free)) and cue.label == "whole":
            prices[amount].is_whole = True
        elif amount:
            prices[amount].per.append(PER[cue.label])
    draft.used += roles.of(*PER)
    if "cost" in labels:
        doubtful = roles.may_be_taken_off(roles.labelled(Amount, "cost", "less"))
        roles.leave_over(*(each for each in doubtful if roles.label(each) == "cost"))
        for part in _parts(amounts, roles):
            del prices[part]
    return [price for price in prices.values() if roles.label(price.amount) in labels]


def _parts(amounts: list[Amount], roles: Roles) -> list[Amount]:
    """What an earlier amount includes is not added to it. Only a rule says what else a part may change."""
    for at, (whole, part) in enumerate(pairwise(amounts), 1):
        if roles.label(part) == "cost" and _INCLUDES.search(roles.text[whole.end : part.start]):
            parts = [each for each in amounts[at:] if roles.label(each) == "cost"]
            is_idle = roles.best("ask") == "total" or roles.draft.intent == "approval"
            if is_idle and len(parts) == 1 and roles.label(whole) == "cost":
                roles.draft.used += parts
            else:
                roles.leave_over(*parts)
            return parts
    return []


def use_idle_counts(prices: list[Price], roles: Roles) -> None:
    """A count multiplies nothing in "90 for 3 tickets", nor in "two taxis, 18 and 22"."""
    plain = [price for price in prices if not price.per]
    for count in (each for each in counts_in(roles) if not each.unit and not roles.is_taken(each.where)):
        before = [price for price in plain if price.amount.end <= count.where.start][-1:]
        after = [price for price in prices if price.amount.start >= count.where.end]
        listed = list(takewhile(lambda price: price in plain and not price.name, after[1:]))
        is_for = any(roles.text[p.amount.end : count.where.start].strip().lower() == "for" for p in before)
        if is_for or (after and after[0] in plain and 1 < count.value == 1 + len(listed)):
            roles.use(*(role for role in roles.roles if role == count.where))


def extend(price: Price, roles: Roles) -> None:
    """Find how many of each thing the price is for, and count its words as used."""
    roles.draft.used.append(price.amount)
    found = (count_of(unit, price.amount, roles) for unit in price.per)
    price.counts = [count for count in found if count]
    if not price.per and (count := _priced_at(price, roles)):
        price.per, price.counts = [count.unit], [count]
    for count in price.counts:
        use_count(count, roles)


def _priced_at(price: Price, roles: Roles) -> Quantity | None:
    """As in "3 at $12", "$12 each" and "3 x $12"."""
    counts, amount = counts_in(roles), price.amount
    for count in counts:
        between = roles.text[min(count.where.end, amount.end) : max(count.where.start, amount.start)]
        if _TIMES.fullmatch(between):
            return count
    amounts = roles.labelled(Amount, "cost", "limit")
    if any(roles.nearest(cue, amounts) == amount for cue in roles.of("at")):
        before = [count.where for count in counts if count.where.start < amount.start]
        where = roles.nearest(amount, before or [count.where for count in counts])
        where = where or next(reversed(before), None)
        price.per = [] if where else [""]
        return next((count for count in counts if count.where == where), None)
    return None


def adjusted(total: Operand, lines: Lines, roles: Roles) -> Operand:
    """With each percentage, then less what is taken off."""
    for percent in roles.labelled(Percent, "plus", "off", "share"):
        roles.draft.used.append(percent)
        part = lines.step("percent", total, Said(value=percent.value, unit="percent"))
        label = roles.label(percent)
        total = (
            part if label == "share" else lines.step("add" if label == "plus" else "subtract", total, part)
        )
    taken = prices_in(roles, "less")
    for price in taken:
        extend(price, roles)
    return lines.step("subtract", total, *map(lines.extended, taken))


def read_amount(draft: Draft, amounts: Sequence[Amount]) -> Money | None:
    """What these amounts of a message come to, each times its count: "3 at $12 each and $5 postage" is 41.

    The working goes to the draft's notes. Raises `Unclear` where the whole cannot be told. A price for a
    night or a day is not multiplied, since it is first held against the rate.
    """
    others = [m for m in draft.reading.mentions if not isinstance(m, Amount)]
    own = replace(draft, reading=replace(draft.reading, mentions=[*others, *amounts]), used=[], left_over=[])
    roles = Roles(own)
    counts = [each for each in own.all(Amount) if roles.label(each) in _COUNTS]
    kept = [m for m in others if not isinstance(m, Duration | Period)]
    own.reading = replace(own.reading, mentions=[*kept, *dict.fromkeys([*counts, *amounts])])
    amount = amount_in(roles)
    draft.used += own.used
    return amount


def amount_in(roles: Roles) -> Money | None:
    draft, lines = roles.draft, Lines()
    prices = prices_in(roles, "cost")
    if not prices:
        amounts = roles.labelled(Amount, "", "limit", "rate") or draft.all(Amount)
        return draft.money(amounts[0]) if len(amounts) == 1 else None
    for price in prices:
        extend(price, roles)
    if len(prices) > 1 and len(whole := [price for price in prices if price.is_whole]) == 1:
        prices = whole  # the parts, and what they come to
    is_open = any(price.open_units - {"night", "day"} for price in prices)
    if is_open or _is_a_choice(prices, roles) or roles.may_be_taken_off([each.amount for each in prices]):
        raise open_question("approval.in_all", "amount")
    adjusted(lines.step("add", *map(lines.extended, prices)), lines, roles)
    if not lines:
        return prices[0].money
    worked, words = work_out(lines, draft.context).lines, draft.words
    steps = [f"{calculation(words, line)} = {shown(words, line.result)}" for line in worked]
    draft.notes.append(words("worksheet.amount_is", steps=steps))
    return worked[-1].result.money


def _is_a_choice(prices: list[Price], roles: Roles) -> bool:
    """Amounts with "or" between them are not added."""
    first, last = prices[0].amount, prices[-1].amount
    links = roles.draft.entities("link")
    return any("either" in link.keys and first.end <= link.start < last.start for link in links)
