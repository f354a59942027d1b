"""A table that was published in the console keeps its draft's row, with no content. Upgrades pass over it."""

from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine, text

from core.migrations import FOLDER, REVISIONS


def test_a_database_with_a_published_table_is_upgraded(tmp_path):
    engine = create_engine(f"sqlite:///{tmp_path / 'old.db'}")
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(FOLDER))
        command.upgrade(config, "0002")
        connection.execute(
            text("INSERT INTO draft_files VALUES ('1', 'people', '', '', '[]', '[]', x'', NULL)")
        )
        command.upgrade(config, "head")
        assert connection.scalar(text("SELECT version_num FROM alembic_version")) == REVISIONS[-1]
    engine.dispose()
