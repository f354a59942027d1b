"""How a turn changes the frames that its conversation remembers."""

import re
from collections.abc import Sequence
from typing import Any

from core.answer import Answer
from core.audience import Audience
from graph.nlu.readers import reader_of
from graph.requests.access import keeping_the_offer
from graph.turn.frames import MOST_MESSAGES, Frame, pushed
from graph.turn.state import Task

_QUESTION = re.compile(
    r"(?i)\?|^(?:can|could|may|do|does|is|are|am|will|would|should)\b|能不能|可不可以|能否"
)


def frames_after(
    earlier: list[Frame], tasks: Sequence[Task], answer: Answer, private: Audience
) -> list[Frame]:
    frames = [frame.model_copy(update={"asking": "", "options": []}) for frame in earlier]
    for task in tasks if answer.outcome != "failed" else ():
        frame, move, said = task.frame, task.move, task.answer
        assert said, "compose answers every task"
        if move == "cancel":
            frames = frames[:-1]
        elif said.outcome == "handoff" or not frame.request.remembered:
            frames = earlier if frame.intent in ("thanks", "greeting") else frames
        elif move != "new" and said.outcome in ("denied", "not_found"):
            # A rejected correction leaves the earlier value standing.
            frames = [*earlier[:-1], *(keeping_the_offer(last, frame, private) for last in earlier[-1:])]
        else:
            asking = task.asking if said.outcome == "clarify" else ""
            cited = [(citation.document, citation.clause) for citation in said.citations]
            update: dict[str, Any] = {"asking": asking, "options": said.options, "cited": cited}
            update |= {"audience": said.audience | private, "question_audience": private}
            frames = pushed(frames, frame.model_copy(update=update))
        if _is_an_unread_remark(task, earlier) and len(tasks) == 1:
            last = earlier[-1].request.kind
            frames = [
                _with_remark(each, task, private) if each.request.kind == last else each for each in frames
            ]
    return frames


def _is_an_unread_remark(task: Task, earlier: Sequence[Frame]) -> bool:
    """It came straight after a figure, asked nothing, and led nowhere. So it may have been a condition."""
    is_unread = task.frame.request.kind in ("policy", "off_topic") and not task.frame.by_model
    if not (is_unread and earlier and task.answer and task.answer.outcome in ("related", "not_found")):
        return False
    if earlier[-1].request.kind == "receipts":  # which has no reader, and weighs remarks itself
        return False
    asks = _QUESTION.search(task.reading.text) or task.reading.has("link", "asking")
    return reader_of(earlier[-1].request).exact and not (asks or earlier[-1].asking)


def _with_remark(frame: Frame, remark: Task, private: Audience) -> Frame:
    """A later "total?" must not pass for having heeded it."""
    return frame.model_copy(
        update={
            "left_over": [*frame.left_over, remark.reading.text][-MOST_MESSAGES:],
            "question_audience": frame.question_audience | private,
        }
    )
