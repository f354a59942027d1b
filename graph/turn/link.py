"""Each request links its names within what the asker may see, and chooses its tool call."""

from core.answer import Answer
from core.errors import UserError
from graph.requests.access import offer_access
from graph.requests.request import AskDocuments, Call, RequestContext
from graph.turn.faults import word_fault
from graph.turn.frames import pushed
from graph.turn.state import Deps, Task, ToolCall, Turn
from graph.wording import Words
from tools.gate import Context, Refused, Unclear

WORTH_TRYING = 0.2
"""At this chance that a rule is meant, the documents are searched beside the tool."""


def link(turn: Turn, deps: Deps) -> Turn:
    for task, within in with_contexts(turn, deps):
        if not (task.setback or task.ask_documents or task.call or task.answer):
            _plan(task, within)
    return {"tasks": turn["tasks"], "reader": turn.get("reader", "undecided" if deps.model else "local")}


def with_contexts(turn: Turn, deps: Deps) -> list[tuple[Task, RequestContext]]:
    """The second request of a message comes after the first."""
    frames, pairs = turn["earlier"], []
    for task in turn["tasks"]:
        words, references = Words(task.frame.language), task.frame.references
        pairs.append(
            (task, RequestContext(deps.admitted, words, task.reading.text, frames, task.notes, references))
        )
        frames = pushed(frames, task.frame)
    return pairs


def set_back(task: Task, fault: AskDocuments | UserError, context: Context) -> None:
    task.ask_documents |= isinstance(fault, AskDocuments)
    if told := fault.otherwise if isinstance(fault, AskDocuments) else fault:
        task.setback = word_fault(told, Words(task.frame.language), context.principal.id)
        task.setback = offer_access(task.setback, told, task.frame, task.reading.text, context)
        task.asking = told.slot if isinstance(told, Unclear) else ""


def _plan(task: Task, within: RequestContext) -> None:
    frame = task.frame
    try:
        planned: Call | Answer | AskDocuments | UserError = frame.request.plan(within)
    except (AskDocuments, UserError) as fault:
        planned = fault
    if task.may_be_an_order and isinstance(planned, Call) and planned.tool.stage == "query":
        planned = Refused("ask.no_changes")
    elif task.may_be_an_order and isinstance(planned, Call) and planned.tool.stage == "calculate":
        within.notes.append(within.words("ask.only_a_sum"))
    if frame.doubts and not frame.left_over and not isinstance(planned, Refused):
        doubt = frame.doubts[0]
        task.asking = doubt.slot
        task.setback = within.words.answer(
            doubt.question, outcome="clarify", options=doubt.options, audience=doubt.audience
        )
    elif isinstance(planned, Answer):
        task.answer = planned
    elif isinstance(planned, Call):
        task.call = ToolCall(planned.tool.name, planned.arguments)
        looks_up = planned.tool.stage in ("query", "calculate")
        is_partial = bool(frame.left_over) and planned.tool.stage == "calculate"
        task.ask_documents = looks_up and (is_partial or may_be_about_a_rule(task))
    else:
        set_back(task, planned, within.context)
        task.ask_documents |= frame.request.remembered and may_be_about_a_rule(task)


def may_be_about_a_rule(task: Task) -> bool:
    return task.policy_chance >= WORTH_TRYING
