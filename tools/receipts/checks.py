"""Each receipt against its own lines, its buyer, its rate, the deadline, the prose and earlier claims."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cache

from rapidfuzz import fuzz

from company.schema import Profile
from core.audience import only
from core.money import Money
from core.text.characters import fold
from permissions.scopes import document_audience, row_audience
from tools.actions import runs
from tools.actions.duplicates import same_expense
from tools.calculators.currency import convert
from tools.calculators.spending import Spent, check_spend
from tools.citing import quote_sentences
from tools.gate import Context, NotFound, run
from tools.rates import Window
from tools.receipts import prose, records
from tools.receipts.checking import Checked, CheckedReceipts, Finding, Presented, ReceiptsQuery
from tools.receipts.duplicates import claims_holding, expense_hash
from tools.receipts.receipt import Line, Receipt, Ruling

MISREAD = 85
"""How alike a name or number read by OCR must be to pass for the company's."""


def own_receipt(context: Context, id: str) -> Receipt:
    with context.store.db.read() as connection:
        found = records.find(context.store, connection, context.principal.id, id)
    if found is None:
        raise NotFound("receipts.forgotten")
    return found


def check_all(query: ReceiptsQuery, context: Context) -> CheckedReceipts:
    checked: list[Checked] = []
    numbers: dict[str, int] = {}
    deadlines = cache(lambda day: prose.deadlines_on(day, context))
    for position, presented in enumerate(query.receipts, 1):
        read = own_receipt(context, presented.id)
        receipt = read.corrected(presented.said)
        first = numbers.setdefault(receipt.number or receipt.id, position)
        if first != position or not (receipt.amount and receipt.day):
            copy_of = first if first != position else None
            checked.append(Checked(position=position, receipt=_as_logged(receipt), copy_of=copy_of))
            continue
        findings = [
            *_on_its_face(read, receipt, context),
            *_claimed_before(receipt, checked, query.replaces, context),
        ]
        if any(finding.effect == "stop" for finding in findings):
            nothing = receipt.amount * 0
            checked.append(
                Checked(position=position, receipt=_as_logged(receipt), findings=findings, claimable=nothing)
            )
            continue
        findings.append(prose.against(deadlines(receipt.day), (context.today - receipt.day).days))
        checked.append(_priced(position, receipt, findings, presented, query.bills.get(receipt.id), context))
    findings = [finding for each in checked for finding in each.findings]
    citations = list(dict.fromkeys(source for finding in findings for source in finding.sources))
    person, counted = context.principal.id, [each for each in checked if each.claimable]
    audience = only("about", person).union(
        row_audience("claims", owner=person),
        document_audience(context.company, *(each.document for each in citations)),
        *(only("all", "claims") for finding in findings if finding.for_payables),
    )
    return CheckedReceipts(
        receipts=checked,
        totals=_by_currency(each.receipt.amount for each in counted if _counts(each)),
        claimable=_by_currency(each.claimable for each in counted),
        citations=citations,
        audience=audience,
    )


def _as_logged(receipt: Receipt) -> Receipt:
    """With only the ends of its numbers, and a last line for whatever its lines leave of the total."""
    rest = (receipt.total or 0) - sum(line.amount for line in receipt.lines)
    lines = [*receipt.lines, *([Line(name="", amount=rest)] if receipt.adds_up and rest else [])]
    ends = {"number": receipt.number[-5:], "buyer_tax_number": receipt.buyer_tax_number[-4:]}
    return receipt.model_copy(update={"lines": lines, **ends})


def _counts(checked: Checked) -> bool:
    return (checked.receipt.total or 0) > 0


def _by_currency(amounts: Iterable[Money | None]) -> list[Money]:
    sums: dict[str, Money] = {}
    for amount in filter(None, amounts):
        sums[amount.currency] = sums.get(amount.currency, amount * 0) + amount
    return list(sums.values())


def _on_its_face(read: Receipt, receipt: Receipt, context: Context) -> Iterator[Finding]:
    assert receipt.total and receipt.day
    if receipt.total < 0:
        yield Finding(key="refund", effect="stop")
    if receipt.day > context.today:
        yield Finding(key="future", values={"day": receipt.day}, effect="stop")
    changed = (("amount", read.amount, receipt.amount), ("day", read.day, receipt.day))
    for name, before, now in changed:
        if before != now:
            key = f"{name}_{'changed' if before else 'typed'}"
            yield Finding(key=key, values={"read": before} if before else {})
    if receipt.count != read.count:
        yield Finding(key="count_typed", values={"count": receipt.count})
    if receipt.place and receipt.place != read.place:
        yield Finding(key="place_typed", values={"place": receipt.place.name})
    if read.item and receipt.item != read.item:
        yield Finding(key="item_changed", values={"item": read.item})
    if receipt.lines_come_to is not None and not receipt.adds_up:
        # Only an invoice's lines are sure to have been read whole.
        values = {"sum": Money(value=receipt.lines_come_to, currency=receipt.currency)}
        is_sure = receipt.number and not receipt.by_ocr
        yield Finding(key="lines_differ", values=values, effect="doubt" if is_sure else "none")
    yield from _buyer(receipt, context.company.profile)


def _buyer(receipt: Receipt, profile: Profile) -> Iterator[Finding]:
    def differs(printed: str, ours: Sequence[str]) -> bool:
        bare = [re.sub(r"[\W_]", "", fold(each)) for each in (printed, *ours)]
        return all(fuzz.ratio(bare[0], each) < (MISREAD if receipt.by_ocr else 100) for each in bare[1:])

    if not (receipt.buyer and (profile.legal_name or profile.tax_number)):
        return
    if profile.legal_name and differs(receipt.buyer, profile.legal_name):
        values = {"buyer": receipt.buyer, "company": list(profile.legal_name)}
        yield Finding(key="wrong_buyer", values=values, effect="doubt")
    elif profile.tax_number and differs(receipt.buyer_tax_number, profile.tax_number):
        yield Finding(key="wrong_tax_number" if receipt.buyer_tax_number else "no_tax_number", effect="doubt")


def _claimed_before(
    receipt: Receipt, before: Sequence[Checked], replaces: str, context: Context
) -> Iterator[Finding]:
    assert receipt.amount and receipt.day
    person, others = context.principal, runs.runs.c.id != replaces
    expense = expense_hash(context.store, person.id, receipt.day, receipt.amount)
    with context.store.db.read() as connection:
        matches = claims_holding(connection, receipt.id, others, expense)
    own = [match for match in matches if match.requester == person.id]
    if same := [match.run for match in own if match.is_the_same]:
        yield Finding(key="claimed", values={"id": same[0]}, effect="stop")
    elif own:
        yield Finding(key="same_expense", values={"id": own[0].run}, effect="doubt")
    else:
        for match in same_expense(context, receipt.amount, receipt.day, others):
            yield Finding(key="in_the_books", values={"match": match}, effect="doubt")
    if person.has("claims", "all") and (theirs := [match.run for match in matches if match not in own]):
        yield Finding(key="claimed_by_another", values={"id": theirs[0]}, effect="doubt", for_payables=True)
    for each in before:
        if (each.receipt.amount, each.receipt.day) == (receipt.amount, receipt.day) and not receipt.number:
            yield Finding(key="twice", values={"position": each.position}, effect="doubt")
            break


def _priced(
    position: int,
    receipt: Receipt,
    findings: list[Finding],
    presented: Presented,
    bill: Spent | None,
    context: Context,
) -> Checked:
    assert receipt.amount
    claimable, rulings = receipt.amount, presented.rulings_in(context) or []
    is_allowed = any(ruling.verdict == "yes" and not ruling.lines for ruling in rulings)
    for ruling in rulings:
        claimable, finding = _ruled(receipt, claimable, ruling, context)
        findings += [finding] if finding else []
    if bill and claimable.value > 0:
        try:
            claimable, finding = _against_rate(receipt, claimable, bill, context)
            findings, is_allowed = [finding, *findings], True
        except NotFound:  # no rate for that place or day, or none for its currency
            findings.append(Finding(key="no_rate", values={"item": bill.item}, effect="doubt"))
    return Checked(
        position=position,
        receipt=_as_logged(receipt),
        findings=findings,
        claimable=claimable,
        is_allowed=is_allowed,
    )


def _against_rate(receipt: Receipt, paid: Money, bill: Spent, context: Context) -> tuple[Money, Finding]:
    """Policies differ on whether a limit counts tax, so tax alone never cuts a claim."""
    found = run(context, check_spend, bill.model_copy(update={"amounts": [paid], "next_steps": False}))
    heads = (receipt.count or 1) if found.unit == "head" else 1
    limit, day = found.limit * heads, Window(first=bill.window.first, last=bill.window.first)
    most = convert(context.company, limit, paid.currency, day).converted
    values = {"item": bill.item, "limit": limit, "place": bill.where.name}
    values |= {"count": found.quantity * heads, "unit": found.unit}
    named = [each.model_copy(update={"shown": False}) for each in found.citations]
    if paid.value <= most.value:
        return paid, Finding(key="within", values=values, sources=named)
    tax = Money(value=receipt.tax or Decimal(0), currency=paid.currency)
    sources, is_a_stay = found.citations, tax.value and bill.item == "lodging"
    if is_a_stay and (rule := prose.tax_on_top(bill.item, sources[0].document, day.first, context)):
        excess, values = paid - tax - most, values | {"tax": tax, "excess": paid - tax - most}
        if excess.value <= 0:
            return paid, Finding(key="within_before_tax", values=values, sources=[*named, rule])
        return most + tax, Finding(
            key="over_before_tax", values=values, effect="cut", sources=[*sources, rule]
        )
    if (paid - tax).value <= most.value:
        return paid, Finding(
            key="over_with_tax", values=values | {"tax": tax}, effect="doubt", sources=sources
        )
    values |= {"excess": paid - most} | ({"tax": tax} if tax.value else {})
    return most, Finding(
        key="over_taxed" if tax.value else "over", values=values, effect="cut", sources=sources
    )


def _ruled(
    receipt: Receipt, claimable: Money, ruling: Ruling, context: Context
) -> tuple[Money, Finding | None]:
    """A line is left out with its share of the tax and tip, and only where the lines add up."""
    sources = quote_sentences(context, ruling.sentences)
    lines = [receipt.lines[number - 1] for number in ruling.lines]
    values: dict[str, object] = {"lines": [line.name for line in lines]}
    whole = sum((line.amount for line in receipt.lines), Decimal(0))
    if ruling.verdict == "no" and not lines:
        return claimable * 0, Finding(key="not_allowed", effect="cut", sources=sources)
    if ruling.verdict == "no" and receipt.amount and receipt.adds_up and whole > 0:
        share = (receipt.amount * (sum(line.amount for line in lines) / whole)).rounded()
        share = min(share, claimable, key=lambda amount: amount.value)
        values["amount"] = share
        return claimable - share, Finding(
            key="lines_not_allowed", values=values, effect="cut", sources=sources
        )
    if ruling.verdict == "yes":
        return claimable, None if lines else Finding(key="allowed", sources=sources)
    key = "lines_in_doubt" if lines else "conditions"
    return claimable, Finding(key=key, values=values, effect="doubt", sources=sources)
