"""The reply to receipts: what can be claimed, what was read, and what to do next."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Any

from core.answer import Answer, Citation, Sheet, Verdict
from core.money import Money
from graph.receipts.findings import word_finding
from graph.receipts.planning import ASKED
from graph.requests.receipts import Receipts
from graph.requests.request import RequestContext
from graph.wording import Words
from tools.receipts.checking import Checked, CheckedReceipts, Finding
from tools.receipts.receipt import Receipt

MOST_LINES = 12
_OF_LINES = ("extras", "lines_in_doubt", "lines_named")
_BY_A_MODEL = ("allowed", "not_allowed", "lines_not_allowed", "lines_in_doubt", "conditions")


def word_checked(request: Receipts, found: CheckedReceipts, turn: RequestContext) -> Answer:
    words, several = turn.words, len(found.receipts) > 1
    notes = list(_notes(words, found))
    parts: dict[str, Any] = {
        "details": [line for each in found.receipts if (line := _account(words, each, several=several))],
        "sheets": [_receipts(words, found), *([] if several else _lines(words, found.receipts[0].receipt))],
    }
    if asked := turn.references.get(ASKED):
        question, options = _question(words, found, *asked.split())
        answer = words.answer(question, found, "clarify", options=options, notes=notes, **parts)
    else:
        verdict, conclusion = _conclusion(words, found, request)
        can_file = any(each.value > 0 for each in found.claimable)
        options = (
            [words("receipts.option_file_all" if several else "receipts.option_file")] if can_file else []
        )
        is_cut = any(finding.effect == "cut" for each in found.receipts for finding in each.findings)
        notes += [words("receipts.how_to_overrule")] if is_cut else []
        is_in_doubt = any(each.key in _OF_LINES for checked in found.receipts for each in checked.findings)
        notes += [words("receipts.how_to_leave_out")] if is_in_doubt else []
        notes.append(words("receipts.how_to_correct_one" if several else "receipts.how_to_correct"))
        answer = words.answer(conclusion, found, verdict=verdict, options=options, notes=notes, **parts)
    return answer.model_copy(update={"citations": _once_each(found.citations)})


def _conclusion(words: Words, found: CheckedReceipts, request: Receipts) -> tuple[Verdict | None, str]:
    """Yes is said only where a rate or a clause allows the expense, and nothing speaks against it."""
    counted = [each for each in found.receipts if each.claimable]
    amounts = {"total": words.added(found.totals), "claimable": words.added(found.claimable)}
    in_doubt = any(finding.effect == "doubt" for each in counted for finding in each.findings)
    is_unweighed = request.more_was_said and not all(
        any(finding.key in _BY_A_MODEL for finding in each.findings) for each in counted
    )
    verdict: Verdict | None
    if not any(each.value > 0 for each in found.claimable):
        verdict, key = "no", "nothing"
    elif found.claimable != found.totals:
        verdict, key = None, "part_in_doubt" if in_doubt else "part"
    elif in_doubt:
        verdict, key = "depends", "in_doubt"
    elif all(each.is_allowed for each in counted):
        verdict, key = ("depends", "within_limits") if is_unweighed else ("yes", "all")
    else:
        verdict, key = "depends", "nothing_against"
    finding = words(f"receipts.claim_{key}", **amounts)
    caveat = []
    if is_unweighed and key not in ("nothing", "nothing_against"):
        caveat = [words("receipts.unweighed"), *([] if request.reason else [words("receipts.give_reason")])]
    if not (request.asks_if_claimable and verdict):
        return None, words.sentences(finding, *caveat)
    return verdict, words.sentences(words(f"receipts.{verdict}"), finding, *caveat)


def _question(words: Words, found: CheckedReceipts, id: str, fact: str) -> tuple[str, list[str]]:
    checked = next(each for each in found.receipts if each.receipt.id == id)
    receipt = checked.receipt
    guesses = next((each for name, each in receipt.guesses.items() if name == fact), [])
    shown: list[object] = [
        abs(Decimal(each))
        if fact == "total"
        else date.fromisoformat(each).isoformat()
        if fact == "day"
        else each
        for each in guesses
    ]
    options = [words(f"receipts.option_{fact}", value=each) for each in shown]
    question = words(f"receipts.ask_{'people' if fact == 'count' and receipt.item != 'lodging' else fact}")
    if len(found.receipts) > 1:
        question = words("receipts.about", position=checked.position, what=words.sentences(question))
    return question, list(dict.fromkeys(options))


def _account(words: Words, checked: Checked, *, several: bool) -> str:
    receipt = checked.receipt
    if checked.copy_of:
        said = [words("receipts.copy", position=checked.copy_of)]
    else:
        said = [*_invoice(words, receipt), *(_sourced(words, finding) for finding in checked.findings)]
    account = words.sentences(*said)
    return (
        words("receipts.about", position=checked.position, what=account) if several and account else account
    )


def _invoice(words: Words, receipt: Receipt) -> Iterator[str]:
    if receipt.number:
        yield words("receipts.number", ending=receipt.number)
    if receipt.buyer:
        key = "receipts.buyer_numbered" if receipt.buyer_tax_number else "receipts.buyer"
        yield words(key, buyer=receipt.buyer, ending=receipt.buyer_tax_number)


def _sourced(words: Words, finding: Finding) -> str:
    said = word_finding(words, finding)
    for source in finding.sources[:1]:
        return words("receipts.sourced", finding=said.rstrip(".。"), title=source.title, clause=source.clause)
    return said


def _receipts(words: Words, found: CheckedReceipts) -> Sheet:
    def cells(checked: Checked) -> list[object]:
        receipt = checked.receipt
        total = receipt.amount or receipt.total or words("receipts.unsure")
        tax = _printed(receipt, receipt.tax) if receipt.tax and receipt.total else ""
        day = receipt.day or words("receipts.unsure")
        return [checked.position, receipt.merchant or receipt.file, day, total, tax, checked.claimable]

    columns = ("position", "merchant", "day", "total", "tax", "claimable")
    rows = [list(map(words.show, cells(each))) for each in found.receipts]
    kept = [at for at in range(len(rows) == 1, len(columns)) if any(row[at] for row in rows)]
    return Sheet(
        header=[words(f"receipts.column_{columns[at]}") for at in kept],
        rows=[[row[at] for at in kept] for row in rows],
    )


def _lines(words: Words, receipt: Receipt) -> list[Sheet]:
    """Lines that do not lead to the total may have been misread, and are not shown."""
    if not receipt.adds_up:
        return []
    rows = [
        [line.name or words("receipts.rest"), words.show(_printed(receipt, line.amount))]
        for line in receipt.lines
    ]
    header = [words("receipts.column_line"), words("receipts.column_amount")]
    return [Sheet(header=header, rows=rows[:MOST_LINES], omitted=len(rows[MOST_LINES:]))]


def _printed(receipt: Receipt, value: Decimal) -> Money | Decimal:
    return Money(value=value, currency=receipt.currency) if receipt.currency else value


def _notes(words: Words, found: CheckedReceipts) -> Iterator[str]:
    if any(finding.key in _BY_A_MODEL for each in found.receipts for finding in each.findings):
        yield words("model.reading")
    for currency in dict.fromkeys(
        each.receipt.currency for each in found.receipts if each.receipt.currency_assumed
    ):
        yield words("receipts.currency_assumed", currency=currency)


def _once_each(citations: list[Citation]) -> list[Citation]:
    """A clause that is quoted for one receipt is not named again for another."""
    quoted = {(each.document, each.clause) for each in citations if each.shown}
    named = {(each.document, each.clause): each for each in citations if not each.shown}
    return [*(each for each in citations if each.shown), *(named[key] for key in named if key not in quoted)]
