"""The graph of one turn. Code decides every edge."""

import time
from collections.abc import Callable
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from graph.admit import admit
from graph.compose import compose
from graph.nodes import authorize, calculate, extract, intent, next_stage, query, retrieve
from graph.record import record
from graph.state import Deps, Turn
from graph.verify import verify

STEP_BUDGET = 12


def build_graph(
    checkpointer: BaseCheckpointSaver[Any] | None = None,
) -> CompiledStateGraph[Turn, Deps, Turn, Turn]:
    graph = StateGraph(Turn, context_schema=Deps)
    for node in (admit, intent, extract, authorize, query, calculate, retrieve, compose, verify, record):
        graph.add_node(node.__name__, _timed(node))
    graph.add_edge(START, "admit")
    graph.add_conditional_edges(
        "admit", lambda turn: "record" if "answer" in turn else "intent", ["intent", "record"]
    )
    graph.add_edge("intent", "extract")
    graph.add_edge("extract", "authorize")
    graph.add_conditional_edges("authorize", next_stage, ["query", "calculate", "retrieve", "compose"])
    graph.add_conditional_edges("query", next_stage, ["calculate", "retrieve", "compose"])
    graph.add_conditional_edges("calculate", next_stage, ["retrieve", "compose"])
    graph.add_edge("retrieve", "compose")
    graph.add_edge("compose", "verify")
    graph.add_edge("verify", "record")
    return graph.compile(checkpointer)


def _timed(node: Callable[[Turn, Deps], Turn]) -> Any:
    def run(turn: Turn, runtime: Runtime[Deps]) -> Turn:
        started = time.perf_counter()
        update = node(turn, runtime.context)
        runtime.context.timings[node.__name__] = round(1000 * (time.perf_counter() - started), 2)
        return update

    return run
