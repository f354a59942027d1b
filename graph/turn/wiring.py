"""The graph of one turn. Code decides every edge."""

import time
from collections.abc import Callable
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command

from graph.turn.admit import admit
from graph.turn.compose import compose
from graph.turn.nodes import act, authorize, calculate, extract, intent, next_stage, query, retrieve
from graph.turn.record import record
from graph.turn.state import Deps, Turn
from graph.turn.verify import verify

STEP_BUDGET = 12
Node = Callable[[Turn, Deps], Turn]


def build_graph(
    checkpointer: BaseCheckpointSaver[Any] | None = None,
) -> CompiledStateGraph[Turn, Deps, Turn, Turn]:
    graph = StateGraph(Turn, context_schema=Deps)

    def step(node: Node, *then: str, choose: Callable[[Turn], str] | None = None) -> None:
        graph.add_node(node.__name__, _routed(node, choose or (lambda _: then[0])), destinations=then)

    graph.add_edge(START, "admit")
    step(admit, "intent", "record", choose=lambda turn: "record" if "answer" in turn else "intent")
    step(intent, "extract")
    step(extract, "authorize")
    step(authorize, "query", "calculate", "retrieve", "act", "compose", choose=next_stage)
    step(query, "calculate", "retrieve", "act", "compose", choose=next_stage)
    step(calculate, "retrieve", "act", "compose", choose=next_stage)
    step(retrieve, "act", "compose", choose=lambda turn: "act" if _acts(turn) else "compose")
    step(act, "compose")
    step(compose, "verify")
    step(verify, "record")
    step(record, END)
    return graph.compile(checkpointer)


def _acts(turn: Turn) -> bool:
    return any(task.call and task.call.tool.writes for task in turn["tasks"])


def _routed(node: Node, choose: Callable[[Turn], str]) -> Any:
    """The node, timed. It names its successor itself, since LangGraph runs an edge as one more runnable."""

    def run(turn: Turn, runtime: Runtime[Deps]) -> Command[Any]:
        started = time.perf_counter()
        update = node(turn, runtime.context)
        runtime.context.timings[node.__name__] = round(1000 * (time.perf_counter() - started), 2)
        return Command(update=update, goto=choose(turn | update))

    return run
