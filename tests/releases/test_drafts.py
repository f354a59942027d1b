"""A table that was uploaded under 0.1.0, and not yet published, keeps its values in their columns."""

import json
import sqlite3
import tarfile
import zlib
from contextlib import closing
from pathlib import Path

from admin.drafts.records import draft_files
from admin.drafts.serialization import unpacked_table
from company.tables import SQL_TABLES
from core.settings import Settings
from core.store import Store


def test_its_rows_gain_the_new_columns(tmp_path):
    with tarfile.open(Path(__file__).with_name("0.1.0.tar.xz")) as stored:
        stored.extractall(tmp_path, filter="data")
    before = {}
    with closing(sqlite3.connect(tmp_path / "home" / "askfin.db")) as old, old:
        for name in ("people", "actuals", "invoices", "vendors"):
            found = old.execute(f"SELECT * FROM {name}")
            before[name] = dict(
                list(zip((each[0] for each in found.description), found.fetchone(), strict=True))[1:]
            )
            lines = [{"name": name, "source_file": "", "size": 1}, [list(before[name].values())]]
            content = zlib.compress("\n".join(map(json.dumps, lines)).encode())
            old.execute(
                "INSERT INTO draft_files VALUES ('d', ?, '', '', '[]', '[]', ?, NULL)", (name, content)
            )
    with Store.open(Settings(home=tmp_path / "home")).db.read() as connection:
        files = connection.execute(draft_files.select().where(draft_files.c.draft == "d")).all()
    assert len(files) == len(before)
    for file in files:
        [[row]] = unpacked_table(file.content).chunks()
        assert (
            dict(zip(SQL_TABLES[file.name].c.keys()[1:], row, strict=True)).items()
            > before[file.name].items()
        )
