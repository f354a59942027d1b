"""The reply to a question of the books: the figure that was asked for, then which rows it covers."""

from core.answer import Answer
from graph.requests.books import scope, sheets
from graph.requests.books.leads import lead, row_count
from graph.wording import Words
from tools.queries.results import Books


def reply(words: Words, found: Books) -> Answer:
    """It is `related`, and opens by saying why, if the result is only close to what was asked."""
    parts = [found, found.also] if found.also else [found]
    told = [part for part in parts if part.total.count != 0] or parts
    caveats = list(dict.fromkeys(line for part in parts for line in scope.caveats(words, part)))
    opening, *more = lead(words, told[0]) if len(told) == 1 else [_together(words, found, told)]
    remarks = (line for part in told for line in scope.remarks(words, part))
    return words.answer(
        words.sentences(*caveats, opening),
        found,
        "related" if caveats else "answered",
        details=[scope.covered(words, found), *filter(None, more)],
        sheets=[sheet for part in told for sheet in sheets.tables(words, part, alone=len(told) == 1)],
        chart=sheets.chart(words, found),
        attachments=sheets.workbook(words, parts),
        notes=list(dict.fromkeys(remarks)),
    )


def _together(words: Words, found: Books, parts: list[Books]) -> str:
    if not found.together:
        return words("books.nothing_awaits" if found.query.awaiting else "books.none_payables")
    if found.query.measure not in ("list", "sum", "count", "ageing") or found.compared:
        sources = ((words(f"books.source_{part.query.source}"), lead(words, part)[0]) for part in parts)
        return words.sentences(*(words("books.named", name=name, value=said) for name, said in sources))
    each = [
        words(
            "books.rows_for",
            rows=row_count(words, part, part.total.count),
            amount=words.added(part.total.amounts),
        )
        for part in parts
    ]
    return words("books.together", amount=words.added(found.together), parts=each)
