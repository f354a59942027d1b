"""Making a pack. It holds what its taker may read of the period, archived content included."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from typing import IO, Self
from zipfile import ZIP_DEFLATED, ZipFile
from zoneinfo import ZoneInfo

from pydantic import BaseModel, model_validator
from pydantic_core import to_json
from sqlalchemy import select

from audit.evidence.seal import MANIFEST, SIGNATURE, Manifest, digest_of, public_key, signing_key
from audit.export import MOST_ROWS, export
from audit.log import Entry, Part, append, chain
from audit.retention.archive import BLOCK, stored_parts
from audit.search.entries import Reader, VisibleEntry
from audit.search.query import EVERY_KIND, Filters, first_on
from audit.verify import verify
from core.errors import UserError

ENTRIES, SHEET = "entries.jsonl", "entries.csv"


class Period(BaseModel, frozen=True):
    first: date
    last: date

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not date(1970, 1, 1) <= self.first <= self.last < date(9000, 1, 1):
            raise UserError("records.bad_period")
        return self


def write_pack(reader: Reader, period: Period, file: IO[bytes], operator: str = "") -> Manifest:
    """The signature vouches for the log, so none is given unless the whole chain verifies."""
    store, taker = reader.store, reader.principal
    if not taker.audits:
        raise UserError("records.may_not_take")
    verify(store)
    with ZipFile(file, "w", ZIP_DEFLATED) as pack:
        counts = _write_entries(pack, _entries(reader, period))
        if counts["entries"] < MOST_ROWS:
            filters = Filters(kind=EVERY_KIND, first=period.first, last=period.last)
            pack.writestr(SHEET, b"".join(export(reader, filters, "csv", taker.language)))
        manifest = Manifest(
            **dict(period),
            **counts,
            company=reader.company.profile.name,
            timezone=taker.timezone,
            taken_by=taker.person.name,
            taken_at=store.clock(),
            files={name: digest_of(pack, name) for name in pack.namelist()},
            public_key=public_key(store.keys),
        )
        text = manifest.model_dump_json(indent=2).encode()
        facts = {**dict(period), **counts, "sha256": hashlib.sha256(text).hexdigest(), "operator": operator}
        with store.db.write() as connection:
            append(store, connection, Entry(kind="evidence_pack", actor=taker.id, facts=facts))
        pack.writestr(MANIFEST, text)
        pack.writestr(SIGNATURE, signing_key(store.keys).sign(text))
    return manifest


def _write_entries(pack: ZipFile, entries: Iterator[tuple[VisibleEntry, str]]) -> Counter[str]:
    counts = Counter(entries=0, withheld=0, erased=0)
    with pack.open(ENTRIES, "w", force_zip64=True) as lines:
        for entry, chain_hash in entries:
            counts.update(entries=1, withheld=bool(entry.withheld), erased=bool(entry.erased))
            lines.write(to_json({**vars(entry), "hash": chain_hash}, exclude={"audience": True}) + b"\n")
    return counts


def _entries(reader: Reader, period: Period) -> Iterator[tuple[VisibleEntry, str]]:
    store, zone = reader.store, ZoneInfo(reader.principal.timezone)
    with store.db.read() as connection:
        start, end = (first_on(connection, day, zone) for day in (period.first, period.last + timedelta(1)))
        for first in range(start, end, BLOCK):
            last = min(first + BLOCK, end) - 1
            held: dict[int, dict[str, Part]] = defaultdict(dict)
            for part, _ in stored_parts(store, connection, first, last):
                audience = frozenset(json.loads(part["audience"]))
                held[part["seq"]][part["name"]] = Part(part["name"], audience, json.loads(part["content"]))
            page = select(chain).where(chain.c.seq.between(first, last)).order_by(chain.c.seq)
            for row in connection.execute(page).all():
                yield reader.seen(row, held[row.seq]), row.hash
