"""Receipts, and the claims that they are attached to."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "receipts",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=False, index=True),
        sa.Column("file_hash", sa.Text(), nullable=False, index=True),
        sa.Column("number_hash", sa.Text(), nullable=True, index=True),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("reading", sa.Text(), nullable=False),
        sa.Column("sealed", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_receipts")),
    )
    op.create_table(
        "run_receipts",
        sa.Column("run", sa.Text(), nullable=False),
        sa.Column("receipt", sa.Text(), nullable=False, index=True),
        sa.Column("expense_hash", sa.Text(), nullable=False, index=True),
        sa.PrimaryKeyConstraint("run", "receipt", name=op.f("pk_run_receipts")),
    )
