"""A topic turns an understood request into one tool call, and the tool's evidence into words."""

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from company.snapshot import Company
from core.answer import Answer
from core.audience import EVERYONE
from core.messages import Language
from core.money import Money
from graph.nlu.familiar import is_known, strange_words, terms_meant
from graph.nlu.mentions import Amount, Currency, Entity, Mention, Period
from graph.nlu.reader import Reading
from graph.nlu.tokens import terms
from graph.nlu.vocabulary import vocabulary_of
from graph.requests.request import AskDocuments as AskDocuments
from graph.wording import Words
from permissions.principal import find_person
from tools.gate import Context, Evidence, Refused, Tool, Unclear
from tools.rates import Window

E = TypeVar("E", bound=Evidence)
M = TypeVar("M", bound=Mention)
MOST_OPTIONS = 8
_SCOPED_KINDS = ("project", "person", "vendor", "filing", "approval", "entity", "metric")
"""Names that not every employee may look up."""
BORNE_OUT = 3


@dataclass(frozen=True)
class Call(Generic[E]):
    tool: Tool[Any, E]
    arguments: Mapping[str, Any]
    word: Callable[[E], Answer]


class Frame(BaseModel, frozen=True):
    intent: str
    question: str = ""
    language: Language
    mentions: list[Any] = []
    asking: str = ""

    def all(self, kind: type[M]) -> list[M]:
        return [mention for mention in self.mentions if isinstance(mention, kind)]

    def entities(self, kind: str) -> list[Entity]:
        return [entity for entity in self.all(Entity) if entity.kind == kind]

    def keys(self, kind: str) -> list[str]:
        return list(dict.fromkeys(key for entity in self.entities(kind) for key in entity.keys))

    def has(self, kind: str, key: str) -> bool:
        return key in self.keys(kind)


@dataclass
class Request:
    frame: Frame
    """What has been understood, this message and earlier ones together."""
    reading: Reading
    """This message alone."""
    context: Context
    earlier: Sequence[Frame]
    notes: list[str] = field(default_factory=list)
    """Assumptions made on the way, which the answer will state."""
    used: list[Mention] = field(default_factory=list)
    documents_too: bool = False
    """A clause may bear on the answer, and is added if one settles the question."""

    @cached_property
    def words(self) -> Words:
        return Words(self.frame.language)

    @cached_property
    def strange(self) -> list[Mention]:
        return strange_words(self.reading.text, self.reading.mentions, self.frame.intent)

    @property
    def unknown(self) -> list[Mention]:
        """The strange words that no example of any kind uses: most likely names."""
        return [word for word in self.strange if not all(map(is_known, terms(word.words)))]

    @cached_property
    def terms(self) -> set[str]:
        return terms_meant(self.reading.text, self.context.company)

    def take(self, kind: type[M]) -> list[M]:
        """A quantity that no topic takes is pointed out in the answer."""
        found = self.frame.all(kind)
        self.used += found
        return found

    def revise(self, mentions: list[Mention]) -> None:
        self.frame = self.frame.model_copy(update={"mentions": mentions})

    def remember(self, kind: str, *keys: str, words: str = "") -> None:
        """Keep something that the topic itself worked out from the words."""
        others = [mention for mention in self.frame.mentions if mention.slot != kind]
        self.revise([*others, Entity(start=0, end=0, words=words, kind=kind, keys=keys)])

    def money(self, amount: Amount, currency: str = "") -> Money:
        self.used.append(amount)
        currencies = amount.currencies or (currency or self.context.company.profile.currency,)
        readings = [Money(value=value, currency=each) for value in amount.values for each in currencies]
        if len(readings) > 1:
            raise Unclear(
                "ask.which_amount", "amount", list(map(str, readings)), words=amount.words, audience=EVERYONE
            )
        return readings[0]

    def amount(self, ask: str) -> Money:
        """The one amount that the request is about."""
        amounts = self.frame.all(Amount)
        amounts = [amount for amount in amounts if amount.currencies] or amounts
        if not amounts:
            raise Unclear(ask, "amount")
        distinct = list(dict.fromkeys(self.money(amount) for amount in amounts))
        if len(distinct) > 1:
            raise Unclear(
                "ask.one_amount", "amount", list(map(str, distinct[:MOST_OPTIONS])), audience=EVERYONE
            )
        return distinct[0]

    def currencies(self) -> list[str]:
        named = self.take(Currency)
        for currency in named:
            if len(currency.currencies) > 1:
                raise Unclear(
                    "ask.which_amount",
                    "currency",
                    list(currency.currencies),
                    words=currency.words,
                    audience=EVERYONE,
                )
        return list(dict.fromkeys(currency.currencies[0] for currency in named))

    def window(self, period: Period) -> Window:
        self.used.append(period)
        if self._is_open_ended(period):
            raise Unclear("ask.open_period", "period", words=period.words, audience=EVERYONE)
        windows = [Window(first=dates.first, last=dates.last) for dates in period.readings]
        if len(windows) != 1:
            key = "ask.which_date" if windows else "ask.no_such_date"
            raise Unclear(key, "period", list(map(self.words.show, windows)), words=period.words)
        return windows[0]

    def _is_open_ended(self, period: Period) -> bool:
        """As in "before July", which is any time but July."""
        links = [m for m in self.reading.mentions if isinstance(m, Entity) and m.kind == "link"]
        return period in self.reading.mentions and any(
            ("open_ended" in link.keys and period.start - link.end == 1)
            or ("open_ended_behind" in link.keys and link.start == period.end)
            for link in links
        )

    def one_window(self) -> Window | None:
        """The dates that the request is about, if it names any."""
        windows = list(dict.fromkeys(map(self.window, self.frame.all(Period))))
        narrowest = min(windows, key=lambda window: window.last - window.first, default=None)
        if narrowest and any(
            narrowest.first < other.first or other.last < narrowest.last for other in windows
        ):
            raise Unclear(
                "ask.one_period",
                "period",
                list(map(self.words.show, windows[:MOST_OPTIONS])),
                audience=EVERYONE,
            )
        return narrowest

    def window_or_today(self) -> Window:
        return self.one_window() or Window(first=self.context.today, last=self.context.today)

    def named(self, kind: str) -> list[str]:
        """The keys of the things of this kind that are named. Asks where the words fit several."""
        entities = self.frame.entities(kind)
        whole = [entity for entity in entities if not entity.partial]
        # A name that fits several is settled by other words that fit just one of them.
        sure = {entity.keys[0] for entity in whole or entities if len(entity.keys) == 1}
        meant = [
            entity for entity in whole or entities if len(entity.keys) == 1 or len(sure & {*entity.keys}) != 1
        ]
        for entity in meant:
            if len(entity.keys) > 1:
                options = [self.name_of(kind, key) for key in entity.keys[:MOST_OPTIONS]]
                if kind == "person" and len(set(options)) < len(options):
                    options = [
                        f"{name} ({self._email_of(key)})"
                        for name, key in zip(options, entity.keys, strict=False)
                    ]
                raise Unclear(
                    "ask.which_one",
                    kind,
                    options,
                    words=entity.words,
                    audience=None if kind in _SCOPED_KINDS else EVERYONE,
                )
            if entity.misspelt:
                self.notes.append(
                    self.words("ask.read_as", words=entity.words, name=self.name_of(kind, entity.keys[0]))
                )
        self.used += entities
        return list(dict.fromkeys(entity.keys[0] for entity in meant))

    def refuse_commands(self) -> None:
        """A message that asks nothing, and may be an order, gets no reply that could pass for obeying it."""
        odds = sum(
            self.reading.intents.get(intent, 0) for intent in ("action", "budget_transfer", "pay_invoice")
        )
        if (
            odds > max(0.05, self.reading.intents.get("fragment", 0))
            and "?" not in self.reading.text
            and not self.reading.has("link", "asking")
        ):
            raise Refused("ask.no_changes")

    def _email_of(self, person: str) -> str:
        with self.context.store.db.read() as connection:
            found = find_person(connection, self.context.company, person)
        return found.email if found else person

    def name_of(self, kind: str, key: str) -> str:
        company = self.context.company
        if kind in ("project", "not_project") and key in company.projects:
            return f"{company.projects[key].name} ({key})"
        if kind == "person":
            return vocabulary_of(self.context.store, company).people.get(key, key)
        return key


@dataclass(frozen=True, kw_only=True)
class Topic:
    plan: Callable[[Request], Call[Any] | Answer]
    slots: tuple[str, ...] = ()
    """What a follow-up can supply or vary."""
    subject: tuple[str, ...] = ()
    """The slots that say what it is about. A request that fills none continues the last on this topic."""
    probes: tuple[str, ...] = ()
    """The slots that a short message needs no subject to fill: "why did it fall?"."""
    number: tuple[str, ...] = ()
    """What a bare number in a follow-up stands for: the first of these that the frame holds."""
    looks_back: bool = False
    """A date with no year lies in the past."""
    fiscal: bool = False
    acts: bool = False
    """It reaches a person or a system, so the intent must be clear."""
    remembered: bool = True
    has_data: Callable[[Company], object] = lambda _: True
    """Without it, the question goes to the documents."""
    takes: Callable[[Reading, Frame | None, Context], bool] = lambda reading, top, context: False
    """Whether the message is certainly for it, whatever the classifier says. `top` is the newest frame."""
    borne_out: Callable[[Reading, Context], float] = lambda reading, context: 1
    """How many times likelier the company's own data makes this reading of a doubtful message."""


@cache
def topics() -> dict[str, Topic]:
    package = import_module("graph.requests")
    modules = (
        import_module(f"graph.requests.{each.name}") for each in pkgutil.iter_modules(package.__path__)
    )
    return {intent: topic for module in modules for intent, topic in getattr(module, "TOPICS", {}).items()}
