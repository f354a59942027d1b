"""Signed records of the log's latest entry, kept outside the database so that truncation shows."""

import hmac
import logging
import socket
import threading
from pathlib import Path
from typing import NamedTuple

from core.keys import Keys, create_once
from core.store import Store

_writing = threading.Lock()


class Anchor(NamedTuple):
    seq: int
    hash: str


def anchor_folder(store: Store) -> Path:
    return store.settings.anchors or store.home / "anchors"


def read_anchor(keys: Keys, path: Path) -> Anchor | None:
    """None where the signature does not hold. A first look may catch another process halfway through."""
    return _read(keys, path) or _read(keys, path)


def _read(keys: Keys, path: Path) -> Anchor | None:
    note, _, signature = path.read_text("ascii", "replace").strip().rpartition(" ")
    if not hmac.compare_digest(signature.encode(), keys.sign("audit anchor", note).encode()):
        return None
    seq, chain_hash = note.split()
    return Anchor(int(seq), chain_hash)


def write_anchor(store: Store, anchor: Anchor) -> None:
    """The entry is committed by now, so a failure here is reported and does not undo the turn."""
    try:
        with _writing:
            _advance(store.keys, anchor_folder(store) / f"{socket.gethostname()}.anchor", anchor)
    except OSError:
        logging.getLogger(__name__).exception("the audit anchor could not be written")


def _advance(keys: Keys, path: Path, anchor: Anchor) -> None:
    note = f"{anchor.seq:020} {anchor.hash}"
    signed = f"{note} {keys.sign('audit anchor', note)}\n"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        create_once(path, signed)  # whole or not at all: an empty file would read as forged
    elif (old := read_anchor(keys, path)) is None or (old.seq == anchor.seq and old != anchor):
        # A forged anchor, or a log that was cut back and has grown again: keep the proof.
        path.replace(path.with_stem(f"{path.stem}-{anchor.seq}"))
        create_once(path, signed)
    elif old.seq < anchor.seq:
        # In place, at a fixed length: renaming over a file makes ext4 flush it, which costs a turn.
        with path.open("r+") as file:
            file.write(signed)
