"""Storing a generation, making it the live one, and pruning those that no rollback can reach."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, func, select

from company.batches import as_staged, delete_batch, write_batch
from company.folder.draft import Draft
from company.folder.staging import Staged
from company.snapshot import Company, R, live_id, rows_adapter
from company.tables import batches, generations, live_generation
from core.db import upsert
from core.errors import UserError
from core.progress import Progress, no_progress
from core.store import Store

KEPT_LOADS = 5
GRACE = timedelta(hours=1)
"""How long data is kept that a running turn, preview or load may still be using."""
_LOAD = func.coalesce(generations.c.refresh_of, generations.c.id)


def store_generation(store: Store, draft: Draft, progress: Progress = no_progress) -> int:
    """Write whichever tables are new. The generation is not live yet."""
    values = {
        "batches": {name: write_batch(store, table, progress) for name, table in draft.tables.items()},
        "profile": draft.profile.model_dump(mode="json"),
        "access": draft.access,
        "sources": draft.sources,
        "as_of": {name: when.isoformat() for name, when in draft.fetched.items()},
        "refresh_of": draft.refresh_of,
        "loaded_at": store.clock(),
    }
    with store.db.write() as connection:
        return int(connection.execute(generations.insert().returning(generations.c.id), values).scalar_one())


def stored_tables(connection: Connection, company: Company) -> dict[str, Staged]:
    ids = [batch.id for batch in company.batches.values()]
    return {
        row.name: as_staged(row) for row in connection.execute(select(batches).where(batches.c.id.in_(ids)))
    }


def load_of(connection: Connection, generation: int | None) -> int | None:
    """The load that a generation is, or is a refresh of."""
    load: int | None = connection.scalar(select(_LOAD).where(generations.c.id == generation))
    return load


def lock_live(connection: Connection) -> int | None:
    """The live generation, which nobody else can switch or prune until the transaction ends."""
    generation: int | None = connection.scalar(select(live_generation.c.generation).with_for_update())
    return generation


def switch(connection: Connection, generation: int, now: datetime, *, back: bool = False) -> None:
    previous = lock_live(connection)
    load, previous_load = load_of(connection, generation), load_of(connection, previous)
    if load is None:
        raise UserError("company.no_generation", generation=generation)
    connection.execute(generations.update().where(generations.c.id == previous), {"retired_at": now})
    if not back and previous is not None:
        inherited = connection.scalar(select(generations.c.replaced).where(generations.c.id == previous))
        replaced = inherited if load == previous_load else previous
        connection.execute(generations.update().where(generations.c.id == generation), {"replaced": replaced})
    point = upsert(connection, live_generation).values(id=1, generation=generation)
    connection.execute(point.on_conflict_do_update(index_elements=["id"], set_={"generation": generation}))


def before_live(connection: Connection) -> int:
    """The generation that was live before the latest load."""
    kept = {row.id: row for row in connection.execute(select(*generations.c["id", "replaced"]))}
    history = _history(kept, live_id(connection))
    if len(history) < 2:
        raise UserError("company.no_rollback")
    return history[1]


def _history(kept: dict[int, Row[Any]], generation: int | None) -> list[int]:
    history: list[int] = []
    while generation is not None and generation in kept and len(history) < KEPT_LOADS:
        history.append(generation)
        generation = kept[generation].replaced
    return history


def prune(store: Store) -> None:
    long_ago = store.clock() - GRACE
    with store.db.write() as connection:
        live = lock_live(connection)
        columns = generations.c["id", "replaced", "batches", "loaded_at", "retired_at"]
        rows = {row.id: row for row in connection.execute(select(*columns))}
        recent = [row.id for row in rows.values() if (row.retired_at or row.loaded_at) > long_ago]
        kept = {*_history(rows, live), *recent}
        connection.execute(generations.delete().where(generations.c.id.in_(rows.keys() - kept)))
        unused = batches.c.id.not_in(_batches(rows[id] for id in kept)) & (batches.c.touched_at < long_ago)
        condemn = batches.update().where(unused).values(digest=None).returning(batches.c.id, batches.c.name)
        condemned = connection.execute(condemn).all()
    for batch, name in condemned:
        delete_batch(store, batch, name)


def _batches(kept: Iterable[Row[Any]]) -> set[int]:
    return {batch for generation in kept for batch in generation.batches.values()}


def kept_rows(store: Store, model: type[R]) -> list[R]:
    """A reference table's rows in every batch that is kept."""
    with store.db.read() as connection:
        contents = connection.scalars(select(batches.c.content).where(batches.c.name == model.table))
        return [row for content in contents for row in rows_adapter(model).validate_json(content)]
