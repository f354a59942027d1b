"""`askfin audit pack`: writing an evidence pack to a file."""

import os
from pathlib import Path
from tempfile import NamedTemporaryFile

import click

from audit.evidence.pack import Period, write_pack
from audit.search.entries import Reader
from bot.cli.operator import system_user
from company.snapshot import Companies
from core.errors import UserError
from core.messages import say
from core.store import Store
from permissions.principal import find_principal


def save_pack(path: Path, taker: str, period: Period) -> None:
    """The file appears whole or not at all, for its owner alone, and replaces no other."""
    store = Store.open()
    company = Companies(store).live()
    with store.db.read() as connection:
        if not (principal := find_principal(connection, company, taker)):
            raise UserError("control.no_such_person", who=taker)
    if path.exists():
        raise UserError("records.file_exists", file=path)
    try:
        with NamedTemporaryFile(dir=path.parent) as draft:
            manifest = write_pack(Reader(store, company, principal), period, draft, system_user())
            draft.flush()
            os.link(draft.name, path)
    except OSError as error:
        raise UserError("records.cannot_write", file=path, why=error.strerror) from None
    click.echo(say("en", "records.pack_holds", **dict(manifest)))
