"""Reads a question about a run, or a typed verdict on one."""

from graph.nlu.draft import Draft
from graph.nlu.reader import Reading
from graph.nlu.readers import Reader
from graph.nlu.readers.simple import CLEAR
from graph.nlu.readers.tagging import stretches, tagged
from graph.requests.runs import Proposal, RunStatus
from graph.turn.frames import Frame
from graph.workflows.phrases import RUN_ID, verdict_in
from tools.actions import decisions, runs
from tools.gate import Context


def _read(draft: Draft) -> RunStatus:
    named, verdict = RUN_ID.search(draft.reading.text), verdict_in(draft.reading.text)
    if _drops_a_proposal(draft.reading, draft.earlier[-1] if draft.earlier else None):
        verdict = "cancelled"
    draft.set(run=named and named[0].upper(), verdict=verdict)
    if not draft.patch:
        draft.set(about=" ".join(name.words for name in stretches(draft, tagged(draft), "vendor")))
    return RunStatus(**draft.patch)


def _drops_a_proposal(reading: Reading, top: Frame | None) -> bool:
    """After a plan has been shown, "never mind" calls it off, or it would go on waiting."""
    is_shown = top is not None and isinstance(top.request, Proposal) and "ticket" in top.references
    return is_shown and reading.intents["cancel"] > CLEAR


def _takes(reading: Reading, top: Frame | None, context: Context) -> bool:
    if RUN_ID.search(reading.text) or _drops_a_proposal(reading, top):
        return True
    verdict = verdict_in(reading.text)
    if (
        verdict
        and top
        and ("run" if verdict == "cancelled" else "ticket") in top.references
        and not top.asking
    ):
        return True
    # With nothing shown, only "approve it" and its like may be about a run: "yes" and "cancel" are not.
    if verdict in ("", "cancelled") or reading.intent != "action":
        return False
    with context.store.db.read() as connection:
        pending = decisions.awaiting(connection, context.principal.id, context.store.clock())
    return any(decision.kind == runs.KIND for decision in pending)


READERS = [Reader(RunStatus, _read, takes=_takes)]
