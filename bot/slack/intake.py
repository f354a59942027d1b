"""Bolt's listeners. Each stores what arrived, and only then acknowledges it."""

import logging
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from slack_bolt import Ack, App, BoltResponse

from bot.handoffs import handoff_list
from bot.slack.api import Api
from bot.slack.events import KIND, Event, Place
from bot.slack.manifest import COMMAND
from bot.slack.text import forwards, typed, with_forwards
from core import inbox, switches
from core.answer import SAY
from core.errors import UserError
from core.messages import say
from core.outages import named
from core.store import Store
from core.text.language import language_of

log = logging.getLogger(__name__)

Body = Mapping[str, Any]
ANYTHING = re.compile("")
SPOKEN = (None, "file_share", "thread_broadcast")
"""The subtypes of message that a person wrote. The rest are joins, deletions, bots and the like."""


class Intake:
    def __init__(self, store: Store, api: Api, screen: Callable[[str], str]) -> None:
        self._store, self._api, self._screen = store, api, screen

    def app(self, signing_secret: str | None) -> App:
        app = App(
            client=self._api.client,
            signing_secret=signing_secret,
            request_verification_enabled=signing_secret is not None,  # Socket Mode has no signatures
            process_before_response=True,  # or Bolt acknowledges first, and a crash loses the event
        )
        app.event("message")(self.on_message)
        app.event("app_mention")(self.on_mention)
        app.event("app_home_opened")(self.on_home)
        app.event(ANYTHING)(lambda: None)  # Slack retries, then disables, what is not acknowledged
        app.command(COMMAND)(self.on_command)
        app.action(ANYTHING)(self.on_click)
        app.error(_on_error)
        return app

    def on_message(self, event: Body) -> None:
        if event.get("channel_type") != "im":
            return
        before = event.get("previous_message", {})
        if event.get("subtype") != "message_changed":
            self._spoken(event, event["channel"], public=False)
        elif "edited" in (message := event["message"]) and message.get("text") != before.get("text"):
            self._spoken(message, event["channel"], public=False, version=event["ts"])

    def on_mention(self, event: Body) -> None:
        self._spoken(event, event["channel"], public=True)

    def on_home(self, event: Body, body: Body) -> None:
        place = Place(user=event["user"])
        self._put(body["event_id"], Event(type="home" if event["tab"] == "home" else "welcome", place=place))

    def on_command(self, ack: Ack, command: Body) -> None:
        place, text = Place(user=command["user_id"]), self._text(command["text"])
        match text.lower():
            case "stop" | "resume" as switch:
                self._put(command["trigger_id"], Event.model_validate({"type": switch, "place": place}))
            case "queue" | "待办":
                self._put(
                    command["trigger_id"], Event(type="click", place=place, action=handoff_list.__name__)
                )
            case _:
                self._put(command["trigger_id"], Event(type="message", place=place, text=text))
        ack(say(language_of(text), "slack.see_direct_message"))

    def on_click(self, ack: Ack, body: Body, action: Body) -> None:
        where = body["container"]
        channel, ts = where.get("channel_id", ""), where.get("message_ts", "")
        # A click does not say what kind of conversation it is in. Only direct ones have such ids.
        public = bool(channel) and not channel.startswith("D")
        thread_ts = where.get("thread_ts", ts if public else "")
        place = Place(user=body["user"]["id"], channel=channel, thread_ts=thread_ts, public=public)
        name, value = action["action_id"].partition(":")[2], action.get("value", "")
        event = Event(type="message" if name == SAY else "click", place=place, ts=ts, action=name, text=value)
        self._put(f"{place.user} {action['action_ts']}", event)
        ack()

    def _spoken(self, message: Body, channel: str, *, public: bool, version: str = "") -> None:
        if message.get("bot_id") or not message.get("user") or message.get("subtype") not in SPOKEN:
            return
        shared = forwards(message)
        ts, text, edited = message["ts"], self._text(message.get("text") or "", shared), "edited" in message
        thread_ts = message.get("thread_ts", ts if public else "")
        if not public and thread_ts == ts:  # a message gains a thread of its own once it has replies
            thread_ts = ""
        place = Place(user=message["user"], channel=channel, thread_ts=thread_ts, public=public)
        files = (
            [] if edited else [file["id"] for each in (message, *shared) for file in each.get("files", ())]
        )
        # One message can come under several event ids, and an edited mention comes without its old text.
        words = self._store.keys.sign("slack message", message.get("text") or "")[:16]
        event = Event(type="message", place=place, ts=ts, text=text, files=files, edited=edited)
        self._put(f"{channel} {ts} {words} {version}".strip(), event)

    def _text(self, text: str, shared: Sequence[Body] = ()) -> str:
        said = [typed(each, self._api.bot_user) for each in (text, *(it.get("text") or "" for it in shared))]
        try:
            return self._screen(with_forwards(*said))
        except UserError:  # no company is loaded, which is all that the reply will say
            return ""

    def _put(self, key: str, event: Event) -> None:
        """A person's events form one lane, since a conversation can move between a channel and private."""

        def put(key: str, event: Event, *, urgent: bool) -> bool:
            return inbox.put(
                connection,
                key=f"{KIND} {key}",
                kind=KIND,
                conversation=f"{KIND} {event.place.user}",
                payload=event.model_dump(exclude_defaults=True),
                now=self._store.clock(),
                urgent=urgent,
            )

        with self._store.db.write() as connection:
            is_new = put(key, event, urgent=event.type in ("stop", "resume"))
            if is_new and event.type in ("message", "click") and switches.stopped(connection):
                put(f"{key} paused", Event(type="paused", place=event.place.in_private()), urgent=True)


def _on_error(error: Exception) -> BoltResponse:
    log.error("A Slack event could not be stored, and is left for Slack to retry: %s", named(error))
    return BoltResponse(status=500)
