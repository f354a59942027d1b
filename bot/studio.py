"""The graph of a turn on the demo company, for `langgraph dev` and LangGraph Studio. See `langgraph.json`."""

from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache

from langgraph.config import get_config
from langgraph.runtime import Runtime

from bot.cli.demo import DEMOS
from bot.cli.operator import system_user
from core.data_files import read_yaml
from eval_sets.runner import scratch_assistant
from graph.assistant import Assistant, Question
from graph.turn.admit import admit
from graph.turn.state import Deps, Turn
from graph.turn.wiring import Node, build_graph

COMPANY = "harborline"
_TOUR = read_yaml(DEMOS / "tours.yaml")[COMPANY]
_open = ExitStack()
_running: dict[str, Deps] = {}


@dataclass
class Asker:
    email: str = next(iter(_TOUR["people"]))


@cache
def _assistant() -> Assistant:
    return _open.enter_context(scratch_assistant(DEMOS / COMPANY, system_user()))


def _provide(node: Node, turn: Turn, runtime: Runtime[Asker]) -> Deps:
    """The first node of a turn makes its services, and the others share them."""
    thread = str(get_config()["configurable"].get("thread_id", ""))
    if node is admit:
        email = (runtime.context or Asker()).email
        question = Question(text=turn["text"], email=email, thread=thread, channel="cli", now=_TOUR["today"])
        _running[thread] = _assistant().deps_for(question)
    return _running[thread]


graph = build_graph(context=Asker, provide=_provide)
