"""The nodes that check tool calls at the gate and run them."""

from core.errors import UserError
from graph.nlu.readers.policy import asks_for_a_sum, policy_of
from graph.requests.policy import prices_what_is_counted, short_of_a_sum, was_answered_by_hand
from graph.turn.link import set_back, with_contexts
from graph.turn.provisos import proviso_for
from graph.turn.state import Deps, Task, ToolCall, Turn
from graph.turn.sureness import is_settled
from tools import gate
from tools.policies import search_policies

STAGES: tuple[gate.Stage, ...] = ("query", "calculate", "retrieve", "act")


def authorize(turn: Turn, deps: Deps) -> Turn:
    """The gate has its say on every call before any runs."""
    for task in turn["tasks"]:
        if task.call:
            try:
                valid = gate.authorize(deps.admitted, gate.REGISTRY[task.call.tool], task.call.arguments)
                task.call = ToolCall(task.call.tool, valid)
            except UserError as fault:
                set_back(task, fault, deps.admitted)
    return {"tasks": turn["tasks"]}


def next_stage(turn: Turn) -> str:
    waiting = {_waits_for(task) for task in turn["tasks"]}
    if any(task.ask_documents for task in turn["tasks"]):
        waiting.add("retrieve")
    stage = next((stage for stage in STAGES if stage in waiting), "compose")
    # Looking up costs little, and shows whether the local reading holds. Acting waits for the model.
    is_open = stage in ("act", "compose") and turn.get("reader") == "undecided" and not is_settled(turn)
    return "plan" if is_open else stage


def query(turn: Turn, deps: Deps) -> Turn:
    return _run_calls(turn, deps, "query")


def calculate(turn: Turn, deps: Deps) -> Turn:
    """A model reads the clauses for itself. The local reader's figure is held against their provisos."""
    waiting = [task for task in turn["tasks"] if _waits_for(task) == "calculate"]
    _run_calls(turn, deps, "calculate")
    for task in waiting if turn.get("reader") != "model" and not deps.question.request else ():
        applied = task.evidence.citations if task.evidence else []
        if found := proviso_for(task.reading, task.frame.request, applied, deps.admitted):
            task.frame = task.frame.model_copy(update={"left_over": [found.words]})
            task.evidence, task.proviso = None, found.citation
    return {"tasks": turn["tasks"]}


def retrieve(turn: Turn, deps: Deps) -> Turn:
    for task, within in with_contexts(turn, deps):
        if task.ask_documents and deps.question.request:  # there are no words to search for
            if not (task.setback or task.call):
                set_back(task, gate.NotFound("turn.not_in_the_tables"), deps.admitted)
            task.ask_documents = False
        elif task.ask_documents:
            task.ask_documents = False
            wanted = policy_of(task.reading, within.earlier).query(within)
            try:
                task.passages = gate.run(deps.admitted, search_policies, wanted)
                if not task.evidence and (
                    prices_what_is_counted(task.reading.text, task.passages)
                    or asks_for_a_sum(task.reading, deps.admitted)
                ):
                    task.passages = short_of_a_sum(task.passages)
            except UserError as fault:
                if not (task.setback or task.call):
                    set_back(task, fault, deps.admitted)
    return _run_calls(turn, deps, "retrieve")


def act(turn: Turn, deps: Deps) -> Turn:
    return _run_calls(turn, deps, "act")


def _waits_for(task: Task) -> gate.Stage | None:
    """A call that would leave out some of the question is authorised, but not run."""
    if task.call is None or task.evidence or task.setback or task.frame.left_over:
        return None
    return gate.REGISTRY[task.call.tool].stage


def _run_calls(turn: Turn, deps: Deps, stage: gate.Stage) -> Turn:
    for task in turn["tasks"]:
        if task.call and _waits_for(task) == stage:
            try:
                task.evidence = gate.run(deps.admitted, gate.REGISTRY[task.call.tool], task.call.arguments)
            except UserError as fault:
                set_back(task, fault, deps.admitted)
                if isinstance(fault, gate.NotFound) and not task.ask_documents:
                    task.approved_only = was_answered_by_hand(task.reading.text, deps.admitted)
                    task.ask_documents = task.approved_only
    return {"tasks": turn["tasks"]}
