"""Questions from the command line."""

import logging
from contextlib import closing
from pathlib import Path

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from audit.log import new_id
from bot.cli.operator import system_user
from core.answer import Answer
from core.errors import UserError
from core.store import Store
from graph.assistant import Assistant, Question
from graph.turn.state import Upload
from graph.wording import Words
from tools.receipts.receipt import MAX_MEGABYTES


class Line(BaseModel, validate_by_name=True, coerce_numbers_to_str=True):
    text: str
    email: str | None = Field(default=None, alias="as")
    thread: str | None = None
    now: AwareDatetime | None = None
    files: list[Path] | None = None


def open_assistant() -> closing[Assistant]:
    assistant = Assistant(Store.open())
    assistant.companies.live()  # with nothing loaded, say so once and stop
    return closing(assistant)


def ask(assistant: Assistant, line: Line) -> Answer:
    """A line with no thread is a conversation of its own."""
    thread = f"cli {line.thread}" if line.thread is not None else new_id()
    question = Question(
        text=line.text,
        files=list(map(_upload, line.files or ())),
        email=line.email,
        thread=thread,
        now=line.now,
        channel="cli",
        operator=system_user(),
    )
    try:
        return assistant.ask(question)
    except UserError:
        raise
    except Exception:
        logging.getLogger(__name__).exception("turn %s could not be logged", question.id)
        words = Words("en")
        return words.answer(words("turn.unlogged"), outcome="failed")


def _upload(path: Path) -> Upload:
    """No more is taken than is needed to refuse a file that is too large."""
    try:
        with path.open("rb") as file:
            return Upload(path.name, file.read(MAX_MEGABYTES * 10**6 + 1))
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or type(error).__name__
        return Upload(path.name, fault=UserError("tabular.unreadable", why=why))


def answer_line(assistant: Assistant, raw: bytes, email: str | None) -> Answer:
    try:
        line = Line.model_validate_json(raw.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        first, words = error.errors()[0], Words("en")
        why = ": ".join([*map(str, first["loc"]), first["msg"]])
        return words.answer(words("turn.malformed", why=why), outcome="failed")
    return ask(assistant, line if line.email else line.model_copy(update={"email": email}))


def save_attachments(answer: Answer, folder: Path) -> None:
    """Named for the turn, so that nothing is overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    for attachment in answer.attachments:
        (folder / f"{answer.id}-{attachment.name}").write_bytes(attachment.content)
