"""What was published in the console and is not in the company folder yet. A load never undoes it unasked.

A piece is one table, or one document with its row of the register. Each load records, for the pieces that
came from the console, the version that the folder had.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from sqlalchemy import Column, Connection, Integer, Table, Text, select

from company import generations
from company.folder.register import Found, complete_register, implied_projects
from company.folder.staging import Staged, Stager
from company.schema import MODELS, Document, Row
from company.snapshot import Companies, Company, rows_adapter
from core.db import metadata
from core.errors import UserError
from core.store import Store

REGISTER = "documents"

console_changes = Table(
    "console_changes",
    metadata,
    Column("load", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, primary_key=True),
    Column("in_folder", Text, nullable=False),
)


@dataclass(frozen=True)
class Pieces:
    tables: Mapping[str, Staged] = field(default_factory=dict)
    """With the register, if they are a whole company's."""
    registered: Iterable[Document] = ()

    @classmethod
    def of(cls, store: Store, company: Company) -> "Pieces":
        with store.db.read() as connection:
            return cls(generations.stored_tables(connection, company))

    @cached_property
    def documents(self) -> dict[str, Document]:
        register = self.tables.get(REGISTER)
        rows = rows_adapter(Document).validate_json(register.content or "[]") if register else self.registered
        return {document.file: document for document in rows}

    def version(self, name: str) -> str:
        """Empty where there is no such piece. A file that is only renamed or resaved keeps its version."""
        if document := self.documents.get(name):  # by its bytes: a newer reader is no change to the folder
            return _digest([document.model_copy(update={"digest": document.digest.partition("-")[0]})])
        if not ((table := self.tables.get(name)) and table.source_file):
            return ""
        if table.content is None:
            return table.digest
        return _digest(rows_adapter(MODELS[name]).validate_json(table.content))

    def only(self, names: Iterable[str]) -> "Pieces":
        chosen = set(names)
        tables = {name: table for name, table in self.tables.items() if name in chosen}
        return Pieces(tables, [document for file, document in self.documents.items() if file in chosen])

    def overlaid(self, top: "Pieces", stager: Stager) -> dict[str, Staged]:
        """These tables with those pieces put in, and what follows from them worked out again."""
        tables = {**self.tables, **top.tables}
        if top.documents:
            documents = {**self.documents, **top.documents}
            # A register with no file would be worked out afresh by a refresh, and lose its audiences.
            file = self.tables[REGISTER].source_file or f"{REGISTER}.csv"
            listed = stager.stage(
                REGISTER, file, (row.model_dump() for row in documents.values()), unique=False
            )
            found = {file: Found(row.digest, row.title) for file, row in documents.items()}
            tables[REGISTER] = complete_register(listed, found, stager)
        if not tables["projects"].source_file:
            tables["projects"] = implied_projects(
                {n: t for n, t in tables.items() if n != "projects"}, stager
            )
        return tables


def in_folder(connection: Connection, generation: int | None) -> dict[str, str]:
    """For each piece of a generation that came from the console, the folder's version of it."""
    this = console_changes.c.load == generations.load_of(connection, generation)
    return {row.name: row.in_folder for row in connection.execute(select(console_changes).where(this))}


def record(connection: Connection, generation: int, versions: Mapping[str, str]) -> None:
    for name, version in versions.items():
        connection.execute(console_changes.insert(), {"load": generation, "name": name, "in_folder": version})


def refuse_if_overtaken(connection: Connection, base: int | None) -> None:
    """A load must know of everything from the console that it is about to replace."""
    live = generations.lock_live(connection)
    if generations.load_of(connection, live) != generations.load_of(connection, base) and in_folder(
        connection, live
    ):
        raise UserError("company.published_meanwhile")


def keep(
    store: Store, live: int | None, staged: dict[str, Staged], stager: Stager, *, folder_wins: bool
) -> tuple[dict[str, Staged], dict[str, str]]:
    """A folder's tables with the console's pieces that it still lacks, and its own versions of those."""
    with store.db.read() as connection:
        changed = in_folder(connection, live)
    if not (live and changed) or stager.report.problems:
        return staged, {}
    folder, console, kept, report = (
        Pieces(staged),
        Pieces.of(store, Companies(store).at(live)),
        {},
        stager.report,
    )
    for name, version in changed.items():
        if (now := folder.version(name)) == console.version(name):
            continue
        if folder_wins:
            report.note(name, None, "console_change_dropped")
        elif now == version:
            report.note(name, None, "console_change_kept")
            kept[name] = version
        else:
            report.problem(name, None, "console_change_conflicts")
    return folder.overlaid(console.only(kept), stager), kept


def _digest(rows: Iterable[Row]) -> str:
    def left_out(row: Row) -> set[str]:
        """Versions are stored, so a column that a table gained since 0.1.0 counts only where it is used."""
        gained = {"rates": ["country"], "approvals": ["inclusive"]}.get(row.table, [])
        return {"source_file", "source_row", *(name for name in gained if not getattr(row, name))}

    values = sorted(row.model_dump_json(exclude=left_out(row)) for row in rows)
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()
