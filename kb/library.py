"""The documents, forms and FAQ entries of one generation, and the search over them."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from company.schema import Faq
from company.snapshot import Company
from core.store import Store
from kb import ranking, shelf, words
from kb.clauses import Clause
from kb.collection import Collection
from kb.embedding import LOCAL, Embedding
from kb.finding import Finding, Hit
from kb.judgement import judge
from kb.outside import scout_for
from kb.query import Query, read
from kb.ranking import Candidate, Context
from kb.readers import find_clause

__all__ = ["Finding", "Hit", "Library", "library_of"]


class Library:
    """Holds hidden documents too: a search is told which files its reader may see."""

    def __init__(self, store: Store, company: Company, embedding: Embedding = LOCAL) -> None:
        self._store, self._company, self._embedding = store, company, embedding
        self._collection: Collection | None = None
        self._building = threading.Lock()
        self._scout = scout_for(store, company)
        self._clauses = lru_cache(maxsize=256)(lambda digest: shelf.clauses(store, digest))
        self._clause = lru_cache(maxsize=1024)(lambda file, label: find_clause(self.clauses(file), label))

    def clauses(self, file: str) -> tuple[Clause, ...]:
        return self._clauses(self._company.documents[file].digest)

    def clause(self, file: str, label: str) -> Clause | None:
        return self._clause(file, label)

    def original(self, file: str) -> bytes | None:
        """A form's own file, as it was loaded."""
        return shelf.original(self._store, self._company.documents[file].digest)

    def search(
        self,
        question: str,
        *,
        files: frozenset[str],
        topic: str = "",
        near: Sequence[tuple[str, str]] = (),
        grade: str = "",
        approved: Sequence[Faq] = (),
    ) -> Finding:
        """Search `files` and their FAQ entries, as if no others existed.

        `topic` and `near` (file and label) say what the conversation was about, `grade` whose row of
        a table to lead with. `approved` are FAQ entries beyond those of the company's folder.
        """
        context = Context.of(topic, near, grade)
        query, candidates = self.candidates(question, files, approved, context)
        if not (query and candidates):
            return Finding("not_found")
        finding = judge(query, candidates, words.data("weights"))
        if not (self._scout and finding.verdict == "related"):
            return finding
        faq = self._faq.union(approved)
        collection = self._holding(faq)
        rows, sent = self._scout.nominate(question, collection, files, faq)
        wider = ranking.gather(query, collection, collection.view(files, faq), self._embedding, context, rows)
        return replace(judge(query, wider, words.data("weights")), sent=sent)

    def candidates(
        self, question: str, files: frozenset[str], approved: Sequence[Faq], context: Context
    ) -> tuple[Query | None, list[Candidate]]:
        faq = self._faq.union(approved) if approved else self._faq
        if not (files and self._company.documents) and all(entry.document for entry in faq):
            return None, []
        collection = self._holding(faq)
        view = collection.view(files, faq)
        query = read(question, view, self._glossary)
        return query, ranking.gather(query, collection, view, self._embedding, context)

    @cached_property
    def _faq(self) -> frozenset[Faq]:
        return frozenset(self._company.faq)

    @cached_property
    def _glossary(self) -> words.Phrases:
        return words.Phrases((entry.term, entry.means) for entry in self._company.glossary)

    def _holding(self, faq: frozenset[Faq]) -> Collection:
        """The index is built on the first search, and again only for a FAQ entry that it lacks."""
        with self._building:
            held = self._collection
            if held is None or not (faq is held.faq or faq <= held.faq):
                documents = self._company.documents.values()
                held = Collection(self._store, documents, faq | held.faq if held else faq, self._embedding)
                self._collection = held
            return held


_libraries: dict[Company, Library] = {}
_opening = threading.Lock()


def library_of(store: Store, company: Company) -> Library:
    """The generation's one library. The last two are kept, for turns that began before a load."""
    with _opening:
        library = _libraries.pop(company, None) or Library(store, company)
        _libraries[company] = library
        if len(_libraries) > 2:
            del _libraries[next(iter(_libraries))]
        return library
