"""The stop drill: a real stop, timed by harmless probes sent through the running servers' outbox."""

import os
import socket
import time
from dataclasses import asdict, dataclass

from sqlalchemy import select

from admin.control.stop import StopRequest, stop_or_resume
from audit.log import Entry, append, new_id
from core import switches
from core.errors import UserError
from core.outbox import Message, Result, Sender, enqueue, outbox
from core.store import Store
from graph.assistant import Assistant, Question
from permissions.grants import holders
from permissions.roles import ADMIN

PROBE = "probe"
LIMIT_SECONDS = 5.0
WARM_UP_SECONDS = 2.0
WATCH_SECONDS = LIMIT_SECONDS + 1
_PACE_SECONDS = 0.05


class Probes(Sender):
    """Sends nothing anywhere, and notes which server would have."""

    def send(self, message: Message) -> Result:
        return {"server": f"{socket.gethostname()}:{os.getpid()}"}


@dataclass(frozen=True)
class Drill:
    servers: int
    """That were seen sending before the stop."""
    outbox_seconds: float
    """From the order until the last probe was seen to have left. Reminders leave by the outbox too."""
    answer_seconds: float
    """From the order until a question came back."""
    refused: bool

    @property
    def passed(self) -> bool:
        return self.refused and max(self.outbox_seconds, self.answer_seconds) <= LIMIT_SECONDS


def drill(assistant: Assistant, actor: str, channel: str) -> Drill:
    store, company = assistant.store, assistant.companies.live()
    with store.db.read() as connection:
        admins = holders(connection, company, [ADMIN], store.clock())
    if company.has_people and not admins:
        raise UserError("control.drill_needs_admin")
    question = Question(
        text="help", email=admins[0].email if admins else None, channel=channel, operator=actor, dry_run=True
    )
    traffic = _Traffic(store)

    def order(kind: str) -> str:
        with store.db.write() as connection:
            return stop_or_resume(
                store, connection, company, StopRequest(kind=kind, actor=actor, channel=channel, drill=True)
            )

    try:
        servers = traffic.warm_up()
        ordered = time.monotonic()
        if order("stop") != "control.stop_done":
            raise UserError("control.stop_already")
        try:
            refused, answered = assistant.ask(question).intent == "stopped", time.monotonic()
            last = traffic.watch(WATCH_SECONDS) or ordered
        finally:
            order("resume")
    finally:
        traffic.clear()
    result = Drill(servers, round(last - ordered, 2), round(answered - ordered, 2), refused)
    outcome = "passed" if result.passed else "failed"
    with store.db.write() as connection:
        append(store, connection, Entry(kind="drill", actor=actor, outcome=outcome, facts=asdict(result)))
    return result


class _Traffic:
    def __init__(self, store: Store) -> None:
        self._store, self._name = store, f"{PROBE} {new_id()}"
        self._ours = outbox.c.key.startswith(self._name)
        self._left: list[Result] = []

    def warm_up(self) -> int:
        """How many servers are sending. With none, silence after the stop would prove nothing."""
        with self._store.db.read() as connection:
            if switches.stopped(connection):
                raise UserError("control.stop_already")
        if not self.watch(WARM_UP_SECONDS):
            raise UserError("control.drill_needs_server")
        return len({result["server"] for result in self._left})

    def watch(self, seconds: float) -> float | None:
        """Keep offering probes, and say when one was last seen to have left, by this machine's clock."""
        end, last = time.monotonic() + seconds, None
        while time.monotonic() < end:
            key = f"{self._name} {new_id()}"
            with self._store.db.write() as connection:
                enqueue(connection, key=key, kind=PROBE, to={}, payload={}, now=self._store.clock(), lane=key)
                sent = select(outbox.c.result).where(
                    outbox.c.kind == PROBE, self._ours, outbox.c.state == "succeeded"
                )
                left = list(connection.scalars(sent))
            if len(left) > len(self._left):
                self._left, last = left, time.monotonic()
            time.sleep(_PACE_SECONDS)
        return last

    def clear(self) -> None:
        with self._store.db.write() as connection:
            connection.execute(outbox.delete().where(self._ours))
