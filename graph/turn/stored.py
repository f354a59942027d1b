"""Frames as the checkpointer holds them."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from graph.nlu.dialogue import Route
from graph.nlu.filling import fill
from graph.nlu.reader import read
from graph.nlu.readers import readers
from graph.turn.frames import Frame
from tools.gate import Context

log = logging.getLogger(__name__)


def thaw(stored: Sequence[Any], context: Context) -> list[Frame]:
    """Damaged state is forgotten whole: the bot asks again, and never computes with part of it."""
    try:
        return [
            _upgraded(each, context) if "mentions" in each else Frame.model_validate(each) for each in stored
        ]
    except (ValueError, KeyError, TypeError) as error:  # whose text may quote the asker
        log.warning("a conversation cannot be read (%s), so it starts afresh", type(error).__name__)
        return []


def _upgraded(stored: Mapping[str, Any], context: Context) -> Frame:
    """Release 0.1.0 kept a question's words and no request, so the question is read again."""
    question, intent = stored["question"], stored["intent"]
    if intent not in readers() or any(each["words"] not in question for each in stored["mentions"]):
        raise ValueError("the question does not hold all that was understood")
    reading = read(question, context, stored["language"])
    frame = fill(reading, Route(intent, {intent: 1}, []), [], context).frame
    kept = {name: stored[name] for name in ("asking", "options", "cited", "audience")}
    return Frame.model_validate({**frame.model_dump(), **kept})
