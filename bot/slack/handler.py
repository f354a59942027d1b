"""What a worker does with a stored event: find out who it is from, call the assistant, prepare the reply."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from audit.log import Entry, Part, append, new_id
from bot.handoffs import handoff_reply
from bot.slack import threads
from bot.slack.api import Api
from bot.slack.busy_indicator import working
from bot.slack.directory import Directory, User
from bot.slack.events import KIND, Event, Place, reply
from bot.slack.files import Looked, look_at
from bot.slack.home import home, welcome
from bot.slack.job import Job
from bot.slack.stop import switch
from bot.slack.text import MENTION
from core import inbox
from core.answer import Answer
from core.audience import only
from core.errors import UserError
from core.messages import Language
from core.store import Store
from graph.assistant import Assistant, Click, Question
from graph.clicks import turn_buttons
from graph.nlu.reader import reply_language
from graph.turn.admit import LONGEST_MESSAGE, turned_away
from graph.wording import Words
from scheduler.once import first_time
from tools.gate import Context
from tools.handoffs.queue import Reply
from tools.people import finance_partner

MOST_MENTIONS = 5


class EventHandler:
    def __init__(self, store: Store, assistant: Assistant, api: Api, directory: Directory) -> None:
        self._store, self._assistant, self._api, self._directory = store, assistant, api, directory

    def handle(self, item: inbox.Item) -> None:
        job = Job(self._store, item, Event.model_validate(item.payload))
        user = self._directory.user(job.event.place.user)
        if user.standing != "member":
            self._ignore(job, user)
            return
        try:
            self._dispatch(job, user.email or user.id)
        except UserError as fault:  # no company is loaded yet
            self._fail(job, None, fault.message())

    def give_up(self, item: inbox.Item) -> None:
        job, context = Job(self._store, item, Event.model_validate(item.payload)), None
        with suppress(Exception):  # whatever broke the turn must not break the notice too
            user = self._directory.user(job.event.place.user)
            if user.standing != "member":
                self._ignore(job, user)
                return
            context = self._assistant.context(user.email, KIND)
        words = Words(context.principal.language if context else "en")
        self._fail(
            job, context, words("slack.gave_up", contact=self._contact(context, words), reference=job.id)
        )

    def _dispatch(self, job: Job, email: str) -> None:
        event = job.event
        if event.type in ("message", "click"):
            with self._store.db.read() as connection:
                thread = threads.thread_of(connection, event)
            with working(self._api, event, self._waiting_note(event)):
                self._converse(job, email, thread)
        else:
            self._attend(job, email)

    def _waiting_note(self, event: Event) -> str:
        """Only a model makes a turn slow enough to need one."""
        if not self._assistant.gateway.models:
            return ""
        usual = self._assistant.companies.live().profile.language
        return Words(reply_language(event.text[:200], usual))("model.working")

    def _attend(self, job: Job, email: str) -> None:
        event, context = job.event, self._assistant.context(email, KIND)
        words = Words((context.principal if context else self._assistant.companies.live().profile).language)
        if event.type == "home":
            view = {"type": "home", "blocks": home(context, words)}
            self._api.call("views_publish", user_id=event.place.user, view=view)
            job.close()
        elif event.type == "welcome":
            job.close(effects=[lambda c: self._welcome(c, event.place, words.language)] if context else [])
        elif context is None:
            refusal = words.answer(words("slack.stranger"), outcome="denied")
            job.close(refusal, entry=job.entry(event.type, "", "denied"))
        elif event.type == "paused":
            job.close(
                words.answer(words("slack.paused", contact=self._contact(context, words)), outcome="failed")
            )
        else:
            switch(job, context)

    def _converse(self, job: Job, email: str, thread: str) -> None:
        event = job.event
        if event.type == "click":
            self._click(job, email, thread, event.action, event.text, event.place.in_private())
        elif not thread.startswith(threads.HANDOFF):
            (self._look if event.files else self._ask)(job, email, thread)
        elif event.files or not 0 < len(event.text) <= LONGEST_MESSAGE:
            words = Words(self._assistant.companies.live().profile.language)
            job.close(words.answer(words("slack.words_only", most=LONGEST_MESSAGE), outcome="clarify"))
        else:
            said = Reply(handoff=thread.removeprefix(threads.HANDOFF), text=self._with_names(event.text))
            self._click(job, email, "", handoff_reply.__name__, said.model_dump_json(), event.place)

    def _ask(self, job: Job, email: str, thread: str, looked: Looked | None = None) -> None:
        event, looked = job.event, looked or Looked()

        def deliver(connection: Connection, answer: Answer) -> None:
            if answer.intent != "stranger":
                self._welcome(connection, event.place, answer.language)
            edited = [Words(answer.language)("slack.edited")] if event.edited else []
            notes = [*edited, *answer.notes, *looked.unread]
            shown = answer.model_copy(
                update={"notes": notes, "buttons": [*answer.buttons, *turn_buttons(answer)]}
            )
            job.deliver(connection, *looked.reviews, shown, thread=thread)
            if looked.reviews:
                append(
                    self._store, connection, replace(_files_entry(job, looked, looked.reviews), id=new_id())
                )
            threads.remember_question(connection, event, thread, self._store.clock())

        question = Question(
            text=self._with_names(event.text),
            files=looked.uploads,
            thread=thread,
            **_visiting(job, email, thread),
        )
        self._assistant.ask(question, deliver)

    def _click(self, job: Job, email: str, thread: str, action: str, value: str, place: Place) -> None:
        click = Click(action=action, value=value, **_visiting(job, email, thread))
        self._assistant.click(click, lambda c, answer: job.deliver(c, answer, thread=thread, place=place))

    def _look(self, job: Job, email: str, thread: str) -> None:
        event, context = job.event, self._assistant.context(email, KIND)
        if context is None or turned_away(context, Words("en")):
            return self._ask(job, email, thread)  # which refuses, and logs why
        language = reply_language(event.text, context.principal.language)
        looked = look_at(self._api, event.files, context, language, self._assistant)
        if looked.uploads or (event.text and not looked.reviews):
            return self._ask(job, email, thread, looked)
        entry = _files_entry(job, looked, answers := looked.answers(language))
        return job.close(*answers, entry=entry, effects=[lambda c: self._welcome(c, event.place, language)])

    def _welcome(self, connection: Connection, place: Place, language: Language) -> None:
        key = f"{KIND} welcome {place.user}"
        if first_time(connection, "welcome", key, self._store.clock()):
            reply(
                connection,
                key=key,
                place=place.in_private(),
                answer=welcome(language),
                now=self._store.clock(),
            )

    def _ignore(self, job: Job, user: User) -> None:
        """Guests, outsiders, bots and deactivated users get nothing, not even a refusal."""
        asked = job.event.type not in ("home", "welcome", "paused")
        entry = job.entry("turned_away", "", "denied", slack_user=user.id, standing=user.standing)
        job.close(entry=entry if asked else None)

    def _fail(self, job: Job, context: Context | None, why: str) -> None:
        person, language = (context.principal.id, context.principal.language) if context else ("", "en")
        notice = Words(language).answer(why, outcome="failed")
        parts = [Part("question", only("person", person), {"text": job.event.text})]
        asked = job.event.type not in ("home", "welcome")
        job.close(*([notice] if asked else []), entry=job.entry("unanswered", person, "failed", parts))

    def _contact(self, context: Context | None, words: Words) -> str:
        with self._store.db.read() as connection:
            partner = context and finance_partner(connection, context.company, context.principal.person)
        return partner.name if partner else words("slack.finance")

    def _with_names(self, text: str) -> str:
        """A colleague mentioned with @ is read as their name."""
        return MENTION.sub(lambda found: self._directory.user(found[1]).name or found[0], text, MOST_MENTIONS)


def _files_entry(job: Job, looked: Looked, answers: Sequence[Answer]) -> Entry:
    audience = only("about", looked.sender).union(*(answer.audience for answer in answers))
    parts = [Part("files", audience, {"text": job.event.text, "answers": answers})]
    outcome = "answered" if looked.reviews else "not_found"
    return job.entry("files", looked.sender, outcome, parts, sha256=looked.sha256)


def _visiting(job: Job, email: str, thread: str) -> dict[str, Any]:
    place = job.event.place
    beneath = place.model_copy(update={"thread_ts": place.thread_ts or job.event.ts})
    reply_to = {"kind": KIND, "to": beneath.model_dump(exclude_defaults=True), "thread": thread}
    return {"email": email, "channel": KIND, "id": job.id, "reply_to": reply_to}
