"""How old each document in force is, and which of its clauses answers have cited."""

from dataclasses import dataclass
from datetime import date, timedelta

from audit.search.bitmaps import tally
from audit.search.index import catch_up
from audit.search.terms import clause_key
from company.schema import Document
from company.snapshot import Company, per_generation
from company.versions import in_force
from core.answer import Citation
from core.store import Store
from kb.library import library_of
from tools.citing import citation
from tools.gate import Context

EXPIRING = timedelta(days=90)
OLD = timedelta(days=2 * 365)


@dataclass(frozen=True)
class Usage:
    document: Document
    freshness: str
    clauses: list[tuple[Citation, int]]
    """Each with the number of answers that cited it."""

    @property
    def hits(self) -> int:
        return sum(hits for _, hits in self.clauses)

    @property
    def unused(self) -> list[Citation]:
        return [clause for clause, hits in self.clauses if not hits]


def current_files(context: Context) -> list[str]:
    """The documents in force that this person may see, by title."""
    files = in_force(context.company, context.today) & context.documents
    return sorted(files, key=lambda file: (context.company.documents[file].title, file))


@per_generation
def named_clauses(store: Store, company: Company, file: str) -> tuple[Citation, ...]:
    """Those that a label or heading can point to. Of several with one name, the first."""
    clauses: dict[str, Citation] = {}
    for clause in library_of(store, company).clauses(file):
        cited = citation(company.documents[file], clause)
        if cited.clause and cited.quote:
            clauses.setdefault(cited.clause, cited)
    return tuple(clauses.values())


def usage(context: Context) -> list[Usage]:
    catch_up(context.store)
    with context.store.db.read() as connection:
        hits = tally(connection, "clause")
    return [
        Usage(
            document := context.company.documents[file],
            _freshness(document, context.today),
            [
                (each, hits.get(clause_key(file, each.clause), 0))
                for each in named_clauses(context.store, context.company, file)
            ],
        )
        for file in current_files(context)
    ]


def _freshness(document: Document, today: date) -> str:
    if document.expires and document.expires - today <= EXPIRING:
        return "expiring"
    if document.effective is None:
        return "undated"
    return "old" if today - document.effective > OLD else "current"
