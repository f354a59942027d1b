"""The request for any question of the books. Its names are words until it is planned."""

from typing import Any

from company.snapshot import Company
from core.answer import Answer
from graph.nlu.books.names import Kind, Names, which
from graph.requests.books.reply import reply
from graph.requests.request import AskDocuments, Call, Request, RequestContext
from tools.actions import notices
from tools.actions.requests import find_runs
from tools.gate import NotFound, run
from tools.queries.access import admitted
from tools.queries.completion import completed
from tools.queries.engine import query_books
from tools.queries.request import BooksQuery, Filters
from tools.queries.results import Books
from tools.queries.selection import needs_lines

TABLES = {
    "actuals": ("actuals", "budgets", "projects"),
    "budgets": ("actuals", "budgets", "projects"),
    "claims": ("claims",),
    "expenses": ("expenses", "claims"),
    "invoices": ("invoices",),
    "payables": ("claims", "invoices"),
}
_KINDS: tuple[Kind, ...] = ("projects", "categories", "vendors", "people")


class BooksRequest(Request, BooksQuery, frozen=True):
    """Spending, budgets, claims, card charges or invoices: filtered, grouped, ranked or compared."""

    kind = "books"
    intents = ("budget", "transactions", "claims", "invoices", "awaiting")

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return any(company.batch(table) for tables in TABLES.values() for table in tables)

    @property
    def intent(self) -> str:
        if self.source in ("actuals", "budgets"):
            return "transactions" if needs_lines(completed(self)) else "budget"
        return {"expenses": "claims", "payables": "awaiting"}.get(self.source, self.source)

    def plan(self, turn: RequestContext) -> Call:
        context = turn.context
        if not any(map(context.company.batch, TABLES[self.source])):
            raise AskDocuments
        names = Names(context, {"budgets": "actuals", "payables": "claims"}.get(self.source, self.source))
        values: dict[str, Any] = (
            dict(self) | _linked(self, names) | {"awaiting": _keys(names, "people", self.awaiting)}
        )
        for holder in ("without", "among"):
            values[holder] = values[holder].model_copy(update=_linked(values[holder], names))
        query = BooksQuery.model_validate(values)
        if self.source != "payables":
            admitted(completed(query), context)  # a refusal comes before any question about the rest
        return Call(query_books, query)

    def reply(self, found: Books, arguments: BooksQuery, turn: RequestContext) -> Answer:
        answer = reply(turn.words, found)
        if self.source == "invoices" and len(found.rows) == 1:
            turn.references["invoice"] = found.rows[0].id
        if self.source == "payables" and arguments.awaiting == [turn.context.principal.id]:
            return _with_proposals(answer, found, turn)
        return answer

    def parameters(self) -> dict[str, Any]:
        dates = self.period
        if dates and dates.first and dates.last:
            return {"period": {"start": dates.first.isoformat(), "end": dates.last.isoformat()}}
        return {}


def _linked(filters: Filters, names: Names) -> dict[str, list[str]]:
    return {kind: _keys(names, kind, getattr(filters, kind)) for kind in _KINDS}


def _keys(names: Names, kind: Kind, said: list[str]) -> list[str]:
    """A project that is not found stays as it was typed, for the engine to refuse."""
    keys: list[str] = []
    for words in said:
        if kind == "people" and words in ("me", names.context.principal.id):
            keys.append(names.context.principal.id)
            continue
        link = names.one(kind, words)
        if link and link.is_choice:
            raise which(names.context, link)
        if link and link.kind == kind:
            keys += link.keys
        elif kind == "projects":
            keys.append(words)
        else:
            raise NotFound("books.no_such_name", words=words)
    return list(dict.fromkeys(keys))


def _with_proposals(answer: Answer, found: Books, turn: RequestContext) -> Answer:
    """What was asked for through the bot waits for its approver too."""
    words, standing = turn.words, run(turn.context, find_runs, {})
    lines = [notices.line(each, words.language) for each in standing.runs if each.id in standing.waiting]
    if not lines:
        return answer
    waiting = words("run.awaiting")
    conclusion = (
        words.sentences(answer.conclusion, waiting)
        if found.total.count or (found.also and found.also.total.count)
        else waiting
    )
    audience = answer.audience | standing.audience
    return answer.model_copy(
        update={"conclusion": conclusion, "details": [*answer.details, *lines], "audience": audience}
    )
