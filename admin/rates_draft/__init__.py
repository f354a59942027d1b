"""Rows for `rates`, `metrics` and other tables, proposed from a document for a person to confirm."""

from collections.abc import Sequence
from pathlib import Path

from admin.rates_draft import approvals, definitions, gsa, places, sentences, tables
from admin.rates_draft.checking import Source, check
from admin.rates_draft.definitions import Vocabulary
from admin.rates_draft.draft import Draft, label_of
from admin.rates_draft.model import Drafter
from admin.rates_draft.words import with_currency_codes
from kb.clauses import Clause


def fill(
    draft: Draft,
    clauses: Sequence[Clause],
    *,
    grades: tuple[str, ...] = (),
    vocabulary: Vocabulary | None = None,
    drafter: Drafter | None = None,
) -> None:
    """Adds what the clauses set to the rows that the draft has. Formulas need the company's `vocabulary`."""
    for clause in (each.model_copy(update={"text": with_currency_codes(each.plain)}) for each in clauses):
        if gsa.add(draft, clause):
            continue
        places.add_tiers(draft, (line for line, _ in sentences.prose(clause)))
        tables.add(draft, clause, grades)
        sentences.add(draft, clause, grades)
        approvals.add_from_prose(draft, clause)
        if vocabulary:
            definitions.add(draft, clause, vocabulary)
        elif definitions.seems_to_define(clause, surely=True):
            draft.note("needs_facts", clause=label_of(clause))
    if drafter:
        drafter.improve(draft, clauses, vocabulary)
    check(draft, Source(clauses))


def cited_as(path: Path) -> str:
    """Its path in the company folder, where it is or where it should be put."""
    parts = path.absolute().parts
    if "policies" in parts[:-1]:
        return "/".join(parts[len(parts) - parts[::-1].index("policies") - 1 :])
    return path.name if path.with_name("company.yaml").exists() else f"policies/{path.name}"
