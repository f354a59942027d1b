"""Each receipt against its own lines, its buyer, its rate, the deadline, the prose and earlier claims."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from functools import cache

from rapidfuzz import fuzz

from company.schema import Profile
from core.answer import Citation
from core.audience import only
from core.money import Money
from core.text.characters import fold
from kb.figures import stated
from permissions.scopes import document_audience, row_audience
from tools.actions import runs
from tools.actions.duplicates import same_expense
from tools.calculators.currency import convert
from tools.calculators.spending import Spent, check_spend, clause_on
from tools.citing import quote_sentences
from tools.gate import Context, NotFound, run
from tools.rates import Window
from tools.receipts import records
from tools.receipts.checking import Checked, CheckedReceipts, Finding, Presented, ReceiptsQuery
from tools.receipts.duplicates import claims_holding, expense_hash
from tools.receipts.receipt import Receipt, Ruling

MISREAD = 85
"""How alike a name or number read by OCR must be to pass for the company's."""
_WORKING_DAYS = re.compile("business|working|工作")
_MONTHS = re.compile("month|year|月|年")


def own_receipt(context: Context, id: str) -> Receipt:
    with context.store.db.read() as connection:
        found = records.find(context.store, connection, context.principal.id, id)
    if found is None:
        raise NotFound("receipts.forgotten")
    return found


def check_all(query: ReceiptsQuery, context: Context) -> CheckedReceipts:
    checked: list[Checked] = []
    deadline_on = cache(lambda day: clause_on("deadline", "", context, day))
    for position, presented in enumerate(query.receipts, 1):
        read = own_receipt(context, presented.id)
        receipt = read.corrected(presented.said)
        first = next(
            (each for each in checked if receipt.number and each.receipt.number == receipt.number), None
        )
        if first or not (receipt.amount and receipt.day):
            checked.append(Checked(position=position, receipt=receipt, copy_of=first and first.position))
            continue
        deadline = deadline_on(min(receipt.day, context.today))
        findings = [
            *_on_its_face(read, receipt, context),
            *_claimed_before(receipt, checked, query.replaces, context),
            *(_deadline(receipt.day, context.today, deadline.citations[0]) if deadline else ()),
        ]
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


def _deadline(day: date, today: date, clause: Citation) -> Iterator[Finding]:
    """The clause's first period is the deadline. Near the end of one in months or working days, no ruling."""
    age, named = (today - day).days, clause.model_copy(update={"shown": False})
    periods = [
        (figure.value, words) for figure, words in stated(clause.quote).items() if figure.kind == "days"
    ]
    if age < 0:
        return
    for days, words in periods[:1]:
        leeway = days / 2 + 9 if _WORKING_DAYS.search(words) else days / 15 if _MONTHS.search(words) else 0
        values = {"count": age, "period": words}
        if age <= min(each for each, _ in periods) - (leeway if _MONTHS.search(words) else 0):
            yield Finding(key="in_time", values=values, sources=[named])
            return
        if age > days + leeway:
            yield Finding(key="late", values=values, effect="doubt", sources=[clause])
            return
    yield Finding(key="see_deadline", values={"count": age}, effect="doubt", sources=[clause])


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
    if any(finding.effect == "stop" for finding in findings):
        claimable *= 0
    return Checked(
        position=position, receipt=receipt, findings=findings, claimable=claimable, is_allowed=is_allowed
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
    on_tax = clause_on("tax", bill.item, context, day.first) if tax.value else None
    sources = [*found.citations, *(on_tax.citations[:1] if on_tax else ())]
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
    whole = sum(line.amount for line in receipt.lines)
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
