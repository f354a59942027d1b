"""Slack's Web API, with every failure sorted into: try later, refused, or outcome unknown."""

import socket
import ssl
import time
from collections.abc import Iterator
from http.client import HTTPException
from typing import Any
from urllib.error import URLError

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.web import SlackResponse

from bot.slack.settings import SlackSettings, revealed
from core.errors import UserError
from core.outbox import Rejected
from core.queues import RetryLater

TIMEOUT_SECONDS = 10
PAUSE_SECONDS = 2

POSTS = {"chat_postMessage", "files_upload_v2"}
"""The calls that show twice if they are made twice."""
MAYBE_DONE = {"internal_error", "fatal_error", "request_timeout", "service_unavailable"}
BAD_TOKEN = {"invalid_auth", "not_authed", "token_expired", "token_revoked", "account_inactive"}


class Api:
    def __init__(self, settings: SlackSettings) -> None:
        self.client = WebClient(
            token=revealed(settings.slack_bot_token),
            base_url=settings.slack_api_url,
            timeout=TIMEOUT_SECONDS,
            ssl=ssl.create_default_context(),  # or every call would load the certificates again
            retry_handlers=[],  # the default handler posts again after a dropped connection
        )
        self._limited_until: dict[tuple[str, str], float] = {}
        try:
            identity = self.call("auth_test")
        except (Rejected, RetryLater) as error:
            key = "slack.bad_bot_token" if str(error) in BAD_TOKEN else "slack.unreachable"
            raise UserError(key, why=str(error), url=settings.slack_api_url) from None
        self.team_name: str = identity["team"]
        self.team: str = identity["team_id"]
        self.enterprise: str | None = identity.get("enterprise_id")
        self.bot_user: str = identity["user_id"]
        self.scopes = set(_header(identity, "x-oauth-scopes").replace(",", " ").split())

    def call(self, method: str, /, **arguments: Any) -> SlackResponse:
        """Raises `RetryLater` or `Rejected`, or anything else for a post that may have arrived."""
        limit = (method, arguments["channel"] if method in POSTS else "")
        if (wait := self._limited_until.get(limit, 0) - time.monotonic()) > 0:
            raise RetryLater(wait, "ratelimited")
        try:
            response: SlackResponse = getattr(self.client, method)(**arguments)
        except SlackApiError as error:
            status, code = error.response.status_code, str(error.response.get("error"))[:60]
            if status == 429 or code in ("ratelimited", "rate_limited"):
                wait = float(_header(error.response, "retry-after") or PAUSE_SECONDS)
                self._limited_until[limit] = time.monotonic() + wait
                raise RetryLater(wait, "ratelimited") from None
            if code in BAD_TOKEN:  # messages wait for the token to be fixed
                raise RetryLater(60, code) from None
            if status == 200 and code.isidentifier() and code not in MAYBE_DONE:
                raise Rejected(code) from None
            if method in POSTS:
                raise
            raise RetryLater(PAUSE_SECONDS, code) from None
        except (OSError, HTTPException) as error:
            cause = error.reason if isinstance(error, URLError) else error
            if method in POSTS and not isinstance(cause, ConnectionRefusedError | socket.gaierror):
                raise
            raise RetryLater(PAUSE_SECONDS, type(cause).__name__) from None
        return response

    def pages(self, method: str, name: str, /, *, patient: bool = False, **arguments: Any) -> Iterator[Any]:
        """Every item of a list that comes in pages. A patient caller sleeps through rate limits."""
        cursor = None
        while True:
            try:
                page = self.call(method, cursor=cursor, limit=999, **arguments)
            except RetryLater as wait:
                if not (patient and wait.reason == "ratelimited"):
                    raise
                time.sleep(wait.seconds)
                continue
            yield from page[name]
            if not (cursor := (page.get("response_metadata") or {}).get("next_cursor")):
                return


def _header(response: SlackResponse, name: str) -> str:
    return next((str(value) for key, value in response.headers.items() if key.lower() == name), "")
