"""The Socket Mode connection. The SDK only logs a refused handshake, so its state is checked here."""

import logging

from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.socket_mode import SocketModeClient

from core.errors import UserError

log = logging.getLogger(__name__)

CHECK_SECONDS = 5.0
"""Between pings, and between attempts to connect again."""


class Socket(SocketModeClient):
    """It reconnects by itself, and logs each new reason for which it cannot."""

    def __init__(self, app_token: str, client: WebClient) -> None:
        super().__init__(
            app_token,
            web_client=client,
            proxy=client.proxy,
            ping_interval=CHECK_SECONDS,
            receive_buffer_size=65536,
        )
        self._trouble: UserError | None = None
        self._opened = False
        self._handshake_error = ""
        self.on_error_listeners.append(self._note)

    def open(self) -> None:
        """Raises `UserError`, having closed, unless Slack took the connection."""
        try:
            self.connect()
            if self._trouble:
                raise self._trouble
        except UserError:
            self.close()
            raise
        self._opened = True

    def issue_new_wss_url(self) -> str:
        try:
            return super().issue_new_wss_url()
        except SlackApiError as error:
            trouble = UserError("slack.bad_app_token", why=error.response.get("error"))
        except OSError as error:
            trouble = UserError("slack.unreachable", why=type(error).__name__, url=self.web_client.base_url)
        self._report(trouble)
        raise trouble

    def connect(self) -> None:
        self._handshake_error = ""
        super().connect()
        why = self._handshake_error or "handshake refused"
        self._report(None if self.is_connected() or self.closed else UserError("slack.no_socket", why=why))

    def _note(self, error: Exception) -> None:
        self._handshake_error = type(error).__name__

    def _report(self, trouble: UserError | None) -> None:
        if self._opened and str(trouble) != str(self._trouble):
            log.warning("%s", trouble.message() if trouble else "Socket Mode is connected again.")
        self._trouble = trouble


class Listener(SocketModeHandler):
    """Bolt's handler, on that connection."""

    client: Socket

    def __init__(self, app: App, app_token: str) -> None:
        self.app, self.app_token = app, app_token
        self.client = Socket(app_token, app.client)
        self.client.socket_mode_request_listeners.append(self.handle)  # type: ignore[arg-type]
