"""The table rows that cite one document: proposed, carried over from its last version, and confirmed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from sqlalchemy import select

from admin.drafts.records import Change, draft_files, editable
from admin.drafts.serialization import ParsedDocument, unpacked_table
from admin.drafts.uploads import add_table, uploadable
from admin.preview.rows import cells
from admin.rates_draft import fill
from admin.rates_draft.carrying import Versions
from admin.rates_draft.checking import Source
from admin.rates_draft.draft import FIGURES, KEYS, Draft, Proposed
from admin.rates_draft.model import Drafter
from admin.rates_draft.trial import Tried, as_definition, tried, vocabulary_of
from company.folder.headers import columns_of
from company.folder.words import fold
from company.gazetteer import country_of
from company.schema import MODELS, Check, Document, Metric, Row
from company.snapshot import Company, rows_adapter
from core.audience import any_role
from core.errors import Problem, Problems, UserError
from core.spreadsheets import as_xlsx
from kb import document_store
from kb.clauses import Clause
from llm.gateway import Gateway
from permissions.roles import FINANCE
from permissions.scopes import may_read
from tools.gate import Context, NotFound
from tools.reports.facts import audience_of

MOST_ROWS = 1000
DEFINITIONS = ("metrics", "checks")
Cells = dict[str, str]


@dataclass
class Rules:
    """Of `file`, which is in the draft or else published."""

    context: Context
    change: Change
    file: str

    @classmethod
    def to_edit(cls, context: Context, id: str, file: str) -> "Rules":
        change = editable(context, id)
        if file in MODELS or not (file in change.payload or file in context.documents):
            raise NotFound("publishing.no_such_document")
        return cls(context, change, file)

    @cached_property
    def _contents(self) -> Mapping[str, bytes]:
        wanted = (draft_files.c.draft == self.change.id, draft_files.c.name.in_([self.file, *KEYS]))
        with self.context.store.db.read() as connection:
            found = connection.execute(select(draft_files.c.name, draft_files.c.content).where(*wanted))
            return {row.name: row.content for row in found}

    @cached_property
    def parsed(self) -> ParsedDocument:
        if self.file in self._contents:
            return ParsedDocument.unpacked(self._contents[self.file])
        document = self.context.company.documents[self.file]
        return ParsedDocument(row=document, clauses=self._clauses(document))

    @cached_property
    def source(self) -> Source:
        return Source(self.parsed.clauses)

    @cached_property
    def tables(self) -> list[str]:
        """Those that this person may change here."""
        reads = may_read(self.context.principal, audience_of(self.context.company))
        return [
            name
            for name in KEYS
            if name in uploadable(self.context.company) and (reads or name not in DEFINITIONS)
        ]

    def carried(self, table: str) -> list[Proposed]:
        """The earlier text's rows as they would be under this one, until the draft has rows of its own."""
        earlier = self._earlier
        if not earlier or self.file not in self._contents or table not in self.tables:
            return []
        before, now = (
            self._citing(self._live(table), earlier.file),
            self._citing(self._rows(table), self.file),
        )
        if now and (earlier.file != self.file or now != before):
            return []
        return [self._versions.carry(table, row, self.file, self.parsed.row.effective) for row in before]

    def carry_forward(self) -> int:
        """Puts a table's rows in the draft if every one still holds as it was. Gives their number."""
        count = 0
        for table in FIGURES:
            rows = self.carried(table)
            unchanged = [row.cells for row in rows] == self._citing(self._rows(table), self.file)
            if rows and not unchanged and not any(row.doubt or row.was for row in rows):
                self._put(table, rows)
                count += len(rows)
        return count

    def propose(self, gateway: Gateway | None = None) -> Draft:
        """Given a gateway, its model reads the clauses too."""
        context, draft = self.context, Draft(self.file)
        for table in FIGURES:
            kept = [Proposed(row, "kept") for row in self._citing(self._rows(table), self.file)]
            draft.tables[table] = self.carried(table) or kept
        settled = {table for table, rows in draft.tables.items() if rows}
        drafter = (
            Drafter(gateway, context.company, context.principal.id) if gateway and gateway.models else None
        )
        vocabulary = vocabulary_of(context.company) if "metrics" in self.tables else None
        fill(
            draft, self.parsed.clauses, grades=context.company.grades, vocabulary=vocabulary, drafter=drafter
        )
        if drafter:
            drafter.log(
                any_role([FINANCE]) | any_role(self.parsed.row.visible_to) | audience_of(context.company)
            )
        self._as_the_company_has_them(draft)
        for table in settled:
            draft.tables[table] = _with_new_in_doubt(draft.rows(table), FIGURES[table])
        draft.tables = {table: draft.rows(table) for table in self.tables if draft.rows(table)}
        if sum(map(len, draft.tables.values())) > MOST_ROWS:
            raise UserError("draft.too_many_rows", most=MOST_ROWS)
        return draft

    def trial(self, chosen: Mapping[str, Sequence[Proposed]]) -> list[Tried]:
        rows = [
            each for table in DEFINITIONS for row in chosen.get(table, ()) if (each := as_definition(row))
        ]
        return tried(self.context, rows) if rows else []

    def confirm(self, chosen: Mapping[str, Sequence[Proposed]]) -> None:
        """Rates and approvals take the place of all that cite the document. Raises `Problems`."""
        tables = {table: list(rows) for table, rows in chosen.items() if table in self.tables}
        if problems := list(self._problems(tables)):
            raise Problems(problems)
        if missing := list(self._missing_places(tables)):
            tables["places"] = [*tables.get("places", []), *missing]
        for table, rows in tables.items():
            if rows or (table in FIGURES and self._citing(self._rows(table), self.file)):
                self._put(table, rows)

    def _problems(self, tables: Mapping[str, Sequence[Proposed]]) -> Iterator[Problem]:
        for table, rows in tables.items():
            for row in rows:
                if fault := self.source.fault(table, row):
                    yield Problem(row.summary, None, f"draft.doubt_{fault}")
        for result in self.trial(tables):
            if result.fault:
                yield Problem(result.name, None, result.fault.key, result.fault.values)

    def _put(self, table: str, rows: Sequence[Proposed]) -> None:
        """By way of an upload, so that a typed cell means what it would mean in a file."""
        keys = {row.key(table) for row in rows}
        visible = {"", self.file, *self.context.documents, *self.change.payload}
        others = [
            row
            for row in self._rows(table)
            if row.get("document", "") in visible  # An upload keeps the rest by itself.
            if (row["document"] != self.file if table in FIGURES else Proposed(row).key(table) not in keys)
        ]
        columns = list(columns_of(MODELS[table]))
        replaced = {Proposed(row).key(table): row for row in self._rows(table) if table not in FIGURES}
        typed = [{**replaced.get(row.key(table), {}), **row.cells, **self._cited(table)} for row in rows]
        lines = [[row.get(column, "") for column in columns] for row in (*typed, *others)]
        try:
            upload = f"{table}.xlsx", as_xlsx({table: [columns, *lines]})
            add_table(self.context, self.change.id, table, upload, own_columns=True)
        except Problems as error:
            raise Problems(_naming(problem, rows) for problem in error.problems) from None

    def _cited(self, table: str) -> Cells:
        return {"document": self.file} if "document" in MODELS[table].model_fields else {}

    def _as_the_company_has_them(self, draft: Draft) -> None:
        """Places go by their listed names, and what is in force already is not proposed again."""
        self._use_listed_places(draft)
        self._doubt_items_priced_elsewhere(draft)
        self._drop_stated_definitions(draft)

    def _doubt_items_priced_elsewhere(self, draft: Draft) -> None:
        documents = (self.context.company.documents[file] for file in self.context.documents)
        others = {each.file for each in documents if each.series != self.parsed.row.series}
        priced = {row["item"] for row in self._rows("rates") if row["document"] in others}
        for rate in draft.rows("rates"):
            if rate.origin in ("sentence", "model") and rate.cells["item"] in priced:
                rate.doubt = rate.doubt or "priced"

    def _use_listed_places(self, draft: Draft) -> None:
        """A listed place is proposed again only with another tier, and then as doubtful."""
        listed = {fold(name): row["place"] for row in self._rows("places") for name in _names(row)}
        for rate in (row for row in draft.rows("rates") if row.cells.get("place")):
            rate.cells["place"] = listed.get(fold(rate.cells["place"]), rate.cells["place"])
        tiers = {row["place"]: row["tier"] for row in self._rows("places")}
        for place in draft.rows("places"):
            name = listed.get(fold(place.cells["place"]))
            place.cells["place"] = name or place.cells["place"]
            place.doubt = "tier" if name else place.doubt
        draft.tables["places"] = [
            place
            for place in draft.rows("places")
            if place.doubt != "tier" or place.cells.get("tier", "") not in ("", tiers[place.cells["place"]])
        ]

    def _drop_stated_definitions(self, draft: Draft) -> None:
        for table in DEFINITIONS:
            stated = {_formula(row) for row in self._rows(table)}
            names = {Proposed(row).key(table)[0] for row in self._rows(table)}
            draft.tables[table] = [row for row in draft.rows(table) if _formula(row.cells) not in stated]
            for row in draft.rows(table):
                row.cells["effective"] = str(self.parsed.row.effective or "")
                row.doubt = row.doubt or ("redefines" if row.key(table)[0] in names else "")

    def _missing_places(self, tables: Mapping[str, Sequence[Proposed]]) -> Iterator[Proposed]:
        places = [*self._rows("places"), *(row.cells for row in tables.get("places", ()))]
        known = {fold(name) for row in places for name in (*_names(row), row.get("tier", ""))}
        for name in dict.fromkeys(row.cells.get("place", "") for row in tables.get("rates", ())):
            if name and fold(name) not in known and (country := country_of(name)):
                yield Proposed({"place": name, "country": country})

    @cached_property
    def _earlier(self) -> Document | None:
        row, live = self.parsed.row, self.context.company.documents
        versions = [
            each
            for each in live.values()
            if each.series == row.series and each.file in self.context.documents
        ]
        before = [each for each in versions if _start(each) <= _start(row)]
        return live.get(self.file) or max(before, key=_start, default=None)

    @cached_property
    def _versions(self) -> Versions:
        assert self._earlier
        return Versions(self._clauses(self._earlier), self.parsed.clauses)

    def _clauses(self, document: Document) -> Sequence[Clause]:
        return document_store.clauses(self.context.store, document.digest)

    def _live(self, table: str) -> list[Cells]:
        return _as_cells(self.context.company.rows(MODELS[table]))

    def _rows(self, table: str) -> list[Cells]:
        """As the draft would leave the table."""
        if table not in self._contents:
            return self._live(table)
        content = unpacked_table(self._contents[table]).content
        return _as_cells(rows_adapter(MODELS[table]).validate_json(content or "[]"))

    @staticmethod
    def _citing(rows: list[Cells], file: str) -> list[Cells]:
        return [row for row in rows if row["document"] == file]


def not_carried(context: Context, change: Change) -> dict[str, list[Proposed]]:
    """For each of the draft's documents, the rows of its earlier text that wait for a person."""
    documents = (Rules(context, change, name) for name in change.payload if name not in MODELS)
    rows = {rules.file: [row for table in FIGURES for row in rules.carried(table)] for rules in documents}
    return {
        file: waiting for file, each in rows.items() if (waiting := [r for r in each if r.doubt or r.was])
    }


def changed_definitions(context: Context, drafted: Company) -> list[Tried]:
    """The draft's new or changed metrics and checks over past periods, for whoever may see those."""
    live = context.company
    if not may_read(context.principal, audience_of(live) | audience_of(drafted)):
        return []
    before = _as_cells([*live.metrics, *live.checks])
    after: list[Metric | Check] = [*drafted.metrics, *drafted.checks]
    rows = [row for row in after if dict(cells(row)) not in before]
    return tried(context, rows, drafted) if rows else []


def _as_cells(rows: Sequence[Row]) -> list[Cells]:
    return [dict(cells(row)) for row in rows]


def _with_new_in_doubt(rows: list[Proposed], figure: str) -> list[Proposed]:
    """Where a document has its rows already, a drafted one only repeats them or needs a second look."""
    old = list(filter(_is_old, rows))
    known = {(row.cells["clause"], row.cells[figure]) for row in old}
    new = [row for row in rows if (row.cells["clause"], row.cells[figure]) not in known]
    return [*old, *(replace(row, doubt=row.doubt or "new") for row in new)]


def _is_old(row: Proposed) -> bool:
    return row.origin in ("kept", "carried")


def _start(document: Document) -> str:
    return str(document.effective or "")


def _names(place: Mapping[str, str]) -> list[str]:
    return [place["place"], *filter(None, place.get("aliases", "").split("|"))]


def _formula(row: Mapping[str, str]) -> tuple[str, ...]:
    parts = (row.get(name, "") for name in ("metric", "formula", "left", "right"))
    return (*(fold(part).replace(" ", "") for part in parts), row.get("relation") or "=")


def _naming(problem: Problem, rows: Sequence[Proposed]) -> Problem:
    """By the row as the person sees it, since they never saw the file."""
    at = (problem.row or 0) - 2
    return replace(problem, file=rows[at].summary, row=None) if 0 <= at < len(rows) else problem
