"""Which clauses are new, reworded or gone."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from admin.preview.comparison import Comparison, swaps
from company.snapshot import Company
from core.audience import Audience
from kb import document_store
from tools.citing import citation


@dataclass(frozen=True)
class ClauseChange:
    title: str
    clause: str
    before: str
    after: str
    audience: Audience

    @property
    def swaps(self) -> list[tuple[str, str]]:
        return swaps(self.before, self.after)


def clause_changes(comparison: Comparison) -> Iterator[ClauseChange]:
    for old, new in comparison.rewritten:
        before, after = _texts(comparison, comparison.old, old), _texts(comparison, comparison.new, new)
        document = comparison.new.documents[new] if new else comparison.old.documents[old]
        title, audience = f"{document.title} {document.version}".strip(), comparison.audience(old, new)
        for name in after | before:
            was, now = before.get(name, {}), after.get(name, {})
            dropped, added = (
                [was[key] for key in was if key not in now],
                [now[key] for key in now if key not in was],
            )
            for one, other in zip_longest(dropped, added, fillvalue=""):
                yield ClauseChange(title, name, one, other, audience)


def unspaced(text: str) -> str:
    return " ".join(text.split())


def _texts(comparison: Comparison, company: Company, file: str) -> dict[str, dict[str, str]]:
    """By label or heading, which several clauses may share."""
    texts: dict[str, dict[str, str]] = defaultdict(dict)
    if document := company.documents.get(file):
        for clause in document_store.clauses(comparison.store, document.digest):
            texts[citation(document, clause).clause][unspaced(clause.text)] = clause.text
    return texts
