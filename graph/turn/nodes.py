"""The nodes between admitting a message and composing its answer."""

from typing import Any

from core.answer import Answer
from core.errors import UserError
from graph.llm.understanding import understand_with
from graph.nlu.splitting import read_requests
from graph.requests import topics
from graph.requests.policy import policy_query, was_answered_by_hand
from graph.requests.topic import AskDocuments, Request
from graph.turn.frames import pushed
from graph.turn.state import Deps, Task, Turn
from tools import gate
from tools.policies import search_policies

CERTAIN = 0.9


def intent(turn: Turn, deps: Deps) -> Turn:
    last = turn["earlier"][-1] if turn["earlier"] else None
    usual, options = (last.language, last.options) if last else (deps.admitted.principal.language, [])
    return {"readings": read_requests(deps.question.text, deps.admitted, usual, options)}


def extract(turn: Turn, deps: Deps) -> Turn:
    frames, tasks = turn["earlier"], []
    for reading in turn["readings"]:
        understanding = understand_with(deps.model, reading, frames, deps.admitted)
        request = Request(understanding.frame, understanding.reading, deps.admitted, frames)
        tasks.append(Task(understanding, request, ask_documents=understanding.documents_too))
        frames = pushed(frames, understanding.frame)
    return {"tasks": tasks}


def authorize(turn: Turn, deps: Deps) -> Turn:
    """Each topic picks its tool and arguments, and the gate has its say before anything runs."""
    for task in turn["tasks"]:
        try:
            planned = topics()[task.request.frame.intent].plan(task.request)
            if isinstance(planned, Answer):
                task.answer = planned
            else:
                gate.authorize(deps.admitted, planned.tool, planned.arguments)
                task.call = planned
                task.ask_documents |= task.request.documents_too or _may_be_about_a_rule(task, planned.tool)
        except (AskDocuments, UserError) as fault:
            _set_back(task, fault)
    return {"tasks": turn["tasks"]}


def _may_be_about_a_rule(task: Task, tool: gate.Tool[Any, Any]) -> bool:
    """A doubtful look-up is tried on the documents too, unless it names a row: no rule speaks of one."""
    names_a_row = any(map(task.request.frame.keys, ("claim", "invoice", "person", "project")))
    return tool.stage == "query" and not names_a_row and task.understanding.confidence < CERTAIN


def next_stage(turn: Turn) -> str:
    waiting = {
        task.call.tool.stage for task in turn["tasks"] if task.call and not (task.evidence or task.fault)
    }
    if any(task.ask_documents and not task.passages for task in turn["tasks"]):
        waiting.add("retrieve")
    return next((stage for stage in ("query", "calculate", "retrieve", "act") if stage in waiting), "compose")


def query(turn: Turn, deps: Deps) -> Turn:
    return _run_calls(turn, deps, "query")


def calculate(turn: Turn, deps: Deps) -> Turn:
    return _run_calls(turn, deps, "calculate")


def act(turn: Turn, deps: Deps) -> Turn:
    return _run_calls(turn, deps, "act")


def retrieve(turn: Turn, deps: Deps) -> Turn:
    for task in turn["tasks"]:
        if task.ask_documents:
            try:
                task.passages = gate.run(deps.admitted, search_policies, policy_query(task.request))
            except UserError as fault:
                task.fault = task.fault or (None if task.evidence else fault)
    return _run_calls(turn, deps, "retrieve")


def _run_calls(turn: Turn, deps: Deps, stage: gate.Stage) -> Turn:
    for task in turn["tasks"]:
        if task.call and task.call.tool.stage == stage:
            try:
                task.evidence = gate.run(deps.admitted, task.call.tool, task.call.arguments)
            except UserError as fault:
                _set_back(task, fault)
    return {"tasks": turn["tasks"]}


def _set_back(task: Task, fault: AskDocuments | UserError) -> None:
    if isinstance(fault, AskDocuments):
        task.ask_documents, task.fault = True, fault.otherwise
    else:
        task.fault = fault
        if isinstance(fault, gate.NotFound) and task.call and not task.ask_documents:
            task.ask_documents = task.approved_only = was_answered_by_hand(task.request)
