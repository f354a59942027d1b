"""What leaves askfin: a draft, a person's yes to its exact payload, the outbox, and what became of it.

A draft is worked out afresh each time from today's data. If anything in it has changed, the earlier yes
does not cover it, and the person is asked again.
"""

import json
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any, Literal

from sqlalchemy import Connection, Exists, exists, select

from core import outbox
from core.store import Store
from tools.actions import decisions, runs
from tools.actions.decisions import Decision
from tools.actions.texts import Shown, Text, text
from tools.actions.work import Done, End, FollowUp, Outcome, Wait, Work

SETTLING_LASTS = timedelta(days=30)
OVERTAKEN = "overtaken"
RECEIPT_ERASED = "receipt_erased"
"""Why a message was not sent, when what its approval rested on changed while it waited."""


@dataclass(frozen=True)
class Draft:
    kind: Literal["email", "webhook", "export", "by_hand"]
    payload: dict[str, Any]
    shown: Shown
    if_rejected: End | None = None


def secret_id(work: Work) -> str:
    """The payload's idempotency key. It also salts the digest, from which a tax ID could else be guessed."""
    return work.store.keys.sign("payload", f"{work.run.id} {work.place}")[:32]


def has_left(work: Work) -> bool:
    """Asked of the timeline, since the outbox forgets in time."""
    return runs.noted(work.connection, work.run, f"{work.place} left")


def queue_when_approved(work: Work, draft: Draft) -> Outcome | None:
    """Ask, and once approved put the payload in the outbox. None when it is there."""
    decision = work.decision(draft.payload, draft.shown)
    refusal = draft.if_rejected or End("rejected" if work.run.approvers else "cancelled", text("run.refused"))
    if outcome := work.short_of_yes(decision, replace(refusal, why=_with_note(refusal, decision))):
        # A letter is overtaken by an answer to an earlier one.
        if isinstance(outcome, Wait) and draft.kind in ("email", "by_hand"):
            return replace(outcome, kind="decision or reply")
        return outcome
    if not decision.covers(draft.payload, work.now):
        return End("expired", text("run.approval_lapsed"))
    if draft.kind == "by_hand":
        return Done(news=text("run.sent_by_hand"))
    parcel = {"decision": decision.id, "sealed": work.store.keys.seal(json.dumps(draft.payload))}
    outbox.enqueue(
        work.connection,
        key=_key(work),
        kind=draft.kind,
        to={"run": work.run.id},
        payload=parcel,
        now=work.now,
    )
    work.note("left", text("run.released"))
    return None


def approved_payload(store: Store, connection: Connection, message: outbox.Message) -> dict[str, Any]:
    """What a sender may send: checked against its approval once more, at the last moment."""
    payload: dict[str, Any] = json.loads(store.keys.unseal(message.payload["sealed"]))
    decision, run = (
        decisions.find(connection, message.payload["decision"]),
        runs.find(connection, message.to["run"]),
    )
    if not (run and run.state == "open" and decision and decision.subject == run.id):
        raise outbox.Rejected("not_approved")
    if not decision.covers(payload, store.clock()):
        raise outbox.Rejected(
            "not_as_approved" if store.clock() < decision.expires_at else "approval_expired"
        )
    return payload


def await_delivery(work: Work) -> Outcome:
    """What became of the message. Only a person can settle an unknown outcome."""
    message = outbox.read(work.connection, _key(work))
    if message is None:
        return End("unknown", text("run.forgotten"))
    sent = Done(news=text(f"run.sent_{message.kind}"))
    if message.state == "succeeded":
        return sent
    if message.state == "failed":
        why = f"run.{message.reason}" if message.reason in (OVERTAKEN, RECEIPT_ERASED) else "run.not_sent"
        return End("stopped", text(why, reason=message.reason))
    if not work.connection.scalar(select(finished(message.key))):
        return Wait("message", message.key, work.now + timedelta(hours=1), text("run.sending"))
    shown = Shown(
        title=text(f"run.arrived_{message.kind}", title=work.run.title),
        lines=[text("run.arrived_how", id=work.run.id)],
    )
    decision = work.decision({"unknown": message.key}, shown, SETTLING_LASTS)
    lost = FollowUp(text("run.lost")) if message.kind == "email" else End("stopped", text("run.lost"))
    outcome = work.short_of_yes(decision, lost) or sent
    if decision.state in ("approved", "rejected"):
        outbox.settle(work.connection, message.key, "arrived" if outcome is sent else "drop", work.now)
    elif isinstance(outcome, End):
        return replace(outcome, state="unknown")
    return outcome


def finished(key: Any) -> Exists:
    """The outbox will do no more about this message."""
    return exists().where(outbox.outbox.c.key == key, outbox.outbox.c.due_at.is_(None))


def _key(work: Work) -> str:
    return f"{work.run.id} {work.place} out"


def _with_note(refusal: End, decision: Decision) -> Text:
    return text("run.with_note", why=refusal.why, note=decision.note) if decision.note else refusal.why
