"""Citations are attached by code, from the clause that a row of company data names."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from company.schema import Document
from core.answer import Citation
from kb.clauses import Clause
from kb.excerpts import with_context, write
from tools.gate import Context

MOST_LINES = 24


class SentenceId(NamedTuple):
    file: str
    clause: int
    """The clause's position in its document."""
    sentence: int
    """The position in that clause of the sentence or table row."""


def citation(
    document: Document, clause: Clause, quote: str | None = None, *, shown: bool = True, lead: str = ""
) -> Citation:
    """Of several quoted rows, `lead` holds the one that decides, and whose page is cited."""
    return Citation(
        document=document.file,
        title=document.title,
        number=document.number,
        version=document.version,
        clause=clause.label or "".join(clause.headings[-1:]),
        quote=clause.text if quote is None else quote,
        page=clause.page_of(_telling_line(lead if "|" in lead else quote)) if quote else clause.page,
        shown=shown,
    )


def cite(context: Context, sources: Iterable[tuple[str, str]], about: Iterable[str] = ()) -> list[Citation]:
    """One citation for each (file, label). Of a long table, only the rows for the places in `about`."""
    places, citations = list(about), []
    for file, label in dict.fromkeys(sources):
        clause = context.library.clause(file, label)
        assert clause is not None, "loading refuses a row that cites no clause"
        citations.append(citation(context.company.documents[file], clause, _shortened(clause.text, places)))
    return citations


def quote_sentences(context: Context, chosen: Iterable[SentenceId]) -> list[Citation]:
    """A citation for each clause, in the order first named, that quotes its sentences in their own order.

    A row stands under its header, and an item under the opening of its list. Raises `LookupError` for a
    sentence that does not exist or that this person may not see.
    """
    by_clause: dict[tuple[str, int], set[int]] = {}
    for file, position, at in chosen:
        if file not in context.documents or min(position, at) < 0:
            raise LookupError(file)
        clause = context.library.clauses(file)[position]
        by_clause.setdefault((file, position), set()).update(with_context(clause, at))
    clauses = (
        (file, context.library.clauses(file)[position], ats) for (file, position), ats in by_clause.items()
    )
    return [
        citation(context.company.documents[file], clause, write(clause, ats)) for file, clause, ats in clauses
    ]


def _shortened(text: str, places: list[str]) -> str:
    lines = text.splitlines()
    first_row = next((number for number, line in enumerate(lines) if line.startswith("|")), None)
    if len(lines) <= MOST_LINES or first_row is None:
        return text
    opening, rows = lines[: first_row + 2], lines[first_row + 2 :]
    names = [re.findall(r"\w+", place) for place in places if place]
    wanted = [row for row in rows if any(all(word in row for word in name) for name in names)]
    return "\n".join([*opening, *wanted[:MOST_LINES]])


def _telling_line(quote: str) -> str:
    """The first data row of a quoted table, whose header may be a page earlier; else the first line."""
    lines = quote.splitlines()
    rows = [line for line in lines if line.startswith("|")]
    return rows[2] if len(rows) > 2 else lines[0]
