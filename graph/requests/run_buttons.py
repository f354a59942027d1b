"""The buttons of a run, in Slack and in the console."""

from core.answer import Answer
from graph.clicks import on_click
from graph.requests.runs import word_decided
from graph.wording import Words
from tools.actions.requests import cancel_run, decide_step
from tools.gate import Context, run


@on_click
def approve_step(value: str, context: Context, words: Words) -> Answer:
    return _decide("approved", value, context, words)


@on_click
def reject_step(value: str, context: Context, words: Words) -> Answer:
    return _decide("rejected", value, context, words)


@on_click
def call_off(id: str, context: Context, words: Words) -> Answer:
    return word_decided(context, words, run(context, cancel_run, {"run": id}))


def _decide(verdict: str, value: str, context: Context, words: Words) -> Answer:
    ticket, _, note = value.partition(" ")
    given = {"ticket": ticket, "verdict": verdict, "note": note.strip()}
    return word_decided(context, words, run(context, decide_step, given))
