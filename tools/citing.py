"""Citations are attached by code, from the clause that a row of company data names."""

from collections.abc import Iterable

from company.schema import Document
from core.answer import Citation
from kb.clauses import Clause
from tools.gate import Context


def citation(document: Document, clause: Clause, quote: str | None = None, *, shown: bool = True) -> Citation:
    return Citation(
        document=document.file,
        title=document.title,
        number=document.number,
        version=document.version,
        clause=clause.label or "".join(clause.headings[-1:]),
        quote=clause.text if quote is None else quote,
        page=clause.page,
        shown=shown,
    )


def cite(context: Context, sources: Iterable[tuple[str, str]], about: Iterable[str] = ()) -> list[Citation]:
    """One citation for each (file, label). Of a long table, only the rows that hold a word of `about`."""
    words = [word.casefold() for word in about if word]
    citations = []
    for file, label in dict.fromkeys(sources):
        clause = context.library.clause(file, label)
        assert clause is not None, "loading refuses a row that cites no clause"
        citations.append(citation(context.company.documents[file], clause, _shortened(clause.text, words)))
    return citations


def _shortened(text: str, words: list[str], most: int = 24) -> str:
    lines = text.splitlines()
    if len(lines) <= most:
        return text
    first_row = next((number for number, line in enumerate(lines) if line.startswith("|")), most)
    opening = min(first_row + 2, most // 2)
    relevant = [line for line in lines[opening:] if any(word in line.casefold() for word in words)]
    return "\n".join([*lines[:opening], *(relevant or lines[opening:])][:most])
