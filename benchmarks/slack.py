"""Turns through a real `askfin serve` and the fake Slack, from the event to the posted reply.

The CPU and memory are the server's. The fake shares the machine with it, and so takes from its throughput.
"""
# mypy: allow-untyped-calls

import os
import subprocess
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from queue import SimpleQueue
from typing import Any

import psutil
from sqlalchemy import func, select

from audit.log import chain
from benchmarks.companies import email
from benchmarks.measuring import ASKFIN, Cost, Costs, Site
from benchmarks.questions import EVERY_KIND, KINDS
from core.store import Store
from tests.support.fake_slack import FakeSlack, is_welcome

AT_ONCE = 50
EVERYONES = ("trip", "tax", "approver", "my claims", "policy")
"""What a crowd asks, in equal shares."""


class Workspace(FakeSlack):
    """Hands each reply straight to whoever waits for it, however many have been posted."""

    def __init__(self) -> None:
        super().__init__()
        self._replies: dict[str, SimpleQueue[object]] = defaultdict(SimpleQueue)
        self.delay = 0.0
        """Seconds that each call takes."""

    def respond(self, method: str, token: str, args: dict[str, Any]) -> Any:
        time.sleep(self.delay)
        return super().respond(method, token, args)

    def chat_postMessage(self, args: dict[str, Any]) -> Any:
        result = super().chat_postMessage(args)
        if (posted := self.posted[-1]).thread_ts and args.get("blocks") and not is_welcome(posted):
            self._replies[posted.thread_ts].put(posted)
        return result

    def converse(self, user: str, texts: Sequence[str], **fields: object) -> None:
        """Ask each in a thread of its own, once the one before is answered."""
        for text in texts:
            reply = self._replies[thread := self.next_ts()]
            self.say(user, text, thread_ts=thread, **fields)
            reply.get(timeout=60)


@contextmanager
def serving(slack: Workspace, replicas: int) -> Iterator[list[psutil.Popen]]:
    unhindered = {"ASKFIN_TICK_SECONDS": "3600"}
    environment = os.environ | slack.environment() | unhindered
    serve = [ASKFIN, "serve", "--port", "0"]
    servers = [psutil.Popen(serve, env=environment, stderr=subprocess.DEVNULL) for _ in range(replicas)]
    try:
        slack.wait(lambda: len(slack.sockets) == replicas, 300)
        yield servers
    finally:
        for server in servers:
            server.terminate()
            server.wait()


def mean_cost(servers: Sequence[psutil.Popen], work: Callable[[], object], turns: int) -> Cost:
    """The mean of a turn, since the system counts another process's CPU time in hundredths of a second."""

    def cpu() -> float:
        return sum(sum(server.cpu_times()[:2]) for server in servers)

    started, before = time.perf_counter(), cpu()
    work()
    megabytes = max(server.memory_info().rss for server in servers) / 2**20
    return Cost((time.perf_counter() - started) / turns, (cpu() - before) / turns, megabytes)


def measure(site: Site) -> Costs:
    replicas = 2 if site.database_url else 1
    with Workspace() as slack, serving(slack, replicas) as servers:
        users = {asker: slack.add_user(asker) for asker, _ in EVERY_KIND.values()}
        for kind, (asker, text) in EVERY_KIND.items():
            slack.converse(users[asker], [text] * 2 * replicas)
            yield f"Slack: {kind}", mean_cost(servers, partial(slack.converse, users[asker], [text] * 10), 10)
        if site.people:
            crowd = [slack.add_user(email(person)) for person in range(AT_ONCE)]
            texts = [KINDS[kind][1] for kind in EVERYONES] * 3

            def rush(texts: list[str]) -> None:
                with ThreadPoolExecutor(AT_ONCE) as pool:
                    list(pool.map(partial(slack.converse, texts=texts), crowd))

            rush(texts[:1])
            yield (
                f"Slack: {AT_ONCE} people at once",
                mean_cost(servers, partial(rush, texts), AT_ONCE * len(texts)),
            )
    with Store.open().db.read() as connection:
        assert not connection.scalar(select(func.count()).where(chain.c.outcome == "failed")), "a turn failed"
