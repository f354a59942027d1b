"""Each person's last day."""

import json
import zlib

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("people", sa.Column("terminated", sa.Date(), nullable=True))
    # An uploaded table that is not published yet is kept as rows of bare values.
    files = sa.table(
        "draft_files", sa.column("draft"), sa.column("name"), sa.column("content", sa.LargeBinary)
    )
    people, bind = (files.c.name == "people") & (files.c.content != b""), op.get_bind()
    for draft, content in bind.execute(sa.select(files.c.draft, files.c.content).where(people)).all():
        lines = zlib.decompress(content).splitlines()
        lines[1:] = [json.dumps([[*row, None] for row in json.loads(line)]).encode() for line in lines[1:]]
        longer = zlib.compress(b"\n".join(lines))
        bind.execute(files.update().where(people, files.c.draft == draft).values(content=longer))
