"""How long the console's pages take on a long log: `python -m benchmarks.console [ENTRIES] [POSTGRES_URL]`.

One block of entries is logged and indexed by the product's own code, from real turns with varied words.
The database then copies that block, with its questions, answers and index, until the log is long enough.
The copies would not verify, which no page needs. A PostgreSQL database must be empty, and is left filled.
"""

import json
import random
import statistics
import sys
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import SecretStr
from sqlalchemy import Table, literal, select, text

import company
from admin.publish import load
from audit.log import Entry, Part, append, chain, head, parts, read_parts
from audit.search.bitmaps import BLOCK, terms
from audit.search.index import catch_up, progress
from bot.console.app import create_console
from core.db import Instant
from core.settings import Settings
from core.store import Store
from graph.assistant import Assistant, Question
from permissions.passes import issue, new_token

AUDITOR = "ingrid.halvorsen@example.com"
QUESTIONS = {
    "ana.petrov": "What can I claim for 3 nights in Chicago?",
    "marcus.bell": "How long do I have to submit an expense claim?",
    "chris.novak": "How is my project's budget doing this quarter?",
    "sam.whitfield": "Where is my claim?",
    "wen.zhao": "去纽约出差3天，住宿标准是多少？",
    "rosa.delgado": "Can I expense kennel fees for my dog while I travel?",
    "victor.ashby": "What is the executive car allowance?",
    "elena.vasquez": "What is Tom Lindqvist's salary?",
}
PAGES = {
    "list": "/conversations",
    "list, far back": "/conversations?before=5000",
    "a common word": "/conversations?text=claim",
    "a rare word": "/conversations?text=w7",
    "common words that never meet": "/conversations?text=claim+budget",
    "Chinese words": "/conversations?text=住宿标准",
    "every filter": "/conversations?text=nights&person=E10&first=2026-06-01&intent=trip_allowance"
    "&outcome=answered&document=policies/travel-2026.md&tool=trip_allowance",
    "a turn": "/conversations/{turn}",
    "overview, 90 days": "/overview?days=90",
    "knowledge health": "/knowledge",
    "access": "/access",
}
LAST_DAY = datetime(2026, 11, 10, 16, tzinfo=UTC)
RUNS = 7


def first_block(assistant: Assistant) -> str:
    store, words = assistant.store, random.Random(0)
    asked = [Question(text=q, email=f"{who}@example.com", door="cli") for who, q in QUESTIONS.items()]
    turns = [assistant.ask(question).id for question in asked]
    with store.db.write() as connection:
        rows = connection.execute(select(chain).where(chain.c.id.in_(turns))).all()
        samples = [(row, read_parts(connection, row.id)) for row in rows]
        for _ in range(BLOCK - 1 - connection.execute(select(head.c.seq)).scalar_one()):
            row, held = words.choice(samples)
            said = held["question"].content
            varied = {**said, "text": f"{said['text']} w{words.randrange(3000)}"}
            content = [Part("question", held["question"].audience, varied), held["answer"]]
            about = {"actor": row.actor, "intent": row.intent, "outcome": row.outcome}
            append(store, connection, Entry(kind="turn", **about, facts=json.loads(row.facts), parts=content))
    started = time.process_time()
    catch_up(store)
    print(f"indexing: {BLOCK / (time.process_time() - started):,.0f} entries a CPU second")
    return turns[0]


def copy_block(store: Store, blocks: int) -> None:
    def copy(table: Table, which: Any, **changed: Any) -> None:
        columns = [changed.get(column.name, column) for column in table.c]
        connection.execute(table.insert().from_select(list(table.c), select(*columns).where(which)))

    for block in range(1, blocks):
        shift, at = block * BLOCK, literal(LAST_DAY - timedelta(blocks - 1 - block), Instant)
        with store.db.write() as connection:
            copy(chain, chain.c.seq < BLOCK, seq=chain.c.seq + shift, id=f"{block:03}" + chain.c.id, at=at)
            copy(parts, parts.c.seq < BLOCK, seq=parts.c.seq + shift)
            copy(terms, terms.c.block == 0, block=literal(block))
            for table in (head, progress):
                connection.execute(table.update().values(seq=shift + BLOCK - 1))
    if not store.db.is_sqlite:
        with store.db.write() as connection:
            connection.execute(text("ANALYZE"))


def time_pages(assistant: Assistant, turn: str) -> None:
    client, token = create_console(assistant).test_client(), new_token()
    with assistant.store.db.write() as connection:
        issue(assistant.store, connection, "link", token, AUDITOR)
    client.get(f"/sign-in/link/{token}")
    print(f"{'ms':30}{'median':>8}{'slowest':>8}{'CPU':>8}")
    for name, path in PAGES.items():
        wall, cpu = [], time.process_time()
        for _ in range(RUNS):
            started = time.perf_counter()
            assert client.get(path.format(turn=turn)).status_code == 200, name
            wall.append(1000 * (time.perf_counter() - started))
        cpu = 1000 * (time.process_time() - cpu) / RUNS
        print(f"{name:30}{statistics.median(wall):8.0f}{max(wall):8.0f}{cpu:8.0f}")


def main(entries: str = "1000000", url: str = "") -> None:
    blocks = -(-int(entries) // (BLOCK - 1))
    with TemporaryDirectory() as home:
        settings = Settings(home=Path(home), database_url=SecretStr(url) if url else None)
        store = Store.open(settings, lambda: LAST_DAY - timedelta(blocks - 1))
        load(store, Path(company.__file__).with_name("demo") / "harborline", "benchmark")
        with closing(Assistant(store)) as assistant:
            turn = first_block(assistant)
        copy_block(store, blocks)
        print(f"{blocks * (BLOCK - 1):,} entries on {store.db.engine.dialect.name}")
        with closing(Assistant(replace(store, clock=lambda: LAST_DAY))) as assistant:
            time_pages(assistant, turn)


if __name__ == "__main__":
    main(*sys.argv[1:])
