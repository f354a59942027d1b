"""Every event is delivered twice while servers are killed, and every question must get exactly one reply.

python -m benchmarks.slack_crash
    ASKFIN_DATABASE_URL=AN_EMPTY_DATABASE python -m benchmarks.slack_crash --replicas 3 --faults 0.05
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import click
from sqlalchemy import func, select

from admin.publish import load
from audit.log import chain
from audit.verify import verify
from core import outbox
from core.inbox import inbox
from core.settings import Settings
from core.store import Store
from tests.support.fake_slack import ACK_SECONDS, FakeSlack, is_welcome

SERVE = [sys.executable, "-c", "from bot.cli.main import askfin; askfin()", "serve", "--port", "0"]
QUESTIONS = ("What is the status of my claims?", "Add 10% tax to 250 USD", "Do I need a receipt for a taxi?")
FAULTS = ("429", "500", "drop", "done+500", "done+drop")


class Run:
    def __init__(self, slack: FakeSlack, home: Path, replicas: int) -> None:
        self.slack = slack
        settings = {
            "HOME": str(home),
            "LEASE_SECONDS": "4",
            "TICK_SECONDS": "3600",
            "TURNS_PER_MINUTE": "100000",
        }
        self._environment = os.environ | slack.environment() | {f"ASKFIN_{k}": v for k, v in settings.items()}
        self.servers = [self._start() for _ in range(replicas)]
        self.killed_at: list[float] = []
        self.acks: list[float] = []
        self.missed: list[float] = []

    def _start(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen(SERVE, env=self._environment)

    def wait_for_servers(self) -> None:
        self.slack.wait(lambda: len(self.slack.sockets) >= len(self.servers), 120)

    def kill_one(self, dice: random.Random) -> None:
        which = dice.randrange(len(self.servers))
        self.servers[which].kill()
        self.killed_at.append(time.monotonic())
        self.servers[which].wait()
        self.slack.wait(lambda: len(self.slack.sockets) < len(self.servers))
        self.servers[which] = self._start()
        self.wait_for_servers()

    def deliver(self, event: dict[str, Any]) -> None:
        """As Slack does: again, until it is acknowledged."""
        while True:
            self.slack.wait(lambda: self.slack.sockets, 120)
            started = time.monotonic()
            if self.slack.event(event) is not None:
                return self.acks.append(time.monotonic() - started)
            self.missed.append(started)
            time.sleep(0.05)

    def late(self) -> int:
        """Deliveries that went unacknowledged with no kill to account for it."""
        return sum(
            not any(-1 < kill - start < ACK_SECONDS for kill in self.killed_at) for start in self.missed
        )


def run(folder: Path, events: int, people: int, replicas: int, kills: int, faults: float) -> dict[str, Any]:
    dice = random.Random(0)
    store = Store.open(Settings(home=folder / "home"))
    load(store, _company(folder / "company", people), "benchmark")
    with FakeSlack() as slack:
        users = [slack.add_user(f"p{number}@example.com") for number in range(people)]
        slack.chaos = lambda method: (
            dice.choice(FAULTS) if method == "chat.postMessage" and dice.random() < faults else None
        )
        # A thread to each question, so that Slack's own record shows which question a reply answers.
        asked = [
            slack.message(users[n % people], QUESTIONS[n % len(QUESTIONS)], thread_ts=slack.next_ts())
            for n in range(events)
        ]
        servers = Run(slack, store.home, replicas)
        try:
            servers.wait_for_servers()
            with ThreadPoolExecutor(people) as pool:
                delivered = pool.map(servers.deliver, [event for event in asked for _ in range(2)])
                for kill in range(1, kills + 1):
                    halfway = kill * events // (kills + 1)
                    slack.wait(lambda halfway=halfway: len(slack.posted) >= halfway, 300)
                    servers.kill_one(dice)
                list(delivered)
            _wait_until_idle(store)
        finally:
            for server in servers.servers:
                server.terminate()
            exits = [server.wait(60) for server in servers.servers]
    replies = Counter(message.thread_ts for message in slack.posted if not is_welcome(message))
    with store.db.read() as connection:
        outcomes = connection.scalars(select(chain.c.outcome).where(chain.c.kind == "turn")).all()
        troubled = outbox.troubled(connection)
    verify(store)
    store.db.close()
    return {
        "answered_once": sum(replies[event["thread_ts"]] == 1 for event in asked),
        "answered_twice": sum(count > 1 for count in replies.values()),
        "unanswered": sum(event["thread_ts"] not in replies for event in asked),
        "visibly_troubled": len(troubled),
        "logged": len(outcomes),
        "failed_turns": outcomes.count("failed"),
        "welcomes": sum(map(is_welcome, slack.posted)),
        "looked_for": slack.calls["conversations.replies"],
        "late_acks": servers.late(),
        "slowest_ack_seconds": round(max(servers.acks), 2),
        "clean_exits": exits.count(0),
    }


def _company(folder: Path, people: int) -> Path:
    (folder / "policies").mkdir(parents=True)
    files = {
        "company.yaml": "name: Example\ncountry: US\ncurrency: USD\nlanguage: en\ntimezone: UTC",
        "policies/expenses.md": "# Expenses\n\n## 1. Taxis\n\nA taxi ride needs a receipt.",
        "people.csv": "id,name,email\n"
        + "\n".join(f"P{n},Person {n},p{n}@example.com" for n in range(people)),
        "claims.csv": "id,employee,submitted,amount,status\n"
        + "\n".join(f"C-{n},P{n},2026-03-02,{100 + n},paid" for n in range(people)),
    }
    for name, text in files.items():
        (folder / name).write_text(text + "\n", "utf-8")
    return folder


def _wait_until_idle(store: Store) -> None:
    deadline = time.monotonic() + 300
    while time.monotonic() < deadline:
        with store.db.read() as connection:
            if not any(
                connection.scalar(select(func.count(table.c.due_at))) for table in (inbox, outbox.outbox)
            ):
                return
        time.sleep(0.2)


@click.command()
@click.option("--events", default=500)
@click.option("--people", default=50)
@click.option("--replicas", default=1)
@click.option("--kills", default=1)
@click.option(
    "--faults", default=0.0, help="The share of posts that meet a 429, a 500 or a dropped connection."
)
def main(**options: Any) -> None:
    with tempfile.TemporaryDirectory() as folder:
        click.echo(json.dumps(run(Path(folder), **options), indent=2))


if __name__ == "__main__":
    main()
