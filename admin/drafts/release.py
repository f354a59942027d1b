"""Submitting, approving, publishing and rolling back a draft."""

from datetime import timedelta

from sqlalchemy import Connection, select

from admin import console_changes
from admin.drafts.building import build
from admin.drafts.concerns import concerns
from admin.drafts.records import KIND, Change, draft_files, editable, find, log, update
from admin.publish import delete_unused, go_live
from admin.refresh import refresh
from audit.log import head
from company import generations
from company.schema import MODELS
from company.snapshot import Company, live_id
from core.answer import Answer, Link
from core.audience import only
from core.errors import Problem, Problems, UserError
from core.messages import say
from core.outbox import notify
from permissions.grants import holders
from permissions.principal import Principal, find_person, principal_of
from tools.actions import decisions
from tools.actions.decisions import Verdict
from tools.gate import Context, Refused

LASTS = timedelta(days=14)


def submit(context: Context, id: str) -> None:
    """Ask everyone who could approve exactly these files."""
    change, store = editable(context, id), context.store
    remarks = concerns(context, _checked(context, change), list(change.payload))
    with store.db.write() as connection:
        if (now := editable(context, id, connection)).payload != change.payload:
            raise Refused("decision.changed")
        if now.stage(store.clock()) in ("pending", "approved"):
            return
        if not (approvers := _approvers(context, connection, change)):
            raise UserError("publishing.no_approver", role=change.approving_role)
        decision = decisions.ask(
            store,
            connection,
            kind=KIND,
            subject=id,
            requester=change.author,
            deciders=[approver.id for approver in approvers],
            payload=change.payload,
            shown={"title": change.title, "files": list(change.payload)},
            audience=change.audience,
            lasts=LASTS,
        )
        update(connection, id, decision=decision.id)
        for approver in approvers:
            note = "\n".join(remark.message(approver.language) for remark in remarks)
            _tell(context, connection, change, approver, "publishing.please_approve", decision.id, note)


def decide(
    context: Context, id: str, seen: str, verdict: Verdict, note: str = "", *, accepted: bool = False
) -> None:
    """`accepted` says that the approver has read the draft's concerns, and wants it all the same."""
    change = find(context, id)
    if verdict == "approved" and change.state == "open" and not accepted:
        decisions.check(context, change.decision, seen)
        if concerns(context, _checked(context, change), list(change.payload)):
            raise UserError("publishing.accept_concerns")
    with context.store.db.write() as connection:
        change = find(context, id, connection)
        if change.decision is None or change.state != "open":
            raise Refused("decision.changed")
        if context.principal.id not in (
            change.author,
            *(each.id for each in _approvers(context, connection, change)),
        ):
            raise Refused("decision.not_yours")
        decisions.decide(context, connection, change.decision.id, seen, verdict, note)
        company = context.company
        if author := principal_of(connection, company, find_person(connection, company, change.author)):
            _tell(
                context,
                connection,
                change,
                author,
                f"publishing.was_{verdict}",
                f"{change.decision.id} {verdict}",
                note,
            )


def publish(context: Context, id: str, *, tell: bool) -> None:
    """`tell` has the scheduler write to the people whose answers it changes."""
    store, change = context.store, find(context, id)
    _refuse_unless_approved(context, change, change)
    generation = _checked(context, change).generation
    with store.db.write() as connection:
        if generations.lock_live(connection) != context.company.generation:
            raise UserError("publishing.try_again")
        _refuse_unless_approved(context, find(context, id, connection), change)
        replaced = {file.name: file.replaces for file in change.files}
        earlier = console_changes.in_folder(connection, context.company.generation)
        console_changes.record(connection, generation, replaced | earlier)
        tables = (draft_files.c.draft == id, draft_files.c.name.in_(MODELS))
        connection.execute(draft_files.update().where(*tables), {"content": b""})
        go_live(store, connection, generation, context.principal.id, "load")
        switch = {"previous": context.company.generation, "generation": generation}
        reached = connection.scalar(select(head.c.seq)) if tell else None
        update(connection, id, state="published", published_at=store.clock(), tell_before=reached, **switch)
        log(context, connection, change, "published", tell=tell, **switch)
    delete_unused(store)


def is_latest(connection: Connection, change: Change) -> bool:
    """Whether nothing has been loaded, published or rolled back since. A refresh does not count."""
    return (
        change.state == "published"
        and generations.load_of(connection, live_id(connection)) == change.generation
    )


def roll_back(context: Context, id: str) -> list[Problem]:
    """Gives the problems of the refresh that follows: live tables go back too, and must catch up."""
    store = context.store
    with store.db.write() as connection:
        generations.lock_live(connection)
        if not is_latest(connection, change := find(context, id, connection)):
            raise UserError("publishing.not_the_latest")
        if change.approving_role not in context.principal.roles:
            raise Refused("gate.no_access")
        go_live(store, connection, generations.before_live(connection), context.principal.id, "rollback")
        update(connection, id, state="rolled_back", tell_before=None)
        log(context, connection, change, "rolled_back")
    return refresh(store, context.principal.id).problems


def _checked(context: Context, change: Change) -> Company:
    if not change.files:
        raise UserError("publishing.empty")
    if (built := build(context, change)).company is None:
        raise Problems(built.problems)
    return built.company


def _refuse_unless_approved(context: Context, stored: Change, built: Change) -> None:
    if stored.state != "open":
        raise Refused("publishing.closed")
    if not (stored.decision and stored.decision.covers(built.payload, context.store.clock())):
        raise Refused("publishing.not_approved")


def _approvers(context: Context, connection: Connection, change: Change) -> list[Principal]:
    company, now = context.company, context.store.clock()
    people = holders(connection, company, [change.approving_role], now, unless_lent_by=change.author)
    found = (
        principal_of(connection, company, person, now) for person in people if person.id != change.author
    )
    return [each for each in found if each and change.is_open_to(each)]


def _tell(
    context: Context,
    connection: Connection,
    change: Change,
    to: Principal,
    message: str,
    key: str,
    note: str = "",
) -> None:
    address = f"{context.store.settings.console_url}/publishing/{change.id}"
    if change.is_open_to(to):
        answer = Answer(
            outcome="proposed",
            intent=KIND,
            language=to.language,
            conclusion=say(to.language, message, name=context.principal.person.name, title=change.title),
            details=note.splitlines(),
            links=[Link(label=say(to.language, "publishing.open_draft"), url=address)],
            audience=only("person", to.id) | change.audience,
        )
        notify(
            connection, key=f"{KIND} {key} {to.id}", person=to.id, answer=answer, now=context.store.clock()
        )
