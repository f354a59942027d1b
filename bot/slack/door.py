"""What a worker does with a stored event: find out who it is from, call the assistant, prepare the reply."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection

from audit.log import Part
from bot.handoffs import handoff_reply
from bot.slack import threads
from bot.slack.api import Api
from bot.slack.directory import Directory, User
from bot.slack.events import KIND, Event, Place, reply
from bot.slack.files import look_at
from bot.slack.home import home, welcome
from bot.slack.stop import switch
from bot.slack.text import MENTION
from bot.slack.visit import Visit
from bot.slack.working import working
from core import inbox
from core.answer import Answer
from core.audience import only
from core.errors import UserError
from core.messages import Language
from core.store import Store
from graph.assistant import Assistant, Click, Question
from graph.clicks import turn_buttons
from graph.nlu.reader import language_of
from graph.turn.admit import LONGEST_MESSAGE, turned_away
from graph.wording import Words
from scheduler.once import first_time
from tools.gate import Context
from tools.handoffs.queue import Reply
from tools.people import finance_partner

MOST_MENTIONS = 5


class Door:
    def __init__(self, store: Store, assistant: Assistant, api: Api, directory: Directory) -> None:
        self._store, self._assistant, self._api, self._directory = store, assistant, api, directory

    def handle(self, item: inbox.Item) -> None:
        visit = Visit(self._store, item, Event.model_validate(item.payload))
        user = self._directory.user(visit.event.place.user)
        if user.standing != "member":
            self._ignore(visit, user)
            return
        try:
            self._dispatch(visit, user.email or user.id)
        except UserError as fault:  # no company is loaded yet
            self._fail(visit, None, fault.message())

    def give_up(self, item: inbox.Item) -> None:
        visit, context = Visit(self._store, item, Event.model_validate(item.payload)), None
        with suppress(Exception):  # whatever broke the turn must not break the notice too
            user = self._directory.user(visit.event.place.user)
            if user.standing != "member":
                self._ignore(visit, user)
                return
            context = self._assistant.context(user.email, KIND)
        words = Words(context.principal.language if context else "en")
        self._fail(
            visit, context, words("slack.gave_up", contact=self._contact(context, words), reference=visit.id)
        )

    def _dispatch(self, visit: Visit, email: str) -> None:
        event = visit.event
        if event.type in ("message", "click"):
            with self._store.db.read() as connection:
                thread = threads.thread_of(connection, event)
            with working(self._api, event, self._waiting_note(event)):
                self._converse(visit, email, thread)
        else:
            self._attend(visit, email)

    def _waiting_note(self, event: Event) -> str:
        """Only a model makes a turn slow enough to need one."""
        if not self._assistant.gateway.models:
            return ""
        usual = self._assistant.companies.live().profile.language
        return Words(language_of(event.text[:200], usual))("model.working")

    def _attend(self, visit: Visit, email: str) -> None:
        event, context = visit.event, self._assistant.context(email, KIND)
        words = Words((context.principal if context else self._assistant.companies.live().profile).language)
        if event.type == "home":
            view = {"type": "home", "blocks": home(context, words)}
            self._api.call("views_publish", user_id=event.place.user, view=view)
            visit.close()
        elif event.type == "welcome":
            visit.close(effects=[lambda c: self._welcome(c, event.place, words.language)] if context else [])
        elif context is None:
            refusal = words.answer(words("slack.stranger"), outcome="denied")
            visit.close(refusal, entry=visit.entry(event.type, "", "denied"))
        elif event.type == "paused":
            visit.close(
                words.answer(words("slack.paused", contact=self._contact(context, words)), outcome="failed")
            )
        else:
            switch(visit, context)

    def _converse(self, visit: Visit, email: str, thread: str) -> None:
        event = visit.event
        if event.type == "click":
            self._click(visit, email, thread, event.action, event.text, event.place.in_private())
        elif not thread.startswith(threads.HANDOFF):
            (self._look if event.files else self._ask)(visit, email, thread)
        elif event.files or not 0 < len(event.text) <= LONGEST_MESSAGE:
            words = Words(self._assistant.companies.live().profile.language)
            visit.close(words.answer(words("slack.words_only", most=LONGEST_MESSAGE), outcome="clarify"))
        else:
            said = Reply(handoff=thread.removeprefix(threads.HANDOFF), text=self._with_names(event.text))
            self._click(visit, email, "", handoff_reply.__name__, said.model_dump_json(), event.place)

    def _ask(self, visit: Visit, email: str, thread: str, of_files: Sequence[str] = ()) -> None:
        event = visit.event

        def deliver(connection: Connection, answer: Answer) -> None:
            if answer.intent != "stranger":
                self._welcome(connection, event.place, answer.language)
            edited = [Words(answer.language)("slack.edited")] if event.edited else []
            notes = [*edited, *answer.notes, *of_files]
            shown = answer.model_copy(
                update={"notes": notes, "buttons": [*answer.buttons, *turn_buttons(answer)]}
            )
            visit.deliver(connection, shown, thread=thread)
            threads.remember_question(connection, event, thread, self._store.clock())

        question = Question(
            text=self._with_names(event.text), thread=thread, **_visiting(visit, email, thread)
        )
        self._assistant.ask(question, deliver)

    def _click(self, visit: Visit, email: str, thread: str, action: str, value: str, place: Place) -> None:
        click = Click(action=action, value=value, **_visiting(visit, email, thread))
        self._assistant.click(click, lambda c, answer: visit.deliver(c, answer, thread=thread, place=place))

    def _look(self, visit: Visit, email: str, thread: str) -> None:
        event, context = visit.event, self._assistant.context(email, KIND)
        if context is None or turned_away(context, Words("en")):
            return self._ask(visit, email, thread)  # which refuses, and logs why
        person, language = context.principal.id, language_of(event.text, context.principal.language)
        looked = look_at(self._api, event.files, context, language, self._assistant)
        answers, reviewed = looked.answers(language), looked.sha256
        if event.text and not reviewed:  # "Can I claim this taxi?" deserves an answer, receipt or not
            return self._ask(visit, email, thread, looked.unread)
        audience = only("about", person).union(*(answer.audience for answer in answers))
        parts = [Part("files", audience, {"text": event.text, "answers": answers})]
        entry = visit.entry("files", person, "answered" if reviewed else "not_found", parts, sha256=reviewed)
        return visit.close(*answers, entry=entry, effects=[lambda c: self._welcome(c, event.place, language)])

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

    def _ignore(self, visit: Visit, user: User) -> None:
        """Guests, outsiders, bots and deactivated users get nothing, not even a refusal."""
        asked = visit.event.type not in ("home", "welcome", "paused")
        entry = visit.entry("turned_away", "", "denied", slack_user=user.id, standing=user.standing)
        visit.close(entry=entry if asked else None)

    def _fail(self, visit: Visit, context: Context | None, why: str) -> None:
        person, language = (context.principal.id, context.principal.language) if context else ("", "en")
        notice = Words(language).answer(why, outcome="failed")
        parts = [Part("question", only("person", person), {"text": visit.event.text})]
        asked = visit.event.type not in ("home", "welcome")
        visit.close(*([notice] if asked else []), entry=visit.entry("unanswered", person, "failed", parts))

    def _contact(self, context: Context | None, words: Words) -> str:
        with self._store.db.read() as connection:
            partner = context and finance_partner(connection, context.company, context.principal.person)
        return partner.name if partner else words("slack.finance")

    def _with_names(self, text: str) -> str:
        """A colleague mentioned with @ is read as their name."""
        return MENTION.sub(lambda found: self._directory.user(found[1]).name or found[0], text, MOST_MENTIONS)


def _visiting(visit: Visit, email: str, thread: str) -> dict[str, Any]:
    place = visit.event.place
    beneath = place.model_copy(update={"thread_ts": place.thread_ts or visit.event.ts})
    reply_to = {"kind": KIND, "to": beneath.model_dump(exclude_defaults=True), "thread": thread}
    return {"email": email, "door": KIND, "id": visit.id, "reply_to": reply_to}
