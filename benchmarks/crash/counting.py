"""What came of the run, counted where it arrived: in Slack and at the finance system."""

import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from sqlalchemy import func, select

from audit.log import chain
from audit.verify import verify
from core import outbox
from core.store import Store
from tests.support.fake_slack import FakeSlack, is_welcome
from tests.support.office import FinanceSystem

WRONG = (
    "questions_twice",
    "questions_lost",
    "questions_failed",
    "reminders_twice",
    "reminders_lost",
    "actions_twice",
    "actions_lost",
    "log_lines_improper",
    "unclean_exits",
)
"""The counts that must be nought."""


def replies(store: Store, slack: FakeSlack, asked: Sequence[str]) -> dict[str, int]:
    arrived = Counter(message.thread_ts for message in slack.posted if not is_welcome(message))
    doubted = {message.to.get("thread_ts") for message in _troubled(store)}
    with store.db.read() as connection:
        failed = connection.scalar(select(func.count()).where(chain.c.outcome == "failed"))
    return {
        **_tally("questions", asked, arrived, doubted),
        "questions_failed": failed or 0,
        "looked_for_in_slack": slack.calls["conversations.replies"] + slack.calls["conversations.history"],
    }


def reminders(store: Store, slack: FakeSlack, users: Mapping[str, str]) -> dict[str, int]:
    arrived = {
        id: sum(f"Accruals {id}" in message.text for message in slack.messages(slack.dm(user)))
        for id, user in users.items()
    }
    return _tally("reminders", users, arrived, {message.to.get("person") for message in _troubled(store)})


def actions(store: Store, finance: FinanceSystem, approved: int) -> dict[str, int]:
    arrived = Counter(body["run"] for body in finance.bodies)
    doubted = {message.to["run"] for message in _troubled(store) if message.kind == "webhook"}
    known = arrived.keys() | doubted
    return _tally("actions", known, arrived, doubted) | {"actions_lost": approved - len(known)}


def logs(store: Store, path: Path, questions: Sequence[str]) -> dict[str, int]:
    """Raises if the audit chain does not verify."""
    lines = path.read_text("utf-8").splitlines()
    personal = ("@example.com", "Person ", *questions)
    improper = [line for line in lines if not _is_json(line) or any(words in line for words in personal)]
    return {
        "turns_logged": logged(store)["turn"],
        "entries_verified": verify(store).entries,
        "log_lines": len(lines),
        "log_lines_improper": len(improper),
    }


def logged(store: Store) -> Counter[str]:
    with store.db.read() as connection:
        return Counter(dict(connection.execute(select(chain.c.kind, func.count()).group_by("kind")).all()))


def _tally(
    name: str, expected: Collection[str], arrived: Mapping[str, int], doubted: Collection[object]
) -> dict[str, int]:
    absent = [each for each in expected if not arrived[each]]
    return {
        f"{name}_once": sum(arrived[each] == 1 for each in expected),
        f"{name}_twice": sum(arrived[each] > 1 for each in expected),
        f"{name}_visibly_unknown": sum(each in doubted for each in absent),
        f"{name}_lost": sum(each not in doubted for each in absent),
    }


def _troubled(store: Store) -> list[outbox.Message]:
    with store.db.read() as connection:
        return outbox.troubled(connection, limit=10**6)


def _is_json(line: str) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except ValueError:
        return False
