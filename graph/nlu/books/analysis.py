"""A message marked and tagged, which is done once a turn however many readings are tried."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from core.messages import Language
from graph.nlu.books.marks import Marks, find_marks
from graph.nlu.books.names import Names
from graph.nlu.quantities import Setting
from graph.nlu.reader import Reading, setting_for
from graph.nlu.tagger import Tagged, tag
from tools.gate import Context


@dataclass
class Analysis:
    text: str
    language: Language
    script: Language
    context: Context
    _names: dict[str, Names] = field(default_factory=dict)

    @cached_property
    def setting(self) -> Setting:
        return replace(setting_for(self.context, self.language), lean="past", fiscal_years=True)

    def names(self, source: str) -> Names:
        source = {"budgets": "actuals", "payables": "claims"}.get(source, source)
        return self._names.setdefault(source, Names(self.context, source))

    @cached_property
    def marks(self) -> Marks:
        loaded = filter(self.context.company.batch, ("expenses", "invoices"))
        sources = [self.names(source) for source in ("actuals", *loaded)]
        return find_marks(self.text, self.context, self.setting, sources)

    @cached_property
    def tagged(self) -> Tagged:
        return tag("books", self.text, self.script, self.marks.shown, self.marks.hints)


def analysis_of(reading: Reading, context: Context) -> Analysis:
    new = Analysis(reading.text, reading.language, reading.script, context)
    kept: Analysis = reading.kept.setdefault(f"books {reading.language} {reading.text}", new)
    return kept
