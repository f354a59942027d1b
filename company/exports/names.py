"""The people and projects that an export names. It may name some that the company's own lists lack."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from company.exports.vocabulary import says
from company.folder.records import Record
from company.folder.references import Directory, Entry, Index
from company.folder.words import fold
from company.schema import Project
from core.text.characters import HAN_RANGE

_STEPS = re.compile(r"\s*[:：>\\]\s*|\s+/\s+|(?<=[^\x00-\x7f])[-_/]|(?<=[a-z])/(?=[A-Z][a-z])")
_CODED = re.compile(
    rf"[(\[]?([A-Za-z]{{0,6}}[-_.]?\d[\d.\-]*\d)[)\]]?(?:\s*[-–·:/_]\s*|\s+|(?=[{HAN_RANGE}]))(?=[^\W\d])(.+)"
)
_SEVERAL = re.compile(r"\s*[|;；、，\n]\s*")


def steps(path: str) -> list[str]:
    """`Operations:Facilities` and `总部-财务部` from the top down."""
    return [step for step in _STEPS.split(path) if step] or [path]


def code_and_name(text: str) -> tuple[str, str]:
    """`CC110 Health Clinic`. The code is empty where there is none."""
    return (match[1], match[2]) if (match := _CODED.fullmatch(text)) else ("", text)


def several(cell: str) -> list[str]:
    return [part for part in _SEVERAL.split(cell) if part]


@dataclass
class Names:
    directory: Directory
    unassigned: str
    """The name of the project for rows that have none."""
    other_names: Index = field(default_factory=lambda: Index([]))
    """What a roster also calls people: a preferred name, a user id."""
    staff: dict[str, Record] = field(default_factory=dict)
    """The roster's rows, which tell namesakes apart."""
    unlisted: dict[str, Project] = field(default_factory=dict)
    strangers: set[str] = field(default_factory=set)
    """Who has claims or charges, and is not in `people`."""
    _parents: dict[str, str] = field(default_factory=dict)
    _ids: dict[str, str] = field(default_factory=dict)
    _projects: dict[str, set[str]] = field(default_factory=dict)

    def knows(self, table: str) -> bool:
        return table in self.directory.indexes

    @property
    def listed_projects(self) -> Sequence[Entry]:
        return self.directory.indexes.get("projects", Index([])).entries

    def people(self, written: str) -> set[str]:
        if not (written and (index := self.directory.indexes.get("people"))):
            return set()
        bare = re.sub(r"\s*[(（][^()（）]*[)）]$|^@", "", written)
        without_initial = re.sub(r" [A-Z]\.?(?= |$)", "", bare)
        tried = (
            found
            for text in (written, bare, without_initial)
            for each in (index, self.other_names)
            if (found := each.find(text))
        )
        return next(tried, set())

    def person(self, cells: Iterable[str], department: str = "") -> set[str]:
        """Who fits an id, an email and a name side by side. The department may tell namesakes apart."""
        found: set[str] = set()
        # The id may be another system's, so it only narrows down what the name says.
        for ids in filter(
            None,
            map(
                self.people,
                sorted(
                    cells,
                    key=lambda cell: (bool(re.search(r"\d", cell)) and "@" not in cell, "@" not in cell),
                ),
            ),
        ):
            found = found & ids or found or ids
        if len(found) < 2:
            return found
        here = fold(code_and_name(steps(department)[-1])[1])
        return {
            id for id in found if here and fold(self.staff.get(id, {}).get("department", "")) == here
        } or found

    def each_person(self, cell: str) -> list[str]:
        """The names in a cell. A comma parts people, unless it is that of `Yang, Kevin`."""
        parts = (
            part.split(",") if "," in part and not self.people(part) else [part] for part in several(cell)
        )
        return [name.strip() for names in parts for name in names if name.strip()]

    def projects(self, written: str) -> set[str]:
        """Among those that the company lists."""
        if not (written and (index := self.directory.indexes.get("projects"))):
            return set()
        if written not in self._projects:
            code, name = code_and_name(written)
            parts = several(written)
            found = index.find(written) or index.find(":".join(steps(written)))
            if not found and code:  # an export's own number for it, or an older name
                found = index.find(name) or index.find(code)
            if not found and (beside := re.fullmatch(r"(.+?)\s*[(（](\w*\d\w*)[)）]", written)):
                found = index.find(beside[1]) or index.find(beside[2])
            if not found and len(parts) > 1:
                found = set().union(*map(self.projects, parts))
            self._projects[written] = found
        return self._projects[written]

    def is_under(self, project: str, other: str) -> bool:
        if not self._parents:
            self._parents = {entry.id: entry.parent for entry in self.listed_projects}
        for _ in self._parents:
            if not (project := self._parents.get(project, "")) or project == other:
                break
        return project == other

    def project_in(self, texts: Sequence[str]) -> str:
        """The one project that a title or a sheet's name mentions, by the first text that mentions any."""
        for text in (fold(re.sub(r"[_+]", " ", text)) for text in texts):
            named = {
                (fold(name), entry.id)
                for entry in self.listed_projects
                for name in entry.names
                if _mentions(text, name)
            }
            ids = {id for name, id in named if not any(name != other and name in other for other, _ in named)}
            ids -= {entry.parent for entry in self.listed_projects if entry.id in ids}
            if len(ids) == 1:
                return ids.pop()
        return ""

    def project_id(self, written: str) -> str:
        if written not in self._ids:
            self._ids[written] = written if written in self.projects(written) else self._add(written)
        return self._ids[written]

    def _add(self, written: str) -> str:
        """A project that is not listed has nobody on its staff, but may be under one that has."""
        if not written or says("no_project", written):
            written = self.unassigned
        if written not in self.unlisted:
            alike = [id for id in self.unlisted if _same_project(id, written)]
            if len(alike) == 1:
                return alike[0]
            above = self.projects(":".join(steps(written)[:-1]))
            name = steps(written)[-1] if above else written
            self.unlisted[written] = Project(
                id=written, name=name, parent=min(above) if len(above) == 1 else ""
            )
        return written

    def learn_projects(self, rows: Sequence[Record]) -> None:
        self.directory.learn("projects", rows)
        self._projects.clear()
        self._parents.clear()

    def learn_staff(self, rows: Sequence[Record], other_names: Iterable[Entry]) -> None:
        self.directory.learn("people", rows)
        self.staff, self.other_names = {row["id"]: row for row in rows}, Index(list(other_names))


def _mentions(text: str, name: str) -> bool:
    return len(name) > 1 and bool(re.search(rf"(?<![a-z0-9]){re.escape(fold(name))}(?![a-z])", text))


def _same_project(one: str, other: str) -> bool:
    """One path ends with the other, and their codes do not differ."""
    for first, second in zip(reversed(steps(one)), reversed(steps(other)), strict=False):
        (code, name), (other_code, other_name) = code_and_name(first), code_and_name(second)
        if fold(name) != fold(other_name) or (code and other_code and code != other_code):
            return False
    return True
