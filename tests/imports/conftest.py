import pytest

from admin.imports.folder import Import
from admin.publish import prepare
from company.schema import MODELS
from company.tables import SQL_TABLES
from core.errors import Problems
from core.store import Store
from tests.support.folders import stored_rows, write_folder


class Office:
    """A company folder, and a folder of downloads beside it."""

    def __init__(self, store, root):
        self.store, self.folder, self.downloads = store, root / "company", root / "downloads"
        self.has({"company.yaml": "country: US"})

    def has(self, files):
        write_folder(self.folder, files)

    def imports(self, files, **options):
        write_folder(self.downloads, files)
        self.outcome = Import(self.store, self.folder, **options).run(
            [self.downloads / name for name in files]
        )
        self.load()
        return self

    def refuses(self, files, **options):
        before = sorted(self.folder.rglob("*"))
        with pytest.raises(Problems) as raised:
            self.imports(files, **options)
        assert raised.value.message("en") != raised.value.message("zh")
        assert sorted(self.folder.rglob("*")) == before
        return [(problem.row, problem.key.partition(".")[2]) for problem in raised.value.problems]

    def load(self):
        self.company = prepare(self.store, self.folder).company

    def rows(self, table, columns):
        """Each as one line of text."""
        model = MODELS[table]
        rows = (
            stored_rows(self.store, self.company, model) if table in SQL_TABLES else self.company.rows(model)
        )
        cells = ((getattr(row, name) for name in columns.split()) for row in rows)
        return sorted(
            "; ".join("|".join(cell) if isinstance(cell, tuple) else str(cell) for cell in row)
            for row in cells
        )

    @property
    def notes(self):
        return {note.key.partition(".")[2] for note in self.outcome.report.notes if note.message("zh")}


@pytest.fixture
def office(own_home, tmp_path):
    store = Store.open()
    yield Office(store, tmp_path)
    store.db.close()
