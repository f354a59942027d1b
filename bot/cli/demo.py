"""The demo: a fictional company in a home of its own, which is gone when the demo ends."""

import os
import socket
import sys
import webbrowser
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import company
from audit.search.index import Indexer
from bot.cli.chatting import Terminal
from bot.cli.operator import system_user
from bot.cli.signing_in import sign_in_link
from bot.console.app import create_console
from bot.serve import WebServer
from core.clock import utc_now
from core.data_files import read_yaml
from eval_sets.runner import scratch_assistant

DEMOS = Path(company.__file__).with_name("demo")
LOOPBACK = "127.0.0.1"


def run_demo(name: str) -> None:
    demo = read_yaml(DEMOS / "tours.yaml")[name]
    behind = utc_now() - demo["today"]
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://{LOOPBACK}:{port}"
    with scratch_assistant(
        DEMOS / name, system_user(), lambda: utc_now() - behind, console_url=url
    ) as assistant:
        terminal = Terminal(assistant, next(iter(demo["people"])), people=demo["people"])
        terminal.screen.print(terminal.words("chat.demo", day=demo["today"].date()), style="bold")
        if sys.stdin.isatty():
            _chat_beside_the_console(terminal, demo["console"], port)
        else:
            _tour(terminal, demo["tour"])


def _chat_beside_the_console(terminal: Terminal, auditor: str, port: int) -> None:
    """The console alone is served: whatever the environment says, a demo reaches no Slack and no mail."""
    store = terminal.assistant.store
    with ExitStack() as running:
        for service in (Indexer(store), WebServer(create_console(terminal.assistant), LOOPBACK, port)):
            service.start()
            running.callback(service.stop)
        terminal.screen.print(
            terminal.words("chat.console", link=sign_in_link(store, auditor)), soft_wrap=True
        )
        # With no desktop, a text browser would take the terminal over.
        if sys.platform != "linux" or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
            webbrowser.open(sign_in_link(store, auditor))
        terminal.run()


def _tour(terminal: Terminal, stops: list[dict[str, Any]]) -> None:
    for stop in stops:
        terminal.become(stop["as"], suggest=False)
        for text in stop["say"]:
            terminal.screen.print(f"\n» {text}\n", style="bold")
            terminal.say(text)
