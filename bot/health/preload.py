"""Builds what the first question would otherwise wait for: at the start, and for each new generation."""

import logging
import threading

from bot.cli.reports import operator_context
from company.snapshot import Company, live_id
from core import encoders
from core.messages import say
from core.store import Store
from graph.assistant import Assistant
from graph.nlu.reader import read
from kb.library import library_of
from llm.settings import ModelSettings

log = logging.getLogger(__name__)

POLL_SECONDS = 1
AFTER_A_FAULT_SECONDS = 10


class Preloader:
    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant
        self._generation: int | None = None
        self.is_warm = False
        """It stays so through a load, or every replica would leave the load balancer at once."""
        self._stopping = threading.Event()

    def start(self) -> None:
        self._thread = threading.Thread(target=self._watch, args=[self._try()], name="preload", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _watch(self, worked: bool) -> None:
        while not self._stopping.wait(POLL_SECONDS if worked else AFTER_A_FAULT_SECONDS):
            worked = self._try()

    def _try(self) -> bool:
        store = self._assistant.store
        try:
            with store.db.read() as connection:
                generation = live_id(connection)
            if generation != self._generation:
                _warm(store, self._assistant.companies.live())
        except Exception:
            log.exception("the company's data could not be made ready, and will be tried again")
            return False
        self._generation, self.is_warm = generation, True
        return True


def _warm(store: Store, company: Company) -> None:
    """In the company's language only: another's encoders take memory, and may never be needed."""
    language = company.profile.language
    sample = say(language, "serve.sample_question")
    read(sample, operator_context(store, company), language)
    if company.documents:
        library_of(store, company).search(sample, files=frozenset(company.documents))
        encoders.reranker(language)
        encoders.aligner(language)
    if ModelSettings.from_environment().models:
        from permissions.masking.masker import masker_for
        from permissions.masking.placeholders import Placeholders

        masker_for(store, company).mask(sample, Placeholders())
