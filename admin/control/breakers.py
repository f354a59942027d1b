"""Circuit breakers: questions whose answers keep failing verification are handed to a person.

It works from the log, outside the graph, so that a fault in the graph cannot disarm it.
"""

import json
from collections import Counter, defaultdict
from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from admin.control.notices import live_company, tell
from admin.control.switches import set_switch
from audit.log import chain
from core.store import Store
from core.switches import BREAKER, breaker, thrown

ACTOR = "system:breaker"
WINDOW = timedelta(minutes=15)
FAILURES = 5
MOST_FROM_ONE = 2
"""Of those that trip a breaker for everyone, so that it takes three people. Fewer trip only their own."""


def trip_breakers(store: Store, now: datetime) -> None:
    with store.db.read() as connection:
        if not _due(connection, now):
            return
    company = live_company(store)
    with store.db.write() as connection:
        for name, intent in _due(connection, now).items():
            if set_switch(store, connection, name, "", ACTOR):
                whom = "everyone" if name == breaker(intent) else "one"
                tell(store, connection, company, f"control.tripped_for_{whom}", intent=intent)


def _due(connection: Connection, now: datetime) -> dict[str, str]:
    """The breakers that should be tripped and are not, each with its intent."""
    due = {}
    for intent, failures in _failures(connection, now).items():
        if sum(min(count, MOST_FROM_ONE) for count in failures.values()) >= FAILURES:
            due[breaker(intent)] = intent
        else:
            due |= {breaker(intent, person): intent for person, n in failures.items() if n >= FAILURES}
    held = thrown(connection)
    return {name: intent for name, intent in due.items() if name not in held and breaker(intent) not in held}


def _failures(connection: Connection, now: datetime) -> dict[str, Counter[str]]:
    """By intent and person. A reset starts the count afresh."""
    failures: dict[str, Counter[str]] = defaultdict(Counter)
    recent = select(chain).where(chain.c.at > now - WINDOW, chain.c.outcome.in_(("failed", "released")))
    for entry in sorted(connection.execute(recent), key=lambda entry: entry.seq):
        facts = json.loads(entry.facts)
        if facts.get("unverified") and not facts["rehearsal"]:
            failures[entry.intent][entry.actor] += 1
        elif entry.kind == "switch" and facts["switch"].startswith(BREAKER):
            intent, _, person = facts["switch"].removeprefix(BREAKER).partition(":")
            for whom in [person] if person else list(failures[intent]):
                del failures[intent][whom]
    return failures
