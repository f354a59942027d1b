"""A company's own eval set: the file that finance has uploaded, and the turns that reviewers have marked."""

from collections.abc import Callable
from pathlib import Path

from sqlalchemy import JSON, Column, Integer, Table, Text, select

from audit.log import Entry, append
from audit.search.entries import Reader
from core.db import insert_or_update, metadata
from core.errors import UserError
from eval_sets import reviewed
from eval_sets.cases import Conversation, read_conversations
from tools.gate import Context

MOST_TURNS = 500
"""In the file, and again from reviews, so that a draft's page is ready within seconds."""

eval_set = Table(
    "eval_set",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),  # always 1
    Column("file", Text, nullable=False),
    Column("conversations", JSON, nullable=False),
)


def keep(context: Context, path: Path, screen: Callable[[str], str]) -> None:
    """In place of the one before."""
    cases = [case.model_dump(mode="json") for case in read_conversations(path)]
    if (count := sum(len(case["turns"]) for case in cases)) > MOST_TURNS:
        raise UserError("publishing.eval_too_long", count=count, most=MOST_TURNS)
    for turn in (turn for case in cases for turn in case["turns"]):
        turn["say"] = screen(turn["say"])
    row = {"id": 1, "file": screen(path.name), "conversations": cases}
    entry = Entry(kind="eval_set", actor=context.principal.id, facts={"questions": count})
    with context.store.db.write() as connection:
        insert_or_update(connection, eval_set, [row], "file", "conversations")
        append(context.store, connection, entry)


def uploaded(context: Context) -> tuple[str, list[Conversation]]:
    """The file's name, which is empty if there is none, and its conversations."""
    with context.store.db.read() as connection:
        row = connection.execute(select(eval_set)).first()
    return (row.file, list(map(Conversation.model_validate, row.conversations))) if row else ("", [])


def conversations(context: Context) -> list[Conversation]:
    """With the latest reviewed turns that this person may read."""
    marked = reviewed.eval_set(Reader(context.store, context.company, context.principal), most=MOST_TURNS)
    return [*uploaded(context)[1], *map(Conversation.model_validate, marked)]
