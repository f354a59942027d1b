"""How a message moves the conversation: a new question, or a change to an earlier one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from graph.nlu.familiar import is_known, strange_words
from graph.nlu.linking import UNLISTED
from graph.nlu.mentions import Entity
from graph.nlu.reader import Reading, reread_dates, setting_for
from graph.nlu.slots import kept, merged
from graph.nlu.tokens import terms, tokenize
from graph.requests import topics
from graph.requests.topic import Topic
from graph.turn.frames import Frame
from tools.gate import Context

Move = Literal["new", "supply", "vary", "back", "cancel", "hand_off"]
SURE = 0.55
"""Below this, nothing is passed to a person or a system, and no question is turned away unread."""
GUESSWORK = 0.35
"""Below this no tool is called: its figures would be right, but for some other question."""
WORTH_TRYING = 0.2


@dataclass(frozen=True)
class Understanding:
    move: Move
    frame: Frame
    reading: Reading
    confidence: float
    documents_too: bool = False
    """A clause might answer as well as the tool, so both are tried."""


def understand(reading: Reading, frames: Sequence[Frame], context: Context) -> Understanding:
    top = frames[-1] if frames else None
    taken = next((name for name, topic in topics().items() if topic.takes(reading, top, context)), None)
    odds = {"policy": 0.0, taken: 1.0} if taken else _odds(reading, context)
    intent = max(odds, key=odds.__getitem__)
    move: Move = "cancel" if intent == "cancel" else "hand_off" if intent == "handoff" else "new"
    answered = top if top and top.asking and top.intent == taken else None
    base = answered if taken else _continued(reading, intent, odds, frames)
    if base:
        move = "back" if base is not frames[-1] else "supply" if base.asking else "vary"
        intent = intent if _shares_subject(intent, base.intent) and odds[intent] > SURE else base.intent
    elif intent == "fragment":
        intent = _unanchored(reading, odds, frames)
    elif topics()[intent].subject and _is_guesswork(reading, intent, odds):
        intent = "policy"
    topic = topics()[intent]
    if topic.looks_back:
        setting = replace(setting_for(context, reading.language), lean="past", fiscal_years=topic.fiscal)
        reading = reread_dates(reading, setting)
    mentions = merged(base, reading, topic, context) if base else kept(reading, topic)
    question = base.question if base and move == "supply" else reading.text
    return Understanding(
        move=move,
        frame=Frame(intent=intent, question=question, language=reading.language, mentions=mentions),
        reading=reading,
        confidence=odds.get(intent, 0) + (odds.get("fragment", 0) if base else 0),
        documents_too=intent != "policy" and bool(topic.subject) and odds["policy"] >= WORTH_TRYING,
    )


def _is_guesswork(reading: Reading, intent: str, odds: dict[str, float]) -> bool:
    """A question about a named project, in words that no question about spending uses, needs more."""
    chance = odds[intent]
    if not _whole(reading, "project") and _fills(reading, ["period"]) and topics()[intent].fiscal:
        chance = sum(each for other, each in odds.items() if other != "fragment" and topics()[other].fiscal)
    if _whole(reading, "project") and chance < 2 * GUESSWORK and topics()[intent].fiscal:
        return chance < GUESSWORK or bool(strange_words(reading.text, reading.mentions, intent))
    return chance < GUESSWORK


def _odds(reading: Reading, context: Context) -> dict[str, float]:
    """The classifier's view, with whatever this company cannot answer by a tool given to the documents."""
    odds = {"policy": 0.0}
    for intent, chance in reading.intents.items():
        topic = topics().get(intent)
        usable = intent == "fragment" or (topic is not None and topic.has_data(context.company))
        odds[intent if usable else "policy"] = odds.get(intent if usable else "policy", 0) + chance
    for kind, intent in (("claim", "claims"), ("invoice", "invoices")):
        if intent in odds and _whole(reading, kind):  # no document speaks of one claim
            for other in ("policy", "fragment", "off_topic", "personal_data"):
                odds[intent], odds[other] = odds[intent] + odds.get(other, 0), 0
    if any(
        UNLISTED not in entity.keys[0]
        for kind in ("place", "grade", "project")
        for entity in _whole(reading, kind)
    ):
        odds["policy"] += odds.pop("off_topic", 0)  # it names something of the company's own
    if odds.get("approval", 0) > WORTH_TRYING:
        odds["approval"] += odds.pop("currency", 0)  # its answer gives the conversion too
    for intent, chance in odds.items():
        if 0.02 < chance < 0.9 and intent != "fragment":
            odds[intent] *= topics()[intent].borne_out(reading, context)
    acting = [intent for intent in odds if intent != "fragment" and topics()[intent].acts]
    names_an_object = _fills(reading, ("claim", "invoice", "amount", "project"))
    needed = 0.4 if names_an_object else SURE if odds.get("handoff", 0) > 0.4 else 0.75
    if sum(odds[intent] for intent in acting) < needed * sum(odds.values()):
        odds = {intent: chance for intent, chance in odds.items() if intent not in acting}
    total = sum(odds.values()) or 1
    return {intent: chance / total for intent, chance in odds.items()}


def _continued(
    reading: Reading, intent: str, odds: dict[str, float], frames: Sequence[Frame]
) -> Frame | None:
    """The earlier frame that this message adds to, if it is no question in its own right."""
    if not frames:
        return None
    top = frames[-1]
    if intent == "repeat" or (top.asking and _answers(top, reading, intent, odds)):
        return top
    if intent == "fragment":
        return _fitting(reading, frames)
    if intent in ("off_topic", "policy") and (_probes(top, reading) or _narrows(top, reading)):
        return top
    topic = topics()[intent]
    base = next((frame for frame in reversed(frames) if _shares_subject(intent, frame.intent)), None)
    if base and topic.subject:
        linked = reading.has("link", "follow") or reading.has("link", "back")
        if _fills(reading, topic.subject):
            return base if linked and base is top else None
        recent = base is top or top.intent == "policy" or linked
        strange = strange_words(reading.text, reading.mentions, intent)
        if "place" in topic.subject:  # the gazetteer has had its say, so only a name that nobody knows counts
            strange = [word for word in strange if not all(map(is_known, terms(word.words)))]
        return base if recent and (linked or not strange) else None
    # "In euros?" reads as a conversion, but names nothing to convert.
    vague = odds[intent] < SURE or (topic.subject and not _fills(reading, topic.subject))
    if vague and odds.get("fragment", 0) + odds.get(top.intent, 0) > 0.15:
        return _fitting(reading, [top])
    return None


def _narrows(frame: Frame, reading: Reading) -> bool:
    """As "and for equipment?" or "of which travel?" do, with a name from the company's own tables."""
    named = [slot for slot in ("approval", "category", "project") if slot in topics()[frame.intent].slots]
    linked = reading.has("link", "follow") or reading.has("link", "among")
    return (
        linked
        and _fills(reading, named)
        and len(tokenize(reading.text)) < 20
        and not reading.has("link", "how")
    )


def _probes(frame: Frame, reading: Reading) -> bool:
    topic = topics()[frame.intent]
    return (
        _fills(reading, topic.probes)
        and len(reading.text) < 32
        and all(mention.slot in (*topic.slots, "link", "tense", "change") for mention in reading.mentions)
        and not strange_words(reading.text, reading.mentions, frame.intent)
    )


def _answers(frame: Frame, reading: Reading, intent: str, odds: dict[str, float]) -> bool:
    topic = topics()[frame.intent]
    fills = _fills(
        reading,
        (frame.asking, "amount", "currency")
        if frame.asking in ("duration", "distance", "percent", "amount")
        else (frame.asking,),
    )
    if intent in ("fragment", "off_topic") or reading.text in frame.options:
        return fills or _fills(reading, topic.slots) or len(reading.text) < 40
    if intent == frame.intent:
        return fills and not any(slot != frame.asking and _fills(reading, [slot]) for slot in topic.subject)
    return fills and (odds[intent] < 0.8 or len(reading.text) < 25)


def _fitting(reading: Reading, frames: Sequence[Frame]) -> Frame | None:
    """The newest frame with a slot that the fragment fills."""
    top = frames[-1]
    older = frames[:-1] if reading.has("link", "back") or top.intent == "policy" else []
    candidates = [*reversed(older), top] if reading.has("link", "back") else [top, *reversed(older)]
    for frame in candidates:
        topic = topics()[frame.intent]
        if _fills(reading, [slot for slot in topic.slots if slot not in _WEAK_SLOTS]):
            return frame
        if (topic.number or frame.keys("claim") or frame.keys("invoice")) and _fills(reading, ["amount"]):
            return frame
        if (topic.fiscal and _fills(reading, ["shift"])) or (
            "duration" in topic.slots and reading.has("change", "one_more")
        ):
            return frame
    # It may name a project that this person cannot see, which must be refused and not searched for.
    names_something = strange_words(reading.text, reading.mentions, top.intent)
    return top if names_something and "project" in topics()[top.intent].subject else None


_WEAK_SLOTS = ("per", "whose", "provision", "so_far", "filing_state", "bound")
"""Words too common to tie a message to a topic by themselves."""


def _unanchored(reading: Reading, odds: dict[str, float], frames: Sequence[Frame]) -> str:
    """A fragment that fits no frame: a follow-up for the documents, or a very short question."""
    others = {intent: chance for intent, chance in odds.items() if intent != "fragment"}
    next_best = max(others, key=others.__getitem__)
    topic: Topic = topics()[next_best]
    if _fills(reading, topic.subject):
        return next_best
    return "policy" if frames or odds.get("off_topic", 0) < odds["policy"] else "off_topic"


def _shares_subject(intent: str, other: str) -> bool:
    """A trip and a check of its hotel bill do, and so do a budget and its transactions."""
    ours, theirs = topics().get(intent), topics()[other]
    return intent == other or bool(
        ours and ours.subject[:1] == theirs.subject[:1] and ours.subject[:1] in [("place",), ("project",)]
    )


def _fills(reading: Reading, slots: Sequence[str]) -> bool:
    return any(mention.slot in slots for mention in reading.mentions)


def _whole(reading: Reading, kind: str) -> list[Entity]:
    return [m for m in reading.mentions if isinstance(m, Entity) and m.kind == kind and not m.partial]
