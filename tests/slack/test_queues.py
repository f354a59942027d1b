"""The inbox and the outbox, on both databases."""

import threading
import time
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from bot.logs import JsonLines
from core import inbox, outbox, switches
from core.answer import Answer
from core.errors import UserError
from core.outbox import CannotTell, Dispatcher, Rejected, Sender
from core.queues import RetryLater, about_to_wait


class Clock:
    now = datetime(2026, 3, 2, 9, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, seconds):
        self.now += timedelta(seconds=seconds)


@pytest.fixture
def store(store):
    return replace(store, clock=Clock())


def put(store, key, conversation="a", **more):
    with store.db.write() as connection:
        return inbox.put(
            connection, key=key, kind="t", conversation=conversation, payload={}, now=store.clock(), **more
        )


def set_stopped(store, stopped):
    with store.db.write() as connection:
        if stopped:
            switches.throw(connection, switches.STOP, "admin", store.clock())
        else:
            switches.release(connection, switches.STOP)


class Handler:
    def __init__(self, store, before=lambda item: None):
        self.store, self.before, self.done, self.given_up = store, before, [], []

    def handle(self, item):
        self.before(item)
        with self.store.db.write() as connection:
            inbox.finish(connection, item)
        self.done.append(item.key)

    def give_up(self, item):
        with self.store.db.write() as connection:
            inbox.finish(connection, item)
        self.given_up.append(item.key)


def test_a_key_is_handled_once_even_after_it_is_done(store):
    handler = Handler(store)
    assert [put(store, "1"), put(store, "1")] == [True, False]
    inbox.workers(store, "t", handler).drain()
    assert not put(store, "1")
    inbox.workers(store, "t", handler).drain()
    assert handler.done == ["1"]


def test_spare_threads_serve_only_while_others_wait(store):
    computing, most, together = set(), [], threading.Barrier(12, timeout=30)

    def work(item):
        computing.add(item.key)
        time.sleep(0.02)
        most.append(len(computing))
        computing.remove(item.key)
        about_to_wait()
        together.wait()

    for number in range(12):
        put(store, str(number), str(number))
    handler = Handler(store, work)
    workers = inbox.workers(store, "t", handler, spare=8)
    workers.start()
    workers.stop(30)
    assert len(handler.done) == 12 and max(most) <= 4


def test_replicas_take_each_conversation_in_order_and_one_at_a_time(store):
    inside, seen, overlaps = set(), defaultdict(list), []
    everything = threading.Semaphore(0)

    def watch(item):
        if item.conversation in inside:
            overlaps.append(item.key)
        inside.add(item.conversation)
        time.sleep(0.002)
        seen[item.conversation].append(int(item.key))
        inside.discard(item.conversation)
        everything.release()

    replicas = [inbox.workers(store, "t", Handler(store, watch)) for _ in range(3)]
    for replica in replicas:
        replica.start()
    for number in range(60):
        put(store, str(number), f"c{number // 4 % 3}")
    assert all(everything.acquire(timeout=30) for _ in range(60))
    for replica in replicas:
        replica.stop()
    assert overlaps == []
    assert seen == {f"c{lane}": [n for n in range(60) if n // 4 % 3 == lane] for lane in range(3)}


def test_a_worker_whose_lease_ran_out_cannot_finish(store):
    second = Handler(store)

    def stall(item):
        assert inbox.workers(store, "t", second).drain() == 0
        store.clock.advance(31)
        inbox.workers(store, "t", second).drain()

    first = Handler(store, stall)
    put(store, "1")
    inbox.workers(store, "t", first).drain()
    assert (first.done, second.done) == ([], ["1"])


def test_a_poison_item_ends_in_a_notice_and_frees_its_conversation(store, caplog):

    def fail(item):
        if item.key == "poison":
            raise ValueError(item.key.upper())

    handler = Handler(store, fail)
    put(store, "poison"), put(store, "next")
    for _ in range(inbox.MOST_TRIES + 1):
        assert handler.done == []
        inbox.workers(store, "t", handler).drain()
        store.clock.advance(10)
        if handler.given_up:
            break
    assert (handler.given_up, handler.done) == (["poison"], ["next"])
    logged = "".join(map(JsonLines().format, caplog.records))
    assert "ValueError" in logged and "POISON" not in logged


def test_a_stop_holds_all_but_urgent_work(store):
    handler, sender = Handler(store), Scripted()
    set_stopped(store, True)
    put(store, "plain"), put(store, "urgent", urgent=True)
    enqueue(store, "plain"), enqueue(store, "urgent", urgent=True)
    for expected in (["urgent"], ["urgent", "plain"]):
        inbox.workers(store, "t", handler).drain()
        Dispatcher(store, {"t": sender}).drain()
        assert handler.done == sender.sent == expected
        set_stopped(store, False)


class Scripted(Sender):
    def __init__(self, sends=(), finds=()):
        self.sends, self.finds, self.sent = list(sends), list(finds), []

    def send(self, message):
        self.sent.append(message.key)
        if self.sends:
            raise self.sends.pop(0)
        return {"at": "sent"}

    def find(self, message):
        found = self.finds.pop(0)
        if isinstance(found, Exception):
            raise found
        return found


def enqueue(store, key, to="a", **more):
    with store.db.write() as connection:
        return outbox.enqueue(
            connection, key=key, kind="t", to={"to": to}, payload={"x": 1}, now=store.clock(), **more
        )


def read(store, key):
    with store.db.read() as connection:
        return outbox.read(connection, key)


def run(store, sender, minutes=20):
    dispatcher = Dispatcher(store, {"t": sender})
    for _ in range(minutes):
        dispatcher.drain()
        store.clock.advance(60)


class Killed(BaseException):
    pass


@pytest.mark.parametrize(
    ("sends", "finds", "state", "times_sent"),
    [
        ([], [], "succeeded", 1),
        ([RetryLater(5)] * 15, [], "succeeded", 16),
        ([Rejected("user_disabled")], [], "failed", 1),
        ([TimeoutError()], [{"at": "found"}], "succeeded", 1),
        ([TimeoutError()], [RetryLater(5), TimeoutError(), None], "succeeded", 2),
        ([TimeoutError()], [CannotTell()], "unknown", 1),
        ([TimeoutError()], [TimeoutError()] * 20, "unknown", 1),
        ([TimeoutError()] * 20, [None] * 20, "failed", 6),
    ],
)
def test_how_a_message_ends(store, sends, finds, state, times_sent):
    sender = Scripted(sends, finds)
    assert enqueue(store, "m") == enqueue(store, "m")
    run(store, sender)
    message = read(store, "m")
    assert (message.state, len(sender.sent)) == (state, times_sent)
    assert bool(message.result) == (state == "succeeded") != bool(message.payload)


def test_a_crash_while_sending_is_looked_into_not_repeated(store):
    sender = Scripted([Killed()], [CannotTell()])
    enqueue(store, "m")
    with pytest.raises(Killed):
        run(store, sender)
    assert read(store, "m").state == "dispatched"
    run(store, sender, 3)
    with store.db.write() as connection:
        assert [(m.key, m.state) for m in outbox.troubled(connection)] == [("m", "unknown")]
        outbox.settle(connection, "m", "resend", store.clock())
    run(store, sender, 1)
    assert (read(store, "m").state, sender.sent) == ("succeeded", ["m", "m"])
    with pytest.raises(UserError), store.db.write() as connection:
        outbox.settle(connection, "m", "resend", store.clock())


def test_a_wait_holds_its_destination_only_and_a_later_date_holds_nothing(store):
    sender = Scripted([RetryLater(90)])
    enqueue(store, "tomorrow", not_before=store.clock() + timedelta(days=1))
    enqueue(store, "first"), enqueue(store, "second"), enqueue(store, "elsewhere", to="b")
    run(store, sender, 2)
    assert sender.sent == ["first", "elsewhere"]
    run(store, sender, 1)
    assert sender.sent[2:] == ["first", "second"]


def test_a_notice_rolls_back_with_its_transaction(store):
    answer = Answer(outcome="answered", language="en", conclusion="Due today.")
    with pytest.raises(Killed), store.db.write() as connection:
        outbox.notify(connection, key="n", person="E1", answer=answer, now=store.clock())
        raise Killed
    assert read(store, "n") is None
