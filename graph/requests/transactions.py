"""The transactions behind a figure, the largest vendors, and a spreadsheet of them."""

from functools import partial
from typing import Any

from core.answer import Answer, Attachment
from graph.nlu.mentions import Amount
from graph.requests.budgets import SPEND_SLOTS, link_vendors, spend_of, subject_of
from graph.requests.topic import Call, Request, Topic
from tools.transactions import Ledger, find_transactions

_LINE = ["id", "date", "project", "category", "vendor", "amount"]


def plan_transactions(request: Request) -> Call[Ledger]:
    link_vendors(request)
    frame, words = request.frame, request.words
    home = (), (request.context.company.profile.currency,)
    amounts = [each for each in frame.all(Amount) if frame.has("bound", "over") and each.currencies in home]
    query = {
        **spend_of(request),
        "vendors": frame.keys("vendor"),
        "over": request.money(amounts[0]) if amounts else None,
    }
    if request.reading.has("view", "spreadsheet"):
        query["headings"] = [words(f"transactions.column_{name}") for name in (*_LINE, "currency")]
    return Call(find_transactions, query, partial(_word, request, query))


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
