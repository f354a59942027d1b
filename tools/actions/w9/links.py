"""The vendor's private link, so that a tax ID need not travel by email. It is signed, and never stored."""

import hmac
import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, func, select

from audit.log import new_id
from company.schema import Vendor
from company.snapshot import Company
from core.errors import UserError
from core.messages import say
from core.store import Store
from tools.actions import attachments, decisions, runs
from tools.actions.attachments import LARGEST_DOCUMENT, Reply
from tools.actions.runs import Run
from tools.actions.texts import text
from tools.actions.w9 import record, rules
from tools.actions.w9.rules import FOREIGN, Values
from tools.gate import NotFound

GRACE = timedelta(days=7)
"""A link outlasts its letter's approval and deadline by this much, so that a late answer still counts."""
MOST_GUESSES = 5
MOST_UPLOADS = 20
_TOKEN = re.compile(rf"({runs.ID_PATTERN})\.([0-9]{{1,12}})\.([0-9a-f]{{40}})")


def expiry(run: Run) -> datetime:
    return run.step_since + 2 * run.plan.wait + GRACE


def link_for(store: Store, run: Run) -> str:
    """That of the letter at which the run stands."""
    claim = f"{run.id}.{int(expiry(run).timestamp())}"
    return f"{store.settings.console_url.rstrip('/')}/w9/{claim}.{_signature(store, claim)}"


def to_mend(connection: Connection, run: Run) -> str:
    """What to tell the vendor if the last thing that they sent was not accepted."""
    checked = [each for each in decisions.about(connection, run.id) if each.shown.get("from_vendor")]
    if not checked or checked[-1].state != "rejected":
        return ""
    return say(
        "en", "w9.letter_mend" if checked[-1].note else "w9.letter_not_accepted", note=checked[-1].note
    )


def _signature(store: Store, claim: str) -> str:
    return store.keys.sign("vendor link", claim)[:40]


@dataclass(frozen=True)
class VendorSession:
    """Whoever holds a link, within one transaction. They are shown no value that we hold, but the name."""

    store: Store
    connection: Connection
    run: Run
    vendor: Vendor
    values: Values

    @classmethod
    def by(cls, store: Store, connection: Connection, company: Company, token: str) -> "VendorSession":
        parts = _TOKEN.fullmatch(token)
        genuine = parts and hmac.compare_digest(parts[3], _signature(store, f"{parts[1]}.{parts[2]}"))
        fresh = parts and genuine and store.clock().timestamp() < int(parts[2])
        run = runs.find(connection, parts[1], lock=True) if parts and fresh else None
        vendor = record.find_vendor(connection, company, run.plan.value("vendor")) if run else None
        if not (run and vendor and run.state == "open"):
            raise NotFound("w9.link_dead")
        return cls(
            store, connection, run, vendor, record.values_of(record.known(store, connection, vendor, run))
        )

    @property
    def form(self) -> str:
        """The filled form that waits for a signature, if one does."""
        results = [result or {} for result in self.run.results.values()]
        signed = any("signed" in result for result in results)
        return "" if signed else next((result["form"] for result in results if "form" in result), "")

    @property
    def wanted(self) -> list[str]:
        """The fields still to be given, or `signature`. Nothing while an answer waits to be read."""
        if attachments.first_unread(self.connection, self.run.id):
            return []
        return rules.missing(self.values) or (["signature"] if self.form else [])

    def answer(self, offered: Values) -> dict[str, UserError]:
        """Take what is offered, or nothing if any of it is wrong. A vendor may answer in part."""
        if not rules.missing(self.values) or not self.wanted:
            raise UserError("w9.nothing_wanted")
        accepted, faults = rules.accept(self.values, offered)
        if accepted.get("tax_class") == FOREIGN:
            accepted, faults = {"tax_class": FOREIGN}, {}
        if not accepted and not faults:
            raise UserError("w9.nothing_given")
        if not faults:
            self._receive(Reply(by="link", values=accepted))
        return faults

    def download(self, number: str) -> bytes | None:
        """The form holds the whole tax ID, so the link is not enough: its holder must know the number."""
        if self.wanted != ["signature"]:
            raise UserError("w9.nothing_wanted")
        wrong = runs.events.c.key.startswith(f"{self.run.id} guess {self.run.plan.round} ")
        guesses = self.connection.execute(select(func.count()).where(wrong)).scalar_one()
        if guesses >= MOST_GUESSES:
            raise UserError("w9.too_many_guesses")
        if hmac.compare_digest(re.sub("[^0-9]", "", number), self.values["tin"].replace("-", "")):
            runs.note(self.store, self.connection, self.run, f"download {self.form}", text("w9.downloaded"))
            return attachments.open_document(self.store, self.connection, self.form)
        key = f"guess {self.run.plan.round} {guesses}"
        runs.note(self.store, self.connection, self.run, key, text("w9.guessed"))
        return None

    def upload(self, content: bytes) -> None:
        if (
            self.wanted != ["signature"]
            or len(attachments.received(self.connection, self.run.id)) >= MOST_UPLOADS
        ):
            raise UserError("w9.nothing_wanted")
        if not attachments.kind_of(content) or len(content) > LARGEST_DOCUMENT:
            raise UserError("w9.not_a_document", megabytes=LARGEST_DOCUMENT // 1_000_000)
        if content == attachments.open_document(self.store, self.connection, self.form):
            raise UserError("w9.not_signed_yet")
        document = attachments.keep_document(self.store, self.connection, self.run.id, content)
        self._receive(Reply(by="link", document=document))

    def _receive(self, reply: Reply) -> None:
        attachments.receive(self.store, self.connection, self.run.id, new_id(), reply)
