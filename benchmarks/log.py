"""A log of 20 entries for each person: writing, indexing and verifying it, and the console's pages."""

import json
import random
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from functools import partial

from sqlalchemy import select, text

from audit.log import Entry, Part, append, chain, read_parts
from audit.search.index import catch_up
from benchmarks.companies import NOW
from benchmarks.console import Browser
from benchmarks.measuring import Costs, Site, command, timed
from benchmarks.questions import KINDS
from bot.console.app import create_console
from core.store import Store
from graph.assistant import Assistant, Question

AUDITOR = "ingrid.halvorsen@example.com"
DAYS = 100
PAGES = {
    "conversations": "/conversations",
    "conversations, far back": "/conversations?before=500",
    "search, a common word": "/conversations?text=claim",
    "search, a rare word": "/conversations?text=w7",
    "search, words that never meet": "/conversations?text=claim+budget",
    "search, Chinese": "/conversations?text=住宿标准",
    "search, every filter": "/conversations?text=nights&person=E10&first=2026-06-01&intent=trip_allowance"
    "&outcome=answered&document=policies/travel-2026.md&tool=trip_allowance",
    "a turn": "/conversations/{turn}",
    "review queue": "/conversations/queue?why=sample",
    "a turn in the review queue": "/conversations/{turn}?queue=sample",
    "overview, 90 days": "/overview?days=90",
    "knowledge health": "/knowledge",
    "access": "/access",
}


def _moved(store: Store, days: int) -> Store:
    return replace(store, clock=lambda: store.clock() + timedelta(days))


def _grow(store: Store, turns: list[str], entries: int) -> None:
    """With real turns again, each with a word of its own, a day to a transaction."""
    dice = random.Random(0)
    with store.db.read() as connection:
        rows = connection.execute(select(chain).where(chain.c.id.in_(turns))).all()
        samples = [(row, read_parts(connection, row.id)) for row in rows]
    for days_ago in reversed(range(DAYS)):
        then = _moved(store, -days_ago)
        with store.db.write() as connection:
            for row, held in dice.choices(samples, k=entries // DAYS):
                said = held["question"].content
                varied = {**said, "text": f"{said['text']} w{dice.randrange(3000)}"}
                parts = [Part("question", held["question"].audience, varied), held["answer"]]
                about = {"actor": row.actor, "intent": row.intent, "outcome": row.outcome}
                append(
                    then, connection, Entry(kind="turn", **about, facts=json.loads(row.facts), parts=parts)
                )
    if not store.db.is_sqlite:
        with store.db.write() as connection:
            connection.execute(text("ANALYZE"))


def _pages(assistant: Assistant, turn: str) -> Costs:
    browser = Browser(create_console(assistant), assistant.store, AUDITOR)
    for name, path in PAGES.items():
        yield f"console: {name}", timed(partial(browser.get, path.format(turn=turn)), 5)


def measure(site: Site) -> Costs:
    store = Store.open()
    with closing(Assistant(store)) as assistant:
        asked = [Question(text=text, email=who, channel="cli", now=NOW) for who, text in KINDS.values()]
        turns = [assistant.ask(question).id for question in asked]
    store = _moved(store, DAYS)
    with closing(Assistant(store)) as assistant:
        yield "log: write", timed(partial(_grow, store, turns, max(1000, 20 * site.people)))
        yield "log: index", timed(partial(catch_up, store))
        yield from _pages(assistant, turns[0])
    yield "askfin audit verify", command("audit", "verify")
