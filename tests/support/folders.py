"""Company folders made on the spot."""

from textwrap import dedent

import pytest
from sqlalchemy import select

from admin.publish import prepare
from company.tables import SQL_TABLES
from core.errors import Problems


def write_folder(root, files):
    """`files` maps a path within the folder to its text or its bytes."""
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return root


def stored_rows(store, company, model):
    table = SQL_TABLES[model.table]
    with store.db.read() as connection:
        rows = connection.execute(select(table).where(company.current(table)).order_by(table.c.source_row))
        return [company.model(model, row) for row in rows]


def refusals(store, folder):
    """Each problem as (file, row, kind), having checked that it can be said in both languages."""
    with pytest.raises(Problems) as raised:
        prepare(store, folder)
    assert raised.value.message("en") != raised.value.message("zh")
    return [(problem.file, problem.row, problem.key.partition(".")[2]) for problem in raised.value.problems]
