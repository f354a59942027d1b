"""One generation of the company's data. A turn pins one, so a load cannot change it halfway."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache, cached_property, lru_cache, wraps
from inspect import signature
from typing import Any, ParamSpec, TypeVar

import sqlalchemy
from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Table, select

from company import schema
from company.accounts import Accounts
from company.statuses import State, state_of
from company.tables import batches, generations, live_generation
from core.errors import UserError
from core.fiscal import FiscalCalendar
from core.money import Money
from core.store import Store

P = ParamSpec("P")
R = TypeVar("R", bound=schema.Row)
T = TypeVar("T")
MOST_CACHED = 4096
"""Results of one function that a generation keeps."""


@dataclass(frozen=True)
class Batch:
    id: int
    source_file: str
    size: int
    vocabulary: Mapping[str, list[str]]
    """The distinct values of the columns that questions may name."""
    content: str | None
    """The rows of a reference table, as JSON."""


@cache
def rows_adapter(model: type[R]) -> TypeAdapter[tuple[R, ...]]:
    return TypeAdapter(tuple[model, ...])  # type: ignore[valid-type]


@dataclass(frozen=True, eq=False)
class Company:
    """Holds hidden documents and projects too: callers filter by who is asking."""

    generation: int
    profile: schema.Profile
    loaded_at: datetime
    access: Mapping[str, Any] = field(repr=False)
    """`access.yaml` as it was written."""
    batches: Mapping[str, Batch] = field(repr=False)
    sources: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """The entries of `sources.yaml` for tables that are read from a database."""
    fetched: Mapping[str, datetime] = field(default_factory=dict, repr=False)
    derived: dict[object, Any] = field(default_factory=dict, init=False, repr=False)
    """The cache of each `per_generation` function."""

    def batch(self, table_name: str) -> int:
        """0, which no row has, where the company has no such table, or loading made an empty one."""
        batch = self.batches.get(table_name)
        return batch.id if batch and (batch.size or batch.source_file) else 0

    def current(self, table: Table) -> ColumnElement[bool]:
        """The condition that every query on a company table needs: rows of this generation only."""
        return table.c.batch == self.batch(table.name)

    def as_of(self, table_name: str) -> datetime | None:
        """When a table that comes from the company's database was last read; None for a file."""
        return self.fetched.get(table_name)

    def model(self, model: type[R], row: sqlalchemy.Row[Any]) -> R:
        """A whole row of a SQL table as its model."""
        values = row._asdict()
        if "amount_minor" in values:
            currency = values.get("currency", self.profile.currency)
            values["amount"] = Money.from_minor(values["amount_minor"], currency).value
        return model.model_validate({**values, "source_file": self.batches[model.table].source_file})

    def rows(self, model: type[R]) -> tuple[R, ...]:
        """A reference table, parsed afresh. The properties below keep theirs."""
        batch = self.batches.get(model.table)
        return rows_adapter(model).validate_json(batch.content) if batch and batch.content else ()

    def distinct(self, table_name: str, column: str) -> tuple[str, ...]:
        batch = self.batches.get(table_name)
        return tuple(batch.vocabulary.get(column, ())) if batch else ()

    @property
    def has_people(self) -> bool:
        return "people" in self.batches

    @cached_property
    def documents(self) -> Mapping[str, schema.Document]:
        return {document.file: document for document in self.rows(schema.Document)}

    @cached_property
    def projects(self) -> Mapping[str, schema.Project]:
        return {project.id: project for project in self.rows(schema.Project)}

    def descendants(self, project: str) -> frozenset[str]:
        """The project itself and every project under it."""
        found = [project]
        for parent in found:
            found += self._children.get(parent, ())
        return frozenset(found)

    @property
    def parents(self) -> Collection[str]:
        """The projects that have others under them."""
        return self._children.keys()

    @cached_property
    def _children(self) -> Mapping[str, list[str]]:
        children = defaultdict(list)
        for project in self.projects.values():
            if project.parent:
                children[project.parent].append(project.id)
        return children

    @cached_property
    def places(self) -> Mapping[str, schema.Place]:
        return {place.place: place for place in self.rows(schema.Place)}

    @cached_property
    def rates(self) -> tuple[schema.Rate, ...]:
        return self.rows(schema.Rate)

    @cached_property
    def approvals(self) -> tuple[schema.Approval, ...]:
        return self.rows(schema.Approval)

    @cached_property
    def approvers(self) -> tuple[schema.Approver, ...]:
        return self.rows(schema.Approver)

    @cached_property
    def contacts(self) -> tuple[schema.Contact, ...]:
        return self.rows(schema.Contact)

    @cached_property
    def faq(self) -> tuple[schema.Faq, ...]:
        return self.rows(schema.Faq)

    @cached_property
    def glossary(self) -> tuple[schema.Term, ...]:
        return self.rows(schema.Term)

    @cached_property
    def fx(self) -> tuple[schema.Fx, ...]:
        return self.rows(schema.Fx)

    @cached_property
    def metrics(self) -> tuple[schema.Metric, ...]:
        return self.rows(schema.Metric)

    @cached_property
    def checks(self) -> tuple[schema.Check, ...]:
        return self.rows(schema.Check)

    @cached_property
    def grades(self) -> tuple[str, ...]:
        return _once(self.distinct("people", "grade"), self.distinct("rates", "grade"))

    @cached_property
    def regions(self) -> tuple[str, ...]:
        return self.distinct("people", "region")

    @cached_property
    def categories(self) -> tuple[str, ...]:
        return _once(self.distinct("budgets", "category"), self.distinct("actuals", "category"))

    @cached_property
    def accounts(self) -> Accounts:
        """The categories of the budgets and the ledger."""
        return Accounts(self.categories, self.rows(schema.Category))

    @cached_property
    def expense_types(self) -> Accounts:
        """The categories of `expenses`, which an expense system often names its own way."""
        return Accounts(self.distinct("expenses", "category"), self.rows(schema.Category))

    @cached_property
    def fiscal(self) -> FiscalCalendar:
        return FiscalCalendar(self.profile.fiscal_year_starts)

    def state_of(self, status: str) -> State | None:
        """What a status of a claim or an invoice means. None for a word that nothing explains."""
        return state_of(status, self.profile.statuses)

    @property
    def claim_statuses(self) -> tuple[str, ...]:
        return self.distinct("claims", "status")

    @property
    def invoice_statuses(self) -> tuple[str, ...]:
        return self.distinct("invoices", "status")


def per_generation(build: Callable[P, T]) -> Callable[P, T]:
    """Cache a function's results in its positional argument `company`, so that they go when that does."""
    place = list(signature(build).parameters).index("company")

    @wraps(build)
    def cached(*args: P.args, **kwargs: P.kwargs) -> T:
        company: Any = args[place]
        caches = company.derived
        kept = caches.get(build) or caches.setdefault(build, lru_cache(MOST_CACHED)(build))
        result: T = kept(*args, **kwargs)
        return result

    return cached


def _once(*lists: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(value for values in lists for value in values))


_LIVE = select(live_generation.c.generation)


def live_id(connection: Connection) -> int | None:
    generation: int | None = connection.scalar(_LIVE)
    return generation


class Companies:
    """Finds generations, and keeps the live one in memory until another is published."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._latest: Company | None = None

    def live(self) -> Company:
        with self._store.db.read() as connection:
            generation = live_id(connection)
        if generation is None:
            raise UserError("company.nothing_loaded")
        self._latest = company = self.at(generation)
        return company

    def at(self, generation: int) -> Company:
        if (latest := self._latest) and latest.generation == generation:
            return latest
        with self._store.db.read() as connection:
            found = connection.execute(select(generations).where(generations.c.id == generation)).first()
            if found is None:
                raise UserError("company.no_generation", generation=generation)
            stored = read_batches(connection, found.batches.values())
        return Company(
            generation=generation,
            profile=schema.Profile.model_validate(found.profile),
            loaded_at=found.loaded_at,
            access=found.access,
            batches={name: stored[batch] for name, batch in found.batches.items()},
            sources=found.sources,
            fetched={name: datetime.fromisoformat(when) for name, when in found.as_of.items()},
        )


def read_batches(connection: Connection, ids: Iterable[int]) -> dict[int, Batch]:
    columns = batches.c["id", "source_file", "size", "vocabulary", "content"]
    return {row.id: Batch(*row) for row in connection.execute(select(*columns).where(batches.c.id.in_(ids)))}
