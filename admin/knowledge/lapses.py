"""Tells whoever loads or publishes which FAQ entries will no longer be given."""

from company.folder.report import Report
from company.snapshot import Company
from core.errors import Problem
from core.store import Store
from kb import faq


def note_lapses(
    store: Store, live: Company | None, new: Company, clauses: faq.Clauses, report: Report
) -> None:
    if live:
        faq.remember(store, live)
    for lapse in faq.lapses(store, new, clauses):
        entry = lapse.entry
        key = "knowledge.faq_conflicts" if lapse.figures else "knowledge.faq_changed"
        values = {"document": entry.document, "clause": entry.clause, "figures": ", ".join(lapse.figures)}
        report.notes.append(Problem(entry.source_file, entry.source_row, key, values))
