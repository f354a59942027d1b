"""The log as a file. It holds what its reader could see on the page, and is logged before it is made."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from zoneinfo import ZoneInfo

from pydantic_core import to_json

from audit.log import Entry, Part, append
from audit.search.bitmaps import newest_first
from audit.search.entries import EXCHANGES, Reader, VisibleEntry
from audit.search.people import names_of
from audit.search.query import Filters, matching
from audit.search.terms import is_eval
from core.audience import only
from core.errors import UserError
from core.messages import Language, say
from core.spreadsheets import Cell, as_csv, as_xlsx
from permissions.identifiers import cut_identifiers
from permissions.scopes import document_audience

FORMATS = ("csv", "xlsx", "jsonl")
MOST_ROWS = 50_000
"""In a spreadsheet, which is built in memory. JSON Lines are streamed, and have no limit."""
_COLUMNS = (
    "id",
    "time",
    "kind",
    "person",
    "intent",
    "outcome",
    "question",
    "answer",
    "sources",
    "tools",
    "name",
    "mark_rehearsal",
)


def export(reader: Reader, filters: Filters, format: str, language: Language) -> Iterable[bytes]:
    found = matching(reader, filters)
    if format != "jsonl" and found.bit_count() > MOST_ROWS:
        raise UserError("log.too_many_rows", count=found.bit_count(), most=MOST_ROWS)
    note_export(reader, format, found.bit_count(), filters)
    if format == "jsonl":
        return (to_json(_as_json(entry)) + b"\n" for entry in reader.entries(newest_first(found)))
    rows = _rows(reader, found, language)
    return [as_csv(rows) if format == "csv" else as_xlsx({say(language, "log.title"): rows})]


def note_export(reader: Reader, format: str, entries: int, filters: Filters | None = None) -> None:
    actor, parts = reader.principal.id, []
    if filters:
        files = {filters.document} & reader.company.documents.keys()
        # The words searched for may be those of a question that other readers may not see.
        audience = only("person" if filters.text else "about", actor)
        audience |= document_audience(reader.company, *files)
        cut = filters.model_copy(update={"text": cut_identifiers(filters.text)})
        parts = [Part("filters", audience, cut.model_dump(mode="json", exclude_defaults=True))]
    entry = Entry(kind="exported", actor=actor, facts={"format": format, "entries": entries}, parts=parts)
    with reader.store.db.write() as connection:
        append(reader.store, connection, entry)


def _as_json(entry: VisibleEntry) -> dict[str, object]:
    return {name: value for name, value in asdict(entry).items() if name != "audience"}


def _rows(reader: Reader, found: int, language: Language) -> Iterator[list[Cell]]:
    zone, names = ZoneInfo(reader.principal.timezone), names_of(reader.store, reader.company)
    yield [say(language, f"log.{column}") for column in _COLUMNS]
    for entry in reader.entries(newest_first(found), ("question", "answer")):
        texts = dict.fromkeys(entry.withheld, say(language, "log.withheld"))
        texts |= dict.fromkeys(entry.erased, say(language, "log.erased"))
        if entry.kind == "turn" and "question" in entry.parts:
            texts["question"] = entry.parts["question"]["text"]
        if entry.kind in EXCHANGES and (answer := entry.parts.get("answer")):
            quotes = [cited["quote"] for cited in answer["citations"] if cited["shown"]]
            rows = [
                " | ".join(row) for sheet in answer["sheets"] for row in (sheet["header"], *sheet["rows"])
            ]
            texts["answer"] = "\n".join(
                filter(None, [answer["conclusion"], *answer["details"], *rows, *quotes])
            )
            texts["sources"] = "\n".join(f"{c['title']} {c['clause']}" for c in answer["citations"])
        yield [
            entry.id,
            entry.at.astimezone(zone).replace(microsecond=0),
            *(entry.kind, entry.actor, entry.intent, entry.outcome),
            *(texts.get(name, "") for name in ("question", "answer", "sources")),
            " ".join(entry.facts.get("tools", ())),
            names.get(entry.actor, ""),
            say(language, "log.mark_rehearsal") if is_eval(entry.facts) else "",
        ]
