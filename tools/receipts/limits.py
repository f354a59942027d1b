"""A bill against its rate. Of a hotel's bill only the room counts, and each night by itself."""

import re
from decimal import Decimal

from core.money import Money
from tools.calculators.currency import convert
from tools.calculators.spending import Spent, check_spend
from tools.gate import Context, run
from tools.rates import Window
from tools.receipts import prose
from tools.receipts.checking import Finding
from tools.receipts.receipt import Receipt


def against_rate(
    receipt: Receipt, paid: Money, tax: Money, bill: Spent, context: Context
) -> tuple[Money, list[Finding]]:
    """By how much `paid` is cut. Policies differ on whether a limit counts tax, so tax alone cuts nothing."""
    bill = bill.model_copy(update={"amounts": [paid.rounded()], "next_steps": False})
    found, shares = run(context, check_spend, bill), _shares_of_nights(receipt)
    heads = (receipt.count or 1) if found.unit == "head" else 1
    limit, day = found.limit * heads, Window(first=bill.window.first, last=bill.window.first)

    def excess_of(amount: Money) -> Money:
        if not shares:
            return (amount - convert(context.company, limit, paid.currency, day).converted).rounded()
        nightly = bill.model_copy(update={"amounts": [(amount * share).rounded() for share in shares]})
        excess = run(context, check_spend, nightly).excess
        return convert(context.company, excess, paid.currency, day).converted.rounded()

    values = {"item": bill.item, "limit": limit, "place": bill.where.name}
    values |= {"count": found.quantity * heads, "unit": found.unit}
    sources, named = found.citations, [each.model_copy(update={"shown": False}) for each in found.citations]
    nothing, excess = paid * 0, excess_of(paid)
    if excess.value <= 0:
        return nothing, [Finding(key="within", values=values, sources=named)]
    before_tax, is_a_stay = excess_of(paid - tax), bill.item == "lodging"
    rule = prose.tax_on_top(bill.item, sources[0].document, day.first, context) if is_a_stay else None
    if rule and not (tax.value or receipt.adds_up):
        values["excess"] = excess
        return nothing, [
            Finding(key="over_tax_unread", values=values, effect="doubt", sources=[*sources, rule])
        ]
    values |= {"tax": tax.rounded()} if tax.value else {}
    if rule and tax.value:
        values["tax"] = Money(value=receipt.tax or Decimal(0), currency=paid.currency)
        if before_tax.value <= 0:
            return nothing, [Finding(key="within_before_tax", values=values, sources=[*named, rule])]
        key, excess, sources = "over_before_tax", before_tax, [*sources, rule]
    elif before_tax.value <= 0:
        return nothing, [Finding(key="over_with_tax", values=values, effect="doubt", sources=sources)]
    else:
        key = "over_taxed" if tax.value else "over"
    over = Finding(key=key, values=values | {"excess": excess}, effect="cut", sources=sources)
    how = "by_night" if shares else "all_counted" if bill.item == "lodging" and not receipt.adds_up else ""
    return excess, [over, *([Finding(key=how, effect="cut")] if how else [])]


def _shares_of_nights(receipt: Receipt) -> list[Decimal]:
    """Each night's share of the room's price, where the bill has a line for each and they differ."""
    rooms = [line for line in receipt.lines if line.amount > 0 and not line.is_extra]
    prices = [line.amount for line in rooms]
    if not (receipt.item == "lodging" and receipt.adds_up and len(rooms) == receipt.count):
        return []
    are_nights = len({line.name for line in rooms}) == 1 or all(re.search(r"\d", line.name) for line in rooms)
    return [price / sum(prices) for price in prices] if are_nights and len(set(prices)) > 1 else []
