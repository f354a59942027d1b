"""The run goes in waves. Each brings questions, a load with new filings and a claim, and then a mishap."""

import base64
import random
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import SecretStr
from sqlalchemy import func, select

from admin.publish import load
from benchmarks.crash import counting
from benchmarks.crash.firm import email, write_firm
from benchmarks.crash.replicas import PATIENCE, Replicas
from core.inbox import inbox
from core.outbox import outbox
from core.settings import Settings
from core.store import Store
from tests.support.fake_slack import FakeSlack
from tests.support.office import FinanceSystem
from tests.support.postgres import Postgres
from tools.actions.runs import runs

QUESTIONS = ("What is the status of my claims?", "Add 10% tax to 250 USD", "Do I need a receipt for a taxi?")
FAULTS = ("429", "500", "drop", "done+500", "done+drop")
MANAGER = "M"
SENDERS = 40
DOWN_SECONDS = 2


class Crowd:
    """People in Slack. Like Slack itself, they deliver again until they are acknowledged."""

    def __init__(self, slack: FakeSlack, people: list[str], pool: ThreadPoolExecutor) -> None:
        self._slack, self._pool = slack, pool
        self.users = {id: slack.add_user(email(id)) for id in people}
        self.asked: list[str] = []
        self.doings: list[Future[None]] = []
        self.gone_home = False

    def ask(self, person: str, text: str) -> None:
        # A thread to each question, so that Slack's own record shows which question a reply answers.
        event = self._slack.message(self.users[person], text, thread_ts=self._slack.next_ts())
        self.asked.append(event["thread_ts"])
        self.doings += [self._pool.submit(self._insist, partial(self._slack.event, event)) for _ in range(2)]

    def claim(self, person: str, amount: int) -> None:
        """The claimant approves the plan and the manager the request, each with a double click."""
        event = self._slack.message(self.users[person], f"File a claim for ${amount} taxi yesterday")
        self._insist(partial(self._slack.event, event))
        for user in (self.users[person], self.users[MANAGER]):
            shown = self._slack.wait(partial(self._proposals, user, amount), PATIENCE)[0]
            for _ in range(2):
                self._insist(partial(self._slack.click, user, shown, "Approve"))

    def _proposals(self, user: str, amount: int) -> list[Any]:
        messages = self._slack.messages(self._slack.dm(user))
        return [each for each in messages if "Approve" in each.buttons and f"{amount}.00 USD" in each.text]

    def _insist(self, deliver: Callable[[], object]) -> None:
        while not self.gone_home and deliver() is None:
            time.sleep(0.2)


def run(
    folder: Path,
    questions: int,
    people: int,
    replicas: int,
    kills: int,
    restarts: int,
    faults: float,
    lease: int,
) -> dict[str, Any]:
    dice, started = random.Random(0), time.monotonic()
    mishaps = dice.sample(["kill"] * kills + ["restart"] * restarts, kills + restarts)
    waves = len(mishaps)
    askers, claimants = [f"P{n}" for n in range(people)], [f"K{n}" for n in range(waves)]
    with ExitStack() as stack:
        postgres, slack = stack.enter_context(Postgres()), stack.enter_context(FakeSlack())
        finance = stack.enter_context(FinanceSystem())
        stack.callback(finance.shutdown)
        store = Store.open(Settings(home=folder / "home", database_url=SecretStr(postgres.url)))
        stack.enter_context(closing(store.db))

        def publish(filers: list[str]) -> None:
            load(store, write_firm(folder / "company", askers + claimants, MANAGER, filers), "benchmark")

        publish(askers[:1])
        claiming = stack.enter_context(ThreadPoolExecutor(waves))
        crowd = Crowd(slack, [MANAGER, *askers, *claimants], stack.enter_context(ThreadPoolExecutor(SENDERS)))
        stack.callback(setattr, crowd, "gone_home", True)
        slack.chaos = lambda call: (
            dice.choice(FAULTS) if call == "chat.postMessage" and dice.random() < faults else None
        )
        servers = Replicas(slack, replicas, _settings(store, postgres, finance, lease), folder / "log")
        try:
            servers.wait_until_connected()
            for wave, mishap in enumerate(mishaps):
                first, last = wave * questions // waves, (wave + 1) * questions // waves
                publish(askers[: (wave + 1) * people // waves])
                crowd.doings.append(claiming.submit(crowd.claim, claimants[wave], 40 + wave))
                for n in range(first, last):
                    crowd.ask(askers[n % people], QUESTIONS[n % len(QUESTIONS)])
                _until(partial(_has_answered, slack, first + int((last - first) * dice.uniform(0.1, 0.6))))
                if mishap == "kill":
                    servers.replace(dice.randrange(replicas))
                else:
                    postgres.crash()
                    time.sleep(DOWN_SECONDS)
                    postgres.start()
            for doing in crowd.doings:
                doing.result()
            _until(lambda: counting.logged(store)["reminder"] >= people and _is_idle(store))
        finally:
            unclean = servers.stop()
        return {
            **counting.replies(store, slack, crowd.asked),
            **counting.reminders(store, slack, {id: crowd.users[id] for id in askers}),
            **counting.actions(store, finance, waves),
            **counting.logs(store, folder / "log", QUESTIONS),
            "unclean_exits": unclean,
            "seconds": round(time.monotonic() - started),
        }


def _settings(store: Store, postgres: Postgres, finance: FinanceSystem, lease: int) -> dict[str, object]:
    return {
        "HOME": store.home,
        "DATABASE_URL": postgres.url,
        "LEASE_SECONDS": lease,
        "TICK_SECONDS": 1,
        "TURNS_PER_MINUTE": 100_000,
        "WEBHOOK_URL": f"http://127.0.0.1:{finance.server_port}/requests",
        "WEBHOOK_SECRET": base64.b64encode(b"k" * 32).decode(),
    }


def _has_answered(slack: FakeSlack, count: int) -> bool:
    return sum(bool(message.thread_ts) for message in list(slack.posted)) >= count


def _is_idle(store: Store) -> bool:
    """Nothing is queued, and each run has ended or asks a person whether its request arrived."""
    in_doubt = select(func.count()).where(outbox.c.kind == "webhook", outbox.c.state == "unknown")
    with store.db.read() as connection:
        unended = connection.scalar(select(func.count()).where(runs.c.state == "open"))
        queued = [connection.scalar(select(func.count(table.c.due_at))) for table in (inbox, outbox)]
        return not any(queued) and unended == connection.scalar(in_doubt)


def _until(reached: Callable[[], bool]) -> None:
    """Gives up quietly: the counts then show what is missing."""
    deadline = time.monotonic() + PATIENCE
    while not reached() and time.monotonic() < deadline:
        time.sleep(0.1)
