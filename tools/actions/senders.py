"""The three ways out. None of them sends again on a doubt: an unknown outcome goes to a person."""

import base64
import json
import logging
import os
import smtplib
from abc import abstractmethod
from contextlib import ExitStack
from email.message import EmailMessage
from email.utils import format_datetime, parseaddr
from pathlib import Path
from typing import Any

import httpx
from standardwebhooks import Webhook

from company.snapshot import Companies
from core.outbox import CannotTell, Message, Rejected, Result, Sender
from core.queues import RetryLater
from core.store import Store
from tools.actions import decisions, runs
from tools.actions.mail_servers import TIMEOUT, MailRefused, MailUnreachable, smtp
from tools.actions.outbound import OVERTAKEN, approved_payload
from tools.actions.settings import ActionSettings
from tools.actions.steps import still_stands
from tools.actions.work import Work

log = logging.getLogger(__name__)

PAUSE = 60


def action_senders(store: Store, companies: Companies, settings: ActionSettings) -> dict[str, Sender]:
    configured = (
        ("email", Email, settings.smtp_host),
        ("webhook", SignedWebhook, settings.webhook_url),
        ("export", Export, settings.export_folder),
    )
    return {kind: sender(store, companies, settings) for kind, sender, setting in configured if setting}


class Approved(Sender):
    def __init__(self, store: Store, companies: Companies, settings: ActionSettings) -> None:
        self._store, self._companies, self._settings = store, companies, settings

    def send(self, message: Message) -> Result:
        store, company = self._store, self._companies.live()
        with store.db.read() as connection:
            payload = approved_payload(store, connection, message)
            decision = decisions.find(connection, message.payload["decision"])
            run = runs.find(connection, message.to["run"])
            assert run and decision and decision.decided_at, "the payload was found approved"
            if not still_stands(
                Work(store, connection, company, self._settings, run, store.clock()), decision
            ):
                raise Rejected(OVERTAKEN)
            if "receipts" in payload:
                from tools.receipts.claims import with_files

                payload = with_files(store, connection, payload)
        approval = {
            "by": decision.decided_by,
            "at": decision.decided_at.isoformat(),
            "log_entry": decision.id,
        }
        self.deliver(payload, approval)
        return {}

    @abstractmethod
    def deliver(self, payload: dict[str, Any], approval: dict[str, str]) -> None: ...


class Email(Approved):
    def deliver(self, payload: dict[str, Any], approval: dict[str, str]) -> None:
        letter = self._letter(payload)
        if "data" in payload:  # a request for finance, and no letter to a vendor
            _attach_request(letter, {**payload, "approval": approval})
        with ExitStack() as opened:
            try:
                server = opened.enter_context(smtp(self._settings))
            except MailRefused as refusal:
                log.error("%s", refusal.message())
                raise Rejected("mail_sign_in_refused") from None
            except MailUnreachable as trouble:  # until the letter is handed over, it is safe to try again
                log.warning("%s", trouble.message())
                raise RetryLater(PAUSE, "mail_unreachable") from None
            try:
                server.send_message(letter)
            except smtplib.SMTPRecipientsRefused as refusal:
                raise _refused(min(code for code, _ in refusal.recipients.values())) from None
            except (smtplib.SMTPSenderRefused, smtplib.SMTPDataError) as refusal:
                raise _refused(refusal.smtp_code) from None
            except smtplib.SMTPNotSupportedError:
                raise Rejected("address_not_supported") from None

    def _letter(self, payload: dict[str, Any]) -> EmailMessage:
        letter, sender = EmailMessage(), self._settings.mail_from
        letter["From"], letter["To"], letter["Subject"] = sender, payload["to"], payload["subject"]
        letter["Date"] = format_datetime(self._store.clock())
        # A reply quotes this in `In-Reply-To`, which ties it to its run whatever its subject.
        letter["Message-ID"] = f"<{payload['run']}.{payload['id']}@{parseaddr(sender)[1].rpartition('@')[2]}>"
        letter["Auto-Submitted"] = "auto-generated"
        letter.set_content(payload["body"])
        return letter


def _attach_request(letter: EmailMessage, request: dict[str, Any]) -> None:
    """What a webhook would get, with each receipt as a file of its own."""
    for receipt in request.get("receipts", ()):
        maintype, subtype = receipt["media_type"].split("/")
        content = base64.b64decode(receipt.pop("content"))
        letter.add_attachment(content, maintype=maintype, subtype=subtype, filename=receipt["name"])
    data = {name: value for name, value in request.items() if name not in ("to", "subject", "body")}
    content = json.dumps(data, ensure_ascii=False, indent=2).encode()
    letter.add_attachment(content, maintype="application", subtype="json", filename=f"{request['run']}.json")


def _refused(code: int) -> Exception:
    return Rejected(f"smtp_{code}") if code >= 500 else RetryLater(PAUSE, f"smtp_{code}")


class SignedWebhook(Approved):
    """Signed as the Standard Webhooks specification says."""

    def deliver(self, payload: dict[str, Any], approval: dict[str, str]) -> None:
        settings, now, body = (
            self._settings,
            self._store.clock(),
            json.dumps({**payload, "approval": approval}),
        )
        assert settings.webhook_secret, "the settings refuse a webhook without one"
        headers = {
            "content-type": "application/json",
            "idempotency-key": payload["id"],
            "webhook-id": payload["id"],
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": Webhook(settings.webhook_secret.get_secret_value()).sign(
                payload["id"], now, body
            ),
        }
        try:
            status = httpx.post(
                settings.webhook_url, content=body, headers=headers, timeout=TIMEOUT
            ).status_code
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise RetryLater(PAUSE, type(error).__name__) from None
        if status in (429, 503):
            raise RetryLater(PAUSE, f"http_{status}")
        if status >= 500 or status in (303, 409):  # it may have been taken, now or before
            raise OSError(f"http_{status}")
        if status >= 300:
            raise Rejected(f"http_{status}")


class Export(Approved):
    """One JSON file for each request, which appears whole or not at all."""

    def deliver(self, payload: dict[str, Any], approval: dict[str, str]) -> None:
        path = self._path(payload["run"])
        draft = path.with_name(f".{path.name}.part")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                json.dump({**payload, "approval": approval}, file, ensure_ascii=False, indent=2)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError as error:
            raise RetryLater(PAUSE, type(error).__name__) from None

    def find(self, message: Message) -> Result | None:
        if not self._path(message.to["run"]).exists():
            raise CannotTell  # the finance system may have collected it already
        return {}

    def _path(self, run: str) -> Path:
        assert self._settings.export_folder
        return self._settings.export_folder / f"{run}.json"
