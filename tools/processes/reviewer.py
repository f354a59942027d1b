"""Reviews for someone in a loaded company: against its policies, with its model if it has one."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass

from audit.log import Entry, Part, append, new_id
from company.snapshot import Company
from core.audience import only
from core.clock import local_date
from core.messages import Language
from core.store import Store
from llm.gateway import Gateway
from tools.processes.review import Review, review
from tools.processes.rulebook import Rulebook


@dataclass(frozen=True)
class Reviewer:
    store: Store
    company: Company
    gateway: Gateway

    def review(
        self, name: str, content: bytes, visible: Collection[str], person: str, language: Language
    ) -> Review:
        """`visible` holds the documents that this person may see. What a model was shown is logged."""
        today = local_date(self.store.clock(), self.company.profile.timezone)
        id_ = new_id()
        session = self.gateway.session(self.company, f"process:{id_}", person)
        result = review(name, content, Rulebook.of(self.company, visible, today), session, language)
        if session and session.exchanges:
            entry = Entry(
                id=id_,
                kind="process_review",
                actor=person,
                facts={
                    "sha256": hashlib.sha256(content).hexdigest(),
                    "model_calls": session.calls,
                    "conversation": session.conversation,
                },
                parts=[Part("model", result.audience | only("about", person), session.exchanges)],
            )
            with self.store.db.write() as connection:
                append(self.store, connection, entry)
        return result
