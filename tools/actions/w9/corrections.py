"""What payables can do for a W-9 under way: correct a value by the vendor's copy, and send the link again."""

from functools import partial

from sqlalchemy import Connection

from core.errors import UserError
from tools.actions import attachments, runs
from tools.actions.plans import MOST_ROUNDS
from tools.actions.runs import Run
from tools.actions.settings import ActionSettings
from tools.actions.texts import text
from tools.actions.w9 import rules, steps
from tools.actions.w9.record import named, values_of
from tools.actions.work import FollowUp, Work, settle
from tools.gate import Arguments, Context, Evidence, Refused, tool


class Chosen(Arguments, frozen=True):
    run: str


class Correction(Chosen, frozen=True):
    values: dict[str, str]
    """By the form's field. An empty one is left as it is."""


@tool("act", needs="vendors")
def correct_w9(correction: Correction, context: Context) -> Evidence:
    """Enter what a vendor's scanned form says, where it differs from what askfin holds."""
    context.effects.append(partial(_correct, context, correction))
    return Evidence()


@tool("act", needs="vendors")
def send_link_again(chosen: Chosen, context: Context) -> Evidence:
    """Draft a new letter to a vendor now, without waiting for the deadline."""
    context.effects.append(partial(_send_again, context, chosen))
    return Evidence()


def may_correct(context: Context, connection: Connection, run: Run) -> bool:
    return run.state == "open" and bool(steps.copy_for(context, connection, run))


def may_send_again(context: Context, run: Run) -> bool:
    waits = run.state == "open" and run.waits_for == "reply" and run.plan.round < MOST_ROUNDS
    return waits and run.plan.role in context.principal.roles


def _correct(context: Context, correction: Correction, connection: Connection) -> None:
    run = runs.find(connection, correction.run, lock=True)
    if not (run and may_correct(context, connection, run)):
        raise Refused("decision.not_yours")
    work = _work(context, connection, run)
    facts, reply = steps.facts_of(work), steps.reply_of(work)
    before = values_of(facts | steps.told_by(work, reply, facts)[0])
    accepted, faults = rules.accept(before, correction.values)
    for fault in faults.values():
        raise fault
    if not accepted:
        raise UserError("w9.nothing_given")
    lacked = rules.missing(rules.consistent(before))
    if lost := [field for field in rules.missing(rules.consistent(before | accepted)) if field not in lacked]:
        raise UserError("w9.correct_too", field=text(f"w9.field_{lost[0]}")[context.principal.language])
    corrected = reply.model_copy(update={"corrections": [*reply.corrections, accepted]})
    attachments.replace_reply(context.store, connection, work.given["reply"], corrected)
    key, what = (
        f"{work.place} corrected {len(corrected.corrections)}",
        text("w9.corrected", fields=named(accepted)),
    )
    runs.note(context.store, connection, run, key, what, context.principal.id)
    settle(work, steps.ask_person(work))  # which asks again, about the values as they now stand


def _send_again(context: Context, chosen: Chosen, connection: Connection) -> None:
    run = runs.find(connection, chosen.run, lock=True)
    if not (run and may_send_again(context, run)) or attachments.first_unread(connection, run.id):
        raise Refused("w9.cannot_send_again")
    settle(
        _work(context, connection, run), FollowUp(text("w9.sent_again", name=context.principal.person.name))
    )


def _work(context: Context, connection: Connection, run: Run) -> Work:
    settings = context.store.settings.of(ActionSettings)
    return Work(context.store, connection, context.company, settings, run, context.store.clock())
