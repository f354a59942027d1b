"""The demo: a fictional company in a home of its own, which is gone when the demo ends."""

import os
import socket
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Any

import company
from bot.cli.chat import Terminal
from bot.cli.console_link import sign_in_link
from bot.cli.demo_history import WEEKS, DemoClock, History
from bot.cli.operator import system_user
from bot.console.app import create_console
from bot.serve import WebServer
from core.data_files import read_yaml
from core.messages import say
from core.outbox import Dispatcher
from eval_sets.runner import scratch_assistant
from graph.assistant import Assistant
from graph.workflows.runner import Runner
from scheduler.polls import log_index, workflow_runs
from scheduler.tick import Scheduler
from tools.actions.senders import action_senders
from tools.actions.settings import ActionSettings

DEMOS = Path(company.__file__).with_name("demo")
LOOPBACK = "127.0.0.1"


def run_demo(name: str) -> None:
    demo = read_yaml(DEMOS / "tours.yaml")[name]
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    interactive = sys.stdin.isatty()
    if interactive:
        print(say("en", "chat.demo_preparing", weeks=WEEKS), file=sys.stderr)
    with demo_company(name, f"http://{LOOPBACK}:{port}", with_history=interactive) as assistant:
        terminal = Terminal(assistant, next(iter(demo["people"])), people=demo["people"])
        terminal.screen.print(terminal.words("chat.demo", day=demo["today"].date()), style="bold")
        if interactive:
            _chat_beside_the_console(terminal, demo["console"], port)
        else:
            _tour(terminal, demo["tour"])


@contextmanager
def demo_company(name: str, console_url: str, *, with_history: bool) -> Iterator[Assistant]:
    """Its clock starts on the day on which its data stands, whatever day it really is.

    Whatever the environment says, approved requests go to a folder in its own home, and no mail is sent.
    """
    today = read_yaml(DEMOS / "tours.yaml")[name]["today"]
    clock = DemoClock(today - timedelta(weeks=WEEKS) if with_history else today)
    with scratch_assistant(DEMOS / name, system_user(), clock, console_url=console_url) as assistant:
        (exports := assistant.store.home / "exports").mkdir(exist_ok=True)
        assistant.store.settings.use(ActionSettings.model_construct(export_folder=exports))
        if with_history:
            runner, dispatcher = _workers(assistant)

            def work() -> None:
                while runner.drain() + dispatcher.drain():
                    pass

            History(assistant, clock, today, read_yaml(DEMOS / "history.yaml")[name], work).play()
        yield assistant


def _workers(assistant: Assistant) -> tuple[Runner, Dispatcher]:
    store, settings = assistant.store, assistant.store.settings.of(ActionSettings)
    return Runner(assistant, settings), Dispatcher(
        store, action_senders(store, assistant.companies, settings)
    )


def _chat_beside_the_console(terminal: Terminal, visitor: str, port: int) -> None:
    store, console = terminal.assistant.store, create_console(terminal.assistant)
    console.config["DEMO"] = True
    runner, dispatcher = _workers(terminal.assistant)
    scheduler = Scheduler(terminal.assistant, [], [workflow_runs(runner), log_index(store)])
    with ExitStack() as running:
        for service in (dispatcher, scheduler, WebServer(console, LOOPBACK, port)):
            service.start()
            running.callback(service.stop)
        terminal.screen.print(
            terminal.words("chat.console", link=sign_in_link(store, visitor)), soft_wrap=True
        )
        # With no desktop, a text browser would take the terminal over.
        if sys.platform != "linux" or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
            webbrowser.open(sign_in_link(store, visitor))
        terminal.run()


def _tour(terminal: Terminal, stops: list[dict[str, Any]]) -> None:
    for stop in stops:
        terminal.become(stop["as"], suggest=False)
        for text in stop["say"]:
            terminal.screen.print(f"\n» {text}\n", style="bold")
            terminal.say(text)
