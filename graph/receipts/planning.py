"""From the receipts of a conversation to their check, and from their check to a claim."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from core.answer import Answer
from core.money import Money
from graph.receipts.findings import remarks_for_approver
from graph.requests.people import handoff_of
from graph.requests.proposals import FileClaim
from graph.requests.receipts import Receipts
from graph.requests.request import AskDocuments, Call, RequestContext
from graph.requests.travel import is_paid, units_of
from graph.requests.trip import Trip
from tools.actions.limits import SentBack
from tools.actions.plans import Attached
from tools.actions.settings import ActionSettings
from tools.calculators.currency import convert
from tools.calculators.spending import Spent, check_spend
from tools.gate import Context, NotFound, Unclear, run
from tools.handoffs.raising import hand_off
from tools.rates import Where, Window
from tools.receipts.checking import Checked, CheckedReceipts, ReceiptsQuery, check_receipts
from tools.receipts.checks import own_receipt
from tools.receipts.receipt import MAX_CLAIM_MEGABYTES, Fact, Receipt

ASKED = "receipt_asked"
"""The reference under which a frame keeps the receipt and the fact that its reply asks about."""
_CAPPED_EACH = ("each", "head", "meal", "month", "year")
"""Units of a rate that limit one bill. One by the day or the mile is an allowance, and needs no receipt."""


def corrected_receipts(request: Receipts, context: Context) -> list[Receipt]:
    return [own_receipt(context, each.id).corrected(each.said) for each in request.receipts]


def plan(request: Receipts, turn: RequestContext) -> Call | Answer:
    if not request.receipts:
        return turn.words.answer(turn.words("receipts.none_read"), outcome="not_found", details=[*turn.notes])
    query = _query(request, turn)
    if request.filing and ASKED not in turn.references:
        found = run(turn.context, check_receipts, query)
        if claim := _claim(request, found, turn):
            return claim
    return Call(check_receipts, query)


def _query(request: Receipts, turn: RequestContext) -> ReceiptsQuery:
    """Notes the first fact that must be asked for."""
    bills, numbers = {}, set()
    turn.references.pop(ASKED, None)
    for receipt in corrected_receipts(request, turn.context):
        if receipt.number and receipt.number in numbers:
            continue
        numbers.add(receipt.number)
        bill = receipt.missing[0] if receipt.missing else _bill(receipt, turn)
        if isinstance(bill, Spent):
            bills[receipt.id] = bill
        elif bill:
            turn.references.setdefault(ASKED, f"{receipt.id} {bill}")
    return ReceiptsQuery(receipts=request.receipts, bills=bills, replaces=turn.references.get("run", ""))


def _bill(receipt: Receipt, turn: RequestContext) -> Spent | Fact | None:
    """How it is held against its rate, or the fact that this waits for. None where no rate limits it."""
    context, item, day = turn.context, receipt.item, receipt.day
    unit = units_of(context).get(item)
    if not (day and receipt.amount and unit and is_paid(item, [], context)) or receipt.amount.value < 0:
        return None
    if not receipt.count and (item == "lodging" or unit == "head"):
        return "count"
    if item != "lodging":
        window, where = Window(first=day, last=day), receipt.place or Where()
        grade = context.principal.person.grade
        bill = Spent(item=item, amounts=[receipt.amount], where=where, grade=grade, window=window)
        return bill if unit in _CAPPED_EACH else None
    nights = receipt.count or 1
    stay = Trip(
        items=[item],
        places=[receipt.place] if receipt.place else [],
        nights=[nights],
        starts=day - timedelta(nights),
        spent=[receipt.amount],
        spent_per="night",  # which limits it by its nights, also where the policy counts days
    )
    try:
        with suppress(AskDocuments, NotFound):
            call = stay.plan(turn)
            return Spent.model_validate(call.arguments) if call.tool is check_spend else None
    except Unclear as doubt:
        return "place" if doubt.slot == "places" else "count"
    return None


def _claim(request: Receipts, found: CheckedReceipts, turn: RequestContext) -> Call | None:
    """None if nothing can be claimed, which the check then explains."""
    context, asks_more = turn.context, request.in_full or bool(request.claim)
    counted = [each for each in found.receipts if _amount(each, in_full=asks_more)]
    if not counted:
        return None
    positions = {each.position for each in counted}
    attached = [each for each in found.receipts if {each.position, each.copy_of} & positions]
    if sum(each.receipt.size for each in attached) > MAX_CLAIM_MEGABYTES * 10**6:
        raise SentBack("receipts.claim_too_large", limit=MAX_CLAIM_MEGABYTES)
    amount = _sum(counted, context, in_full=asks_more)
    if request.claim and (request.claim.currency != amount.currency or request.claim.value > amount.value):
        raise Unclear("receipts.more_than_spent", "claim", amount=request.claim, total=amount)
    turn.notes += [
        turn.words("receipts.left_out", position=each.position)
        for each in found.receipts
        if each not in attached
    ]
    merchants = dict.fromkeys(each.receipt.merchant or each.receipt.file for each in counted)
    claim = FileClaim(
        amount=request.claim or amount,
        reason=request.reason or turn.words.show(list(merchants)),
        spent=max(each.receipt.day for each in counted if each.receipt.day),
        projects=request.projects,
    )
    if not context.store.settings.of(ActionSettings).finance_system:
        turn.notes.append(turn.words("receipts.not_passed_on"))
        message = turn.words(
            "receipts.for_finance", amount=claim.amount, reason=claim.reason, day=claim.spent
        )
        return Call(hand_off, handoff_of(claim, turn) | {"message": message, "earlier": ""})
    by_position = {each.position: each for each in found.receipts}
    receipts = [_attached(each, by_position[each.copy_of or each.position]) for each in attached]
    return claim.proposed({"reason": claim.reason, **claim.values(turn), "receipts": receipts}, turn)


def _amount(checked: Checked, *, in_full: bool) -> Money | None:
    """The sender may overrule a limit or a reading of the policy, since the approver is told of both."""
    if not checked.claimable or any(finding.effect == "stop" for finding in checked.findings):
        return None
    amount = checked.asked_for if in_full else checked.claimable
    return amount if amount and amount.value > 0 else None


def _sum(counted: Sequence[Checked], context: Context, *, in_full: bool) -> Money:
    """In their own currency if they share one, and otherwise in the company's, each at its day's rate."""
    currencies, amounts = {each.receipt.currency for each in counted}, []
    currency = currencies.pop() if len(currencies) == 1 else context.company.profile.currency
    for each in counted:
        amount, day = _amount(each, in_full=in_full), each.receipt.day
        assert amount and day
        amounts.append(convert(context.company, amount, currency, Window(first=day, last=day)).converted)
    return sum(amounts[1:], amounts[0])


def _attached(file: Checked, original: Checked) -> Attached:
    receipt = original.receipt
    assert receipt.amount and receipt.day
    return Attached(
        id=file.receipt.id,
        suffix=file.receipt.suffix,
        sha256=file.receipt.sha256,
        merchant=receipt.merchant or receipt.file,
        day=receipt.day,
        total=receipt.amount.rounded(),
        tax=receipt.tax,
        is_a_copy=file is not original,
        remarks=remarks_for_approver(file.findings),
    )
