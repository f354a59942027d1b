"""When an entry of the company's FAQ lapses: its clause has changed, or gives other figures than it does."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial

from sqlalchemy import Column, Table, Text, select

from company.schema import Faq
from company.snapshot import Company
from core.db import metadata, upsert
from core.store import Store
from kb import document_store
from kb.clauses import Clause
from kb.figures import contradictions
from kb.readers import find_clause
from kb.words import terms

# What each entry's clause said when the entry was first live in these words. Digests only.
bases = Table(
    "faq_bases",
    metadata,
    Column("entry", Text, primary_key=True),
    Column("document", Text, nullable=False),
    Column("clause", Text, nullable=False),
)

Clauses = Callable[[str], Sequence[Clause]]
"""A document's clauses, by its digest."""


@dataclass(frozen=True)
class Lapse:
    entry: Faq
    figures: list[str]
    """Those of its answer that its clause contradicts. With none, the clause has changed."""


def remember(store: Store, live: Company) -> None:
    """Note what the live entries rest on, before a load can change it."""
    rows = [
        {"entry": _key(entry), "document": document, "clause": _basis(entry, cited)}
        for entry, document, cited in _resting(live, partial(document_store.clauses, store))
    ]
    if rows:
        with store.db.write() as connection:
            connection.execute(upsert(connection, bases).on_conflict_do_nothing(), rows)


def lapses(store: Store, company: Company, clauses: Clauses | None = None) -> list[Lapse]:
    if not company.faq:
        return []
    with store.db.read() as connection:
        known = {row.entry: row for row in connection.execute(select(bases))}
    found = []
    for entry, document, cited in _resting(company, clauses or partial(document_store.clauses, store)):
        basis = known.get(_key(entry))
        changed = basis and basis.document != document and basis.clause != _basis(entry, cited)
        if (figures := contradictions(entry.question, entry.answer, "\n".join(cited))) or changed:
            found.append(Lapse(entry, figures))
    return found


def _resting(company: Company, clauses: Clauses) -> Iterator[tuple[Faq, str, list[str]]]:
    """Each entry that has a source, the digest of its document's bytes, and each cited clause's words."""
    clauses = cache(clauses)
    for entry in company.faq:
        if (document := company.documents.get(entry.document)) and document.digest:
            read = clauses(document.digest)
            cited = [find_clause(read, entry.clause)] if entry.clause else read
            if texts := [clause.plain for clause in cited if clause and clause.plain]:
                yield entry, document.digest.partition("-")[0], texts


def _basis(entry: Faq, cited: list[str]) -> str:
    """An entry that cites a whole document rests on the clauses that share most words with it."""
    own = set(terms(f"{entry.question}\n{entry.answer}"))
    shared = [len(own & _terms(text)) for text in cited] if len(cited) > 1 else [0]
    most = max(shared)
    return _fingerprint("".join(text for text, count in zip(cited, shared, strict=True) if 2 * count >= most))


@lru_cache(maxsize=1024)
def _terms(text: str) -> frozenset[str]:
    return frozenset(terms(text))


def _key(entry: Faq) -> str:
    return _fingerprint("\0".join([entry.question, entry.answer, entry.document, entry.clause]))


def _fingerprint(text: str) -> str:
    return hashlib.sha256("".join(text.split()).encode()).hexdigest()
