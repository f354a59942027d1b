"""Rows for `rates`, `places`, `approvals` and `fx`, proposed from a document for a person to confirm."""

from pathlib import Path

from admin.rates_draft import ecb, gsa, policy
from admin.rates_draft.draft import Draft
from core.errors import UserError
from kb.readers import read_document


def draft_from(path: Path, currency: str | None = None) -> Draft:
    """`currency` is the company's, which only exchange rates need."""
    if history := ecb.history(path):
        return ecb.draft(history, currency)
    document = read_document(path)
    draft = Draft(_cited_as(path))
    for clause in document.clauses:
        if not gsa.add(draft, clause):
            policy.add(draft, clause)
    if not draft.tables:
        raise UserError("draft.nothing", file=path.name)
    draft.notes += [doubt.message() for doubt in document.doubts]
    return draft


def _cited_as(path: Path) -> str:
    """Its path in the company folder, where it is or where it should be put."""
    parts = path.absolute().parts
    if "policies" in parts[:-1]:
        return "/".join(parts[len(parts) - parts[::-1].index("policies") - 1 :])
    return path.name if path.with_name("company.yaml").exists() else f"policies/{path.name}"
