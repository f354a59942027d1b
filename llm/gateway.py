"""The only way to a language model. Whatever goes wrong here, the caller is told None and carries on."""

import json
import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from company.snapshot import Company
from core.audience import EVERYONE, Audience
from core.store import Store
from llm import exams, faults, limits
from llm.calls import Call, Constant, Exchange, Messages, Published, R, Rejected, T, repair, strings_in
from llm.faults import NoReply
from llm.settings import ModelSettings, Tier
from permissions.masking.placeholders import Placeholders, recall, remember

if TYPE_CHECKING:
    from llm.client import Chat

log = logging.getLogger(__name__)

REPLY_CHARACTERS = 16_000
ACCEPTED = "accepted"


@dataclass
class Model:
    tier: Tier
    name: str
    settings: ModelSettings
    breaker: limits.Breaker

    @cached_property
    def chat(self) -> "Chat":
        from llm.client import Chat

        return Chat(self.settings, self.name)


class Gateway:
    def __init__(self, store: Store, settings: ModelSettings) -> None:
        self.store = store
        self.settings = settings
        self.models = [
            Model(tier, name, settings, limits.Breaker(store.clock)) for tier, name in settings.models.items()
        ]
        self.needs_exam = False
        """Set where employees are served. An operator's own commands try any model."""
        self.places = threading.BoundedSemaphore(settings.model_concurrency)

    def session(self, company: Company, conversation: str, person: str) -> "ModelSession | None":
        """One turn's use of the models, or None where there is none to use."""
        models = self.models
        if models and self.needs_exam:
            with self.store.db.read() as connection:
                results = [exams.result_of(connection, self.settings, model.name) for model in models]
            models = [
                model for model, result in zip(models, results, strict=True) if result and result.passed
            ]
        return ModelSession(self, models, company, conversation, person) if models else None


@dataclass
class ModelSession:
    gateway: Gateway
    models: list[Model]
    company: Company
    conversation: str
    person: str
    exchanges: list[Exchange] = field(default_factory=list)
    shown: Audience = EVERYONE
    """Who may read all that the models were shown."""
    _down: set[Tier] = field(default_factory=set)

    @property
    def calls(self) -> int:
        return sum(exchange.request is not None for exchange in self.exchanges)

    @property
    def tokens(self) -> int:
        return sum(exchange.tokens for exchange in self.exchanges)

    @property
    def tier(self) -> Tier:
        """The largest model whose reply was accepted."""
        accepted = {exchange.tier for exchange in self.exchanges if exchange.verdict == ACCEPTED}
        return "large" if "large" in accepted else "small" if accepted else "local"

    def ask(self, call: Call[R, T]) -> T | None:
        """The checked result from the first model that gives one."""
        for model in self.models:
            try:
                return self._ask_model(call, model)
            except Rejected:
                faults.count(self.gateway.store, "rejected")
            except NoReply as fault:
                faults.count(self.gateway.store, fault.cause)
        return None

    def _ask_model(self, call: Call[R, T], model: Model) -> T:
        if model.tier in self._down or not model.breaker.allows():
            raise self._not_sent(call, model, "paused")
        if not self.gateway.places.acquire(blocking=False):
            raise self._not_sent(call, model, "busy")
        try:
            messages, names, mask = self._masked(call, model)
            try:
                return self._attempt(call, model, messages, names, mask)
            except Rejected as why:
                again = repair(messages, self.exchanges[-1].reply, str(why))
                return self._attempt(call, model, again, names, mask)
        finally:
            self.gateway.places.release()

    def _masked(self, call: Call[R, T], model: Model) -> tuple[Messages, Placeholders, Callable[[str], str]]:
        store = self.gateway.store
        try:
            from permissions.masking.masker import masker_for

            masker = masker_for(store, self.company)
            names = recall(store, self.conversation, self.person)
            published = (text for text in strings_in(call.evidence) if isinstance(text, Published))
            shown: dict[str, str] = {
                text: masker.mask(text, names, published=True).text for text in published
            }
            in_clear = "\n".join(shown.values())

            def mask(text: str) -> str:
                if isinstance(text, Constant | Published):
                    return shown.get(text, text)
                return masker.mask(text, names, in_clear=in_clear).text

            messages = call.messages(mask)
            remember(store, self.conversation, self.person, names)
        except Exception as error:
            log.error("masking failed with %s, so nothing was sent", type(error).__name__)
            raise self._not_sent(call, model, "masking") from None
        return messages, names, mask

    def _attempt(
        self,
        call: Call[R, T],
        model: Model,
        messages: Messages,
        names: Placeholders,
        mask: Callable[[str], str],
    ) -> T:
        reply, tokens = self._send(call, model, messages)
        verdict = "not read"
        try:
            result = call.read(reply, names)
            verdict = ACCEPTED
        except Rejected as why:
            reason = mask(names.hide(str(why)))
            verdict = f"rejected: {reason}"
            raise Rejected(reason) from None
        finally:
            self._note(call, model, verdict, request={"messages": messages}, reply=reply, tokens=tokens)
        return result

    def _send(self, call: Call[R, T], model: Model, messages: Messages) -> tuple[str, int]:
        store, settings = self.gateway.store, self.gateway.settings
        day, asked = store.clock().date(), limits.estimate_tokens(json.dumps(messages, ensure_ascii=False))
        most = asked + settings.model_reply_tokens
        if self.calls >= settings.model_turn_calls or self.tokens + asked > settings.model_turn_tokens:
            raise self._not_sent(call, model, "turn_budget")
        if not limits.reserve(store, day, most, settings.model_daily_tokens):
            raise self._not_sent(call, model, "daily_budget")
        try:
            reply, reported = model.chat.complete(messages, call.schema)
        except NoReply as fault:
            log.warning("the model %s gave no reply: %s", model.name, faults.explain(fault.cause))
            # A filter answers to one person's words, which must not switch the model off for everyone.
            model.breaker.note(worked=fault.cause == "filtered")
            self._down.add(model.tier)  # one time-out is all the waiting that a turn does
            used = most if fault.cause == "cut_off" else 0
            limits.settle(store, day, most, used)
            verdict = f"failed: {faults.explain(fault.cause)}"
            self._note(call, model, verdict, request={"messages": messages}, tokens=used)
            raise
        model.breaker.note(worked=True)
        used = min(reported, 2 * most) if reported > 0 else asked + limits.estimate_tokens(reply)
        limits.settle(store, day, most, used)
        return reply[:REPLY_CHARACTERS].encode(errors="replace").decode(), used

    def _not_sent(self, call: Call[R, T], model: Model, cause: faults.Cause) -> NoReply:
        self._note(call, model, f"not sent: {faults.explain(cause)}")
        return NoReply(cause)

    def _note(self, call: Call[R, T], model: Model, verdict: str, **sent: Any) -> None:
        self.exchanges.append(
            Exchange(call=call.name, tier=model.tier, model=model.name, verdict=verdict, **sent)
        )
