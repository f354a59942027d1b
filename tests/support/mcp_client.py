"""The SDK's own client, for tests that do not want to be asynchronous."""

from contextlib import asynccontextmanager, contextmanager

import httpx2
from anyio.from_thread import start_blocking_portal
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


class Agent:
    def __init__(self, portal, client):
        self._portal, self._client = portal, client

    def tools(self):
        return {tool.name: tool for tool in self._portal.call(self._client.list_tools).tools}

    def call(self, tool, /, **arguments):
        """The client has checked the result against the tool's output schema."""
        result = self._portal.call(self._client.call_tool, tool, arguments)
        fields = result.structured_content
        assert result.content[0].text == fields["text"]
        assert result.is_error == (fields["outcome"] == "failed")
        return fields

    def ask(self, text, **arguments):
        return self.call("ask", text=text, **arguments)


@asynccontextmanager
async def over_http(address, token):
    headers = {"Authorization": f"Bearer {token}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=120, trust_env=False) as http,
        streamable_http_client(address, http_client=http) as streams,
    ):
        yield streams


@contextmanager
def connected(server, **options):
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(server, **options)) as client,
    ):
        yield Agent(portal, client)
