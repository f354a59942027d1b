"""Row scopes. Every query of company data starts here, so a forbidden row is in no result or total."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

import numpy as np
from sqlalchemy import ColumnElement, Select, Table, false, literal, or_, select, true

from company.columns.rows import Rows
from company.columns.storage import columns_of
from company.snapshot import Company, per_generation
from company.tables import claims, expenses
from core.audience import Audience, any_role, only
from core.store import Store
from permissions.principal import Principal

_DATA = {"actuals": "budgets", "expenses": "claims", "facts": "reports"}
_OWNER = {"claims": "employee", "invoices": "requester", "filings": "owner"}
_MASKED_FIELDS = ("bank_account", "tax_id")
_NEVER_SELECTED = ("batch", "tax_id_sealed")
Grant = tuple[tuple[str, frozenset[str]], ...] | None
"""A row is in scope if any of these columns has one of its values. None is for every row."""


def grant_of(principal: Principal, table: Table) -> Grant:
    data = _DATA.get(table.name, table.name)
    if principal.has(data, "all"):
        return None
    return tuple((column, keys) for column, keys in _keys(principal, data).items() if keys)


Grantable = Literal["budgets", "claims", "invoices", "filings", "reports"]


class Scope(NamedTuple):
    """What can be granted for a while: every row of one kind of data, or one project with those under it."""

    data: str = ""
    project: str = ""


def in_scope(company: Company, principal: Principal, table: Table) -> ColumnElement[bool]:
    """The rows of this generation that this person may see. No grant means no rows."""
    if (grant := grant_of(principal, table)) is None:
        return company.current(table) & true()
    return company.current(table) & or_(false(), *(_holds(company, table, *each) for each in grant))


def rows_within(store: Store, company: Company, grant: Grant, rows: Rows) -> Rows:
    """`in_scope`, for rows that are held as columns."""
    if grant is None:
        return rows
    allowed = np.zeros(len(rows), bool)
    for column, keys in grant:
        if rows.columns.table is expenses and column == "approver":
            every_claim = Rows.every(columns_of(store, company, claims))
            allowed |= rows.has("claim", every_claim.where(every_claim.has("approver", keys)).values("id"))
        else:
            allowed |= rows.has(column, keys)
    return rows.where(allowed)


def _holds(company: Company, table: Table, column: str, keys: frozenset[str]) -> ColumnElement[bool]:
    if table is expenses and column == "approver":  # a line awaits whomever its claim awaits
        return expenses.c.claim.in_(
            select(claims.c.id).where(company.current(claims), claims.c.approver.in_(keys)).correlate(None)
        )
    return table.c[column].in_(keys)


def select_rows(company: Company, principal: Principal, table: Table) -> Select[Any]:
    """Whole rows in scope. A field that is hidden from this person comes back empty."""
    columns = [
        literal("").label(name) if name in _MASKED_FIELDS and not principal.has(name, "last_four") else column
        for name, column in table.c.items()
        if name not in _NEVER_SELECTED
    ]
    return select(*columns).where(in_scope(company, principal, table))


def row_audience(data: str, *, owner: str = "", approver: str = "", project: str = "") -> Audience:
    return only("row", "\t".join((data, owner, approver, project)))


def visible_projects(company: Company, principal: Principal, data: str = "budgets") -> frozenset[str]:
    if principal.has(data, "all"):
        return _all_projects(company)
    return principal.projects if principal.has(data, "projects") else frozenset()


def may_grant(company: Company, holder: Principal, asker: Principal, scope: Scope) -> bool:
    """Whether the holder is someone else, and sees all that the grant would open to the asker."""
    if holder.id == asker.id:
        return False
    if scope.data:
        return holder.has(scope.data, "all")
    opened = (data for data in asker.scopes if asker.has(data, "projects") and not asker.has(data, "all"))
    return all(scope.project in visible_projects(company, holder, data) for data in {"budgets", *opened})


@per_generation
def visible_documents(company: Company, roles: frozenset[str]) -> frozenset[str]:
    return frozenset(
        file for file, document in company.documents.items() if _holds_any(roles, document.visible_to)
    )


def document_audience(company: Company, *files: str) -> Audience:
    return frozenset(label for file in files for label in any_role(company.documents[file].visible_to))


def may_read(principal: Principal, audience: Audience, *, reviewing: bool = False) -> bool:
    """`reviewing` is for readers of the log and finance partners, who may know who asked what."""
    return all(_satisfies(principal, label, reviewing) for label in audience)


def _satisfies(principal: Principal, label: str, reviewing: bool) -> bool:
    kind, _, key = label.partition(":")
    match kind:
        case "roles":
            return _holds_any(principal.roles, tuple(key.split("|")))
        case "person":
            return key == principal.id
        case "people":
            return principal.id in key.split("\t")
        case "about":
            return reviewing or key == principal.id
        case "all":
            return principal.has(key, "all")
        case "row":
            data, owner, approver, project = key.split("\t")
            row = {_OWNER.get(data): owner, "approver": approver, "project": project}
            held = _keys(principal, data).items()
            return principal.has(data, "all") or any(row[column] in keys for column, keys in held)
    return False


def _keys(principal: Principal, data: str) -> Mapping[str, frozenset[str]]:
    """For each column that can put a row in scope, the values that do."""

    def given(scope: str, keys: frozenset[str]) -> frozenset[str]:
        return keys if principal.has(data, scope) else frozenset()

    themselves = frozenset([principal.id])
    keys = {"approver": given("awaiting", themselves), "project": given("projects", principal.projects)}
    if data in _OWNER:
        keys[_OWNER[data]] = given("own", themselves) | given("reports", principal.reports)
    return keys


def _holds_any(roles: frozenset[str], needed: tuple[str, ...]) -> bool:
    return not needed or not roles.isdisjoint(needed)


@per_generation
def _all_projects(company: Company) -> frozenset[str]:
    return frozenset(company.projects)
