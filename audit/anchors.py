"""Signed notes of how far the log has come, kept outside the database so that truncation shows."""

import hmac
import logging
import os
import socket
import threading
from pathlib import Path
from typing import NamedTuple

from core.keys import Keys
from core.store import Store

_writing = threading.Lock()


class Anchor(NamedTuple):
    seq: int
    hash: str


def anchor_folder(store: Store) -> Path:
    return store.settings.anchors or store.home / "anchors"


def read_anchor(keys: Keys, path: Path) -> Anchor | None:
    """None where the signature does not hold."""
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
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    elif (old := read_anchor(keys, path)) is None or (old.seq == anchor.seq and old != anchor):
        # A forged anchor, or a log that was cut back and has grown again: keep the proof.
        path.replace(path.with_stem(f"{path.stem}-{anchor.seq}"))
    elif old.seq > anchor.seq:
        return
    note = f"{anchor.seq:020} {anchor.hash}"
    # Overwritten in place at a fixed length: renaming over a file makes ext4 flush it, which costs a turn.
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
        file.write(f"{note} {keys.sign('audit anchor', note)}\n")
