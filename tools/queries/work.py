"""What the steps of one query share."""

from dataclasses import dataclass, field
from typing import Any

from tools.gate import Context
from tools.queries.dates import Timing
from tools.queries.request import BooksQuery
from tools.queries.selection import Selection

FEW = 10
"""How many rows or groups come with a total, unasked."""
FILTER_OF = {
    "project": "projects",
    "category": "categories",
    "vendor": "vendors",
    "person": "people",
    "status": "statuses",
}


@dataclass
class Work:
    selection: Selection
    timing: Timing
    found: dict[str, Any] = field(default_factory=dict)
    """The fields of the result so far."""

    @property
    def query(self) -> BooksQuery:
        return self.selection.query

    @property
    def context(self) -> Context:
        return self.selection.context

    @property
    def home(self) -> str:
        return self.context.company.profile.currency
