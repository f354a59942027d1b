"""The transactions behind a figure, the largest vendors, and a spreadsheet of them."""

from functools import partial
from typing import Any

from core.answer import Answer, Attachment
from graph.reading.familiar import closest_names
from graph.reading.mentions import Amount
from graph.reading.tokens import terms
from graph.topics.budgets import SPEND_SLOTS, period_of, spend_of, subject_of
from graph.topics.topic import Call, Request, Topic
from tools.budgets import Spend
from tools.transactions import Ledger, find_transactions, ledger_vendors

_LINE = ["id", "date", "project", "category", "vendor", "amount"]


def plan_transactions(request: Request) -> Call[Ledger]:
    _link_vendors(request)
    frame, words = request.frame, request.words
    amounts = [amount for amount in frame.all(Amount) if frame.has("bound", "over")]
    query = {
        **spend_of(request),
        "vendors": frame.keys("vendor"),
        "over": request.money(amounts[0]) if amounts else None,
    }
    if request.reading.has("view", "spreadsheet"):
        query["headings"] = [words(f"transactions.column_{name}") for name in (*_LINE, "currency")]
    return Call(find_transactions, query, partial(_word, request, query))


def _link_vendors(request: Request) -> None:
    """A vendor's name is then no longer a strange word that might be a hidden project's."""
    if not request.strange:
        return
    said = terms(" ".join(word.words for word in request.strange))
    if vendors := closest_names(said, ledger_vendors(Spend(window=period_of(request)), request.context)):
        request.remember("vendor", *vendors)
        request.strange = [
            word for word in request.strange if not terms(word.words) & terms(" ".join(vendors))
        ]


def _word(request: Request, query: dict[str, Any], found: Ledger) -> Answer:
    words = request.words
    over = [words("claims.amount_over", amount=query["over"])] if query["over"] else []
    subject = words.show([subject_of(request, query, words.show(query["window"])), *query["vendors"], *over])
    conclusion = words("transactions.lead", subject=subject, count=found.count, total=found.total)
    sheet = words.sheet("transactions", found.largest, _LINE, found.lines_omitted)
    details, files = [words("transactions.largest_first")], []
    if request.frame.has("view", "vendors") and not query["vendors"]:
        sheet = words.sheet(
            "transactions", found.vendors, ["vendor", "count", "amount"], found.vendors_omitted
        )
        top = next((total for total in found.vendors if total.vendor), None)
        details = [words("transactions.largest_vendor", vendor=top.vendor, amount=top.amount)] if top else []
    if found.workbook:
        files = [Attachment(name="transactions.xlsx", content=found.workbook)]
    elif sheet.omitted:
        details.append(words("transactions.ask_for_all"))
    return words.answer(
        conclusion, found, details=details, sheets=[sheet], attachments=files, notes=words.as_of(found.as_of)
    )


TOPICS = {
    "transactions": Topic(
        plan=plan_transactions,
        slots=(*SPEND_SLOTS, "vendor", "view", "bound"),
        subject=("project", "across"),
        looks_back=True,
        fiscal=True,
        has_data=lambda company: company.batch("actuals"),
    )
}
