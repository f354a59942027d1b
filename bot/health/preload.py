"""Builds what the first question would otherwise wait for: at the start, and for each new generation."""

import gc

from bot.operator_context import operator_context
from company.columns.storage import ORDER, columns_of
from company.snapshot import Company, live_id
from company.tables import SQL_TABLES
from core import encoders
from core.messages import say
from core.store import Store
from graph.assistant import Assistant
from graph.nlu.reader import read
from kb.library import library_of
from llm.settings import ModelSettings
from scheduler.tick import Poll


class Preloader:
    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant
        self._generation: int | None = None
        self.is_warm = False
        """It stays so through a load, or every replica would leave the load balancer at once."""
        self.poll = Poll("the preloader", 1, lambda _: self._preload(), blocks_start=True)

    def _preload(self) -> None:
        store = self._assistant.store
        with store.db.read() as connection:
            generation = live_id(connection)
        if generation != self._generation:
            _warm(store, self._assistant.companies.live())
            gc.collect()  # the generation before may hold hundreds of megabytes, in a cycle with its caches
        self._generation, self.is_warm = generation, True


def _warm(store: Store, company: Company) -> None:
    """In the company's language only: another's encoders take memory, and may never be needed."""
    for name in ORDER:
        columns_of(store, company, SQL_TABLES[name]).read_all()
    language = company.profile.language
    sample = say(language, "serve.sample_question")
    read(sample, operator_context(store, company), language)
    if company.documents:
        library_of(store, company).search(sample, files=frozenset(company.documents))
        encoders.reranker(language)
        encoders.aligner(language)
    if store.settings.of(ModelSettings).models:
        from permissions.masking.masker import masker_for
        from permissions.masking.placeholders import Placeholders

        masker_for(store, company).mask(sample, Placeholders())
