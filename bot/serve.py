"""The composition root of `askfin serve`: a list of services, started in order and stopped in reverse."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, Protocol

from flask import Flask
from waitress import create_server, wasyncore

from admin.control.drill import PROBE, Probes
from bot.console.app import create_console
from bot.health.endpoints import Health
from bot.health.model_exams import Examiner
from bot.health.preload import Preloader
from bot.mcp.endpoint import Endpoint
from bot.slack import threads
from bot.slack.service import Slack
from bot.slack.settings import SlackSettings
from core.errors import UserError
from core.outbox import NOTICE, Dispatcher
from core.store import Store
from graph.assistant import Assistant
from graph.workflows.runner import Runner
from scheduler.after_restore import after_restore
from scheduler.housekeeping import housekeeping
from scheduler.jobs import JOBS, MESSAGES
from scheduler.polls import log_index, workflow_runs
from scheduler.tick import Scheduler
from tools.actions.senders import action_senders
from tools.actions.settings import ActionSettings

THREADS = 8
LONGEST_REQUEST_SECONDS = 60
"""How long a stop waits for a page, such as a turn of the console's chat."""


class Service(Protocol):
    def start(self) -> None: ...

    def stop(self) -> None:
        """Take no new work, and return once the work under way is done."""


class WebServer:
    def __init__(self, web: Flask, host: str, port: int, spare: int = 0) -> None:
        """`spare` threads are for turns that wait for a model, so that those hold up no other page."""
        self._web, self.host, self.port, self._threads = web, host, port, THREADS + spare
        self._sockets: dict[int, Any] = {}

    def start(self) -> None:
        try:
            self._server = create_server(
                self._web, self._sockets, host=self.host, port=self.port, threads=self._threads
            )
        except (OSError, ValueError) as error:
            raise UserError("serve.cannot_listen", host=self.host, port=self.port, why=error) from None
        self.port = self.port or int(self._server.effective_port)
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="web", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._server.task_dispatcher.shutdown(cancel_pending=False, timeout=LONGEST_REQUEST_SECONDS)
        self._stopping = True
        self._thread.join()

    def _run(self) -> None:
        # Waitress's own loop ends only on an exception in the thread that runs it.
        while not self._stopping:
            wasyncore.loop(timeout=0.2, map=self._sockets, use_poll=True, count=1)
        wasyncore.close_all(self._sockets)


class Server:
    def __init__(self, store: Store, assistant: Assistant, host: str, port: int) -> None:
        web = create_console(assistant)
        self.web = WebServer(web, host, port, assistant.gateway.settings.waiting_turns)
        preloader = Preloader(assistant)
        health = Health(assistant, preloader)
        health.mount(web)
        Endpoint(assistant).mount(web)
        self.slack = None
        actions = store.settings.of(ActionSettings)
        senders = action_senders(store, assistant.companies, actions)
        channels: list[Service] = []
        if settings := store.settings.of(SlackSettings).if_configured():
            self.slack = Slack(store, assistant, settings)
            self.slack.mount(web)
            health.hears_slack = self.slack.is_listening
            senders |= self.slack.senders
            channels.append(self.slack)
        messages = MESSAGES if NOTICE in senders else []
        runner = Runner(assistant, actions)
        jobs = [*JOBS, *messages, after_restore(runner, messages), housekeeping(threads.prune)]
        polls = [preloader.poll, Examiner(assistant).poll, workflow_runs(runner), log_index(store)]
        self.scheduler = Scheduler(assistant, jobs, [*polls, preloader.reading_ahead])
        # The dispatcher stops after all that answers, so that it can still send what was in flight.
        self.services: list[Service] = [
            Dispatcher(store, {**senders, PROBE: Probes()}),
            self.web,
            self.scheduler,
            *channels,
            health,
        ]

    @contextmanager
    def running(self) -> Iterator[None]:
        with ExitStack() as started:
            for service in self.services:
                service.start()
                started.callback(service.stop)
            yield


def stop_signal() -> threading.Event:
    """Set at the first Ctrl-C or SIGTERM. A second one ends the process at once, which loses nothing."""
    asked = threading.Event()

    def ask_to_stop(*_: object) -> None:
        for each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, signal.SIG_DFL)
        asked.set()

    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, ask_to_stop)
    return asked
