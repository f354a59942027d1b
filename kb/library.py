"""The documents, forms and FAQ entries of one generation, and the search over them."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from company.schema import Faq
from company.snapshot import Company, per_generation
from core.store import Store
from core.text.characters import fold
from core.text.phrases import Phrases
from kb import document_store, likeness, ranking, words
from kb.clauses import Clause
from kb.collection import Collection
from kb.embedding import LOCAL, Embedding
from kb.faq import lapses
from kb.judgement import judge, second_look
from kb.query import Query, read
from kb.ranking import Candidate, Context
from kb.readers import find_clause
from kb.remote_retriever import remote_retriever_for
from kb.results import Hit, Nearby, SearchResult
from kb.token_store import TokenStore

__all__ = ["Hit", "Library", "SearchResult", "library_of"]

_FAQ_COMPARED = 3
_NEAR, _SIMILAR = 0.4, 0.55


class Library:
    """Holds hidden documents too: a search is told which files its reader may see."""

    def __init__(self, store: Store, company: Company, embedding: Embedding = LOCAL) -> None:
        self._store, self._company, self._embedding = store, company, embedding
        self._collection: Collection | None = None
        self._tokens = TokenStore(store)
        self._building = threading.Lock()
        self._remote_retriever = remote_retriever_for(store, company)
        self._clauses = lru_cache(maxsize=256)(lambda digest: document_store.clauses(store, digest))
        self._clause = lru_cache(maxsize=1024)(lambda file, label: find_clause(self.clauses(file), label))

    def clauses(self, file: str) -> tuple[Clause, ...]:
        return self._clauses(self._company.documents[file].digest)

    def clause(self, file: str, label: str) -> Clause | None:
        return self._clause(file, label)

    def original(self, file: str) -> bytes | None:
        """A form's own file, as it was loaded."""
        return document_store.original(self._store, self._company.documents[file].digest)

    def search(
        self,
        question: str,
        *,
        files: frozenset[str],
        topic: str = "",
        near: Sequence[tuple[str, str]] = (),
        grade: str = "",
        approved: Sequence[Faq] = (),
    ) -> SearchResult:
        """Search `files` and their FAQ entries, as if no others existed.

        `topic` and `near` (file and label) say what the conversation was about, `grade` whose row of
        a table to lead with. `approved` are FAQ entries beyond those of the company's folder.
        """
        context = Context.of(topic, near, grade)
        query, candidates = self.candidates(question, files, approved, context)
        if not query:
            return SearchResult("not_found")
        entries = {c.entry.source.faq: c for c in candidates if c.entry.source.faq}
        like = sorted(entries.items(), key=lambda pair: -pair[1].signals["heading"])
        for faq, candidate in like[:_FAQ_COMPARED]:
            is_near = candidate.signals["heading"] >= _NEAR or candidate.signals["translated"]
            if is_near and any(
                likeness.answers(faq.question, faq.answer, text) for text in self._wordings(query)
            ):
                entry = candidate.entry
                hit = Hit(entry.source.file, entry.cited, faq.answer, faq.answer, "faq", 0.0, faq)
                return SearchResult("answered", 1.0, [hit])
        finding = self._judge(query, candidates)
        if finding.verdict == "related" and len(query.parts) == 2 and not query.wants_a_sum:
            finding = self._by_parts(query, files, grade) or finding
        if self._remote_retriever and finding.verdict == "related":
            held = self.faq.union(approved)
            collection = self._holding(held)
            rows, sent = self._remote_retriever.nominate(question, collection, files, held)
            view = collection.view(files, held)
            wider = ranking.gather(query, collection, view, self._embedding, context, rows)
            finding = replace(self._judge(query, wider), sent=sent)
        similar = tuple(
            faq
            for faq, candidate in like[:2]
            if candidate.signals["heading"] >= _SIMILAR
            and likeness.keys(faq.question) & likeness.keys(query.text)
        )
        return finding if finding.verdict == "answered" else replace(finding, similar=similar)

    def warm(self, question: str) -> None:
        """Build the index, and work out what ranking needs of the first passages."""
        self.search(question, files=frozenset(self._company.documents))
        self._holding(self.faq).warm()

    def nearest(
        self, question: str, count: int, *, files: frozenset[str], context: Context | None = None
    ) -> list[Nearby]:
        """The `count` passages of these files that are likeliest to answer, best first, with no verdict."""
        query, candidates = self.candidates(question, files, (), context or Context(), 2 * count)
        if not query or not (rules := [c for c in candidates if not c.entry.source.faq]):
            return []
        weights = words.data("weights")
        ranked = second_look(
            query, ranking.rank(rules, weights["first_ranking"]), weights, self._tokens.vectors
        )
        entries = list(dict.fromkeys(candidate.entry for candidate in ranked))[:count]
        return [Nearby(e.source.file, e.clause, e.passage.clause, e.passage.sentences) for e in entries]

    def candidates(
        self, question: str, files: frozenset[str], approved: Sequence[Faq], context: Context, count: int = 0
    ) -> tuple[Query | None, list[Candidate]]:
        faq = self.faq.union(approved) if approved else self.faq
        if not (files and self._company.documents) and all(entry.document for entry in faq):
            return None, []
        collection = self._holding(faq)
        view = collection.view(files, faq)
        query = read(question, view, self._glossary)
        return query, ranking.gather(query, collection, view, self._embedding, context, count=count)

    def _judge(self, query: Query, candidates: Sequence[Candidate]) -> SearchResult:
        """On the documents' own words alone: an approved answer to some other question is never shown."""
        if rules := [candidate for candidate in candidates if not candidate.entry.source.faq]:
            return judge(query, rules, words.data("weights"), self._tokens.vectors)
        return SearchResult("not_found")

    def _by_parts(self, query: Query, files: frozenset[str], grade: str) -> SearchResult | None:
        """Two questions in one message, if each is settled. The second is read as a follow-up."""
        findings: list[SearchResult] = []
        context = Context.of(query.text, (), grade)
        for part in query.parts:
            asked, candidates = self.candidates(part, files, (), context)
            if not asked or (finding := self._judge(asked, candidates)).verdict != "answered":
                return None
            findings.append(finding)
            context = Context.of(query.text, [(finding.hits[0].file, finding.hits[0].clause.label)], grade)
        hits = {hit.excerpt: hit for hit in (finding.hits[0] for finding in findings)}
        return replace(min(findings, key=lambda finding: finding.confidence), hits=list(hits.values()))

    def _wordings(self, query: Query) -> list[str]:
        """The question, and the same in the words that the glossary gives for its own."""
        text = query.text
        for entry in self._company.glossary:
            if (term := fold(entry.term)) in text and any(k.text == term for k in query.keywords):
                text = text.replace(term, entry.means)
        return list(dict.fromkeys([query.text, text]))

    @cached_property
    def faq(self) -> frozenset[Faq]:
        """The entries of the company's FAQ that have not lapsed."""
        return frozenset(self._company.faq) - {lapse.entry for lapse in lapses(self._store, self._company)}

    @cached_property
    def _glossary(self) -> Phrases[str]:
        return words.phrases((entry.term, entry.means) for entry in self._company.glossary)

    def _holding(self, faq: frozenset[Faq]) -> Collection:
        """The index is built on the first search, and again only for a FAQ entry that it lacks."""
        with self._building:
            held = self._collection
            if held is None or not (faq is held.faq or faq <= held.faq):
                documents = self._company.documents.values()
                held = Collection(self._store, documents, faq | held.faq if held else faq, self._embedding)
                self._collection = held
            return held


@per_generation
def library_of(store: Store, company: Company) -> Library:
    return Library(store, company)
