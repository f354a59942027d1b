"""Where a request stands, and deciding on it by button or in so many words."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from core.answer import Answer
from graph.nlu.familiar import closest_names, is_known
from graph.nlu.reader import Reading
from graph.nlu.tokens import terms
from graph.requests.people import handoff_of
from graph.requests.topic import MOST_OPTIONS, Call, Request, Topic
from graph.turn.frames import Frame
from graph.wording import Words
from graph.workflows.phrases import RUN_ID, opens_with, verdict_in
from tools.actions import decisions, notices, runs
from tools.actions.plans import Parameter
from tools.actions.requests import Decided, Proposed, Standing, cancel_run, decide_step, find_runs, propose
from tools.actions.runs import Run
from tools.actions.texts import Shown
from tools.gate import Context


def plan_run(
    request: Request, parameters: Mapping[str, Parameter | None], replaces: str = ""
) -> Call[Proposed]:
    """Understanding has picked the recipe and filled what it could. The compiler does the rest."""
    arguments = {
        "recipe": request.frame.intent,
        "parameters": {name: given for name, given in parameters.items() if given},
        "replaces": replaces,
        "otherwise": handoff_of(request),
    }
    return Call(propose, arguments, partial(_word_proposal, request))


def answering(intent: str) -> Callable[[Reading, Frame | None, Context], bool]:
    """A reason, a vendor or a category is a fair answer to our question, whatever else it might be."""

    def takes(reading: Reading, top: Frame | None, context: Context) -> bool:
        if not top or top.intent != intent or "?" in reading.text or reading.intent in ("cancel", "handoff"):
            return False
        if top.asking == "reason":
            return not opens_with(reading.text, "questions")
        said, offered = terms(reading.text), terms(" ".join(top.options))
        return bool(said & offered) and (said <= offered or reading.intent in ("fragment", "off_topic"))

    return takes


def names_another(request: Request, name: str) -> bool:
    """Whether a word of this name stands beside one that is not, as in another firm of the same trade."""
    own = terms(name)
    return any(
        said & own and not all(map(is_known, said - own))
        for said in (terms(word.words) for word in request.unknown)
    )


def _word_proposal(request: Request, found: Proposed) -> Answer:
    words = request.words
    if found.handed_off:
        return words.answer(
            words(found.handed_off.told("proposal.no_approver"), name=found.handed_off.partner),
            found,
            "handoff",
        )
    if found.replaced:
        request.notes.append(words("run.replaces", id=found.replaced))
    assert found.shown, "what is not handed off is proposed"
    return _asking(request, found.run, found.ticket, found.shown, "run.nothing_done")


def _asking(request: Request, run: str, ticket: str, shown: Shown, note: str) -> Answer:
    """The frame remembers what was shown, so that a following "approve" can mean nothing else."""
    context, words = request.context, request.words
    request.remember("run", run)
    request.remember("ticket", ticket)
    answer = notices.asking(context.store, run, shown, ticket, context.principal.id, words.language)
    how = "run.decide_elsewhere" if context.door == "cli" else "run.decide_here"
    return answer.model_copy(update={"notes": [words.sentences(words(note, id=run), words(how))]})


def plan_status(request: Request) -> Call[Any]:
    text, top = request.reading.text, request.earlier[-1] if request.earlier else None
    named, verdict = RUN_ID.search(text), verdict_in(text)
    current, shown = (next(iter(top.keys(kind)), "") if top else "" for kind in ("run", "ticket"))
    run = named[0].upper() if named else current if verdict else ""
    if run:
        request.remember("run", run)
    if verdict == "cancelled":
        return Call(cancel_run, {"run": run}, partial(word_decided, request.context, request.words))
    if verdict and shown and run == current:
        arguments = {"ticket": shown, "verdict": verdict}
        return Call(decide_step, arguments, partial(word_decided, request.context, request.words))
    # A verdict on something that this conversation has not shown only brings it up.
    return Call(find_runs, {"run": run}, partial(_word_waiting if verdict else _word_standing, request))


def word_decided(context: Context, words: Words, found: Decided) -> Answer:
    link = notices.link_to(context.store, found.run, words.language)
    return words.answer(found.what[words.language], found, links=[link])


def _word_waiting(request: Request, found: Standing) -> Answer:
    waiting = [run for run in found.runs if run.id in found.waiting]
    if len(waiting) == 1:
        return _asking(request, waiting[0].id, *found.waiting[waiting[0].id], "run.not_decided_yet")
    words = request.words
    if not waiting:
        return words.answer(words("decision.not_yours"), found, "not_found")
    lines = [notices.line(run, words.language) for run in waiting[:MOST_OPTIONS]]
    options = [run.id for run in waiting[:MOST_OPTIONS]]
    return words.answer(words("run.which"), found, "clarify", details=lines, options=options)


def _word_standing(request: Request, found: Standing) -> Answer:
    words, meant = request.words, _meant(request, found.runs)[:MOST_OPTIONS]
    if not meant:
        return words.answer(words("run.none"), found, "not_found")
    lines = [notices.line(run, words.language) for run in meant]
    if len(meant) > 1:
        return words.answer(words("run.several"), found, details=lines)
    [run] = meant
    if run.id not in found.waiting:
        request.remember("run", run.id)
        return words.answer(
            lines[0], found, links=[notices.link_to(request.context.store, run.id, words.language)]
        )
    asking = _asking(request, run.id, *found.waiting[run.id], "run.not_decided_yet")
    return asking.model_copy(update={"outcome": "answered", "conclusion": lines[0]})


def _meant(request: Request, visible: list[Run]) -> list[Run]:
    """Those whose titles fit the message best, or else the asker's own. Open ones hide ended ones."""
    if RUN_ID.search(request.reading.text):
        return visible
    titles = {run.id: " ".join(run.title.values()) for run in visible}
    names = terms(" ".join(word.words for word in request.unknown))
    fitting = [run for run in visible if not names or names & terms(titles[run.id])]
    closest = closest_names(request.terms, [titles[run.id] for run in fitting])
    person = request.context.principal.id
    meant = [
        run
        for run in fitting
        if (titles[run.id] in closest if closest else person in (run.requester, *run.approvers))
    ]
    return [run for run in meant if run.state == "open"] or meant


def _takes(reading: Reading, top: Frame | None, context: Context) -> bool:
    if RUN_ID.search(reading.text):
        return True
    verdict = verdict_in(reading.text)
    if verdict and top and top.keys("run" if verdict == "cancelled" else "ticket") and not top.asking:
        return True
    # With nothing shown, only "approve it" and its like may be about a run: "yes" and "cancel" are not.
    if verdict in ("", "cancelled") or reading.intent != "action":
        return False
    with context.store.db.read() as connection:
        pending = decisions.awaiting(connection, context.principal.id, context.store.clock())
    return any(decision.kind == runs.KIND for decision in pending)


TOPICS = {"run_status": Topic(plan=plan_status, takes=_takes, has_data=lambda company: company.has_people)}
