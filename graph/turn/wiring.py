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
from graph.turn.execute import act, authorize, calculate, next_stage, query, retrieve
from graph.turn.link import link
from graph.turn.plan import plan
from graph.turn.record import record
from graph.turn.state import Deps, Message, Reply, Turn
from graph.turn.understand import extract, intent
from graph.turn.verify import verify

STEP_BUDGET = 20
Node = Callable[[Turn, Deps], Turn]
Provide = Callable[[Node, Turn, Runtime[Any]], Deps]


def _from_the_caller(node: Node, turn: Turn, runtime: Runtime[Deps]) -> Deps:
    return runtime.context


def _after_admit(turn: Turn) -> str:
    return "record" if "answer" in turn else "link" if "tasks" in turn else "intent"


def _after_plan(turn: Turn) -> str:
    return "link" if turn["reader"] == "model" else next_stage(turn)


def build_graph(
    checkpointer: BaseCheckpointSaver[Any] | None = None,
    context: type[Any] = Deps,
    provide: Provide = _from_the_caller,
) -> CompiledStateGraph[Turn, Any, Message, Reply]:
    """Where a caller can pass only plain values as the `context`, `provide` makes `Deps` of them."""
    graph = StateGraph(Turn, context_schema=context, input_schema=Message, output_schema=Reply)

    def step(node: Node, *then: str, choose: Callable[[Turn], str] | None = None) -> None:
        routed = _routed(node, choose or (lambda _: then[0]), provide)
        graph.add_node(node.__name__, routed, destinations=then, input_schema=Turn)

    graph.add_edge(START, "admit")
    step(admit, "intent", "link", "record", choose=_after_admit)
    step(intent, "extract")
    step(extract, "link")
    step(link, "authorize")
    step(authorize, "query", "calculate", "retrieve", "plan", "act", "compose", choose=next_stage)
    step(query, "calculate", "retrieve", "plan", "act", "compose", choose=next_stage)
    step(calculate, "retrieve", "plan", "act", "compose", choose=next_stage)
    step(retrieve, "plan", "act", "compose", choose=next_stage)
    step(plan, "link", "act", "compose", choose=_after_plan)
    step(act, "compose")
    step(compose, "verify")
    step(verify, "record")
    step(record, END)
    return graph.compile(checkpointer)


def _routed(node: Node, choose: Callable[[Turn], str], provide: Provide) -> Any:
    """The node, timed. It names its successor itself, since LangGraph runs an edge as one more runnable."""

    def run(turn: Turn, runtime: Runtime[Any]) -> Command[Any]:
        started, deps = time.perf_counter(), provide(node, turn, runtime)
        update = node(turn, deps)
        deps.timings[node.__name__] = round(1000 * (time.perf_counter() - started), 2)
        return Command(update=update, goto=choose(turn | update))

    return run
