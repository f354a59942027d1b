"""When the local reader may answer alone: every word is accounted for, and a tool settles it."""

from graph.turn.link import may_be_about_a_rule
from graph.turn.state import Task, Turn
from kb.passages import size
from tools.gate import REGISTRY
from tools.policies import Passages

SURE = 0.9
LONGEST_SURE, LONGEST_OF_THE_BOOKS = 120, 32
"""In English letters. The longer a message, the likelier that words judged harmless were not. Almost any word
can narrow a question of the books, and on a new company the reader's own confidence does not show it."""


def is_settled(turn: Turn) -> bool:
    last = turn["earlier"][-1] if turn["earlier"] else None
    return all(
        (_is_sure(task) and not (last and last.by_model and task.move not in ("new", "cancel", "hand_off")))
        or _is_a_decision(task)
        for task in turn["tasks"]
    )


def _is_a_decision(task: Task) -> bool:
    """Only the asker's own word approves or rejects, and no model comes between."""
    return bool(getattr(task.frame.request, "verdict", None))


def _is_sure(task: Task) -> bool:
    frame, found, setback = task.frame, task.evidence, task.setback
    if frame.request.kind == "receipts":
        return False  # only a model reads the policy's prose for them
    if setback and setback.outcome == "failed":
        return True  # switched off, or over a limit
    if isinstance(found, Passages):
        # An approved answer, a clause asked for by its label, or a rule that is not for this asker.
        return found.verdict == "answered" and bool(found.approved or found.only_for or found.confidence == 1)
    if task.confidence < SURE or frame.left_over or may_be_about_a_rule(task) or task.passages:
        return False
    if frame.request.acts or (task.call and REGISTRY[task.call.tool].writes):
        return True
    if frame.request.kind == "personal_data":
        return True
    longest = LONGEST_OF_THE_BOOKS if frame.request.kind == "books" else LONGEST_SURE
    return not (setback or frame.doubts) and size(task.reading.text) <= longest
