"""Alembic migrations. A revision's id is the number that starts its file's name."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from core.db import Database
from core.errors import UserError
from core.locks import lock_until_commit

FOLDER = Path(__file__).parent
REVISIONS = sorted(path.name.partition("_")[0] for path in (FOLDER / "versions").glob("[0-9]*.py"))


def migrate(db: Database) -> None:
    """Bring the database up to date. Alembic is slow to import, so it is left alone when nothing is due."""
    with db.read() as connection:
        found = _revision(connection)
    if found == REVISIONS[-1]:
        return
    if found is not None and found not in REVISIONS:
        raise UserError("errors.database_newer", found=found)

    from alembic import command
    from alembic.config import Config

    with db.write() as connection:
        lock_until_commit(connection, "migrations")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(FOLDER))
        command.upgrade(config, "head")


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return found
