"""What a generation would change if it went live. Nothing here writes to the company's data or the log."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import TypeVar

from admin.preview.answers import Affected, affected_answers
from admin.preview.clauses import ClauseChange, clause_changes
from admin.preview.comparison import Comparison
from admin.preview.faq import Resting, resting_answers
from admin.preview.rows import RowChange, Size, changed_sizes, row_changes
from permissions.principal import Principal
from permissions.roles import FINANCE
from permissions.scopes import may_read

MOST_TURNS = 300
"""The latest answers that may be touched are replayed, so that a preview takes seconds on any log."""
Change = TypeVar("Change", ClauseChange, RowChange, Resting, Affected)


@dataclass(frozen=True)
class Preview:
    tables: list[Size]
    clauses: list[ClauseChange]
    rows: list[RowChange]
    faq: list[Resting]
    answers: list[Affected]
    day: date
    """On which the answers would differ: today, or when the last changed document takes effect."""
    replayed: int
    not_replayed: int


def preview(comparison: Comparison, viewer: Principal | None = None) -> Preview:
    """With no viewer, all of it: for an operator, who holds the database."""
    reviewing = bool(viewer and (FINANCE in viewer.roles or viewer.has("log", "read")))

    def readable(changes: Iterable[Change]) -> list[Change]:
        return [
            each for each in changes if not viewer or may_read(viewer, each.audience, reviewing=reviewing)
        ]

    found = affected_answers(comparison, most=MOST_TURNS, viewer=viewer)
    return Preview(
        tables=changed_sizes(comparison),
        clauses=readable(clause_changes(comparison)),
        rows=readable(row_changes(comparison)),
        faq=readable(resting_answers(comparison)),
        answers=readable(found.answers),
        day=comparison.day,
        replayed=found.replayed,
        not_replayed=found.left,
    )
