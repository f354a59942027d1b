"""Where a model leads. Unless its reply passes the checks, the local reader's tasks go on as they were."""

import logging

from core.outages import outage
from graph.llm.briefing import Briefing
from graph.llm.planning import planned
from graph.turn.link import with_contexts
from graph.turn.state import Deps, Task, Turn
from graph.turn.verify import overruled

log = logging.getLogger(__name__)


def plan(turn: Turn, deps: Deps) -> Turn:
    assert deps.model, "only a turn with a model comes here"
    local = turn["tasks"]
    if local[-1].frame.request.kind == "receipts":
        return _with_rulings(local, deps)
    text = local[0].reading.text if len(local) == 1 else turn["text"]
    try:
        tasks = planned(deps.model, Briefing(deps.admitted, text, local, turn["earlier"]))
    except Exception as error:  # no reply, however odd, may cost the asker the local answer
        if outage(error):
            raise
        log.exception("a model's reply could not be used")
        tasks = None
    calculated = [
        task.frame.request.reply(task.evidence, task.call.arguments, within)
        for task, within in (with_contexts(turn, deps) if tasks else ())
        if task.call and task.evidence and task.frame.request.kind != "policy" and not task.frame.doubts
    ]
    rulings = [task.answer for task in tasks or () if task.answer]
    if tasks is None or any(overruled(ruling, calculated) for ruling in rulings):
        return {"reader": "local"}
    return {"reader": "model", "tasks": tasks}


def _with_rulings(tasks: list[Task], deps: Deps) -> Turn:
    """A model plans nothing in a turn about receipts, so what is printed on one cannot steer it."""
    from graph.receipts.ruling import rule_on

    if not rule_on(task := tasks[-1], deps):
        return {"reader": "local"}
    task.call = task.evidence = None
    return {"reader": "model", "tasks": tasks}
