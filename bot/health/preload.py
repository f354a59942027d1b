"""Builds what the first question would otherwise wait for: at the start, and for each new generation."""

import gc
import threading

from bot.operator_context import operator_context
from company.columns.storage import ORDER, columns_of
from company.snapshot import Company, live_id
from company.tables import SQL_TABLES
from core.encoders import encoding_once, network
from core.encoders.models import for_search
from core.messages import CATALOGUES, catalogue, say
from core.store import Store
from graph.assistant import Assistant
from graph.nlu.dialogue import Route, route
from graph.nlu.filling import fill
from graph.nlu.reader import read
from graph.nlu.readers import readers
from kb.token_store import read_ahead
from llm.settings import ModelSettings
from scheduler.tick import Poll


class Preloader:
    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant
        self._generation: int | None = None
        self.is_warm = False
        """It stays so through a load, or every replica would leave the load balancer at once."""
        self.poll = Poll("the preloader", 1, lambda _: self._preload(), blocks_start=True)
        self._read_through: int | None = None
        self.reading_ahead = Poll("reading ahead", 5, self._read_ahead)

    def _preload(self) -> None:
        store = self._assistant.store
        with store.db.read() as connection:
            generation = live_id(connection)
        if generation != self._generation:
            warm(store, self._assistant.companies.live())
        self._generation, self.is_warm = generation, True

    def _read_ahead(self, stopping: threading.Event) -> None:
        """For documents that `askfin load` did not see, such as those published in the console."""
        if (generation := self._generation) not in (None, self._read_through):
            for _ in read_ahead(self._assistant.store, self._assistant.companies.live()):
                if stopping.is_set():
                    return
            self._read_through = generation


def warm(store: Store, company: Company) -> None:
    """In the company's language only: another's encoders take memory, and may never be needed."""
    for name in ORDER:
        columns_of(store, company, SQL_TABLES[name]).read_all()
    language = company.profile.language
    sample = say(language, "serve.sample_question")
    context = operator_context(store, company)
    with encoding_once():
        reading = read(sample, context, language)
        for intent in route(reading, [], context).odds.keys() & readers().keys():
            fill(reading, Route(intent, {intent: 1}, []), [], context)
    for file in CATALOGUES.glob("*.yaml"):
        catalogue(file.stem)
    if company.documents:
        context.library.warm(sample)
        for model in for_search(language):
            network(model)
    if store.settings.of(ModelSettings).models:
        from permissions.masking.masker import masker_for
        from permissions.masking.placeholders import Placeholders

        masker_for(store, company).mask(sample, Placeholders())
    # Now, and not amid a turn. The generation before may hold hundreds of megabytes, in a cycle.
    gc.collect()
