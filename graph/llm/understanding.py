"""An unclear message. The model chooses among the readings that the local tier thinks possible."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from pydantic import BaseModel, create_model

from graph.llm.prompts import prompts
from graph.nlu.dialogue import SURE, WORTH_TRYING, Understanding, understand
from graph.nlu.mentions import Mention
from graph.nlu.reader import Reading, read
from graph.nlu.tokens import tokenize
from graph.requests import topics
from graph.turn.frames import Frame
from llm.calls import Call, Rejected, Unsettled
from llm.gateway import Consultation
from tools.gate import Context

POSSIBLE = 0.15
"""An intent less likely than this is not offered, which bounds the harm that a bad model can do."""


class Slots(BaseModel, extra="forbid"):
    place: str
    project: str
    amount: str
    duration: str
    period: str


def understand_with(
    model: Consultation | None, reading: Reading, frames: Sequence[Frame], context: Context
) -> Understanding:
    local = understand(reading, frames, context)
    if model is None or local.confidence >= SURE:
        return local
    meanings = prompts()["intents"]
    offered = [intent for intent in meanings if reading.intents.get(intent, 0) >= POSSIBLE]
    if len(offered) < 2:
        return local
    choices = "\n".join(f"- {intent}: {meanings[intent]}" for intent in offered)
    vocabulary: Any = Literal[(*offered, "unsure")]
    clearer = model.ask(
        Call(
            name="understand",
            instructions=prompts()["understand"].format(choices=choices),
            evidence={"message": reading.text, "earlier": frames[-1].question if frames else ""},
            reply=create_model("Understood", __base__=Slots, intent=(vocabulary, ...)),
            check=partial(_checked, reading, context),
        )
    )
    return understand(clearer, frames, context) if clearer else local


def _checked(reading: Reading, context: Context, reply: Slots) -> Reading:
    slots = reply.model_dump()
    intent = slots.pop("intent")
    if intent == "unsure":
        raise Unsettled
    mentions = list(reading.mentions)
    for slot, words in slots.items():
        if words.strip():
            mentions += [
                new for new in _reread(slot, words.strip(), reading, context) if _is_free(new, mentions)
            ]
    odds = reading.intents
    likeliest = max((each for each in odds if each in prompts()["intents"]), key=odds.__getitem__)
    if intent not in ("policy", "fragment") and _explained(intent, mentions) < _explained(
        likeliest, mentions
    ):
        raise Rejected("that intent has no use for something that the message names")
    return replace(
        reading,
        intents=odds if intent == likeliest else _overtaking(odds, intent, likeliest),
        mentions=sorted(mentions, key=lambda mention: mention.start),
    )


def _overtaking(odds: dict[str, float], chosen: str, likeliest: str) -> dict[str, float]:
    """The reading that loses keeps enough for the documents still to be tried beside a tool."""
    left = min(odds[chosen], WORTH_TRYING)
    return {**odds, likeliest: left, chosen: odds[chosen] + odds[likeliest] - left}


def _explained(intent: str, mentions: Sequence[Mention]) -> int:
    slots = topics()[intent].slots if intent in topics() else ()
    return sum(mention.slot in slots for mention in mentions)


def _reread(slot: str, words: str, reading: Reading, context: Context) -> list[Mention]:
    """The model only points. What the words mean, and whether this person may see it, is read locally."""
    start = reading.text.find(words)
    if start < 0:
        raise Rejected("a slot's words are not copied exactly from the message")
    tokens = tokenize(reading.text)
    if start not in {token.start for token in tokens} or start + len(words) not in {
        token.end for token in tokens
    }:
        return []
    found = read(words, context, reading.language).mentions
    return [replace(m, start=start + m.start, end=start + m.end) for m in found if m.slot == slot]


def _is_free(new: Mention, mentions: Sequence[Mention]) -> bool:
    """A model may fill a slot that is empty, from words that were not read as something else."""
    return not any(m.slot == new.slot or (m.start < new.end and new.start < m.end) for m in mentions)
