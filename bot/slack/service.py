"""Wires up the Slack channel for `askfin serve`: its listeners, workers and senders."""

from flask import Flask, Response, request
from slack_bolt.adapter.flask import SlackRequestHandler

from bot.slack.api import Api
from bot.slack.directory import Directory
from bot.slack.events import KIND
from bot.slack.handler import EventHandler
from bot.slack.intake import Intake
from bot.slack.manifest import EVENTS_PATH
from bot.slack.sender import Notices, Replies
from bot.slack.settings import SlackSettings, revealed
from bot.slack.socket_mode import Listener, Socket
from core import inbox
from core.outbox import NOTICE, Sender
from core.store import Store
from graph.assistant import Assistant

LARGEST_EVENT_BYTES = 2 * 10**6


class Slack:
    def __init__(self, store: Store, assistant: Assistant, settings: SlackSettings) -> None:
        self.api = api = Api(settings)
        directory = Directory(api)
        self.senders: dict[str, Sender] = {
            KIND: Replies(store, api, directory),
            NOTICE: Notices(store, api, directory, settings.slack_finance_channel),
        }
        handler = EventHandler(store, assistant, api, directory)
        self._workers = inbox.workers(store, KIND, handler, assistant.gateway.settings.waiting_turns)
        self._app_token = revealed(settings.slack_app_token)
        self._secret = revealed(settings.slack_signing_secret)
        self._app = Intake(store, api, assistant.screen).app(self._secret)
        self._socket: Socket | None = None

    def mount(self, web: Flask) -> None:
        """Take signed events, if there is a secret to check them with."""
        if not self._secret:
            return
        handler = SlackRequestHandler(self._app)

        @web.post(EVENTS_PATH)
        def slack_events() -> Response:
            request.max_content_length = LARGEST_EVENT_BYTES
            return handler.handle(request)

    def start(self) -> None:
        if self._app_token:
            self._socket = Listener(self._app, self._app_token).client
            self._socket.open()
        self._workers.start()

    def is_listening(self) -> bool:
        """Signed events need no connection of ours."""
        return self._socket is None or self._socket.is_connected()

    def stop(self) -> None:
        if self._socket:
            self._socket.close()
        self._workers.stop()
