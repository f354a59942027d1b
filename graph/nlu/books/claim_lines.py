"""From a claim to its lines and back. People name a claim by what was on it, and ask what a claim holds."""

import re
from typing import Any

from graph.nlu.books import labels
from graph.nlu.books.filling import Filling
from graph.nlu.tagger import Span
from graph.requests.books.request import BooksRequest
from tools.gate import NotFound
from tools.queries.request import BooksQuery
from tools.queries.selection import Selection

_ITEMISE = re.compile(r"(?i)\bitemi[sz]e\b|\bline by line\b|包[括含]了?(?:啥|什么|哪些)")
MOST_CLAIMS = 6
"""As many as the reply names when it says which rows it covers."""


def find_by_lines(filling: Filling) -> None:
    """Words that no description holds may be the merchant or the type of a line: "the Uber one"."""
    spans = filling.left_over
    is_lookup = filling.source == "claims" and filling["measure"] == "list" and not filling["ids"]
    is_lookup = is_lookup and bool(filling["lead"] or filling["statuses"])  # or else the lines are wanted
    if not (is_lookup and len(spans) == 1 and spans[0].label == "thing" and _has_lines(filling)):
        return
    links = filling.message.names("expenses").link(spans[0].words, "thing")
    if not links or any(link.is_choice or link.kind in ("people", "projects") for link in links):
        return
    request = filling.request
    lines = BooksQuery.model_validate({"source": "expenses", **{link.kind: link.keys for link in links}})
    ids = sorted(_values(filling, request, "id") & _values(filling, lines, "claim"))
    if not ids and request.period and request.dated_by == "date":  # it may be the date of the line
        undated, dated = request.model_copy(update={"period": None}), {"period": request.period}
        ids = sorted(
            _values(filling, undated, "id") & _values(filling, lines.model_copy(update=dated), "claim")
        )
        filling.patch |= {"period": None} if 0 < len(ids) <= MOST_CLAIMS else {}
    if 0 < len(ids) <= MOST_CLAIMS:
        filling.notes.append(filling.message.draft.words("books.found_by_lines", words=spans[0].words))
        filling.patch["ids"], filling.left_over = ids, []


def find_by_dates(filling: Filling) -> None:
    """A claim is dated by when it was handed in, but "my March mileage" may have gone in during April."""
    is_lookup = filling.source == "claims" and filling["measure"] == "list" and filling.patch.get("lead")
    if not (is_lookup and filling["period"] and filling["dated_by"] == "date") or filling.left_over:
        return
    request, spans = filling.request, filling.message.of(*labels.TIMES)
    if request.ids or not spans or _values(filling, request, "id"):
        return
    of_any_date = _values(filling, request.model_copy(update={"period": None}), "id")
    lines = BooksQuery(source="expenses", period=request.period)
    ids = sorted(of_any_date & _values(filling, lines, "claim")) if _has_lines(filling) else []
    if 0 < len(ids) <= MOST_CLAIMS:
        filling.notes.append(filling.message.draft.words("books.found_by_dates", words=spans[0].words))
        filling.patch |= {"ids": ids, "period": None}
    elif of_any_date and request.memo:
        filling.left_over += spans


def open_lines(filling: Filling) -> None:
    """The claims are found first, since their lines may have other words and other dates."""
    is_wanted = filling.says("lines") or _ITEMISE.search(filling.message.text)
    if filling.source != "claims" or not is_wanted or filling.left_over or filling.doubts:
        return
    ids = filling["ids"] or sorted(_values(filling, filling.request, "id"))
    if len(ids) > MOST_CLAIMS:
        text = filling.message.text
        filling.left_over.append(Span("other", 0, len(text), text, 1))
    elif ids:
        asked: dict[str, Any] = {"source": "expenses", "measure": "list", "ids": ids, "form": filling["form"]}
        filling.source, filling.before = "expenses", BooksRequest()
        filling.patch = asked


def _has_lines(filling: Filling) -> bool:
    return bool(filling.context.company.batch("expenses"))


def _values(filling: Filling, query: BooksQuery, column: str) -> set[str]:
    """Of the rows that the asker may see."""
    selection = Selection(query, filling.context)
    try:
        return set(selection.rows(selection.book, query.period).values(column))
    except NotFound:  # it has a filter that these records cannot hold
        return set()
