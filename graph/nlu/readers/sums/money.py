"""Reads questions about tax, exchange rates and approvers."""

import re
from dataclasses import replace

from graph.nlu.draft import Draft, open_question
from graph.nlu.mentions import Amount, Currency, Mention, Percent, Period
from graph.nlu.readers.sums.amounts import amount_in, prices_in
from graph.nlu.readers.sums.roles import Role, Roles
from graph.requests.approval import Approval, closest_kinds, kinds_of_spending, other_kind_in
from graph.requests.currency import Exchange
from graph.requests.request import AskDocuments
from graph.requests.tax import Tax
from graph.requests.travel import today
from tools.gate import Unclear

_MAYBE_A_RULE = 0.2
_PLAINLY = 0.9
_OUR_RATE = re.compile(r"(?i)\b(?:at|using) (?:our|the (?=latest|current|company))[\w' ]{0,18}?\brate\b")
_OF_A_RATE = re.compile(
    r"(?i)\b(?:rate|fee|half|double|twice|less|minus|after|bank|card)|率|价格|[按半倍扣]|手续费"
)
_APPROVING = re.compile(
    r"(?i)\b(?:approv|sign|authori|ok|clear|green|consent|permi|level)|[批签审级]|同意|点头"
)
_PLUS_A_RATE = re.compile(r"(?i)\d ?(?:plus|\+) ?[\d.]+ ?%")
_OVER = re.compile(r"(?<![-=<])>\s*\Z")
_UNDER = re.compile(r"<\s*\Z")
_AND_UP = re.compile(r"\+(?!\s*[\w$£€¥])|\+ (?=[^\W\d])")


def read_tax(roles: Roles) -> Tax:
    draft, before = roles.draft, roles.draft.before(Tax)
    _check_for_a_rule(roles)
    rates = {each.value for each in draft.take(Percent) if roles.label(each) not in ("off", "other")}
    is_of_tax = draft.base or draft.all(Percent) or draft.keys("tax_name") or roles.of("tax")
    if not is_of_tax and draft.reading.intents["policy"] >= _MAYBE_A_RULE:
        raise AskDocuments  # an invoice and an amount alone are as likely a question about a rule
    roles.leave_over(*roles.of("off"))
    if draft.asked == "percent" and not rates:
        rates = {each.values[0] for each in draft.take(Amount)}
    else:
        with draft.filling("amounts"):
            prices = prices_in(roles, "cost")
            if len(prices) > 1 and not any(price.per for price in prices) and not roles.of("at"):
                draft.set(amounts=[draft.money(price.amount, price.money.currency) for price in prices])
            elif amount := amount_in(roles):
                is_bare = before.amounts and not any(each.currencies for each in draft.all(Amount))
                currency = before.amounts[0].currency if is_bare else amount.currency
                draft.set(amounts=[amount.model_copy(update={"currency": currency})])
    if len(rates) > 1:
        draft.doubts.append(
            open_question("tax.which_rate", "percent", [f"{rate}%" for rate in sorted(rates)])
        )
    else:
        draft.set(percent=next(iter(rates), None))
    draft.set(name=next(iter(draft.keys("tax_name")), ""))
    side = roles.best("side") or ("on_top" if _PLUS_A_RATE.search(roles.text) else "")
    draft.set(included={"inside": True, "on_top": False}.get(side))
    draft.used += draft.all(Period)
    return draft.build(Tax)


def read_exchange(roles: Roles) -> Exchange:
    draft, before = roles.draft, roles.draft.before(Exchange)
    _check_for_a_rule(roles)
    with draft.filling("amount"):
        amounts = roles.labelled(Amount, "cost", "") or draft.all(Amount)
        if len({each.currencies for each in amounts} - {()}) > 1:
            raise open_question("ask.one_amount", "amount", [each.words for each in amounts])
        if amount := amount_in(roles):
            draft.set(amount=amount.value)
            draft.set(currency=amount.currency if any(each.currencies for each in amounts) else "")
    with draft.filling("into"):
        named = draft.currencies()
        targets = [each.currencies[0] for each in roles.labelled(Currency, "into")]
        if "currency" not in draft.patch and named:
            is_source = draft.asked == "currency" or (named[0] not in targets and draft.asked != "into")
            if is_source or (len(named) == 2 and not before.currency):
                draft.set(currency=named.pop(0))
        draft.set(into=next((each for each in named if each != draft.build(Exchange).currency), ""))
    with draft.filling("when"):
        draft.set(when=draft.one_window())
    roles.use(*(role for role in roles.of("other") if _changes_no_rate(role, roles)))
    return draft.build(Exchange)


def _changes_no_rate(role: Role, roles: Roles) -> bool:
    """It asks for the company's own rate, or leads up to the amount and says what that was for."""
    if any(each.start() <= role.start and role.end <= each.end() for each in _OUR_RATE.finditer(roles.text)):
        return True
    amount = roles.nearest(role, roles.draft.all(Amount))
    return bool(amount and role.end <= amount.start and not _OF_A_RATE.search(roles.text, 0, amount.start))


def read_approval(roles: Roles) -> Approval:
    draft = roles.draft
    _check_for_a_rule(roles)
    if roles.best("ask") in ("ok", "may", "over") and not (roles.of("approver") or draft.base):
        raise AskDocuments  # a yes or no about something other than an approver
    is_of_approval = draft.base or roles.of("approver") or _APPROVING.search(roles.text)
    if not is_of_approval and draft.reading.intents["approval"] < _PLAINLY:
        raise AskDocuments  # whom to tell is not who approves
    with draft.filling("when"):
        draft.set(when=draft.one_window())
    with draft.filling("amount"):
        _complete_the_number(draft)
        if amount := amount_in(roles):
            draft.set(amount=amount, bound=_bound(roles))
    signers = roles.of("approver")
    text = roles.text
    for signer in signers:  # "the purchasing manager" does not make it a purchase
        text = text.replace(signer.words, " ")
    window = draft.build(Approval).when or today(draft.context)
    listed = kinds_of_spending(draft.context, window)
    kinds = closest_kinds(text, listed, draft.context)
    if len(kinds) > 1 and draft.before(Approval).spending not in kinds:
        draft.doubts.append(Unclear("approval.which_kind", "spending", kinds))
    elif len(kinds) == 1:
        draft.set(spending=kinds[0])
    elif not kinds and len(listed) == 1 and (other := other_kind_in(text)):
        roles.leave_over(Mention(start=0, end=0, words=other))  # or the table's only kind would be assumed
    question = {"ok": "is that approver enough", "over": "is that approver needed"}.get(roles.best("ask"), "")
    if signers or draft.patch:
        draft.patch["question"] = question if len(signers) == 1 else ""
    draft.set(approver=signers[0].words if signers else "")
    draft.take(Currency)  # "and what is that in dollars?" is answered by the conversion
    return draft.build(Approval)


def _check_for_a_rule(roles: Roles) -> None:
    if roles.best("ask") == "rule" and not roles.of("approver"):
        raise AskDocuments


def _bound(roles: Roles) -> str:
    amounts = roles.draft.all(Amount)
    before, after = roles.text[: amounts[0].start], roles.text[amounts[-1].end :]
    if roles.take("above") or _OVER.search(before) or _AND_UP.match(after):
        return "just over"
    return "just under" if roles.take("below") or _UNDER.search(before) else ""


def _complete_the_number(draft: Draft) -> None:
    """A follow-up may leave out the currency and, as "and 11?" does after 8,500, the thousands."""
    before, numbers = draft.before(Approval).amount, draft.all(Amount)
    if not before or len(numbers) != 1 or numbers[0].currencies:
        return
    number, value = numbers[0], numbers[0].values[0]
    values = number.values
    if number.words.replace(".", "").isdigit() and value < 1000 and value * 20 < before.value:
        values = (value * (10_000 if draft.base and "万" in draft.base.question else 1000), value)
    completed = replace(number, values=values, currencies=(before.currency,))
    draft.reading = replace(
        draft.reading, mentions=[completed if m is number else m for m in draft.reading.mentions]
    )
