"""Resolves the way in which a file names a person or a project to its id."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import ColumnElement, select

from company.folder.records import Record
from company.folder.report import Report
from company.folder.staging import references
from company.folder.words import fold
from company.schema import Approver, Profile, Row
from company.snapshot import Company
from company.tables import people
from core.store import Store
from core.text.characters import HAN_RANGE

_PATH = re.compile(r"\s*[:：>/\\]\s*|\s+[-–]\s+|(?<=[^\x00-\x7f])[-_]")
_BESIDE = re.compile(
    rf"[\s()<>\[\]|·:_/]+|(?<=[\x00-\x7f])(?=[{HAN_RANGE}])|(?<=[{HAN_RANGE}])(?=[\x00-\x7f])|-"
)
LONGEST = 300


class Entry(NamedTuple):
    id: str
    names: tuple[str, ...]
    parent: str = ""


@dataclass(frozen=True)
class Index:
    """The people, or the projects."""

    entries: Sequence[Entry]

    def find(self, written: str) -> set[str]:
        """The ids that fit: by id, name, email or alias, as `Yang, Kevin`, a path, or an id beside a name."""
        if written in self._parents:
            return {written}
        text = fold(written)[:LONGEST]
        return self._named(text) or self._by_path(text) or self._twice_named(text)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(repr(sorted(self.entries)).encode()).hexdigest()

    @cached_property
    def _parents(self) -> dict[str, str]:
        return {entry.id: entry.parent for entry in self.entries}

    @cached_property
    def _ids(self) -> Mapping[str, set[str]]:
        ids = defaultdict(set)
        for entry in self.entries:
            for name in (entry.id, *entry.names):
                ids[fold(name)].add(entry.id)
                ids[_turned(fold(name))].add(entry.id)
        return dict(ids)

    def _named(self, text: str) -> set[str]:
        return self._ids.get(text) or self._ids.get(_turned(text), set())

    def _by_path(self, text: str) -> set[str]:
        """The last step names it, and the one before must be its parent, where it has one."""
        *above, last = _PATH.split(text)
        if not above:
            return set()
        parents = self._step(above[-1])
        return {id for id in self._step(last) if not self._parents[id] or self._parent(id) & parents}

    def _parent(self, id: str) -> set[str]:
        return self._step(fold(self._parents[id]))  # as it is written, which may not be an id yet

    def _step(self, text: str) -> set[str]:
        return self._named(text) or self._twice_named(text) or self._named(_PATH.split(text)[-1])

    def _twice_named(self, text: str) -> set[str]:
        """Both halves must agree, so that `P1 Phase 2` is not taken for P1."""
        for gap in _BESIDE.finditer(text):
            first, second = (half.strip(" ()<>[]-–") for half in (text[: gap.start()], text[gap.end() :]))
            if both := self._named(first) & self._named(second):
                return both
        return set()


def _turned(name: str) -> str:
    family, comma, given = name.partition(",")
    return f"{given.strip()} {family.strip()}" if comma else name


@dataclass
class Directory:
    """What the tables read so far say of people and projects."""

    indexes: dict[str, Index] = field(default_factory=dict)

    @classmethod
    def of(cls, store: Store, company: Company) -> "Directory":
        directory = cls()
        if company.has_people:
            directory.learn_stored_people(store, company.current(people))
        if company.batches["projects"].source_file:
            directory.learn("projects", map(dict, company.projects.values()))
        return directory

    def learn_stored_people(self, store: Store, which: ColumnElement[bool]) -> None:
        with store.db.read() as connection:
            rows = connection.execute(select(*people.c["id", "name", "email"]).where(which))
            self.learn("people", (row._asdict() for row in rows))

    def learn(self, table: str, records: Iterable[Record]) -> None:
        self.indexes[table] = Index(
            [
                Entry(row["id"], (row["name"], row["email"]))
                if table == "people"
                else Entry(row["id"], (row["name"], *row["aliases"]), row["parent"])
                for row in records
            ]
        )

    def digest(self, model: type[Row]) -> str:
        """Of all that decides whom this table's names refer to."""
        targets = sorted(self.indexes.keys() & references(model).values())
        return " ".join(self.indexes[target].digest for target in targets)

    def with_ids(self, profile: Profile, report: Report) -> Profile:
        """`company.yaml` with each person as their id."""
        linker = Linker(self, "company.yaml", report)

        def ids(setting: str, names: Iterable[str]) -> tuple[str, ...]:
            return tuple(linker.id("people", name, setting, None) for name in names)

        reminders = profile.reminders
        if reminders.digest_to:
            reminders = reminders.model_copy(update={"digest_to": ids("digest_to", reminders.digest_to)})
        return profile.model_copy(
            update={
                "contact": profile.contact and ids("contact", [profile.contact])[0],
                "roles": {role: ids("roles", holders) for role, holders in profile.roles.items()},
                "reminders": reminders,
            }
        )


@dataclass
class Linker:
    """Links the rows of one file. What fits nothing is left as it is written, for the checks to report."""

    directory: Directory
    file: str
    report: Report
    by_name: bool = False
    """Whether anything was named otherwise than by its id."""
    _known: dict[tuple[str, str], str] = field(default_factory=dict)

    def linked(self, model: type[Row], records: Iterable[Record]) -> Iterator[Record]:
        columns = {"who": "people"} if model is Approver else references(model)
        columns = {column: target for column, target in columns.items() if target in self.directory.indexes}
        for record in records:
            for column, target in columns.items():
                if isinstance(value := record[column], tuple):
                    record[column] = tuple(
                        self.id(target, one, column, record["source_row"]) for one in value
                    )
                elif value:
                    record[column] = self.id(target, value, column, record["source_row"])
            yield record

    def id(self, target: str, written: str, column: str, row: int | None) -> str:
        if known := self._known.get((target, written)):
            return known
        index = self.directory.indexes.get(target)
        ids = sorted(index.find(written)) if index else []
        if len(ids) > 1:
            self.report.problem(
                self.file, row, "several_fit", column=column, value=written, ids=", ".join(ids)
            )
        id = self._known[target, written] = ids[0] if ids else written
        self.by_name |= id != written
        return id
