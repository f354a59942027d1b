"""One stored event that a worker is handling, and the ways in which it can end."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from audit.log import Entry, Part, append
from bot.slack.events import KIND, Event, Place, reply
from core import inbox
from core.answer import Answer
from core.store import Store


@dataclass(frozen=True)
class Job:
    store: Store
    item: inbox.Item
    event: Event

    @property
    def id(self) -> str:
        return inbox.entry_id(self.store, self.item.key)

    def entry(
        self, kind: str, actor: str, outcome: str, parts: Sequence[Part] = (), **facts: object
    ) -> Entry:
        return Entry(
            id=self.id, kind=kind, actor=actor, outcome=outcome, facts={"door": KIND, **facts}, parts=parts
        )

    def deliver(
        self, connection: Connection, *answers: Answer, thread: str | None = None, place: Place | None = None
    ) -> None:
        """Finish the event and prepare its replies, in the transaction of the entry that records them."""
        inbox.finish(connection, self.item)
        for number, answer in enumerate(answers):
            reply(
                connection,
                key=f"{self.item.key} reply {number}",
                place=place or self.event.place,
                answer=answer,
                now=self.store.clock(),
                thread=thread,
                urgent=self.event.type in ("stop", "resume", "paused"),
            )

    def close(
        self,
        *answers: Answer,
        entry: Entry | None = None,
        effects: Iterable[Callable[[Connection], object]] = (),
    ) -> None:
        """End an event that is not a turn of the assistant's."""
        with self.store.db.write() as connection:
            for effect in effects:
                effect(connection)
            self.deliver(connection, *answers)
            if entry:
                append(self.store, connection, entry)
