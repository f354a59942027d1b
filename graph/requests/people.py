"""Asking for a person, asking the bot to act, and asking for personal data."""

from typing import Any

from graph.requests.topic import AskDocuments, Call, Request, Topic
from tools.gate import Refused
from tools.handoffs.raising import HandedOff, hand_off


def handoff_of(request: Request) -> dict[str, Any]:
    words, last = request.words, request.earlier[-1] if request.earlier else None
    return {
        "message": request.reading.text,
        "earlier": last.question if last else "",
        "earlier_audience": last.audience if last else frozenset(),
        "topics": [request.frame.intent, *([last.intent] if last else []), *request.terms],
        "language": words.language,
    }


def plan_handoff(request: Request, message: str = "handoff.done") -> Call[HandedOff]:
    words, arguments = request.words, handoff_of(request)
    return Call(
        hand_off,
        arguments,
        lambda done: words.answer(words(done.told(message), name=done.partner), done, "handoff"),
    )


def plan_action(request: Request) -> Call[HandedOff]:
    """The bot pays, approves and changes nothing."""
    return plan_handoff(request, "handoff.not_carried_out")


def plan_personal_data(request: Request) -> Call[Any]:
    refused = Refused("turn.personal_data")
    about_someone = request.frame.keys("person") or request.reading.intents.get("personal_data", 0) > 0.8
    raise refused if about_someone else AskDocuments(refused)


TOPICS = {
    "handoff": Topic(plan=plan_handoff, acts=True, remembered=False),
    "personal_data": Topic(
        plan=plan_personal_data,
        slots=("person",),
        remembered=False,
        has_data=lambda company: company.has_people,
    ),
    "action": Topic(
        plan=plan_action, acts=True, remembered=False, has_data=lambda company: company.has_people
    ),
}
