"""Which FAQ answers, from the `faq` table or approved in the console, lapse because their clause changes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from sqlalchemy import select

from admin.preview.clauses import unspaced
from admin.preview.comparison import Comparison
from company.snapshot import Company
from core.audience import Audience, any_role
from kb import document_store
from kb.readers import find_clause
from tools.approved_answers import approved_answers


@dataclass(frozen=True)
class Resting:
    question: str
    answer: str
    title: str
    clause: str
    audience: Audience


def resting_answers(comparison: Comparison) -> Iterator[Resting]:
    clauses = cache(lambda digest: document_store.clauses(comparison.store, digest))

    def text(company: Company, file: str, label: str) -> str | None:
        """With no label, an answer rests on the whole document."""
        digest = company.documents[file].digest if file else None
        clause = find_clause(clauses(digest), label) if digest and label else None
        return unspaced(clause.plain) if clause else None if label else digest

    with comparison.store.db.read() as connection:
        approved = connection.execute(
            select(approved_answers).where(approved_answers.c.withdrawn_at.is_(None))
        ).all()
    kept = {(entry.document, entry.question): entry.answer for entry in comparison.new.faq}
    for old, new in (pair for pair in comparison.rewritten if pair[0]):
        document, audience = comparison.old.documents[old], comparison.audience(old, new)
        for entry in (entry for entry in comparison.old.faq if entry.document == old):
            about = entry.question, entry.answer, document.title, entry.clause
            changes = text(comparison.old, old, entry.clause) != text(comparison.new, new, entry.clause)
            answer = kept.get((new, entry.question))
            if answer is None or (changes and entry.clause and old == new and answer == entry.answer):
                yield Resting(*about, audience)
        for row in (row for row in approved if row.series == document.series):
            if text(comparison.old, old, row.clause) != text(comparison.new, new, row.clause):
                readers = audience | any_role(filter(None, [row.role]))
                readers |= any_role(filter(None, row.visible_to.split("|")))
                yield Resting(row.question, row.answer, document.title, row.clause, readers)
