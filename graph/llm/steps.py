"""Where the model tier meets the turn's nodes. With no model, each of these does nothing."""

from dataclasses import asdict
from typing import Any

from audit.log import Part
from core.answer import Answer
from core.audience import Audience
from graph.llm.judging import judged
from graph.llm.phrasing import phrased
from graph.turn.state import Deps, Task, Turn
from tools.policies import Passages


def judge(task: Task, deps: Deps) -> None:
    """Only for a question put to the documents outright, so that no calculation waits for a model."""
    if deps.model and isinstance(task.evidence, Passages):
        task.evidence = judged(deps.model, task.reading.text, task.evidence, deps.admitted)


def phrase(answer: Answer, task: Task, deps: Deps) -> Answer:
    if deps.model and isinstance(task.evidence, Passages):
        return phrased(deps.model, task.reading.text, deps.admitted, task.evidence, answer)
    return answer


def model_facts(deps: Deps) -> dict[str, Any]:
    return {
        "tier": deps.model.tier if deps.model else "local",
        "tokens": deps.model.tokens if deps.model else 0,
    }


def model_parts(turn: Turn, deps: Deps, audience: Audience) -> list[Part]:
    """The requests hold clauses and an earlier question, so only a reader of those may read them."""
    if not (deps.model and deps.model.exchanges):
        return []
    shown = [call.result.audience for call in deps.admitted.calls if call.result]
    shown += [frame.audience for frame in turn.get("earlier", [])[-1:]]
    return [Part("model", audience.union(*shown), list(map(asdict, deps.model.exchanges)))]
