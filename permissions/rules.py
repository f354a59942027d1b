"""Who sees what: the default table, and a company's changes to it in `access.yaml`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from core.errors import Problem, Problems
from permissions.roles import AUDITOR, FINANCE, PAYABLES

EVERYONE = "everyone"
Grants = Mapping[str, frozenset[str]]
"""For each role, or `everyone`, what it is given."""

CHOICES: Mapping[str, tuple[str, ...]] = {
    "budgets": ("projects", "all"),
    "claims": ("own", "awaiting", "reports", "projects", "all"),
    "invoices": ("own", "awaiting", "reports", "projects", "all"),
    "filings": ("own", "reports", "projects", "all"),
    "reports": ("all",),
    "vendors": ("all",),
    # Whole account and tax numbers are on no row that a query can select, so no choice could show them
    # there. `filed_forms` opens the Forms W-9 that vendors signed.
    "bank_account": ("last_four",),
    "tax_id": ("last_four", "filed_forms"),
    "log": ("read", "reveal"),
}
DEFAULTS: Mapping[str, Mapping[str, list[str]]] = {
    "budgets": {EVERYONE: ["projects"], FINANCE: ["all"]},
    "claims": {EVERYONE: ["own", "awaiting"], PAYABLES: ["all"]},
    "invoices": {EVERYONE: ["own", "awaiting", "projects"], FINANCE: ["all"], PAYABLES: ["all"]},
    "filings": {EVERYONE: ["own", "projects"], FINANCE: ["all"]},
    "reports": {FINANCE: ["all"]},
    "vendors": {FINANCE: ["all"], PAYABLES: ["all"]},
    "bank_account": {EVERYONE: ["last_four"]},
    "tax_id": {EVERYONE: ["last_four"]},
    "log": {AUDITOR: ["read"], FINANCE: ["read"]},
}


@dataclass(frozen=True)
class Rules:
    grants: Mapping[str, Grants]

    def granted(self, roles: Iterable[str]) -> dict[str, frozenset[str]]:
        """For each kind of data, all that these roles are given together."""
        holders = {EVERYONE, *roles}
        return {
            data: frozenset(scope for role in holders & grants.keys() for scope in grants[role])
            for data, grants in self.grants.items()
        }


def read_rules(changes: Mapping[str, Any]) -> Rules:
    """Each role named under a kind of data replaces that role's default. Raises `Problems`."""
    grants = {
        data: {role: frozenset(given) for role, given in roles.items()} for data, roles in DEFAULTS.items()
    }
    problems = []
    for data, roles in changes.items():
        if data not in CHOICES:
            problems.append(_problem("unknown_data", data=data, choices=", ".join(CHOICES)))
        elif not isinstance(roles, Mapping):
            problems.append(_problem("not_by_role", data=data, example=CHOICES[data][0]))
        else:
            for role, given in roles.items():
                scopes = frozenset(map(str, given if isinstance(given, list) else [given] if given else []))
                grants[data][str(role).casefold()] = scopes
                problems += [
                    _problem("unknown_scope", data=data, scope=scope, choices=", ".join(CHOICES[data]))
                    for scope in sorted(scopes.difference(CHOICES[data]))
                ]
    if problems:
        raise Problems(problems)
    return Rules(grants)


def _problem(name: str, **values: object) -> Problem:
    return Problem("access.yaml", None, f"access.{name}", values)
