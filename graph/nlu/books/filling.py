"""A request of one source while a message fills it."""

from dataclasses import dataclass, field
from typing import Any

from graph.nlu.books.message import Message
from graph.nlu.books.names import Names
from graph.nlu.tagger import Span
from graph.requests.books.request import BooksRequest
from tools.gate import Context, Unclear


@dataclass
class Filling:
    message: Message
    source: str
    before: BooksRequest
    """The request that is followed up, or an empty one."""
    patch: dict[str, Any] = field(default_factory=dict)
    left_over: list[Span] = field(default_factory=list)
    missing: list[Span] = field(default_factory=list)
    """Those left over that were used as the name of an account or a vendor."""
    doubts: list[Unclear] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def context(self) -> Context:
        return self.message.draft.context

    @property
    def request(self) -> BooksRequest:
        return self.before.patched(self.patch)

    @property
    def names(self) -> Names:
        return self.message.names(self.source)

    @property
    def is_of_ledger(self) -> bool:
        return self.source in ("actuals", "budgets")

    def has(self, *labels: str) -> bool:
        return bool(self.message.of(*labels))

    def is_a_status_left_out(self, span: Span) -> bool:
        is_a_status = span.type == "status" or (
            not self.is_of_ledger and self.context.company.state_of(span.words)
        )
        return span.label == "not" and bool(is_a_status)

    def says(self, name: str) -> str:
        return self.message.tagged.best(name)

    def __getitem__(self, name: str) -> Any:
        """A field as it now stands."""
        return self.patch[name] if name in self.patch else getattr(self.before, name)

    def add_within(self, holder: str, name: str, value: Any) -> None:
        """Set one of the filters of `without` or `among`."""
        if isinstance(value, list):
            value = list(dict.fromkeys([*getattr(self[holder], name), *value]))
        self.patch[holder] = self[holder].model_copy(update={name: value})
