"""Citations are attached by code, from the clause that a row of company data names."""

import re
from collections.abc import Iterable

from company.schema import Document
from core.answer import Citation
from kb.clauses import Clause
from tools.gate import Context

MOST_LINES = 24


def citation(document: Document, clause: Clause, quote: str | None = None, *, shown: bool = True) -> Citation:
    return Citation(
        document=document.file,
        title=document.title,
        number=document.number,
        version=document.version,
        clause=clause.label or "".join(clause.headings[-1:]),
        quote=clause.text if quote is None else quote,
        page=clause.page_of(_telling_line(quote)) if quote else clause.page,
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
