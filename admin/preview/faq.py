"""Which FAQ answers, from the `faq` table or approved in the console, rest on a clause that changes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from sqlalchemy import select

from admin.preview.clauses import unspaced
from admin.preview.comparison import Comparison
from company.snapshot import Company
from core.audience import Audience, any_role
from kb import shelf
from kb.readers import find_clause
from tools.approved_answers import approved_answers


@dataclass(frozen=True)
class Resting:
    question: str
    answer: str
    title: str
    clause: str
    fate: Literal["stays", "lapses"]
    """One that stays goes on being given in its old words, so a person should read it."""
    audience: Audience


def resting_answers(comparison: Comparison) -> Iterator[Resting]:
    clauses = cache(lambda digest: shelf.clauses(comparison.store, digest))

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
            if (new, entry.question) not in kept:
                yield Resting(*about, "lapses", audience)
            elif changes and kept[new, entry.question] == entry.answer:
                yield Resting(*about, "stays", audience)
        for row in (row for row in approved if row.series == document.series):
            if text(comparison.old, old, row.clause) != text(comparison.new, new, row.clause):
                readers = audience | any_role(filter(None, [row.role]))
                readers |= any_role(filter(None, row.visible_to.split("|")))
                yield Resting(row.question, row.answer, document.title, row.clause, "lapses", readers)
