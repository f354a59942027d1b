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
from tools.calculators.spending import Spent
from tools.citing import quote_sentences
from tools.gate import Context, NotFound
from tools.receipts import prose, records
from tools.receipts.checking import Checked, CheckedReceipts, Finding, Presented, ReceiptsQuery
from tools.receipts.duplicates import claims_holding, expense_hash
from tools.receipts.limits import against_rate
from tools.receipts.receipt import Line, Receipt, Ruling

MISREAD = 85
"""How alike a name or number read by OCR must be to pass for the company's."""
MOST_NAMED = 6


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
    reads = [own_receipt(context, presented.id) for presented in query.receipts]
    for position, (presented, read) in enumerate(zip(query.receipts, reads, strict=True), 1):
        receipt = read.corrected(presented.said)
        first = numbers.setdefault(receipt.number or receipt.id, position)
        if first != position or not (receipt.amount and receipt.day):
            copy_of = first if first != position else None
            checked.append(Checked(position=position, receipt=_as_logged(receipt), copy_of=copy_of))
            continue
        findings = [
            *_on_its_face(read, receipt, context),
            *_unlike_its_copies(read, reads),
            *_claimed_before(receipt, checked, query.replaces, context),
        ]
        if any(finding.effect == "stop" for finding in findings):
            nothing = Money(value=Decimal(0), currency=receipt.currency)
            checked.append(
                Checked(position=position, receipt=_as_logged(receipt), findings=findings, claimable=nothing)
            )
            continue
        findings.append(prose.in_time(deadlines(receipt.day), receipt.day, context))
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
    if receipt.marked:
        yield Finding(key=f"marked_{receipt.marked}", effect="doubt")
    if receipt.other_totals:
        others = [Money(value=each, currency=receipt.currency) for each in receipt.other_totals]
        yield Finding(key="totals_differ", values={"others": others}, effect="doubt")
    changed = (("amount", read.amount, receipt.amount), ("day", read.day, receipt.day))
    for name, before, now in changed:
        if before != now:
            key = f"{name}_{'changed' if before else 'typed'}"
            yield Finding(key=key, values={"read": before} if before else {})
    if receipt.tax is not None and receipt.tax != read.tax:
        yield Finding(key="tax_typed", values={"tax": Money(value=receipt.tax, currency=receipt.currency)})
    if read.merchant and receipt.merchant != read.merchant:
        yield Finding(key="merchant_changed", values={"read": read.merchant})
    if receipt.count != read.count:
        yield Finding(key="count_typed", values={"count": receipt.count})
    if receipt.item and receipt.place and receipt.place != read.place:
        yield Finding(key="place_typed", values={"place": receipt.place.name})
    if read.item and receipt.item != read.item:
        yield Finding(key="item_changed", values={"item": read.item})
    if receipt.lines_come_to is not None and not receipt.adds_up and receipt.total > 0:
        # Only an invoice's lines are sure to have been read whole.
        values = {"sum": Money(value=receipt.lines_come_to, currency=receipt.currency)}
        is_sure = receipt.number and not receipt.by_ocr
        yield Finding(key="lines_differ", values=values, effect="doubt" if is_sure else "none")
    yield from _buyer(receipt, context.company.profile)


def _unlike_its_copies(read: Receipt, reads: Sequence[Receipt]) -> Iterator[Finding]:
    for position, each in enumerate(reads, 1):
        if read.number and each.number == read.number and each.amount and each.amount != read.amount:
            values = {"position": position, "total": each.amount}
            yield Finding(key="copy_differs", values=values, effect="doubt")


def _buyer(receipt: Receipt, profile: Profile) -> Iterator[Finding]:
    """A near miss by OCR passes only if the other of the name and the tax number is exactly right."""

    def likeness(printed: str, ours: Sequence[str]) -> float:
        bare = [re.sub(r"[\W_]", "", fold(each)) for each in (printed, *ours)]
        return max((fuzz.ratio(bare[0], each) for each in bare[1:]), default=0)

    if not (profile.legal_name or profile.tax_number) or not (receipt.buyer or receipt.number):
        return
    name = likeness(receipt.buyer, profile.legal_name)
    number, least = likeness(receipt.buyer_tax_number, profile.tax_number), MISREAD if receipt.by_ocr else 100
    if not receipt.buyer:
        yield Finding(key="no_buyer", effect="doubt")
    elif profile.legal_name and name < least:
        values = {"buyer": receipt.buyer, "company": list(profile.legal_name)}
        yield Finding(key="wrong_buyer", values=values, effect="doubt")
    elif profile.tax_number and number < least:
        yield Finding(key="wrong_tax_number" if receipt.buyer_tax_number else "no_tax_number", effect="doubt")
    elif max(name, number) < 100:
        yield Finding(key="unsure_buyer", effect="doubt")


def _claimed_before(
    receipt: Receipt, before: Sequence[Checked], replaces: str, context: Context
) -> Iterator[Finding]:
    assert receipt.amount and receipt.day
    person, others = context.principal, runs.runs.c.id != replaces
    expense = expense_hash(context.store, person.id, receipt.day, receipt.amount)
    with context.store.db.read() as connection:
        matches = claims_holding(connection, receipt.id, others, expense)
    own = [match for match in matches if match.requester == person.id]
    if same := next((match for match in own if match.is_the_same), None):
        yield Finding(
            key="proposed" if same.is_a_draft else "claimed", values={"id": same.run}, effect="stop"
        )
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
    assert receipt.amount and receipt.day
    lines = dict(enumerate(receipt.lines, 1))
    gone = [number for number in presented.left_out if receipt.adds_up]
    asked_for = _not_below_zero(receipt.amount - _share(receipt, (lines[n] for n in gone)).rounded())
    if gone:
        values = {"lines": _names(lines[n] for n in gone), "amount": receipt.amount - asked_for}
        findings.append(Finding(key="lines_left_out", values=values))
    is_too_late = any(finding.effect == "cut" for finding in findings)
    claimable = asked_for * (0 if is_too_late else 1)
    rulings = [] if is_too_late else presented.rulings_in(context)
    is_allowed = any(ruling.verdict == "yes" and not ruling.lines for ruling in rulings or ())
    verdicts = dict.fromkeys(gone, "no")
    if rulings is None:
        verdicts |= _named_in_a_ban(receipt, gone, findings, context)
    for ruling in rulings or ():
        if (rest := [number for number in ruling.lines if number not in gone]) or not ruling.lines:
            ruling = ruling.model_copy(update={"lines": rest})
            claimable, finding = _ruled(receipt, claimable, ruling, context)
            findings += [finding] if finding else []
            verdicts |= dict.fromkeys(rest, ruling.verdict)
    extras = _extras(receipt)
    held = claimable - _share(receipt, (line for n, line in extras.items() if verdicts.get(n) != "no"))
    if bill and held.rounded().value > 0:
        try:
            excess, found = against_rate(receipt, held, _tax_in(held, receipt), bill, context)
            claimable, findings = claimable - excess, [*found, *findings]
            is_allowed = receipt.adds_up or not receipt.lines  # a line that was not read may be anything
        except NotFound:  # no rate for that place or day, or none for its currency
            findings.append(Finding(key="no_rate", values={"item": bill.item}, effect="doubt"))
    if claimable.value > 0 and (unruled := [line for n, line in extras.items() if n not in verdicts]):
        amount = Money(value=_sum(unruled), currency=receipt.currency)
        findings.append(
            Finding(key="extras", values={"lines": _names(unruled), "amount": amount}, effect="doubt")
        )
    return Checked(
        position=position,
        receipt=_as_logged(receipt),
        findings=findings,
        claimable=claimable,
        asked_for=asked_for,
        is_allowed=is_allowed,
    )


def _named_in_a_ban(
    receipt: Receipt, gone: Sequence[int], findings: list[Finding], context: Context
) -> dict[int, str]:
    """With no model to rule on them, lines that a ban names are put in doubt."""
    assert receipt.day
    lines = dict(enumerate(receipt.lines, 1))
    names = {number: line.name for number, line in lines.items() if line.amount > 0 and number not in gone}
    named, sources = prose.forbidding(names, receipt.day, context)
    if named:
        values = {"lines": _names(lines[number] for number in named)}
        findings.append(Finding(key="lines_named", values=values, effect="doubt", sources=sources))
    return dict.fromkeys(named, "depends")


def _not_below_zero(amount: Money) -> Money:
    return amount if amount.value > 0 else Money(value=Decimal(0), currency=amount.currency)


def _names(lines: Iterable[Line]) -> list[str]:
    return list(dict.fromkeys(line.name for line in lines))[:MOST_NAMED]


def _sum(lines: Iterable[Line]) -> Decimal:
    return sum((line.amount for line in lines), Decimal(0))


def _extras(receipt: Receipt) -> dict[int, Line]:
    """What a hotel charged besides the room, by the number of its line."""
    is_known = receipt.item == "lodging" and receipt.adds_up
    return {number: line for number, line in enumerate(receipt.lines, 1) if is_known and line.is_extra}


def _share(receipt: Receipt, lines: Iterable[Line]) -> Money:
    """With their part of the tax and tip. Whatever a hotel adds to its lines goes with the room."""
    assert receipt.total
    lines, extras = list(lines), _extras(receipt).values()
    plain, whole = _sum(line for line in lines if line in extras), _sum(receipt.lines) - _sum(extras)
    rest = (receipt.total - _sum(extras)) * (_sum(lines) - plain) / whole if whole > 0 else 0
    return Money(value=plain + rest, currency=receipt.currency)


def _tax_in(held: Money, receipt: Receipt) -> Money:
    """Of the part that is held against a rate. Where the lines make the total, each holds its own tax."""
    assert receipt.total
    is_added = _sum(receipt.lines) < receipt.total
    return held * (
        (receipt.tax or 0) / (receipt.total - (_sum(_extras(receipt).values()) if is_added else 0))
    )


def _ruled(
    receipt: Receipt, claimable: Money, ruling: Ruling, context: Context
) -> tuple[Money, Finding | None]:
    """A line is left out with its share of the tax and tip, and only where the lines add up."""
    sources = quote_sentences(context, ruling.sentences)
    lines = [receipt.lines[number - 1] for number in ruling.lines]
    values: dict[str, object] = {"lines": [line.name for line in lines]}
    whole = _sum(receipt.lines)
    if ruling.verdict == "no" and not lines:
        return claimable * 0, Finding(key="not_allowed", effect="cut", sources=sources)
    if ruling.verdict == "no" and receipt.adds_up and whole > 0:
        share = min(_share(receipt, lines).rounded(), claimable, key=lambda amount: amount.value)
        values["amount"] = share
        return claimable - share, Finding(
            key="lines_not_allowed", values=values, effect="cut", sources=sources
        )
    if ruling.verdict == "yes":
        return claimable, None if lines else Finding(key="allowed", sources=sources)
    key = "lines_in_doubt" if lines else "conditions"
    return claimable, Finding(key=key, values=values, effect="doubt", sources=sources)
