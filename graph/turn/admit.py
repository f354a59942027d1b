"""Whether a message is taken up at all: who asks, the stop switch, its size and their rate."""

from core.answer import Answer, Outcome
from core.switches import STOP, person_rate
from graph.turn.given import task_of
from graph.turn.state import Deps, Turn
from graph.turn.stored import thaw
from graph.wording import Words
from tools.gate import Context

LONGEST_MESSAGE = 4000
TURNS = "turns"
"""The key under which `Context.recent_calls` counts the person's turns and clicks of the last minute."""


def admit(turn: Turn, deps: Deps) -> Turn:
    words, text = Words(deps.language), turn["text"]
    if refusal := turned_away(deps.context, words):
        return {"answer": refusal}
    if not text.strip() and not deps.question.files:
        return {"answer": words.answer(words("turn.empty"), outcome="clarify")}
    if len(text) > LONGEST_MESSAGE:
        return {
            "answer": words.answer(words("turn.too_long", most=f"{LONGEST_MESSAGE:,}"), outcome="clarify")
        }
    if request := deps.question.request:
        return {"earlier": [], "tasks": [task_of(request, deps)], "reader": "local"}
    # The checkpoint is written after the turn commits. If it missed a turn, its frames are stale.
    current = turn.get("last_turn") == deps.last_turn
    return {"earlier": thaw(turn.get("frames", []), deps.admitted) if current else []}


def turned_away(context: Context | None, words: Words) -> Answer | None:
    refusal: tuple[str, Outcome]
    if context is None:
        refusal = "turn.stranger", "denied"
    elif STOP in context.switches:
        refusal = "turn.stopped", "failed"
    elif context.recent_calls[TURNS] >= _turns_allowed(context):
        refusal = "gate.too_often", "failed"
    else:
        return None
    return words.answer(words(refusal[0]), outcome=refusal[1], intent=refusal[0].partition(".")[2])


def _turns_allowed(context: Context) -> int:
    set_by_admin = context.switches.get(person_rate(context.principal.id)) or context.switches.get(
        person_rate()
    )
    return int(set_by_admin or context.store.settings.turns_per_minute)
