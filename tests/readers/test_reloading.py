from admin import documents
from admin.publish import load
from tests.support.folders import write_folder


def test_an_unchanged_document_is_read_again_only_by_a_newer_reader(store, tmp_path, monkeypatch):
    folder, reads, read = (
        write_folder(tmp_path / "company", {"cars.md": "Tolls are repaid."}),
        [],
        documents.read_document,
    )
    monkeypatch.setattr(documents, "read_document", lambda *given: reads.append(given) or read(*given))
    load(store, folder, "test")
    load(store, folder, "test")
    assert len(reads) == 1
    monkeypatch.setattr(documents, "READER_VERSION", documents.READER_VERSION + 1)
    load(store, folder, "test")
    assert len(reads) == 2
