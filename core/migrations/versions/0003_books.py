"""Expenses, memos, invoice dates, vendors' aliases and each person's country."""

import json
import zlib

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

# For each table that gains a column: where it stands in a row that a draft holds, and its value there.
GAINED = {"people": (16, ""), "actuals": (7, ""), "invoices": (12, None), "vendors": (8, "[]")}


def upgrade() -> None:
    op.add_column("people", sa.Column("country", sa.Text(), nullable=False, server_default=""))
    op.add_column("actuals", sa.Column("memo", sa.Text(), nullable=False, server_default=""))
    op.add_column("invoices", sa.Column("date", sa.Date(), nullable=True))
    op.add_column("vendors", sa.Column("aliases", sa.JSON(), nullable=False, server_default="[]"))
    op.drop_index("ix_actuals_batch_project", "actuals")
    words = ("merchant", "category", "currency", "claim", "project", "paid_with", "memo")
    op.create_table(
        "expenses",
        sa.Column("batch", sa.Integer(), nullable=False),
        sa.Column("source_row", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("employee", sa.Text(), nullable=False),
        sa.Column("date", sa.Date(), nullable=False),
        sa.Column("amount_minor", sa.BigInteger(), nullable=False),
        sa.Column("receipt", sa.Boolean(), nullable=True),
        *(sa.Column(name, sa.Text(), nullable=False) for name in words),
    )
    for table, *columns in (("actuals",), ("expenses", "employee", "date"), ("expenses", "claim")):
        op.create_index("_".join(["ix", table, "batch", *columns]), table, ["batch", *columns])
    _widen_drafts()


def _widen_drafts() -> None:
    """A table that was uploaded and is not published yet is kept as rows of bare values."""
    files = sa.table(
        "draft_files", sa.column("draft"), sa.column("name"), sa.column("content", sa.LargeBinary)
    )
    connection = op.get_bind()
    uploaded = connection.execute(
        sa.select(files).where(files.c.name.in_(GAINED), files.c.content != b"")
    ).all()
    for draft, name, content in uploaded:
        described, *chunks = zlib.decompress(content).splitlines()
        at, value = GAINED[name]
        rows = ([[*row[:at], value, *row[at:]] for row in json.loads(chunk)] for chunk in chunks)
        widened = zlib.compress(b"\n".join([described, *(json.dumps(chunk).encode() for chunk in rows)]))
        this = (files.c.draft == draft, files.c.name == name)
        connection.execute(files.update().where(*this).values(content=widened))
