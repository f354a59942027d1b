"""An answer as the structured result of a call: the command line's format, with the tables as rows."""

import re
from typing import Any

from pydantic import BaseModel

from core.answer import Answer, Citation, Outcome, Sheet, Verdict
from graph.markdown import as_json
from permissions.masking.placeholders import PLACEHOLDER

_ESCAPED = re.compile(rf"\\(?={PLACEHOLDER.pattern})")


class Result(BaseModel, use_attribute_docstrings=True):
    id: str
    """Of the entry in the audit log."""
    thread: str
    """Give it to `ask` to follow this result up, or to send one of its `options`."""
    outcome: Outcome
    """Only `answered` settles the question. `proposed` waits for a person, and nothing has been done."""
    intent: str
    text: str
    """The whole reply, as Markdown."""
    verdict: Verdict | None
    citations: list[Citation]
    tables: list[Sheet]
    options: list[str]
    """Replies that could be sent next, to `ask` in the same thread."""
    parameters: dict[str, Any]
    model_calls: int


def result_of(answer: Answer, thread: str) -> Result:
    """A placeholder is left as a model must copy it, without Markdown's escape."""
    fields = as_json(answer)
    return Result.model_validate(
        {**fields, "text": _ESCAPED.sub("", fields["text"]), "tables": answer.sheets, "thread": thread}
    )
