"""Each model's stored result in the exam that `askfin serve` runs."""

import hashlib
from dataclasses import dataclass

from sqlalchemy import Boolean, Column, Connection, Integer, Table, Text, select

from core.db import Instant, metadata, upsert
from core.store import Store
from llm.settings import ModelSettings

exams = Table(
    "model_exams",
    metadata,
    Column("key", Text, primary_key=True),
    Column("passed", Boolean, nullable=False),
    Column("correct", Integer, nullable=False),
    Column("questions", Integer, nullable=False),
    Column("at", Instant, nullable=False),
)


@dataclass(frozen=True)
class Result:
    passed: bool
    correct: int
    questions: int
    fault: str = ""
    """What cost it an answer, other than being wrong. It is not recorded."""


def exam_key(settings: ModelSettings, model: str) -> str:
    """The same model under other settings may do otherwise, so it sits again."""
    spoken_to = {"model_url", "model_method", "model_reply_tokens", "model_extra_body"}
    return hashlib.sha256((model + settings.model_dump_json(include=spoken_to)).encode()).hexdigest()


def result_of(connection: Connection, settings: ModelSettings, model: str) -> Result | None:
    row = connection.execute(select(exams).where(exams.c.key == exam_key(settings, model))).first()
    return Result(row.passed, row.correct, row.questions) if row else None


def record(store: Store, connection: Connection, key: str, result: Result) -> None:
    row = {
        "passed": result.passed,
        "correct": result.correct,
        "questions": result.questions,
        "at": store.clock(),
    }
    insert = upsert(connection, exams).values(key=key, **row)
    connection.execute(insert.on_conflict_do_update(index_elements=["key"], set_=row))
