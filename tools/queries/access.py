"""What a person may ask of the books, and who may read the result.

The row scopes alone keep hidden rows out. These rules keep a part from being passed off as the whole.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from core.audience import EVERYONE, Audience, only
from permissions.scopes import row_audience, visible_projects
from tools.gate import Context, NotFound, Refused
from tools.queries.names import distinct
from tools.queries.request import BooksQuery
from tools.queries.sources import BOOKS, EXPENSES, LEDGER


def admitted(query: BooksQuery, context: Context) -> BooksQuery:
    """The query without the projects that the asker may not name. A hidden and an absent one fare alike."""
    book, principal = BOOKS[query.source], context.principal
    if not principal.scopes[book.access]:
        raise Refused("gate.no_access")
    sees_all = principal.has(book.access, "all")
    nameable = visible_projects(context.company, principal, book.access)
    if book is LEDGER and not nameable and not sees_all:
        raise Refused("books.no_project")
    if query.whole_company and not sees_all:
        raise Refused("books.not_yours" if book.access == "claims" else "books.not_the_whole")
    others = {*query.without.projects, *query.among.projects}
    if nameable >= {*query.projects, *others}:
        return query
    if book is not LEDGER:
        nameable |= visible_projects(context.company, principal) | {*distinct(context, book, "project")}
    kept = [project for project in query.projects if project in nameable]
    if not nameable >= others or (query.projects and not kept):
        raise (
            NotFound("books.no_such_project", audience=EVERYONE) if sees_all else Refused("books.no_project")
        )
    return query.model_copy(update={"projects": kept})


def sees_every_row(query: BooksQuery, context: Context) -> bool:
    """Whether no row that fits the query can be hidden from the asker."""
    principal, data = context.principal, BOOKS[query.source].access
    people = {principal.id} if principal.has(data, "own") else set()
    people |= principal.reports if principal.has(data, "reports") else set()
    projects = query.projects or query.among.projects
    return bool(
        principal.has(data, "all")
        or (query.people and people >= set(query.people))
        or (query.awaiting == [principal.id] and principal.has(data, "awaiting"))
        or (projects and visible_projects(context.company, principal, data) >= set(projects))
    )


def refuse_other_claims(query: BooksQuery, context: Context, owners: Callable[[], Iterable[str]]) -> None:
    """Neither "none" nor a project's total is said of claims that one cannot see."""
    if BOOKS[query.source].access != "claims" or query.ids or sees_every_row(query, context):
        return
    principal = context.principal
    known = {*owners(), principal.id, *(principal.reports if principal.has("claims", "reports") else ())}
    if not known >= set(query.people) or (query.projects and not query.people):
        raise Refused("books.not_yours")


def audience(query: BooksQuery, context: Context, every_row: Sequence[Mapping[str, Any]] = ()) -> Audience:
    """`every_row` is given where the result shows all the rows that it speaks of, and nothing else."""
    book, company, principal = BOOKS[query.source], context.company, context.principal
    sees_all = principal.has(book.access, "all")
    if book is LEDGER:
        tops = [] if "projects" in query.part else query.projects
        if sees_all and not tops:
            return only("all", "budgets")
        projects = {under for top in tops for under in company.descendants(top)} or principal.projects
        projects = {*projects, *query.among.projects, *query.without.projects}
        return frozenset().union(*(row_audience("budgets", project=project) for project in projects))
    if every_row and book is not EXPENSES:
        labels = (
            row_audience(book.access, owner=row["person"], approver=row["approver"], project=row["project"])
            for row in every_row
        )
        return frozenset().union(*labels)
    if query.people == [principal.id] and "people" not in query.part and principal.has(book.access, "own"):
        return row_audience(book.access, owner=principal.id)
    return only("all", book.access) if sees_all else only("person", principal.id)
