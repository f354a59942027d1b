import json
from dataclasses import replace
from datetime import timedelta

from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from sqlalchemy import select

from audit.log import Entry, Part, append, chain, parts
from audit.search import bitmaps
from audit.search.entries import Reader
from audit.search.index import catch_up
from audit.search.query import Filters, matching
from core.audience import EVERYONE, only
from tests.support.console import AUDITOR, EMPLOYEE


def listed(response):
    return [link.rpartition("/")[2] for link in html.fromstring(response.text).xpath("//tbody//a/@href")]


def test_each_filter_finds_its_turns(on_both):
    chat = on_both.chat
    trip = chat.ask(EMPLOYEE, "What can I claim for 3 nights in Chicago?", thread="1").id
    chinese = chat.ask("wen.zhao", "去纽约出差3天，住宿标准是多少？", thread="2").id
    on_both.store.clock.now += timedelta(days=1)
    client = on_both.visit(AUDITOR)
    salary = chat.ask(EMPLOYEE, "What is Tom Lindqvist's salary?", thread="3").id
    chat.click(EMPLOYEE, "not_helpful", trip)
    chat.click(EMPLOYEE, "helpful", trip)
    for verdict in ("right", "wrong"):
        client.submit(f"/conversations/{chinese}/review", verdict=verdict)
    with on_both.store.db.write() as connection:
        append(on_both.store, connection, Entry(kind="flag", actor="audit", facts={"turns": [salary]}))
    for query, expected in {
        "": [salary, chinese, trip],
        "text=NIGHT chicago": [trip],
        "text=chicago salary": [],
        "text=住宿": [chinese],
        "text=宿住": [],
        "text=???": [],
        "person=ana petrov": [salary, trip],
        "person=wen.zhao@example.com": [chinese],
        "person=E09": [chinese],
        "person=nobody": [],
        "last=2026-11-10": [chinese, trip],
        "first=2026-11-11&last=2026-11-11": [salary],
        "first=2026-11-12": [],
        "intent=trip_allowance&person=E10": [trip],
        "outcome=denied": [salary],
        "document=policies/travel-2026.md": [chinese, trip],
        "tool=trip_allowance": [chinese, trip],
        "feedback=helpful": [trip],
        "feedback=not_helpful": [],
        "flag=wrong": [chinese],
        "flag=right": [],
        "flag=flag": [salary],
    }.items():
        assert listed(client.get(f"/conversations?{query}")) == expected, query
    assert client.get(f"/conversations?text={trip}").location == f"/conversations/{trip}"


def test_pages_and_erasure_cross_blocks(on_both, monkeypatch):
    for module in ("bitmaps", "index"):
        monkeypatch.setattr(f"audit.search.{module}.BLOCK", 16)
    monkeypatch.setattr("audit.search.index.BATCH", 25)
    store, client = on_both.store, on_both.visit(AUDITOR)
    with store.db.write() as connection:
        asked = [[Part("question", EVERYONE, {"text": f"zebra w{n}"})] for n in range(70)]
        ids = [append(store, connection, Entry(kind="turn", actor="E10", parts=each)) for each in asked]
        seqs = connection.scalars(select(chain.c.seq).where(chain.c.kind == "turn").order_by("seq")).all()
    first = client.get("/conversations?text=zebra")
    second = client.get("/conversations" + html.fromstring(first.text).xpath("//a[@rel='next']/@href")[0])
    assert listed(first) + listed(second) == ids[::-1]

    with store.db.write() as connection:
        connection.execute(parts.delete().where(parts.c.seq.between(seqs[5], seqs[59])))
        append(store, connection, Entry(kind="erased", actor="x", facts={"removed": [[seqs[5], seqs[59]]]}))
    catch_up(store)
    with store.db.read() as connection:
        assert bitmaps.tally(connection, "word").keys() == {
            "zebra",
            *(f"w{n}" for n in (*range(5), *range(60, 70))),
        }
    assert listed(client.get("/conversations?text=zebra")) == [*ids[:5], *ids[60:]][::-1]
    assert "Erased or archived" in client.get("/conversations").text
    lines = client.submit("/conversations/export", format="jsonl").text.splitlines()
    assert sum(json.loads(line)["erased"] == ["question"] for line in lines) == 55


def test_what_a_search_withholds_follows_new_entries_and_the_readers_access(on_both, monkeypatch):
    for module in ("bitmaps", "index"):
        monkeypatch.setattr(f"audit.search.{module}.BLOCK", 16)
    store, context = on_both.store, on_both.chat.assistant.context(f"{AUDITOR}@example.com")

    def found(budgets):
        scopes = {**context.principal.scopes, "budgets": frozenset(budgets)}
        reader = Reader(store, context.company, replace(context.principal, scopes=scopes))
        return matching(reader, Filters(text="zebra")).bit_count()

    for rounds in (1, 2, 3):
        with store.db.write() as connection:
            for audience in [EVERYONE, only("all", "budgets")] * 10:
                question = Part("question", audience, {"text": "zebra"})
                append(store, connection, Entry(kind="turn", actor="E10", parts=[question]))
        assert [found(["all"]), found([]), found(["all"])] == [20 * rounds, 10 * rounds, 20 * rounds]


@given(st.sets(st.integers(0, 20_000)))
def test_a_bitmap_lists_its_entries_newest_first(seqs):
    assert list(bitmaps.newest_first(sum(1 << seq for seq in seqs))) == sorted(seqs, reverse=True)
