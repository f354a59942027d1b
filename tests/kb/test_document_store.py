from kb import document_store
from kb.clauses import Clause
from kb.embedding import LOCAL

CLAUSES = (Clause(label="1", headings=("Taxis",), text="Taxis are reimbursed. Tips are not."),)


class Counting:
    def __init__(self, name):
        self.name, self.calls = name, 0

    def embed(self, texts, language):
        self.calls += 1
        return LOCAL.embed(texts, language)


def test_a_document_is_embedded_once_for_each_embedder(store):
    first, second = Counting("first"), Counting("second")
    for embedding in (first, first, second, second):
        document_store.add(store, "digest", CLAUSES, embedding)
    assert (first.calls, second.calls) == (1, 1)
    assert document_store.clauses(store, "digest") == CLAUSES


def test_new_word_lists_remake_the_terms_and_keep_the_vectors(store, monkeypatch):
    embedding = Counting("only")
    document_store.add(store, "digest", CLAUSES, embedding)
    before = document_store.indexed(store, ["digest"], embedding)["digest"]
    monkeypatch.setattr("kb.words.edition", lambda: "later")
    monkeypatch.setattr("kb.words.terms", lambda text: ["one"])
    after = document_store.indexed(store, ["digest"], embedding)["digest"]
    assert len(before["terms"]) > len(after["terms"]) == 1
    assert embedding.calls == 1


def test_pruning_forgets_all_of_a_document_and_nothing_else(store):
    content = b"PK\x00\xff"
    for digest in ("kept", "dropped"):
        document_store.add(store, digest, CLAUSES)
        document_store.keep_original(store, digest, content)
    document_store.prune(store, {"kept"})
    assert (document_store.has(store, "kept"), document_store.original(store, "kept")) == (True, content)
    assert (document_store.has(store, "dropped"), document_store.original(store, "dropped")) == (False, None)
