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


@contextmanager
def working(api: Api, event: Event) -> Iterator[None]:
    done = threading.Event()

    def set_status(status: str) -> None:
        with suppress(Rejected, RetryLater):  # a courtesy, which some of Slack's plans lack
            api.call(
                "agents_sessions_setStatus",
                channel_id=event.place.channel,
                thread_ts=event.place.thread_ts,
                status=status,
            )

    def show() -> None:
        if not done.wait(NOTICEABLE_SECONDS):
            set_status("processing")
            done.wait()
            set_status("active")

    # Not in a channel: it may be shared with another organisation, where the bot shows nothing.
    # Nor at the top of a direct conversation: Slack would open a thread, and the reply goes beside it.
    if event.place.thread_ts and not event.place.public and AGENT_SCOPE in api.scopes:
        threading.Thread(target=show, daemon=True).start()
    try:
        yield
    finally:
        done.set()
