"""The names on the rows that a person may see, to which a reader links their words."""

import re

from sqlalchemy import ColumnElement, and_, select

from company.snapshot import Company, per_generation
from core.store import Store
from permissions.scopes import in_scope
from tools.gate import Context
from tools.queries.sources import BOOKS, DAILY, LEDGER, Book


def vendors(context: Context, source: str) -> tuple[str, ...]:
    """Those of `actuals` or `invoices`, or the merchants of `expenses`."""
    return distinct(context, BOOKS[source], "vendor")


def categories(context: Context, source: str) -> tuple[str, ...]:
    return distinct(context, DAILY if BOOKS[source] is LEDGER else BOOKS[source], "category")


def distinct(context: Context, book: Book, column: str) -> tuple[str, ...]:
    if column not in book.columns:
        return ()
    principal = context.principal
    if book is LEDGER or book is DAILY:  # the large tables, which are read once for everyone
        by_project = _by_project(context.store, context.company, book, column)
        seen = principal.projects if principal.has("budgets", "projects") else ()
        projects = [None] if principal.has("budgets", "all") else seen
        return tuple(sorted({name for project in projects for name in by_project.get(project, ())}))
    query = select(book.columns[column]).where(in_scope(context.company, principal, book.table)).distinct()
    with context.store.db.read() as connection:
        return tuple(sorted(filter(None, connection.scalars(query))))


@per_generation
def _by_project(store: Store, company: Company, book: Book, column: str) -> dict[str | None, set[str]]:
    """Under None are those of all projects."""
    found: dict[str | None, set[str]] = {None: set()}
    pairs = select(book.columns["project"], book.columns[column]).where(company.current(book.table))
    with store.db.read() as connection:
        for project, name in connection.execute(pairs.where(book.columns[column] != "").distinct()):
            found.setdefault(project, set()).add(name)
            found[None].add(name)
    return found


def in_some_memo(context: Context, source: str, phrase: str) -> bool:
    """Whether the memo or description of any row that the asker may see has these words."""
    book = BOOKS[source]
    if "memo" not in book.columns:
        return False
    scope = in_scope(context.company, context.principal, book.table)
    query = select(book.columns["id"]).where(scope, has_words(book.columns["memo"], phrase)).limit(1)
    with context.store.db.read() as connection:
        return connection.scalar(query) is not None


def has_words(column: ColumnElement[str], phrase: str) -> ColumnElement[bool]:
    """Every word, in any order. An English one is whole but for its ending: "rent" is not in "parent"."""
    conditions = []
    for word in phrase.split() or [phrase]:
        if not (word.isascii() and word.isalpha()):
            conditions.append(column.icontains(word, autoescape=True))
            continue
        stem = re.sub(r"(?i)(?<=\w{3})(ies|es|s|e|y)$", "", word)
        ending = "(ies|es|s|e|y|ed|ing)?" if stem != word else "(es|s|ed|ing)?"
        whole = f"(?i)(^|[^a-z]){stem}{ending}($|[^a-z])"
        conditions += [column.icontains(stem), column.regexp_match(whole)]  # the first is far quicker
    return and_(*conditions)
