"""The one graph that runs every plan.

Its state is only a bookmark. Plans, payloads and replies stay in the database, sealed where they must be,
because the checkpointer stores what it is given in the clear and outside our transactions.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypedDict

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import interrupt

from company.snapshot import Companies
from core.errors import UserError
from core.store import Store
from core.switches import stopped
from tools.actions import runs, steps
from tools.actions.contracts import CONTRACTS
from tools.actions.settings import ActionSettings
from tools.actions.texts import text
from tools.actions.work import End, Outcome, Wait, Work, settle


class Bookmark(TypedDict):
    run: str
    place: str
    next: str


@dataclass(frozen=True)
class Deps:
    store: Store
    companies: Companies
    settings: ActionSettings


def build_graph(checkpointer: BaseCheckpointSaver[Any]) -> CompiledStateGraph[Bookmark, Deps]:
    graph = StateGraph(Bookmark, context_schema=Deps)
    for node in (admit, gate, act, wait):
        graph.add_node(node)
    graph.add_edge(START, "admit")
    graph.add_conditional_edges("admit", _next, ["gate", "act", "admit", "wait", END])
    graph.add_conditional_edges("gate", _next, ["act", "admit", "wait", END])
    graph.add_conditional_edges("act", _next, ["admit", "wait", END])
    graph.add_edge("wait", "admit")
    return graph.compile(checkpointer)


def admit(state: Bookmark, runtime: Runtime[Deps]) -> Bookmark:
    """Is this still the approved plan, and which step is next?"""
    return _work({**state, "place": ""}, runtime.context, steps.admit, onward="gate")


def gate(state: Bookmark, runtime: Runtime[Deps]) -> Bookmark:
    """Before anything leaves, a person approves its payload."""
    return _work(state, runtime.context, steps.gate, onward="act")


def act(state: Bookmark, runtime: Runtime[Deps]) -> Bookmark:
    return _work(state, runtime.context, steps.act, onward="admit")


def wait(state: Bookmark, runtime: Runtime[Deps]) -> Bookmark:
    """Resuming runs this again from its first line, so it does nothing else. A resume carries no verdict."""
    interrupt(state["place"])
    return state


def _next(state: Bookmark) -> str:
    return state["next"]


def _work(state: Bookmark, deps: Deps, task: Callable[[Work], Outcome | None], onward: str) -> Bookmark:
    store, company = deps.store, deps.companies.live()
    with store.db.write() as connection:
        run = runs.find(connection, state["run"], lock=True)
        if run is None or run.state != "open":
            return {**state, "next": END}
        if stopped(connection):
            return {**state, "next": "wait"}
        work = Work(store, connection, company, deps.settings, run, store.clock())
        if state["place"] not in ("", work.place):  # the step committed, and then its checkpoint was lost
            return {**state, "next": "admit"}
        state = {**state, "place": work.place}
        try:
            outcome = task(work)
        except UserError as fault:
            outcome = End("stopped", text(fault.key, **fault.values))
        if outcome is None:
            return {**state, "next": onward if CONTRACTS[work.step.action].outward else "act"}
        settle(work, outcome)
    return {**state, "next": "wait" if isinstance(outcome, Wait) else "admit"}
