"""Receipts on a claim: what its approver reads, who may open them, and what the finance system gets."""

import base64
from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, Connection, true

from audit.log import Entry, append
from core import outbox
from core.answer import Answer, Attachment
from core.audience import only
from core.messages import say
from core.store import Store
from permissions.grants import holders
from permissions.principal import Principal
from permissions.roles import PAYABLES
from tools.actions import notices, runs
from tools.actions.limits import SentBack
from tools.actions.outbound import RECEIPT_ERASED
from tools.actions.plans import Attached, Plan
from tools.actions.runs import Run
from tools.actions.texts import Text, text
from tools.actions.work import Work
from tools.gate import Context, NotFound
from tools.receipts import records
from tools.receipts.duplicates import claims_holding, expense_hash

MEDIA_TYPES = {
    "pdf": "application/pdf",
    "jpg": "image/jpeg",
    "png": "image/png",
    "webp": "image/webp",
    "ofd": "application/ofd",
    "xml": "application/xml",
    "zip": "application/zip",
}


def described(context: Context, plan: Plan, others: ColumnElement[bool]) -> list[Text]:
    """A line for each receipt and for each remark on it. Raises `SentBack` if one cannot be claimed."""
    lines = []
    with context.store.db.read() as connection:
        for position, each in enumerate(plan.receipts, 1):
            if not records.find(context.store, connection, plan.requester, each.id):
                raise SentBack("receipts.forgotten")
            for match in claims_holding(connection, each.id, others):
                if match.requester == plan.requester:
                    raise SentBack("proposal.repeat", id=match.run)
            facts = {"position": position, "merchant": each.merchant, "total": each.total, "day": each.day}
            lines.append(text("receipts.attached_copy" if each.is_a_copy else "receipts.attached", **facts))
            lines += [text("proposal.risk", risk=remark) for remark in each.remarks]
    return lines


def attach(store: Store, connection: Connection, run: Run) -> None:
    rows = [
        {
            "run": run.id,
            "receipt": each.id,
            "expense_hash": expense_hash(store, run.requester, each.day, each.total),
        }
        for each in run.plan.receipts
    ]
    connection.execute(records.claimed.insert(), rows)


def claimed_by_others(connection: Connection, reader: Principal, run: Run) -> list[str]:
    """Other people's claims with one of these receipts, for a reader who may see everyone's."""
    if not reader.has("claims", "all"):
        return []
    matches = (match for each in run.plan.receipts for match in claims_holding(connection, each.id, true()))
    return list(dict.fromkeys(match.run for match in matches if match.requester != run.requester))


def warn_payables(work: Work) -> None:
    connection, run = work.connection, work.run
    for person in holders(connection, work.company, [PAYABLES], work.now):
        reader = notices.active(connection, work.company, person.id)
        if reader and (others := claimed_by_others(connection, reader, run)):
            answer = Answer(
                outcome="answered",
                intent="run_notice",
                language=reader.language,
                conclusion=say(
                    reader.language, "receipts.claimed_twice", id=run.id, others=", ".join(others)
                ),
                links=[notices.link_to(work.store, id, reader.language) for id in (run.id, *others[:3])],
                audience=only("all", "claims"),
            )
            key = f"{run.id} claimed twice {reader.id}"
            outbox.notify(connection, key=key, person=reader.id, answer=answer, now=work.now)


def open_receipt(context: Context, run_id: str, position: int) -> Attachment:
    """For whoever may see the claim. It is logged."""
    store = context.store
    with store.db.write() as connection:
        seen = runs.seen_by(connection, context.principal, run_id, 1)
        attached = dict(enumerate(seen[0].plan.receipts, 1)).get(position) if seen else None
        content = attached and records.content_of(store, connection, attached.id)
        if not (attached and content):
            raise NotFound("receipts.not_kept")
        facts = {"run": run_id, "receipt": position}
        append(store, connection, Entry(kind="receipt_opened", actor=context.principal.id, facts=facts))
    return Attachment(name=_file_name(run_id, position, attached), content=content)


def listed(run: Run) -> Iterator[dict[str, Any]]:
    """As the approved payload holds them: each file by its hash."""
    for position, each in enumerate(run.plan.receipts, 1):
        facts = each.model_dump(
            mode="json", include={"id", "sha256", "merchant", "total", "tax", "is_a_copy"}
        )
        yield facts | {
            "name": _file_name(run.id, position, each),
            "media_type": MEDIA_TYPES[each.suffix],
            "date": each.day.isoformat(),
            "remarks": [remark["en"] for remark in each.remarks],
        }


def with_files(store: Store, connection: Connection, payload: dict[str, Any]) -> dict[str, Any]:
    """The files, and the numbers that are kept sealed, join a payload only as it leaves."""
    owner, whole = payload["requester"]["id"], []
    for each in payload["receipts"]:
        read = records.find(store, connection, owner, each["id"])
        content = records.content_of(store, connection, each["id"])
        if not (read and content):
            raise outbox.Rejected(RECEIPT_ERASED)
        invoice = {
            "invoice_number": read.number,
            "buyer": read.buyer,
            "buyer_tax_number": read.buyer_tax_number,
        }
        whole.append(each | invoice | {"content": base64.b64encode(content).decode()})
    return payload | {"receipts": whole}


def _file_name(run_id: str, position: int, attached: Attached) -> str:
    """Never the sender's own name for it, which could be a path."""
    return f"{run_id}-{position}.{attached.suffix}"
