"""Erasing what one person said and was told, wherever askfin keeps it."""

import json
from collections.abc import Collection

from sqlalchemy import Connection, func, select

from admin.control.notices import tell
from audit.log import Entry, append, chain
from audit.retention.erasure import erase_entries, personal_labels
from audit.retention.holds import OnHold, refuse_on_hold
from audit.search.index import catch_up
from company.tables import people
from core import inbox, outbox
from core.channels import MCP
from core.errors import UserError
from graph.assistant import Assistant
from graph.conversations import erase_conversations
from permissions.masking.placeholders import forget_placeholders
from permissions.roles import ADMIN, AUDITOR
from permissions.tokens import tokens
from tools.access import grants, requests
from tools.handoffs.raising import handoffs
from tools.receipts import records as receipts


def erase(assistant: Assistant, who: str, actor: str) -> int:
    """`who` is an id or an email. Returns how many entries were emptied. If cut short, run it again."""
    store = assistant.store
    person, email = _identify(assistant, who.strip())
    try:
        _erase_working_data(assistant, person, actor)
        erased = erase_entries(store, person, email, actor)
    except OnHold:
        with store.db.write() as connection:
            append(
                store,
                connection,
                Entry(kind="erasure", actor=actor, outcome="denied", facts={"person": person}),
            )
        raise
    catch_up(store)
    store.db.flush()
    return erased


def _identify(assistant: Assistant, who: str) -> tuple[str, str]:
    """Someone who is no longer listed is still known to the log, by id."""
    company = assistant.companies.live()
    with assistant.store.db.read() as connection:
        if company.has_people:
            named = (people.c.id == who) | (people.c.email == who.lower())
            if row := connection.execute(select(people).where(company.current(people), named)).first():
                return row.id, row.email or ""
        for id in filter(None, (who, who.lower())):
            if connection.scalar(select(func.count()).where(chain.c.actor == id)):
                return id, ""
    raise UserError("records.nobody_to_erase", who=who)


def _erase_working_data(assistant: Assistant, person: str, actor: str) -> None:
    store, company = assistant.store, assistant.companies.live()
    with store.db.read() as connection:
        theirs = connection.execute(select(chain.c.id, chain.c.facts).where(chain.c.actor == person)).all()
    ids = {entry.id for entry in theirs}
    conversations = {key for entry in theirs if (key := json.loads(entry.facts).get("conversation"))}
    with store.db.write() as connection:
        connection.execute(handoffs.delete().where(handoffs.c.asker == person))
        connection.execute(tokens.delete().where(tokens.c.person == person))
        receipts.erase(connection, person)
        requests.erase(connection, person)
        grants.erase(connection, person)
        inbox.withdraw(store, connection, ids)
        _withdraw_messages(connection, person, ids)
        overseers = (ADMIN, AUDITOR)
        tell(
            store,
            connection,
            company,
            "records.erasing",
            roles=overseers,
            but=actor,
            page="records",
            id=person,
        )
        forget_placeholders(store, connection, [*conversations, MCP], person)
        append(
            store, connection, Entry(kind="erasure", actor=actor, outcome="ordered", facts={"person": person})
        )
        refuse_on_hold(connection)
    erase_conversations(store, assistant.checkpointer, conversations)


def _withdraw_messages(connection: Connection, person: str, ids: Collection[str]) -> None:
    labels = personal_labels(person)

    def is_theirs(message: outbox.Message) -> bool:
        answer = message.payload.get("answer") or {}
        return answer.get("id") in ids or not labels.isdisjoint(answer.get("audience", ()))

    outbox.withdraw(connection, is_theirs)
