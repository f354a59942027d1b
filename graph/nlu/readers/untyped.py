"""The topics that still plan from a message's mentions, each behind a request that only holds them."""

from contextlib import suppress
from typing import Any

from company.snapshot import Company
from core.answer import Answer
from core.errors import UserError
from graph.nlu.draft import Draft
from graph.nlu.mentions import Entity, dump_mention, load_mention
from graph.nlu.reader import Reading, loose_numbers
from graph.nlu.readers import Reader
from graph.nlu.slots import kept, merged
from graph.requests import topic
from graph.requests.request import AskDocuments, Call, Request, RequestContext
from graph.requests.topic import topics
from graph.wording import Words

FAMILIES = {
    "trip": ("trip_allowance", "spend_check"),
}


class Untyped(Request, frozen=True, use_attribute_docstrings=False):
    name: str = ""
    text: str = ""
    question: str = ""
    asked: str = ""
    odds: dict[str, float] = {}
    said: list[dict[str, Any]] = []
    mentions: list[dict[str, Any]] = []

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return any(topics()[name].has_data(company) for name in cls.intents)

    @property
    def intent(self) -> str:
        return self.name or self.intents[0]

    def subjects(self) -> list[str]:
        return [
            each["words"] for kind in ("item", "place") for each in self.mentions if each.get("kind") == kind
        ]

    def old(self, turn: RequestContext) -> topic.Request:
        language = turn.words.language
        mentions = list(map(load_mention, self.mentions))
        frame = topic.Frame(intent=self.intent, question=self.question, language=language, mentions=mentions)
        reading = Reading(self.text, language, list(map(load_mention, self.said)), self.odds)
        earlier = [frame.model_copy(update={"asking": self.asked})] if self.asked else []
        return topic.Request(frame, reading, turn.context, earlier)

    def plan(self, turn: RequestContext) -> Call | Answer:
        if not topics()[self.intent].has_data(turn.context.company):
            raise AskDocuments
        old = self.old(turn)
        planned = topics()[self.intent].plan(old)
        turn.documents_too = old.documents_too
        return planned if isinstance(planned, Answer) else Call(planned.tool, planned.arguments)

    def reply(self, found: Any, arguments: Any, turn: RequestContext) -> Answer:
        old = self.old(turn)
        planned = topics()[self.intent].plan(old)
        assert isinstance(planned, topic.Call)
        answer = planned.word(found)
        unused = [m.words for m in old.frame.mentions if not isinstance(m, Entity) and m not in old.used]
        unused += [turn.words("ask.without", name=m.words) for m in old.frame.entities("not_person")]
        unused += loose_numbers(old.reading) if planned.tool.stage == "calculate" else []
        turn.notes += [*old.notes, *([turn.words("turn.unused", words=unused)] if unused else [])]
        turn.references.update(zip(["invoice"], old.frame.keys("invoice"), strict=False))
        return answer


def _fill(kind: type[Untyped], draft: Draft) -> Request:
    reading, before = draft.reading, draft.before(kind)
    name = draft.intent if not draft.base or reading.intents.get(draft.intent, 0) > 0.55 else before.intent
    chosen, turn = topics()[name], RequestContext(draft.context, Words(reading.language))
    mentions = (
        merged(
            before.old(turn).frame.model_copy(update={"asking": draft.asked}), reading, chosen, draft.context
        )
        if draft.base
        else kept(reading, chosen)
    )
    request = kind(
        name=name,
        text=reading.text,
        question=before.question if draft.asked else reading.text,
        asked=draft.asked,
        odds={intent: chance for intent, chance in reading.intents.items() if chance > 0.01},
        said=list(map(dump_mention, reading.mentions)),
        mentions=list(map(dump_mention, mentions)),
    )
    old = request.old(turn)
    with suppress(AskDocuments, UserError):
        chosen.plan(old)
    if (
        name != before.name
        or any(m.slot in (*chosen.slots, "amount", "shift", "change") for m in reading.mentions)
        or (old.strange and "project" in chosen.subject)
    ):
        draft.set(name=name)
    revised = {"name": old.frame.intent, "mentions": list(map(dump_mention, old.frame.mentions))}
    return request.model_copy(update=revised)


def _reader(family: str, names: tuple[str, ...]) -> Reader:
    kind: Any = type(family.title(), (Untyped,), {"__module__": __name__, "kind": family, "intents": names})
    first = topics()[names[0]]
    return Reader(
        kind, lambda draft: _fill(kind, draft), names, looks_back=first.looks_back, fiscal=first.fiscal
    )


_grouped = {name for names in FAMILIES.values() for name in names}
READERS = [
    _reader(family, left)
    for family, names in (FAMILIES | {name: (name,) for name in topics().keys() - _grouped}).items()
    if (left := tuple(name for name in names if name in topics()))
]
