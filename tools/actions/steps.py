"""What each action does, and the check that comes before every one of them."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import and_, or_

from core.errors import UserError
from core.money import Money
from tools.actions import attachments, decisions, notices, runs
from tools.actions.decisions import Decision, digest_of
from tools.actions.outbound import Draft, await_delivery, has_left, queue_when_approved, secret_id
from tools.actions.plans import recipes
from tools.actions.proposals import NoApprover, assess
from tools.actions.texts import text
from tools.actions.w9 import letters
from tools.actions.w9 import steps as w9
from tools.actions.work import NOT_NEEDED, Done, End, FollowUp, Outcome, Wait, Work


def admit(work: Work) -> Outcome | None:
    """No step runs unless the plan is the one approved and its requester still may ask for it."""
    run = work.run
    approval = decisions.find(work.connection, run.approval)
    assert approval, "a run and the decision on its plan are written together"
    if outcome := work.short_of_yes(approval, End("cancelled", text("run.called_off"))):
        return outcome
    if approval.digest != digest_of(run.plan.terms()):
        return End("stopped", text("run.plan_changed"))
    requester, recipe = work.requester, recipes().get(run.plan.recipe)
    entitled = requester and recipe and recipe.open_to(requester)
    # What has gone out is still seen off, and recorded as done.
    if not entitled and not has_left(work) and work.step.action != "notify":
        return End("stopped", text("run.rights_lost"))
    return None


def still_stands(work: Work, approval: Decision) -> bool:
    """A message can wait for hours in the outbox. Would it still be asked for, and approved, today?"""
    run, requester, recipe = work.run, work.requester, recipes().get(work.run.plan.recipe)
    approver = notices.active(work.connection, work.company, approval.decided_by)
    if not (requester and approver and recipe and recipe.open_to(requester)):
        return False
    return isinstance(hand_over(work), Draft) if run.approvers else run.plan.role in approver.roles


def gate(work: Work) -> Outcome | None:
    if has_left(work):
        return None
    draft = _DRAFTS[work.step.action](work)
    if isinstance(draft, Draft) and work.run.plan.receipts:
        from tools.receipts.claims import warn_payables

        warn_payables(work)
    return queue_when_approved(work, draft) if isinstance(draft, Draft) else draft


def act(work: Work) -> Outcome:
    return _ACTIONS[work.step.action](work)


def wait_for_reply(work: Work) -> Outcome:
    if work.run.results[work.step.uses] is None:
        return NOT_NEEDED
    if reply := attachments.first_unread(work.connection, work.run.id):
        attachments.mark(work.connection, reply, unread=False)
        return Done({"reply": reply}, text("run.replied"))
    if work.now < work.deadline:
        return Wait(
            "reply", "", work.deadline, text("run.waits_for_reply", day=work.local(work.deadline).date())
        )
    silence = text("run.no_reply")
    return FollowUp(silence) if work.step.on_deadline == "follow_up" else End("expired", silence)


def hand_over(work: Work) -> Draft | Outcome:
    system = work.settings.finance_system
    if work.step.uses:
        return w9.record_for(work, system) if system == "webhook" or system == "export" else NOT_NEEDED
    if not system:
        return End("stopped", text("proposal.nowhere"))
    run, column = work.run, runs.runs.c
    earlier = or_(
        column.created_at < run.created_at, and_(column.created_at == run.created_at, column.id < run.id)
    )
    context = work.as_requester()
    try:
        proposal = assess(context, work.settings, run.plan, earlier, run.created_at)
    except UserError as fault:
        return End("stopped", text(fault.key, **fault.values))
    except NoApprover:
        return End("stopped", text("proposal.approver_changed"))
    if not set(run.approvers) <= set(proposal.approvers):
        return End("stopped", text("proposal.approver_changed"))
    amount = Money.model_validate(run.plan.value("amount")).rounded()
    payload: dict[str, Any] = {
        "id": secret_id(work),
        "type": run.plan.recipe,
        "run": run.id,
        "requester": {"id": run.requester, "email": context.principal.person.email},
        "data": {name: each.value for name, each in run.plan.parameters.items() if name != "receipts"}
        | {"amount": amount.model_dump(mode="json")},
    }
    summary = proposal.summary
    if run.plan.receipts:
        from tools.receipts.claims import listed

        payload["receipts"] = list(listed(run))
    if system == "email":
        language = work.company.profile.language
        body = "\n".join(line[language] for line in (summary.title, *summary.lines))
        subject = " ".join(f"{run.title[language]} ({run.id})".split())
        payload |= {"to": work.settings.finance_email, "subject": subject, "body": body}
    return Draft(
        system, payload, summary.model_copy(update={"lines": [*summary.lines, text("proposal.if_approved")]})
    )


def notify(work: Work) -> Outcome:
    plan = work.run.plan
    return End("done", text("receipts.done" if plan.receipts else f"run.done_{plan.recipe}"))


_DRAFTS: dict[str, Callable[[Work], Draft | Outcome]] = {
    "send_email": letters.ask_for_facts,
    "request_signature": letters.ask_for_signature,
    "hand_over": hand_over,
}
_ACTIONS: dict[str, Callable[[Work], Outcome]] = {
    **dict.fromkeys(_DRAFTS, await_delivery),
    "look_up": w9.look_up,
    "wait_for_reply": wait_for_reply,
    "judge_reply": w9.judge_reply,
    "ask_person": w9.ask_person,
    "fill_form": w9.fill_form,
    "file_document": w9.file_document,
    "write_record": w9.write_record,
    "notify": notify,
}
