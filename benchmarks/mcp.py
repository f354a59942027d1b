"""Calls of the SDK's client over HTTP on loopback. It runs in this process, so its CPU is counted too."""
# mypy: allow-untyped-calls

from functools import partial
from typing import Any

from admin.control.switches import SwitchPanel
from admin.tokens import make_token
from benchmarks.measuring import Costs, Site, timed
from benchmarks.questions import KINDS
from bot.cli.asking import open_assistant
from bot.mcp.endpoint import PATH
from bot.serve import Server
from tests.support.mcp_client import connected, over_http

_ASKER = "tom.lindqvist@example.com"
_QUARTER = {"first": "2026-07-01", "last": "2026-09-30"}
CALLS: dict[str, tuple[str, dict[str, Any]]] = {
    "ask a policy": ("ask", {"text": KINDS["policy"][1]}),
    "budget": ("books", {"source": "budgets", "projects": ["Lakefront Seawall"], "period": _QUARTER}),
    "rows": ("books", {"measure": "list", "period": _QUARTER}),
}


def measure(site: Site) -> Costs:
    with open_assistant() as assistant:
        panel = SwitchPanel(assistant.store, "benchmark")
        panel.mcp(on=True)
        panel.limit_person(assistant.companies.live(), _ASKER, 10_000)
        context = assistant.context(_ASKER)
        assert context
        token = make_token(context, "benchmark", 1)
        web = Server(assistant.store, assistant, "127.0.0.1", 0).web
        web.start()
        try:
            with connected(over_http(f"http://127.0.0.1:{web.port}{PATH}", token)) as agent:
                yield "MCP: list tools", timed(agent.tools, 11)
                for name, (tool, arguments) in CALLS.items():
                    call = partial(agent.call, tool, **arguments)
                    assert (result := call())["outcome"] in ("answered", "related"), result["text"]
                    yield f"MCP: {name}", timed(call, 11)
        finally:
            web.stop()
