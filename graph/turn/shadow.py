"""Shadow mode, the pilot and breakers: the answer is kept for review, and a person gets the question."""

from dataclasses import dataclass, replace

from core.answer import Answer
from core.audience import Audience
from core.errors import UserError
from core.switches import PILOT_INTENTS, PILOT_PEOPLE, SHADOW, breaker, in_pilot
from graph.turn.state import Deps, Turn
from graph.wording import Words
from tools.gate import Context, run
from tools.handoffs.raising import hand_off

ALWAYS_OPEN = frozenset(
    {"greeting", "thanks", "cancel", "help", "handoff", "handoff_status", "console_link", "notices_off"}
)
"""They state no rule and no figure, and nobody in finance could do them better."""


@dataclass(frozen=True)
class Diversion:
    reason: str
    told: Answer
    """What the asker gets in place of the answer."""
    context: Context
    """Its effects are those of the hand-off alone."""


def divert(turn: Turn, deps: Deps, private: Audience) -> Diversion | None:
    """None if the answer may go out. `private` says who may read the question."""
    if not (deps.context and deps.context.switches) or deps.question.dry_run:
        return None
    intents = [
        task.frame.intent
        for task in turn.get("tasks", [])
        if task.frame.intent not in ALWAYS_OPEN or task.passages
    ]
    if not (reason := intents and _reason(deps.context, intents, turn["answer"])):
        return None
    context, words = replace(deps.context, effects=[]), Words(turn["answer"].language)
    handoff = {"message": "", "earlier": deps.question.text, "earlier_audience": private, "topics": intents}
    try:
        handed = run(context, hand_off, {**handoff, "language": words.language})
        told = words.answer(words(handed.told(), name=handed.partner), handed, "handoff")
    except UserError:
        told = words.answer(words("control.not_passed_on"), outcome="failed")
    return Diversion(reason, told.model_copy(update={"id": deps.question.id, "intent": "handoff"}), context)


def _reason(context: Context, intents: list[str], answer: Answer) -> str:
    held, person = context.switches, context.principal.id
    if SHADOW in held:
        return "shadow"
    if not (in_pilot(held, PILOT_PEOPLE, person) and all(in_pilot(held, PILOT_INTENTS, i) for i in intents)):
        return "pilot"
    if any(breaker(intent, whom) in held for intent in (*intents, answer.intent) for whom in ("", person)):
        return "breaker"
    return ""
