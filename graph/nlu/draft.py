"""A request while the local reader fills it from a message, and the account that it keeps of every word."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from core.audience import EVERYONE
from core.money import Money
from graph.nlu.mentions import Amount, Currency, Entity, Mention, Period
from graph.nlu.reader import Reading
from graph.nlu.vocabulary import vocabulary_of
from graph.requests.request import MOST_OPTIONS, Request
from graph.turn.frames import Frame
from graph.wording import Words
from permissions.principal import find_person
from tools.gate import Context, Unclear
from tools.rates import Window

M = TypeVar("M", bound=Mention)
R = TypeVar("R", bound=Request)
WHOLE_READING = "reading"
"""The slot of a doubt that is about no one field."""
_OPEN_KINDS = ("place", "grade", "item")
"""Names that every employee may look up."""


@dataclass
class Draft:
    reading: Reading
    context: Context
    intent: str
    """The likeliest intent that this reader serves."""
    earlier: Sequence[Frame] = ()
    base: Frame | None = None
    """The frame that the message follows up."""
    patch: dict[str, Any] = field(default_factory=dict)
    """The fields that this message sets."""
    doubts: list[Unclear] = field(default_factory=list)
    used: list[Mention] = field(default_factory=list)
    """Stretches that a field took, or that are harmless. Any other quantity is left over."""
    left_over: list[Mention] = field(default_factory=list)
    """Stretches that could change the result, and that no field can hold."""
    reasons: list[str] = field(default_factory=list)
    """Why some of those could not be applied."""
    notes: list[str] = field(default_factory=list)

    @cached_property
    def words(self) -> Words:
        return Words(self.reading.language)

    @property
    def asked(self) -> str:
        """The field that this message was asked for."""
        return self.base.asking if self.base else ""

    def before(self, kind: type[R]) -> R:
        """The request that the message follows up, or an empty one."""
        return self.base.request if self.base and isinstance(self.base.request, kind) else kind()

    def build(self, kind: type[R]) -> R:
        return self.before(kind).patched(self.patch)

    def set(self, **values: Any) -> None:
        """Set the fields for which the message gives something."""
        self.patch |= {name: value for name, value in values.items() if value not in (None, "", [], {})}

    @contextmanager
    def filling(self, name: str = "") -> Iterator[None]:
        """Keep a question raised inside for later, so that the rest of the message is still read."""
        try:
            yield
        except Unclear as doubt:
            doubt.slot = name or doubt.slot
            self.doubts.append(doubt)

    def all(self, kind: type[M]) -> list[M]:
        return [mention for mention in self.reading.mentions if isinstance(mention, kind)]

    def take(self, kind: type[M]) -> list[M]:
        found = self.all(kind)
        self.used += found
        return found

    def entities(self, kind: str) -> list[Entity]:
        return [entity for entity in self.all(Entity) if entity.kind == kind]

    def keys(self, kind: str) -> list[str]:
        return list(dict.fromkeys(key for entity in self.entities(kind) for key in entity.keys))

    def unused(self) -> list[Mention]:
        """The quantities that nothing has taken."""
        quantities = (m for m in self.reading.mentions if not isinstance(m, Entity))
        return [m for m in quantities if all(m.gap(other) >= 0 for other in (*self.used, *self.left_over))]

    def unaccounted(self) -> list[str]:
        """The words of all that is left over, in the order of the message."""
        stretches = sorted([*self.left_over, *self.unused()], key=lambda mention: mention.start)
        return list(dict.fromkeys(m.words or self.reading.text[m.start : m.end] for m in stretches))

    def money(self, amount: Amount, currency: str = "") -> Money:
        self.used.append(amount)
        currencies = amount.currencies or (currency or self.context.company.profile.currency,)
        readings = [Money(value=value, currency=each) for value in amount.values for each in currencies]
        if len(readings) > 1:
            raise open_question("ask.which_amount", "amount", map(str, readings), words=amount.words)
        return readings[0]

    def currencies(self) -> list[str]:
        named = self.take(Currency)
        for currency in named:
            if len(currency.currencies) > 1:
                raise open_question("ask.which_amount", "currency", currency.currencies, words=currency.words)
        return list(dict.fromkeys(currency.currencies[0] for currency in named))

    def window(self, period: Period) -> Window:
        self.used.append(period)
        if self._is_open_ended(period):
            raise open_question("ask.open_period", "period", words=period.words)
        windows = [Window(first=dates.first, last=dates.last) for dates in period.readings]
        if len(windows) != 1:
            key = "ask.which_date" if windows else "ask.no_such_date"
            raise open_question(key, "period", map(self.words.show, windows), words=period.words)
        return windows[0]

    def one_window(self) -> Window | None:
        """The dates that the message is about, if it names any."""
        windows = list(dict.fromkeys(map(self.window, self.take(Period))))
        narrowest = min(windows, key=lambda window: window.last - window.first, default=None)
        if narrowest and any(narrowest.first < each.first or each.last < narrowest.last for each in windows):
            raise open_question("ask.one_period", "period", map(self.words.show, windows[:MOST_OPTIONS]))
        return narrowest

    def named(self, kind: str) -> list[str]:
        """The keys of the things of this kind that are named. Asks where the words fit several."""
        entities = self.entities(kind)
        self.used += entities
        entities = [entity for entity in entities if not entity.partial] or entities
        # A name that fits several is settled by other words that fit just one of them.
        sure = {entity.keys[0] for entity in entities if len(entity.keys) == 1}
        meant = [entity for entity in entities if len(entity.keys) == 1 or len(sure & {*entity.keys}) != 1]
        keys = [self._only(entity) for entity in meant]
        self.notes += [
            self.words("ask.read_as", words=entity.words, name=name_of(self.context, kind, key))
            for entity, key in zip(meant, keys, strict=True)
            if entity.misspelt
        ]
        return list(dict.fromkeys(keys))

    def _only(self, entity: Entity) -> str:
        if len(entity.keys) == 1:
            return entity.keys[0]
        options = options_for(self.context, entity.kind, entity.keys)
        offered = [key for key, option in options.items() if self.base and option in self.base.options]
        if len(offered) != 1:
            shown = list(options.values())[:MOST_OPTIONS]
            audience = EVERYONE if entity.kind in _OPEN_KINDS else None
            raise Unclear("ask.which_one", entity.kind, shown, words=entity.words, audience=audience)
        return offered[0]

    def _is_open_ended(self, period: Period) -> bool:
        """As in "before July", which is any time but July."""
        return any(
            ("open_ended" in link.keys and period.start - link.end == 1)
            or ("open_ended_behind" in link.keys and link.start == period.end)
            for link in self.entities("link")
        )


def open_question(key: str, slot: str, options: Iterable[str] = (), **values: object) -> Unclear:
    """One that quotes only the asker's words and what every employee may look up."""
    return Unclear(key, slot, list(options), audience=EVERYONE, **values)


def options_for(context: Context, kind: str, keys: Sequence[str]) -> Mapping[str, str]:
    """Namesakes are told apart by their addresses."""
    names = {key: name_of(context, kind, key) for key in keys[:MOST_OPTIONS]}
    if kind != "person" or len(set(names.values())) == len(names):
        return names
    with context.store.db.read() as connection:
        people = {key: find_person(connection, context.company, key) for key in names}
    return {key: f"{names[key]} ({person.email if person else key})" for key, person in people.items()}


def name_of(context: Context, kind: str, key: str) -> str:
    company = context.company
    if kind == "project" and key in company.projects:
        return f"{company.projects[key].name} ({key})"
    if kind == "person":
        return vocabulary_of(context.store, company).people.get(key, key)
    return key
