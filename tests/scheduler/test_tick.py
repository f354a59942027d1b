import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from sqlalchemy import select

from bot.serve import Server
from graph.conversations import conversations
from scheduler.once import take_turn
from scheduler.tick import Poll, Scheduler
from tests.support.timetable import filings


def test_a_job_that_fails_or_hangs_stops_no_other(office, monkeypatch):
    monkeypatch.setenv("ASKFIN_TICK_SECONDS", "0.02")
    ran, hung = threading.Event(), []

    def hangs(*_):
        hung.append(None)
        ran.wait(20)
        hung.append(ran.is_set())

    scheduler = Scheduler(office.assistant, [lambda *_: 1 / 0, hangs, lambda *_: ran.set()])
    scheduler.start()
    ran.wait(20)
    scheduler.stop()
    assert hung[:2] == [None, True]


def test_a_poll_never_overlaps_itself_holds_up_no_other_and_hears_the_stop(office):
    slow, quick = [], threading.Semaphore(0)

    def until_stopped(stopping):
        slow.append("began")
        slow.append(stopping.wait(20))

    polls = [
        Poll("failing", 0.01, lambda _: 1 / 0, blocks_start=True),
        Poll("slow", 0.01, until_stopped),
        Poll("quick", 0.01, lambda _: quick.release()),
    ]
    scheduler = Scheduler(office.assistant, [], polls)
    scheduler.start()
    assert all(quick.acquire(timeout=20) for _ in range(5))
    scheduler.stop()
    assert slow == ["began", True]


def test_one_replica_takes_each_turn(store):
    start, every = store.clock(), timedelta(minutes=10)
    for minutes, winners in ((0, 1), (9, 0), (10, 1)):
        now = start + timedelta(minutes=minutes)
        with ThreadPoolExecutor(4) as pool:
            assert sum(pool.map(take_turn, [store] * 4, ["job"] * 4, [every] * 4, [now] * 4)) == winners


def test_with_nothing_loaded_a_tick_does_nothing(office):
    assert office.tick() == []


def test_without_slack_nothing_is_queued_but_old_conversations_are_forgotten(office, monkeypatch):
    monkeypatch.setenv("ASKFIN_WORKING_DATA_DAYS", "5")
    office.load(filings=filings("Cash plan,ann,2027-03-02,,,,"))
    office.ask("ann", "Which of my filings are still open?")
    scheduler = Server(office.store, office.assistant, "127.0.0.1", 0).scheduler
    for days, kept in ((4.7, 1), (1, 0)):
        office.now += timedelta(days)
        scheduler.tick()
        with office.store.db.read() as connection:
            assert len(connection.execute(select(conversations)).all()) == kept
    assert office.mail() == []
