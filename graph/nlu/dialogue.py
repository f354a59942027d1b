"""What a message is: a new request of some intent, or a follow-up to an earlier one. Both are learned."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from graph.nlu.intent import follow_up_odds
from graph.nlu.reader import Reading, is_shown_by_type
from graph.nlu.readers import readers
from graph.turn.frames import Frame
from tools.gate import Context

Move = Literal["new", "supply", "vary", "back", "cancel", "hand_off"]
CLEAR_TO_ACT = 0.65
"""Below this, nothing is passed to a person or a system."""
GUESSWORK = 0.35
"""Below this no tool is called: its figures would be right, but for some other question."""
MAYBE_AN_ORDER = 0.25
_NOT_ABOUT_A_ROW = ("policy", "off_topic", "personal_data")
"""No document speaks of one claim or invoice."""
_ORDERS = ("action", "budget_transfer", "file_claim", "pay_invoice")
PRIOR_ODDS = {"asked": 4.0, "newest": 0.5, "older": 0.25}
"""That a message follows a frame up, before its words are read."""


@dataclass(frozen=True)
class Route:
    intent: str
    """If the message is a new request."""
    odds: dict[str, float]
    """The chance of each intent that this company can serve."""
    follows: list[int]
    """The places of the frames that it may follow up, likeliest first."""
    repeats: bool = False
    """It asks for the last reply again."""
    may_be_an_order: bool = False
    """It may tell the bot to do something, so no reply may pass for obeying it."""


def route(reading: Reading, frames: Sequence[Frame], context: Context) -> Route:
    top = frames[-1] if frames else None
    for intent, reader in readers().items():
        if reader.takes(reading, top, context):
            answers = top and top.asking and type(top.request) is reader.request
            return Route(intent, {intent: 1.0}, [len(frames) - 1] if answers else [])
    odds = _odds(reading, context)
    intent, likeliest = _intent(odds, frames), max(odds, key=odds.__getitem__)
    repeats = likeliest == "repeat"
    answers = top and top.asking and (reading.text in top.options or likeliest in ("fragment", "off_topic"))
    follows = _followed(reading, frames, _standing_alone(intent, odds))
    if top and (repeats or answers):
        follows = list(dict.fromkeys([len(frames) - 1, *follows]))
    ordering = sum(reading.intents.get(intent, 0) for intent in _ORDERS)
    may_be_an_order = ordering > max(MAYBE_AN_ORDER, odds.get("fragment", 0)) and "?" not in reading.text
    return Route(intent, odds, follows, repeats, may_be_an_order)


def _odds(reading: Reading, context: Context) -> dict[str, float]:
    """The classifier's view, with whatever this company cannot answer by a tool given to the documents."""
    odds, weights = {"policy": 0.0}, dict[type, float]()
    for intent, chance in reading.intents.items():
        reader = readers().get(intent)
        if reader and 0.02 < chance < 0.9:
            if reader.request not in weights:
                weights[reader.request] = reader.borne_out(reading, context)
            chance *= weights[reader.request]
        usable = intent == "fragment" or (
            reader and reader.request.is_available(context.company) and reader.serves(intent, context.company)
        )
        served = intent if usable else "policy"
        odds[served] = odds.get(served, 0) + chance
    if any(m.slot in ("claim", "invoice") and is_shown_by_type(m) for m in reading.mentions):
        odds |= dict.fromkeys(_NOT_ABOUT_A_ROW, 0.0)
    if {"item", "duration"} <= {m.slot for m in reading.mentions} and "off_topic" in odds:
        odds["off_topic"] /= 4  # something that has a rate, and for how long
    acting = [intent for intent in odds if intent != "fragment" and readers()[intent].request.acts]
    total = sum(odds.values()) or 1
    if sum(odds[intent] for intent in acting) < CLEAR_TO_ACT * total:  # and no other intent gains by it
        odds = {intent: chance for intent, chance in odds.items() if intent not in acting}
    return {intent: chance / total for intent, chance in odds.items()}


def chance_of(intent: str, odds: dict[str, float]) -> float:
    """Of the intent's request, which several intents may lead to."""
    return sum(chance for other, chance in odds.items() if readers().get(other) is readers()[intent])


def _intent(odds: dict[str, float], frames: Sequence[Frame]) -> str:
    """A fragment that follows nothing up is a very short question, or a follow-up for the documents."""
    whole = {intent: chance for intent, chance in odds.items() if intent != "fragment"}
    likeliest = sorted(whole, key=whole.__getitem__, reverse=True)[:5]
    intent = max(likeliest, key=lambda each: chance_of(each, whole))
    if intent == "off_topic":
        return "policy" if frames and odds.get("fragment", 0) > whole[intent] else intent
    is_guesswork = readers()[intent].request.remembered and chance_of(intent, whole) < GUESSWORK
    return "policy" if is_guesswork and not readers()[intent].request.acts else intent


def _standing_alone(intent: str, odds: dict[str, float]) -> float:
    """The chance that the message makes sense as a new request. A fragment seldom does."""
    least = GUESSWORK * max(1 - odds.get("fragment", 0), 0.5)
    return max(chance_of(intent, odds) if intent != "off_topic" else 0, least)


def _followed(reading: Reading, frames: Sequence[Frame], alone: float) -> list[int]:
    if not frames:
        return []
    learned = follow_up_odds(reading.general, reading.script)
    scores = {
        at: learned.get(frame.request.kind, learned[""]) * PRIOR_ODDS[_place(frame, frames)] / alone
        for at, frame in enumerate(frames)
    }
    return sorted((at for at in scores if scores[at] > 1), key=lambda at: (scores[at], at), reverse=True)


def _place(frame: Frame, frames: Sequence[Frame]) -> str:
    return "asked" if frame.asking else "newest" if frame is frames[-1] else "older"
