"""Delivers the outbox to Slack. Who can read a place decides here, at the last moment, what may go there."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection

from bot.slack import threads
from bot.slack.api import Api
from bot.slack.blocks import MOST_IN_MESSAGE, Block, notification, render
from bot.slack.directory import Directory
from bot.slack.events import KIND, Place, reply
from company.snapshot import Companies
from core.answer import Answer, Attachment
from core.messages import say
from core.outbox import CannotTell, Message, Rejected, Result, Sender, enqueue
from core.queues import about_to_wait
from core.store import Store
from permissions.principal import find_person, find_principal
from permissions.scopes import may_read

HANDOFF_NOTICE = "handoff_notice"
POINTER = "see_direct_message"
"""The intent of the note left in a channel whose question was answered privately."""
OPEN_OUTCOMES = ("answered", "related", "clarify")
"""Anything else is private too, so that a private reply does not show that something hidden was found."""
TOO_MUCH = ("invalid_blocks", "msg_blocks_too_long")
CLOCK_SKEW_SECONDS = 300


class SlackSender(Sender):
    def __init__(self, store: Store, api: Api, directory: Directory) -> None:
        self._store, self._api, self._directory = store, api, directory
        self._direct_channel = lru_cache(maxsize=50_000)(self._open)

    @abstractmethod
    def _place(self, message: Message) -> Place:
        """Where the message would best go. If that is public and may not have it, it goes privately."""

    @abstractmethod
    def _may_be_public(self, place: Place, answer: Answer, message: Message) -> bool: ...

    def send(self, message: Message) -> Result:
        place = self._place(message)
        if "attachment" in message.payload:
            return self._upload(place, Attachment.model_validate(message.payload["attachment"]))
        answer = Answer.model_validate(message.payload["answer"])
        if place.public and not self._may_be_public(place, answer, message):
            if answer.intent == POINTER:
                return {}
            place = place.in_private()
        # The default address is the server's own, which opens on nobody else's phone.
        settings = self._store.settings
        console = settings.console_url if settings.console_url.startswith("https://") else ""
        blocks = render(answer, console=console)
        # Slack's limit on a whole message is not published, so a refused one is tried plainer, then shorter.
        for room in (MOST_IN_MESSAGE, MOST_IN_MESSAGE // 2, MOST_IN_MESSAGE // 4):
            try:
                return self._post(place, answer, message.reference, blocks)
            except Rejected as error:
                if str(error) not in TOO_MUCH:
                    raise
            blocks = render(answer, table=False, room=room, console=console)
        return self._post(place, answer, message.reference, blocks)

    def find(self, message: Message) -> Result | None:
        if "attachment" in message.payload:
            raise CannotTell("file")
        place = self._place(message)
        oldest = (message.first_tried_at or message.created_at).timestamp() - CLOCK_SKEW_SECONDS
        for each in dict.fromkeys([place.in_private(), place]):
            where = self._where(each)
            method = "conversations_replies" if each.thread_ts else "conversations_history"
            asked = {"channel": where["channel"], "ts": where["thread_ts"], "oldest": f"{oldest:.6f}"}
            for posted in self._api.pages(method, "messages", include_all_metadata=True, **asked):
                if posted.get("user") == self._api.bot_user and _reference(posted) == message.reference:
                    return _result(each, where["channel"], posted["ts"])
        return None

    def arrived(self, connection: Connection, message: Message, result: Result) -> None:
        if "ts" not in result:
            return
        answer, now = Answer.model_validate(message.payload["answer"]), self._store.clock()
        place, thread = Place.model_validate(result["place"]), message.payload.get("thread")
        if answer.intent == HANDOFF_NOTICE:
            threads.remember_reply(connection, place, result["ts"], threads.HANDOFF + answer.id, now)
        elif thread and not place.public:
            threads.remember_reply(connection, place, result["ts"], thread, now)
        for number, attachment in enumerate(answer.attachments):
            to, payload = place.in_private().model_dump(), {"attachment": attachment.model_dump(mode="json")}
            enqueue(
                connection, key=f"{message.key} file {number}", kind=KIND, to=to, payload=payload, now=now
            )
        if message.to.get("public") and not place.public:
            words = say(answer.language, "slack.answered_privately")
            pointer = Answer(outcome="answered", intent=POINTER, language=answer.language, conclusion=words)
            reply(
                connection, key=f"{message.key} pointer", place=Place(**message.to), answer=pointer, now=now
            )

    def _post(self, place: Place, answer: Answer, reference: str, blocks: list[Block]) -> Result:
        posted = self._api.call(
            "chat_postMessage",
            **self._where(place),
            text=notification(answer),
            blocks=blocks,
            metadata={"event_type": "askfin_message", "event_payload": {"reference": reference}},
            mrkdwn=False,
            unfurl_links=False,  # Slack would fetch the address
            unfurl_media=False,
        )
        return _result(place, posted["channel"], posted["ts"])

    def _upload(self, place: Place, attachment: Attachment) -> Result:
        where = self._where(place)
        shared = self._api.call("files_upload_v2", **where, filename=attachment.name, file=attachment.content)
        return {"file": shared["file"]["id"]}

    def _where(self, place: Place) -> dict[str, Any]:
        return {
            "channel": place.channel or self._direct_channel(place.user),
            "thread_ts": place.thread_ts or None,
        }

    def _open(self, user: str) -> str:
        return str(self._api.call("conversations_open", users=user)["channel"]["id"])


class Replies(SlackSender):
    """Answers, sent to where the question was asked."""

    def send(self, message: Message) -> Result:
        about_to_wait()  # many may be due at once, and each has someone waiting for it
        return super().send(message)

    def _place(self, message: Message) -> Place:
        return Place(**message.to)

    def _may_be_public(self, place: Place, answer: Answer, message: Message) -> bool:
        if answer.audience or answer.attachments or answer.outcome not in OPEN_OUTCOMES:
            return False
        if thread := message.payload.get("thread"):
            with self._store.db.read() as connection:
                if threads.went_private(connection, thread, place.user):
                    return False
        return self._directory.readers(place.channel) is not None


class Notices(SlackSender):
    """Reminders, alerts and hand-offs, sent to a person of the company. A hand-off may go to a channel."""

    def __init__(self, store: Store, api: Api, directory: Directory, finance_channel: str | None) -> None:
        super().__init__(store, api, directory)
        self._companies, self._finance_channel = Companies(store), finance_channel

    def _place(self, message: Message) -> Place:
        with self._store.db.read() as connection:
            person = find_person(connection, self._companies.live(), message.to["person"])
        if person is None or not person.active:
            raise Rejected("not_in_people")
        user = self._directory.by_email(person.email)
        if user.standing != "member":
            raise Rejected(user.standing)
        if self._finance_channel and message.payload["answer"]["intent"] == HANDOFF_NOTICE:
            return Place(user=user.id, channel=self._finance_channel, public=True)
        return Place(user=user.id)

    def _may_be_public(self, place: Place, answer: Answer, message: Message) -> bool:
        readers = self._directory.readers(place.channel, only_private=True) or []
        company = self._companies.live()
        with self._store.db.read() as connection:
            principals = [find_principal(connection, company, reader.email) for reader in readers]
        return place.user in {reader.id for reader in readers} and all(
            principal and may_read(principal, answer.audience, reviewing=True) for principal in principals
        )


def _reference(posted: Mapping[str, Any]) -> object:
    return ((posted.get("metadata") or {}).get("event_payload") or {}).get("reference")


def _result(place: Place, channel: str, ts: str) -> Result:
    return {"place": place.model_copy(update={"channel": channel}).model_dump(), "ts": ts}
