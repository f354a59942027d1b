"""The audit entry, the tools' effects and the outgoing message commit together. No entry, no answer."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from audit.inheritance import INHERITS, inherited
from audit.log import Entry, Part, append
from core.answer import Answer
from core.audience import EVERYONE, Audience, only, restricting
from core.store import Store
from graph.conversations import mark_turn
from graph.llm.entries import model_facts, model_parts
from graph.nlu.mentions import dump_mention
from graph.turn.memory import frames_after
from graph.turn.shadow import divert
from graph.turn.state import Deps, Interaction, Task, Turn
from tools.gate import REGISTRY, CallRecord, Context
from tools.handoffs.history import repeating_a_reply


def record(turn: Turn, deps: Deps) -> Turn:
    tasks, question, context = turn.get("tasks", []), deps.question, deps.context
    parameters = {name: value for task in reversed(tasks) for name, value in task.frame.parameters.items()}
    calls = deps.model.calls if deps.model else 0
    answer = turn["answer"].model_copy(
        update={"id": question.id, "parameters": parameters, "model_calls": calls}
    )
    about = only("about", context.principal.id) if context else frozenset()
    continued = _inherited(turn, deps)
    # The words of a question can betray the hidden document that answered it.
    private = about | continued | {label for label in answer.audience if label.startswith("roles:")}
    # What was understood, and a search's arguments, repeat earlier questions and the options they were given.
    labels = (label for frame in turn.get("earlier", []) for label in frame.audience)
    carried = continued.union(
        (label for label in labels if label.startswith(("roles:", "person:"))),
        *(frame.question_audience for frame in turn.get("earlier", [])),
        *(restricting(frame.audience) for frame in turn.get("earlier", [])[-1:]),
    )
    parts = [
        Part(
            "question", private, {"text": question.text, "email": question.email, "language": answer.language}
        ),
        Part("understanding", about | answer.audience | carried, {"requests": list(map(_understood, tasks))}),
        *model_parts(deps.model, about | answer.audience | carried),
    ]
    facts = {
        "conversation": deps.conversation,
        "gap": answer.outcome in ("related", "not_found")
        and answer.intent != "off_topic"
        and not question.dry_run,
        "unverified": turn.get("unverified", ""),
        "timings": deps.timings,
        **model_facts(deps.model),
    }
    told, diversion = answer, divert(turn, deps, private)
    if diversion:
        # The entry holds the answer that was kept back, as a dry run: that is what a reviewer judges.
        told, question = diversion.told, replace(question, dry_run=True)
        facts["diverted"] = diversion.reason
        parts.append(Part("told", about, told.conclusion))
    with deps.store.db.write() as connection:
        deps.deliver(connection, told)
        for effect in diversion.context.effects if diversion else ():
            effect(connection)
        mark_turn(connection, deps.conversation, question.id, deps.store.clock())
        logged = answer.model_copy(update={"audience": answer.audience | continued})
        if question.logged:
            commit_interaction(
                deps.store, connection, "turn", question, context, logged, facts, parts, carried
            )
    deps.recorded.append(told)
    frames = frames_after(turn["earlier"], tasks, answer, restricting(private)) if "earlier" in turn else None
    stored = turn.get("frames", []) if turn.get("last_turn") == deps.last_turn else []
    return {
        "answer": told,
        "frames": stored if frames is None else [frame.model_dump(mode="json") for frame in frames],
        "last_turn": question.id,
    }


def _understood(task: Task) -> dict[str, Any]:
    frame = task.frame.model_dump(mode="json", include={"request", "question", "language", "left_over"})
    mentions = list(map(dump_mention, task.reading.mentions))
    return {
        "move": task.move,
        "confidence": round(task.confidence, 3),
        "frame": {"intent": task.frame.intent, **frame, "mentions": mentions},
    }


def _inherited(turn: Turn, deps: Deps) -> Audience:
    """A turn is withheld with whatever it continues or repeats."""
    if deps.context is None:
        return EVERYONE
    earlier, moves = turn.get("earlier", []), {task.move for task in turn.get("tasks", [])}
    continued = earlier if "back" in moves else earlier[-1:] if moves - {"new"} else []
    asker, text = deps.context.principal.id, deps.question.text
    repeated = inherited(deps.store, asker, deps.conversation, deps.last_turn, text)
    repeated |= repeating_a_reply(deps.context, text)
    return repeated.union(*(frame.question_audience for frame in continued))


def commit_interaction(
    store: Store,
    connection: Connection,
    kind: str,
    interaction: Interaction,
    context: Context | None,
    answer: Answer,
    facts: Mapping[str, Any],
    parts: Sequence[Part],
    carried: Audience = EVERYONE,
) -> None:
    """Carry out what the tools asked for, unless the answer failed, and log the turn or click."""
    calls = context.calls if context else []
    if context and answer.outcome != "failed" and not interaction.dry_run:
        for effect in context.effects:
            effect(connection)
    about = only("about", context.principal.id) if context else frozenset()
    entry = Entry(
        kind=kind,
        id=interaction.id,
        actor=context.principal.id if context else "",
        intent=answer.intent,
        outcome=answer.outcome,
        facts={
            "door": interaction.channel,
            "operator": interaction.operator,
            "rehearsal": interaction.dry_run,
            "generation": context and context.company.generation,
            "today": context and context.today,
            "roles": sorted(context.principal.roles) if context else [],
            "tools": [name for call in calls for name in call.names],
            "model_calls": answer.model_calls,
            INHERITS: True,
            **facts,
        },
        parts=[
            *parts,
            *(
                [Part("calls", carried | audience_of_calls(context, answer), list(map(_call, calls)))]
                if calls
                else []
            ),
            Part("answer", about | answer.audience, _as_logged(answer)),
        ],
    )
    append(store, connection, entry)


def _as_logged(answer: Answer) -> dict[str, Any]:
    public = answer.model_copy(update={"links": [link for link in answer.links if not link.secret]})
    return public.model_dump(mode="json", exclude={"attachments"})


def audience_of_calls(context: Context | None, answer: Answer) -> Audience:
    """A refused writing tool gave no result to say who may read its arguments, such as a reply or a note."""
    if context is None:
        return answer.audience
    person, calls = context.principal.id, context.calls
    refused = any(not call.result and getattr(REGISTRY.get(call.tool), "writes", True) for call in calls)
    own = only("about", person) | (only("person", person) if refused else EVERYONE)
    return own.union(answer.audience, *(call.result.audience for call in calls if call.result))


def _call(call: CallRecord) -> dict[str, Any]:
    fault = call.fault and {"kind": type(call.fault).__name__, "key": call.fault.key}
    return {**vars(call), "fault": fault}
