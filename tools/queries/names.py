"""The names on the rows that a person may see, to which a reader links their words."""

import re

from company.columns.rows import Rows
from company.columns.storage import columns_of
from company.snapshot import Company, per_generation
from core.integers import Mask
from core.store import Store
from permissions.scopes import Grant, grant_of, rows_within
from tools.gate import Context
from tools.queries.sources import BOOKS, Book


def vendors(context: Context, source: str) -> tuple[str, ...]:
    """Those of `actuals` or `invoices`, or the merchants of `expenses`."""
    return distinct(context, BOOKS[source], "vendor")


def categories(context: Context, source: str) -> tuple[str, ...]:
    return distinct(context, BOOKS[source], "category")


def distinct(context: Context, book: Book, column: str) -> tuple[str, ...]:
    if column not in book.columns:
        return ()
    return _distinct(context.store, context.company, grant_of(context.principal, book.table), book, column)


@per_generation
def _distinct(store: Store, company: Company, grant: Grant, book: Book, column: str) -> tuple[str, ...]:
    rows = rows_within(store, company, grant, Rows.every(columns_of(store, company, book.table)))
    return tuple(sorted(filter(None, rows.distinct(book.columns[column].name))))


def in_some_memo(context: Context, source: str, phrase: str) -> bool:
    """Whether the memo or description of any row that the asker may see has these words."""
    book, store, company = BOOKS[source], context.store, context.company
    if "memo" not in book.columns:
        return False
    rows = Rows.every(columns_of(store, company, book.table))
    found = has_words(rows, book.columns["memo"].name, phrase)
    grant = grant_of(context.principal, book.table)
    return bool(found.any() and (grant is None or rows_within(store, company, grant, rows.where(found))))


def has_words(rows: Rows, column: str, phrase: str) -> Mask:
    """Every word, in any order. An English one is whole but for its ending: "rent" is not in "parent"."""
    found = rows.each(True)
    for word in phrase.lower().split():
        pattern = re.escape(word)
        if word.isascii() and word.isalpha():
            stem = re.sub(r"(?<=\w{3})(ies|es|s|e|y)$", "", word)
            ending = "(ies|es|s|e|y|ed|ing)?" if stem != word else "(es|s|ed|ing)?"
            pattern = f"{stem}(?<![a-z]{stem}){ending}(?![a-z])"
        found &= rows.has_word(column, pattern.encode())
    return found
