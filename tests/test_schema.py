from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import bot.serve  # noqa: F401 (with the pages of the console, it declares every table)
from bot.console.areas import areas
from core.db import metadata


def test_the_migrations_build_the_declared_tables(store):
    areas()
    with store.db.read() as connection:
        differences = compare_metadata(MigrationContext.configure(connection), metadata)
    assert differences == []
