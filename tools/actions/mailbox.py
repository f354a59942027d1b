"""Replies by email. The mailbox is only read, so people may use it too."""

import logging
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import parseaddr

import lxml.html
from cachetools import TTLCache

from core.store import Store
from tools.actions import attachments, runs
from tools.actions.attachments import LARGEST_DOCUMENT, Reply, kind_of
from tools.actions.mail_servers import MailRefused, MailUnreachable, inbox
from tools.actions.settings import ActionSettings

log = logging.getLogger(__name__)

LARGEST_EMAIL = 2 * LARGEST_DOCUMENT
LONGEST_TEXT = 100_000
MOST_REPLIES = 50

_refused: TTLCache[ActionSettings, MailRefused] = TTLCache(maxsize=4, ttl=30 * 60)
"""A refused sign-in is not tried again for half an hour, or the account might be locked."""


def fetch_replies(store: Store, settings: ActionSettings) -> None:
    """Keep each new message that answers the letters of an open run."""
    with store.db.read() as connection:
        open_runs = runs.where(connection, runs.runs.c.state == "open")
    writing = [run.id for run in open_runs if any(step.action == "wait_for_reply" for step in run.plan.steps)]
    if not (settings.imap_host and writing) or settings in _refused:
        return
    try:
        _fetch(store, settings, writing)
    except MailRefused as refusal:
        log.error("%s", refusal.message())
        _refused[settings] = refusal
    except MailUnreachable as trouble:
        log.warning("%s", trouble.message())


def _fetch(store: Store, settings: ActionSettings, writing: list[str]) -> None:
    with inbox(settings) as (server, validity):
        for run in writing:
            with store.db.read() as connection:
                known = attachments.received(connection, run)
            for uid in server.search(["OR", "SUBJECT", run, "HEADER", "In-Reply-To", run])[:MOST_REPLIES]:
                if (id := f"{run} {validity} {uid:010}") not in known:
                    small = server.fetch(uid, "RFC822.SIZE")[uid][b"RFC822.SIZE"] <= LARGEST_EMAIL
                    section = "[]" if small else "[HEADER]"
                    _keep(
                        store,
                        run,
                        id,
                        server.fetch(uid, f"BODY.PEEK{section}")[uid][f"BODY{section}".encode()],
                    )


def _keep(store: Store, run: str, id: str, raw: bytes) -> None:
    try:
        reply, attached = read_email(raw)
    except Exception as error:  # anyone can write to a mailbox, and one bad message must not block the rest
        log.warning("a reply to %s cannot be read: %s", run, type(error).__name__)
        reply, attached = Reply(by="email"), None
    with store.db.write() as connection:
        found = runs.find(connection, run, lock=True)
        if not found or found.state != "open" or id in attachments.received(connection, run):
            return
        if reply and attached:
            reply = reply.model_copy(
                update={"document": attachments.keep_document(store, connection, run, attached)}
            )
        attachments.receive(store, connection, run, id, reply)


def read_email(raw: bytes) -> tuple[Reply | None, bytes | None]:
    """The words and the attached form. An out-of-office message or a bounce is no reply."""
    message = message_from_bytes(raw, policy=policy.default)
    if (
        message.get("Auto-Submitted", "no").lower() != "no"
        or message.get_content_type() == "multipart/report"
    ):
        return None, None
    files = [(part.get_content_disposition(), part.get_payload(decode=True)) for part in message.walk()]
    usable = [
        (how, content)
        for how, content in files
        if isinstance(content, bytes) and len(content) <= LARGEST_DOCUMENT
    ]
    pdfs = [content for _, content in usable if kind_of(content) == "pdf"]
    # A picture set in the text is a logo.
    photos = [content for how, content in usable if how == "attachment" and kind_of(content)]
    reply = Reply(by="email", sender=parseaddr(str(message["From"]))[1].lower(), words=_words(message))
    return reply, next(iter(pdfs or photos), None)


def _words(message: EmailMessage) -> str:
    body = message.get_body(("plain", "html"))
    words: str = body.get_content()[:LONGEST_TEXT] if body else ""
    if body and words.strip() and body.get_content_subtype() == "html":
        page = lxml.html.fromstring(words)
        for block in page.iter("br", "p", "div", "li", "tr"):
            block.tail = f"\n{block.tail or ''}"
        return str(page.text_content())
    return words
