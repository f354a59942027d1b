"""The protocol's side: listing tools, and a call's result."""

from functools import cache
from importlib.metadata import version
from typing import Any

from anyio import to_thread
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext

from bot.mcp.caller import Caller
from bot.mcp.calls import call
from bot.mcp.tools import ASK, KINDS, descriptions, tools_for
from graph.assistant import Assistant


def server_for(assistant: Assistant, caller: Caller) -> Server[Any]:
    async def list_tools(_: ServerRequestContext[Any], params: object) -> types.ListToolsResult:
        context = await to_thread.run_sync(assistant.context, caller.email, caller.channel)
        return types.ListToolsResult(tools=tools_for(context))

    async def call_tool(
        _: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if params.name not in (ASK, *KINDS):
            raise MCPError(types.INVALID_PARAMS, f"Unknown tool: {params.name[:80]}")
        result = await to_thread.run_sync(call, assistant, caller, params.name, params.arguments or {})
        return types.CallToolResult(
            content=[types.TextContent(text=result.text)],
            structured_content=result.model_dump(mode="json", exclude={"citations": {"__all__": {"shown"}}}),
            is_error=result.outcome == "failed",
        )

    return Server(
        "askfin",
        version=_version(),
        instructions=descriptions()["server"],
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


@cache
def _version() -> str:
    return version("askfin")
