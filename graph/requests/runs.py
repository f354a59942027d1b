"""Proposing a run, where one stands, and deciding on it in so many words."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from company.snapshot import Company
from core.answer import Answer
from core.channels import abilities
from core.text.tokens import terms
from graph.nlu.familiar import closest_names, terms_meant
from graph.requests.people import handoff_of, word_handed_off
from graph.requests.request import MOST_OPTIONS, Call, Request, RequestContext, Slot
from graph.wording import Words
from tools.actions import notices
from tools.actions.plans import Parameter
from tools.actions.requests import Decided, Proposed, Standing, cancel_run, decide_step, find_runs, propose
from tools.actions.runs import Run
from tools.actions.texts import Shown
from tools.gate import Context
from tools.handoffs.raising import HandedOff


class Proposal(Request, frozen=True):
    """A request that fills the recipe of its own name. Nothing is done until a person approves the plan."""

    acts = True
    said: Annotated[dict[str, str], Slot(merge="add", local=True)] = {}
    """The asker's own words for each field, which the plan shows beside its value."""

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return company.has_people

    @classmethod
    def names_seen(cls, context: Context) -> list[str]:
        """The vendors that this person could name in it."""
        return []

    def proposed(self, values: Mapping[str, object], turn: RequestContext) -> Call:
        """A follow-up corrects the plan that its conversation was last shown."""
        parameters = {
            name: Parameter(value=value, words=self.said.get(name, ""))
            for name, value in values.items()
            if value
        }
        arguments = {
            "recipe": self.kind,
            "parameters": parameters,
            "replaces": turn.references.get("run", ""),
            "otherwise": handoff_of(self, turn),
        }
        return Call(propose, arguments)

    def reply(self, found: Proposed | HandedOff, arguments: Any, turn: RequestContext) -> Answer:
        if isinstance(found, HandedOff):
            return word_handed_off(turn.words, found, "handoff.not_carried_out")
        return _word_proposal(turn, found)


class RunStatus(Request, frozen=True):
    """Where a proposal or workflow that was started here stands."""

    kind = "run_status"
    run: Annotated[str, Slot(local=True)] = ""
    """Its id."""
    about: str = ""
    """A name in its title, such as a vendor's."""
    verdict: Annotated[Literal["approved", "rejected", "cancelled"] | None, Slot(local=True)] = None
    """Only the asker's own typed word can set this."""

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return company.has_people

    def plan(self, turn: RequestContext) -> Call:
        shown = turn.last.references if turn.last else {}
        run = self.run or (shown.get("run", "") if self.verdict else "")
        if run:
            turn.references["run"] = run
        if self.verdict == "cancelled":
            return Call(cancel_run, {"run": run})
        if self.verdict and shown.get("ticket") and run == shown.get("run"):
            return Call(decide_step, {"ticket": shown["ticket"], "verdict": self.verdict})
        # A verdict on something that this conversation has not shown only brings it up.
        return Call(find_runs, {"run": run})

    def reply(self, found: Decided | Standing, arguments: Any, turn: RequestContext) -> Answer:
        if isinstance(found, Decided):
            return word_decided(turn.context, turn.words, found)
        if self.verdict:
            return _word_waiting(turn, found)
        return _word_standing(turn, found, self._meant(turn, found.runs)[:MOST_OPTIONS])

    def _meant(self, turn: RequestContext, visible: list[Run]) -> list[Run]:
        """Those whose titles fit the message best, or else the asker's own. Open ones hide ended ones."""
        if self.run:
            return visible
        titles = {run.id: " ".join(run.title.values()) for run in visible}
        fitting = [run for run in visible if not self.about or terms(self.about) & terms(titles[run.id])]
        closest = closest_names(terms_meant(turn.text, turn.context.company), [titles[r.id] for r in fitting])
        person = turn.context.principal.id
        meant = [
            run
            for run in fitting
            if (titles[run.id] in closest if closest else person in (run.requester, *run.approvers))
        ]
        return [run for run in meant if run.state == "open"] or meant


def _word_proposal(turn: RequestContext, found: Proposed) -> Answer:
    words = turn.words
    if found.handed_off:
        return words.answer(
            words(found.handed_off.told("proposal.no_approver"), name=found.handed_off.partner),
            found,
            "handoff",
        )
    if found.replaced:
        turn.notes.append(words("run.replaces", id=found.replaced))
    assert found.shown, "what is not handed off is proposed"
    return _asking(turn, found.run, found.ticket, found.shown, "run.nothing_done")


def _asking(turn: RequestContext, run: str, ticket: str, shown: Shown, note: str) -> Answer:
    """The frame remembers what was shown, so that a following "approve" can mean nothing else."""
    context, words = turn.context, turn.words
    turn.references["run"] = run
    turn.references["ticket"] = ticket
    answer = notices.asking(context.store, run, shown, ticket, context.principal.id, words.language)
    how = "run.decide_here" if abilities(context.channel).decides else "run.decide_elsewhere"
    return answer.model_copy(update={"notes": [words.sentences(words(note, id=run), words(how))]})


def word_decided(context: Context, words: Words, found: Decided) -> Answer:
    link = notices.link_to(context.store, found.run, words.language)
    return words.answer(found.what[words.language], found, links=[link])


def _word_waiting(turn: RequestContext, found: Standing) -> Answer:
    waiting = [run for run in found.runs if run.id in found.waiting]
    if len(waiting) == 1:
        return _asking(turn, waiting[0].id, *found.waiting[waiting[0].id], "run.not_decided_yet")
    words = turn.words
    if not waiting:
        return words.answer(words("decision.not_yours"), found, "not_found")
    lines = [notices.line(run, words.language) for run in waiting[:MOST_OPTIONS]]
    options = [run.id for run in waiting[:MOST_OPTIONS]]
    return words.answer(words("run.which"), found, "clarify", details=lines, options=options)


def _word_standing(turn: RequestContext, found: Standing, meant: list[Run]) -> Answer:
    words = turn.words
    if not meant:
        return words.answer(words("run.none"), found, "not_found")
    lines = [notices.line(run, words.language) for run in meant]
    if len(meant) > 1:
        return words.answer(words("run.several"), found, details=lines)
    [run] = meant
    if run.id not in found.waiting:
        turn.references["run"] = run.id
        return words.answer(
            lines[0], found, links=[notices.link_to(turn.context.store, run.id, words.language)]
        )
    asking = _asking(turn, run.id, *found.waiting[run.id], "run.not_decided_yet")
    return asking.model_copy(update={"outcome": "answered", "conclusion": lines[0]})
