"""`/mcp` under `askfin serve`: the switch and the token are checked here, before the SDK sees a request."""

from functools import cached_property
from typing import Any

from flask import Flask, Response, request

from bot.mcp.caller import Caller
from core.channels import MCP
from core.messages import say
from core.switches import MCP_HTTP, thrown
from graph.assistant import Assistant
from permissions.tokens import use_token

PATH = "/mcp"
CALLER = "askfin.caller"
"""The key in the WSGI environment."""


class Endpoint:
    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant

    def mount(self, web: Flask) -> None:
        web.add_url_rule(PATH, view_func=self.mcp, methods=["GET", "POST", "DELETE"])

    def mcp(self) -> Response:
        with self._assistant.store.db.read() as connection:
            if MCP_HTTP not in thrown(connection):
                return Response(say("en", "mcp.off"), 404, mimetype="text/plain")
        if (caller := self._caller()) is None:
            challenge = {"WWW-Authenticate": 'Bearer error="invalid_token"'}
            return Response(say("en", "mcp.bad_token"), 401, challenge, mimetype="text/plain")
        return Response.from_app(self._transport, {**request.environ, CALLER: caller}, buffered=True)  # type: ignore[return-value]

    def _caller(self) -> Caller | None:
        """Looked up for every request. An address that has passed to someone else takes no token with it."""
        given = request.authorization
        token = (
            use_token(self._assistant.store, given.token or "") if given and given.type == "bearer" else None
        )
        context = self._assistant.context(token.email, MCP) if token else None
        if not (token and context and context.principal.id == token.person):
            return None
        return Caller(token.email, MCP, f"token:{token.id}")

    @cached_property
    def _transport(self) -> Any:
        from bot.mcp.transports import over_http  # the SDK is loaded only where it is used

        return over_http(self._assistant)
