"""The assistant, as every channel sees it."""

import json
import logging
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from langchain_core.runnables import RunnableConfig
from sqlalchemy import Connection, bindparam, select

from audit.log import Part, chain
from audit.search.terms import is_eval
from company.snapshot import Companies, Company
from core.answer import Answer
from core.audience import only
from core.channels import abilities
from core.clock import local_date
from core.encoders import encoding_once
from core.errors import UserError
from core.outages import outage
from core.store import Store
from core.switches import thrown
from graph.checkpoints import close_checkpointer, open_checkpointer
from graph.clicks import HANDLERS
from graph.conversations import conversation_key, last_turn, mark_turn
from graph.nlu.reader import reply_language
from graph.nlu.readers import readers
from graph.nlu.vocabulary import vocabulary_of
from graph.requests import request_kinds
from graph.turn.admit import LONGEST_MESSAGE, TURNS, turned_away
from graph.turn.faults import whom_to_ask, word_fault
from graph.turn.frames import Frame
from graph.turn.record import audience_of_calls, commit_interaction, record
from graph.turn.state import Deliver, Deps, Interaction, Question
from graph.turn.verify import flaw_in, withheld
from graph.turn.wiring import STEP_BUDGET, build_graph
from graph.wording import Words
from llm.gateway import Gateway
from llm.settings import ModelSettings
from llm.tracing import switch_off
from permissions.identifiers import cut_identifiers
from permissions.principal import find_principal
from tools.gate import Context

__all__ = ["Assistant", "Click", "Question"]

log = logging.getLogger(__name__)
_RECENT = select(chain.c.facts).where(
    chain.c.actor == bindparam("actor"), chain.c.at > bindparam("since"), chain.c.kind.in_(("turn", "click"))
)


@dataclass(frozen=True, kw_only=True)
class Click(Interaction):
    action: str
    value: str = ""


def _nowhere(connection: Connection, answer: Answer) -> None:
    """For a channel that shows the returned answer itself."""


class Assistant:
    def __init__(self, store: Store) -> None:
        switch_off()
        request_kinds(), readers()  # importing them declares their tools and buttons
        self.store = store
        self.companies = Companies(store)
        self.gateway = Gateway(store, store.settings.of(ModelSettings))
        self.checkpointer = open_checkpointer(store)
        self._graph = build_graph(self.checkpointer)
        self.on_turn: Callable[[str, str, float], None] = lambda channel, outcome, seconds: None

    def close(self) -> None:
        close_checkpointer(self.checkpointer)

    def screen(self, text: str) -> str:
        """Cut account and ID numbers down for good. Channels call this before they store anything."""
        return self._screened(text, self.companies.live())

    def context(self, email: str | None, channel: str = "console") -> Context | None:
        """For calling tools outside a turn. None for someone who is not an active employee."""
        company = self.companies.live()
        with self.store.db.read() as connection:
            return self._context(connection, company, Interaction(email=email, channel=channel))

    def ask(self, question: Question, deliver: Deliver = _nowhere) -> Answer:
        """`deliver` runs in the transaction that logs the turn. Raises only if nothing could be logged."""
        started = time.perf_counter()
        answer = self._take_turn(question, deliver)
        self.on_turn(question.channel, answer.outcome, time.perf_counter() - started)
        return answer

    def deps_for(self, question: Question, deliver: Deliver = _nowhere) -> Deps:
        """All that the graph needs for one turn, which holds its conversation's lock."""
        company = self.companies.live()
        question = replace(question, text=self._screened(question.text, company))
        key = conversation_key(self.store, question.email, question.thread)
        with self.store.db.read() as connection:
            context, previous = self._context(connection, company, question), last_turn(connection, key)
        language = reply_language(
            question.text[:200], (context.principal if context else company.profile).language
        )
        model = self.gateway.session(company, key, context.principal.id) if context else None
        return Deps(self.store, question, key, previous, context, language, deliver, model)

    def _take_turn(self, question: Question, deliver: Deliver) -> Answer:
        key = conversation_key(self.store, question.email, question.thread)
        with self.store.db.locks.alone(key), encoding_once():
            deps = self.deps_for(question, deliver)
            try:
                self._graph.invoke(
                    {"text": deps.question.text}, _config(key), context=deps, durability="exit", version="v2"
                )
            except Exception as error:
                if deps.recorded:
                    log.exception("turn %s was answered, but its conversation was not kept", question.id)
                    return deps.recorded[0]
                if outage(error):  # the channel asks again, or says that nothing can be logged
                    raise
                log.exception("turn %s failed", question.id)
                return self._failed(deps)
            return deps.recorded[0]

    def click(self, click: Click, deliver: Deliver = _nowhere) -> Answer:
        """Run a button's handler as the person who clicked, and log it."""
        company = self.companies.live()
        with self.store.db.read() as connection:
            context = self._context(connection, company, click)
        words = Words((context.principal if context else company.profile).language)
        answer = turned_away(context, words)
        flaw = None
        if context and not answer:
            answer = _handled(click, context, words)
            rests_on_tools = answer.outcome != "failed" and any(call.result for call in context.calls)
            if flaw := flaw_in(answer, context, [click.value] if rests_on_tools else None):
                answer = withheld(answer, context)
        assert answer, "a stranger is turned away"
        try:
            return self._record_click(click, context, answer, deliver, flaw or "")
        except UserError as fault:  # an effect lost a race, such as two approvals at once
            assert context, "only an admitted click has effects"
            context.effects.clear()
            return self._record_click(click, context, word_fault(fault, words, context.principal.id), deliver)

    def _record_click(
        self, click: Click, context: Context | None, answer: Answer, deliver: Deliver, flaw: str = ""
    ) -> Answer:
        answer = answer.model_copy(update={"id": click.id, "intent": answer.intent or click.action})
        # With no call to label it, as during a stop, the value may be anything that they typed.
        unread = only("person", context.principal.id) if context and not context.calls else frozenset()
        clicked = Part("click", audience_of_calls(context, answer) | unread, click.value)
        with self.store.db.write() as connection:
            deliver(connection, answer)
            facts = {"action": click.action, "unverified": flaw}
            commit_interaction(self.store, connection, "click", click, context, answer, facts, [clicked])
        return answer

    def seed(self, email: str, thread: str, frames: Sequence[Frame]) -> None:
        """Open a conversation on a subject, so that a reply to a reminder continues it."""
        # Replicas may seed one conversation at once, so they must agree on its marker.
        key, marker = conversation_key(self.store, email, thread), "seeded"
        state = {"frames": [frame.model_dump(mode="json") for frame in frames], "last_turn": marker}
        self._graph.update_state(_config(key), state, as_node="record")
        with self.store.db.write() as connection:
            mark_turn(connection, key, marker, self.store.clock())

    def _screened(self, text: str, company: Company) -> str:
        kept = text[: LONGEST_MESSAGE + 100].replace("\0", " ").encode(errors="replace").decode()
        cut = cut_identifiers(kept, vocabulary_of(self.store, company).is_id)
        return cut.ljust(LONGEST_MESSAGE + 1, "…") if len(text) > LONGEST_MESSAGE else cut

    def _context(self, connection: Connection, company: Company, interaction: Interaction) -> Context | None:
        now, recent = self.store.clock(), Counter[str]()
        principal = find_principal(connection, company, interaction.email, now)
        if principal is None:
            return None
        if not abilities(interaction.channel).unlimited:
            for facts in connection.scalars(
                _RECENT, {"actor": principal.id, "since": now - timedelta(minutes=1)}
            ):
                if not is_eval(logged := json.loads(facts)):
                    recent.update([TURNS, *logged.get("tools", ())])
        return Context(
            store=self.store,
            company=company,
            principal=principal,
            today=local_date(interaction.now or now, principal.timezone),
            id=interaction.id,
            channel=interaction.channel,
            reply_to=interaction.reply_to,
            switches=thrown(connection),
            recent_calls=recent,
        )

    def _failed(self, deps: Deps) -> Answer:
        words = Words(deps.language)
        notes = [whom_to_ask(deps.context, words)]
        failed = words.answer(words("turn.failed", id=deps.question.id), outcome="failed", notes=notes)
        config = _config(deps.conversation)
        update = record({**self._graph.get_state(config).values, "answer": failed}, deps)  # type: ignore[typeddict-item]
        self._graph.update_state(
            config, {"frames": update["frames"], "last_turn": update["last_turn"]}, as_node="record"
        )
        return update["answer"]


def _handled(click: Click, context: Context, words: Words) -> Answer:
    try:
        if click.action not in HANDLERS:
            raise UserError("turn.stale_button")
        return HANDLERS[click.action](click.value, context, words)
    except UserError as fault:
        context.effects.clear()
        return word_fault(fault, words, context.principal.id)
    except Exception as error:
        if outage(error):
            raise
        log.exception("click %s failed", click.id)
        return words.answer(words("turn.failed", id=click.id), outcome="failed")


def _config(key: str) -> RunnableConfig:
    return {"configurable": {"thread_id": key}, "recursion_limit": STEP_BUDGET}
