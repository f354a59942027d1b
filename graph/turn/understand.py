"""The nodes that turn a message into requests."""

from dataclasses import replace

from graph.nlu.dialogue import route
from graph.nlu.filling import fill
from graph.nlu.splitting import read_requests
from graph.turn.frames import pushed
from graph.turn.link import set_back
from graph.turn.state import Deps, Routed, Task, Turn


def intent(turn: Turn, deps: Deps) -> Turn:
    """Classify what the message asks, and whether it follows an earlier request up."""
    context, earlier = deps.admitted, turn["earlier"]
    last = earlier[-1] if earlier else None
    usual, options = (last.language, last.options) if last else (context.principal.language, [])
    has_receipts = deps.question.files or any(frame.request.kind == "receipts" for frame in earlier)
    if has_receipts:
        from graph.receipts import dialogue

        options = options if dialogue.may_choose(turn["text"], last, deps) else []
    first, *others = read_requests(turn["text"], context, usual, options)
    routed = [Routed(first, route(first, earlier, context))]
    routed += [Routed(each, replace(route(each, earlier, context), follows=[])) for each in others]
    return {"routed": dialogue.rerouted(routed, earlier, deps) if has_receipts else routed}


def extract(turn: Turn, deps: Deps) -> Turn:
    """Fill each request's fields, and note the words that none of them could take."""
    frames, tasks = turn["earlier"], list[Task]()
    for each in turn["routed"]:
        if each.route.intent == "receipts":  # it comes last
            from graph.receipts.dialogue import task_of

            return {"tasks": [*tasks, task_of(each.reading, frames, deps)]}
        filled = fill(each.reading, each.route, frames, deps.admitted)
        task = Task(
            reading=filled.draft.reading,
            move=filled.move,
            frame=filled.frame,
            confidence=filled.confidence,
            policy_chance=each.route.odds.get("policy", 0) if filled.move == "new" else 0,
            may_be_an_order=each.route.may_be_an_order,
            notes=filled.draft.notes,
            reasons=filled.draft.reasons,
        )
        if filled.fault:
            set_back(task, filled.fault, deps.admitted)
        tasks.append(task)
        frames = pushed(frames, task.frame)
    return {"tasks": tasks}
