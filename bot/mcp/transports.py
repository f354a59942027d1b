"""The SDK's two transports, each around the same server."""

from typing import Any
from urllib.parse import urlsplit

import anyio
from a2wsgi import ASGIMiddleware
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings

from bot.mcp.caller import Caller
from bot.mcp.endpoint import CALLER
from bot.mcp.server import server_for
from graph.assistant import Assistant

LARGEST_REQUEST = 64_000


def over_stdio(assistant: Assistant, caller: Caller) -> None:
    """Returns when the client closes standard input."""
    server = server_for(assistant, caller)

    async def serve() -> None:
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    anyio.run(serve)


def over_http(assistant: Assistant) -> ASGIMiddleware:
    """A WSGI application. Nothing outlives a request, so any replica can take the next."""
    console = urlsplit(assistant.store.settings.console_url)
    # A proxy may change the host. A page that rebinds its name to ours has no token, and a strange origin.
    security = TransportSecuritySettings(
        validate_host=False, allowed_origins=[f"{console.scheme}://{console.netloc}"]
    )

    async def serve(scope: Any, receive: Any, send: Any) -> None:
        manager = StreamableHTTPSessionManager(
            server_for(assistant, scope["wsgi_environ"][CALLER]),
            json_response=True,
            stateless=True,
            security_settings=security,
            max_request_body_size=LARGEST_REQUEST,
        )
        async with manager.run():
            await manager.handle_request(scope, receive, send)

    return ASGIMiddleware(serve)
