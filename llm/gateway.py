"""The only way to a language model. Whatever goes wrong here, the caller is told None and carries on."""

import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from company.snapshot import Company
from core.store import Store
from llm import limits
from llm.calls import Call, Exchange, R, Rejected, T, Tier, Unsettled, repair
from llm.settings import ModelSettings
from permissions.masking.placeholders import Placeholders, recall, remember

if TYPE_CHECKING:
    from llm.client import Chat

log = logging.getLogger(__name__)

REPLY_TOKENS = 600
REPLY_CHARACTERS = 8_000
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

        return Chat(self.settings, self.name, REPLY_TOKENS)


class Gateway:
    def __init__(self, store: Store, settings: ModelSettings) -> None:
        self.store = store
        self.settings = settings
        named: dict[Tier, str | None] = {"small": settings.model, "large": settings.model_large}
        self.models = [
            Model(tier, name, settings, limits.Breaker(store.clock)) for tier, name in named.items() if name
        ]

    def consultation(self, company: Company, conversation: str, person: str) -> "Consultation | None":
        """One turn's use of the models, or None where none is configured."""
        return Consultation(self, company, conversation, person) if self.models else None


class _NoReply(Exception):
    """This model is not to be had for this call."""


@dataclass
class Consultation:
    gateway: Gateway
    company: Company
    conversation: str
    person: str
    exchanges: list[Exchange] = field(default_factory=list)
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
        """The checked result from the smallest model that gives one."""
        masked = None
        for model in self.gateway.models:
            if model.tier in self._down or not model.breaker.allows():
                self._note(call, model, "not sent: the model keeps failing")
                continue
            masked = masked or self._mask(call)
            if masked is None:
                self._note(call, model, "not sent: masking failed")
                return None
            try:
                return self._ask_model(call, model, *masked)
            except (Rejected, Unsettled, _NoReply):
                continue
        return None

    def _mask(self, call: Call[R, T]) -> tuple[dict[str, Any], Placeholders] | None:
        store = self.gateway.store
        try:
            from permissions.masking.masker import masker_for

            masker = masker_for(store, self.company)
            placeholders = recall(store, self.conversation, self.person)
            request = call.request(lambda text: masker.mask(text, placeholders).text)
            remember(store, self.conversation, self.person, placeholders)
        except Exception as error:
            log.error("masking failed with %s, so nothing was sent", type(error).__name__)
            return None
        return request, placeholders

    def _ask_model(self, call: Call[R, T], model: Model, request: dict[str, Any], names: Placeholders) -> T:
        try:
            return self._attempt(call, model, request, names)
        except Rejected as why:
            return self._attempt(call, model, repair(request, str(why)), names)

    def _attempt(self, call: Call[R, T], model: Model, request: dict[str, Any], names: Placeholders) -> T:
        reply, tokens = self._send(call, model, request)
        verdict = "unsettled"
        try:
            result = call.read(reply, names)
            verdict = ACCEPTED
        except Rejected as why:
            verdict = f"rejected: {why}"
            raise
        finally:
            self._note(call, model, verdict, request=request, reply=reply, tokens=tokens)
        return result

    def _send(self, call: Call[R, T], model: Model, request: Mapping[str, Any]) -> tuple[str, int]:
        from llm.client import Unreachable

        store, settings = self.gateway.store, self.gateway.settings
        day = store.clock().date()
        most = limits.estimate_tokens(json.dumps(request, ensure_ascii=False)) + REPLY_TOKENS
        if self.calls >= settings.model_turn_calls or self.tokens + most > settings.model_turn_tokens:
            self._note(call, model, "not sent: the turn's budget is spent")
            raise _NoReply
        if not limits.reserve(store, day, most, settings.model_daily_tokens):
            self._note(call, model, "not sent: the day's budget is spent")
            raise _NoReply
        try:
            reply, reported = model.chat.complete(request)
        except Unreachable as fault:
            log.warning("the model %s gave no reply: %s", model.name, fault)
            model.breaker.note(worked=False)
            self._down.add(model.tier)  # one time-out is all the waiting that a turn does
            limits.settle(store, day, most, 0)
            self._note(call, model, f"failed: {fault}", request=request)
            raise _NoReply from None
        model.breaker.note(worked=True)
        used = min(reported, settings.model_turn_tokens) if reported > 0 else most
        limits.settle(store, day, most, used)
        return reply[:REPLY_CHARACTERS], used

    def _note(self, call: Call[R, T], model: Model, verdict: str, **sent: Any) -> None:
        self.exchanges.append(
            Exchange(call=call.name, tier=model.tier, model=model.name, verdict=verdict, **sent)
        )
