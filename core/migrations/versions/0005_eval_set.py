"""The company's own eval set, which every draft is tried on."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "eval_set",
        sa.Column("id", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("file", sa.Text(), nullable=False),
        sa.Column("conversations", sa.JSON(), nullable=False),
    )
