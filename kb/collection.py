"""The documents and FAQ entries of one generation, indexed together."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from company.schema import Document, Faq
from core.store import Store
from kb import document_store, words
from kb.clauses import Clause
from kb.embedding import Embedding
from kb.index import Index, View
from kb.passages import Passage, cut, sentences, size
from kb.query import Query, kinds_given, says
from kb.readers import find_clause
from kb.results import Kind

_BLANK = re.compile(r"(?m)([_＿]{2}.*|\|\s*\|)$")
_WARMED = 1000
_FULL_STOP = re.compile(r"。|\.(\s|$)")


@dataclass(frozen=True)
class Source:
    digest: str
    document: Document | None
    faq: Faq | None = None

    @property
    def file(self) -> str:
        return self.document.file if self.document else ""

    @cached_property
    def kind(self) -> Kind:
        return self.document.kind if self.document and not self.faq else "faq"

    @cached_property
    def title_terms(self) -> frozenset[str]:
        return frozenset(words.terms(self.document.title) if self.document else ())

    @cached_property
    def _number(self) -> str:
        """As tokens, so that `FIN-101` and `fin101` are alike. A bare `7` could be any figure."""
        parts = words.tokens(self.document.number) if self.document else []
        return f" {' '.join(parts)} " if len(parts) > 1 else ""

    def is_named(self, query: Query) -> bool:
        if self._number and self._number in query.spaced:
            return True
        if self.kind != "form" or not query.about_form:
            return False
        title = self.title_terms.difference(self._number.split(), words.terms("form"))
        return len(title.intersection(query.terms)) > len(title) / 2

    @cached_property
    def reports_findings(self) -> bool:
        """Such a document quotes mistaken figures in the very words of the rule."""
        title = self.document.title if self.document else ""
        return says("findings", title) and not says("rules", title)


@dataclass(frozen=True, eq=False)
class Entry:
    """One passage, with where it stands."""

    source: Source
    passage: Passage
    clause: Clause
    """The clause that the passage is part of."""
    cited: Clause
    """The same, but for a FAQ entry the clause that it names."""

    @cached_property
    def sentence_terms(self) -> list[frozenset[str]]:
        return [frozenset(words.terms(sentence.prose)) for sentence in self.passage.sentences]

    @cached_property
    def sentence_kinds(self) -> list[frozenset[str]]:
        """The kinds of answer that each sentence gives."""
        return [kinds_given(sentence.under(())) for sentence in self.passage.sentences]

    @cached_property
    def heading_terms(self) -> frozenset[str]:
        return frozenset(words.terms(self.passage.heading))

    @cached_property
    def heading_subjects(self) -> frozenset[str]:
        return frozenset(term for term in words.terms("".join(self.clause.headings[-1:])) if term[0] == "#")

    @cached_property
    def terms(self) -> frozenset[str]:
        return self.heading_terms.union(*self.sentence_terms)

    @cached_property
    def is_stub(self) -> bool:
        """A title block, a bare heading or a form's blanks: near many questions, and answering none."""
        text = self.clause.text
        if self.source.kind == "form" and 2 * len(_BLANK.findall(text)) > len(sentences(self.clause)):
            return True
        is_title = (
            self.passage.clause == 0 and not self.clause.label and not self.source.faq and size(text) < 200
        )
        return (is_title and not _FULL_STOP.search(text) and not self.passage.sentences[0].header) or (
            text,
        ) == self.clause.headings[-1:]

    @property
    def place(self) -> tuple[str, Clause]:
        return self.source.file, self.cited


class Collection:
    def __init__(
        self, store: Store, documents: Iterable[Document], faq: Iterable[Faq], embedding: Embedding
    ) -> None:
        by_file = {document.file: document for document in sorted(documents, key=lambda d: d.file)}
        self._segments = {file: segment for segment, file in enumerate(by_file)}
        self.faq = frozenset(faq)
        # An entry whose document has gone must not become everyone's.
        entries = [entry for entry in self.faq if not entry.document or entry.document in by_file]
        entries.sort(key=lambda entry: (entry.document, entry.clause, entry.question, entry.answer))
        document_store.add_faq(store, entries, embedding)
        self._sources = [Source(document.digest, document) for document in by_file.values()]
        self._sources += [
            Source(document_store.faq_digest(entry), by_file.get(entry.document), entry) for entry in entries
        ]
        arrays = document_store.indexed(store, [source.digest for source in self._sources], embedding)
        self._index = Index([arrays[source.digest] for source in self._sources])
        self.view = lru_cache(maxsize=16)(self._view)
        self._entries = lru_cache(maxsize=4096)(self._read)
        self._clauses = lru_cache(maxsize=256)(partial(document_store.clauses, store))

    def warm(self) -> None:
        for entry in map(self.entry, range(min(len(self._index.segment), _WARMED))):
            _ = entry.terms, entry.sentence_kinds, entry.heading_subjects, entry.is_stub

    def _view(self, files: frozenset[str], faq: frozenset[Faq]) -> View:
        return View(
            self._index,
            (
                segment
                for segment, source in enumerate(self._sources)
                if (not source.document or source.file in files) and (not source.faq or source.faq in faq)
            ),
        )

    def named(self, query: Query) -> list[str]:
        """The documents that a question names by number, and the forms that it names by title."""
        return [source.file for source in self._sources if not source.faq and source.is_named(query)]

    def rows(self, file: str) -> slice:
        """Where a document's passages stand in the index."""
        return self._index.rows(self._segments[file]) if file in self._segments else slice(0)

    def entry(self, row: int) -> Entry:
        segment, position, part = self._index.locate(row)
        return self._entries(segment, position)[part]

    def _read(self, segment: int, position: int) -> Sequence[Entry]:
        source = self._sources[segment]
        clause = (
            document_store.faq_clause(source.faq) if source.faq else self._clauses(source.digest)[position]
        )
        named = None
        if source.faq and source.faq.clause and source.document:
            named = find_clause(self._clauses(source.document.digest), source.faq.clause)
        return [Entry(source, passage, clause, named or clause) for passage in cut(clause, position)]
