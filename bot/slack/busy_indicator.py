"""Slack's sign that the bot is working, shown only when an answer is slow enough to need it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.slack.api import Api
from bot.slack.events import Event
from bot.slack.manifest import AGENT_SCOPE
from core.outbox import Rejected
from core.queues import RetryLater

NOTICEABLE_SECONDS = 1
NOTE_AFTER_SECONDS = 2


@contextmanager
def working(api: Api, event: Event, note: str = "") -> Iterator[None]:
    """`note` is said where Slack's own status cannot be shown. All of it is a courtesy, and may fail."""
    place, done = event.place, threading.Event()

    def set_status(status: str) -> None:
        with suppress(Rejected, RetryLater):  # some of Slack's plans lack it
            api.call(
                "agents_sessions_setStatus",
                channel_id=place.channel,
                thread_ts=place.thread_ts,
                status=status,
            )

    def show_status() -> None:
        if not done.wait(NOTICEABLE_SECONDS):
            set_status("processing")
            done.wait()
            set_status("active")

    def show_note() -> None:
        if done.wait(NOTE_AFTER_SECONDS):
            return
        # Slack shows no passing message in a thread that has no reply yet.
        thread = place.thread_ts if place.thread_ts != event.ts else ""
        where = {"channel": place.channel, "thread_ts": thread or None}
        with suppress(Exception):
            if place.public:  # to the asker alone, since a channel may be shared with another organisation
                api.call("chat_postEphemeral", **where, user=place.user, text=note)
                return
            posted = api.call("chat_postMessage", **where, text=note)
            done.wait()
            api.call("chat_delete", channel=posted["channel"], ts=posted["ts"])

    # At the top of a direct conversation the status would open a thread, and the reply goes beside it.
    if place.thread_ts and not place.public and AGENT_SCOPE in api.scopes:
        threading.Thread(target=show_status, daemon=True).start()
    elif note and place.channel:
        threading.Thread(target=show_note, daemon=True).start()
    try:
        yield
    finally:
        done.set()
