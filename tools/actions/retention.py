"""Forgetting ended runs and replaced forms. The log keeps its own record of both."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, exists, select

from audit.retention.archive import RetentionSettings
from tools.actions.attachments import documents
from tools.actions.decisions import decisions
from tools.actions.runs import events, runs

REPLACED_FORM_KEPT = timedelta(days=4 * 365 + 1)
"""The IRS asks payers to keep a Form W-9 for four years, and it was relied on until it was replaced."""


def prune(connection: Connection, now: datetime, settings: RetentionSettings) -> None:
    """A vendor's latest form stays, and so does the run of every form that stays."""
    later = documents.alias()
    replaced = exists().where(
        later.c.filed_under == documents.c.filed_under,
        later.c.at > documents.c.at,
        later.c.at < now - REPLACED_FORM_KEPT,
    )
    connection.execute(documents.delete().where(replaced))
    before = now - timedelta(settings.retention_days)
    ended = (runs.c.ended_at < before) & runs.c.id.not_in(select(documents.c.run))
    for column in (events.c.run, decisions.c.subject):
        connection.execute(column.table.delete().where(column.in_(select(runs.c.id).where(ended))))
    connection.execute(runs.delete().where(ended))
