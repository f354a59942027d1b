"""The demo: a fictional company in a home of its own, which is gone when the demo ends."""

import sys
from pathlib import Path
from typing import Any

import yaml

import company
from bot.cli.chatting import Terminal
from bot.cli.operator import system_user
from eval_sets.runner import scratch_assistant

DEMOS = Path(company.__file__).with_name("demo")


def run_demo(name: str) -> None:
    demo = yaml.safe_load((DEMOS / "tours.yaml").read_text("utf-8"))[name]
    with scratch_assistant(DEMOS / name, system_user()) as assistant:
        terminal = Terminal(assistant, next(iter(demo["people"])), demo["today"], demo["people"])
        terminal.screen.print(terminal.words("chat.demo", day=demo["today"].date()), style="bold")
        if sys.stdin.isatty():
            terminal.run()
        else:
            _tour(terminal, demo["tour"])


def _tour(terminal: Terminal, stops: list[dict[str, Any]]) -> None:
    for stop in stops:
        terminal.become(stop["as"], suggest=False)
        for text in stop["say"]:
            terminal.screen.print(f"\n» {text}\n", style="bold")
            terminal.say(text)
