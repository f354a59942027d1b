"""`askfin audit verify` on a log that grows tenfold: its time should too, and its memory should not.

python -m benchmarks.verify [ENTRIES]
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from audit.anchors import Anchor, write_anchor
from audit.log import chain, digest, head, link, new_id, parts
from core.settings import Settings
from core.store import Store

BATCH = 5000
CONTENT = {"question": '"' + "q" * 120 + '"', "answer": '"' + "a" * 900 + '"'}


def grow(store: Store, first: int, last: int, previous: str) -> str:
    """In bulk, with real digests and links: appending one by one would take most of the run."""
    stored = [
        {"name": name, "audience": "[]", "salt": new_id(), "content": text} for name, text in CONTENT.items()
    ]
    digests = "{" + ",".join(f'"{part["name"]}":"{digest(part)}"' for part in stored) + "}"
    same = {"kind": "turn", "actor": "E1", "intent": "policy", "outcome": "answered", "facts": "{}"}
    for start in range(first, last + 1, BATCH):
        seqs, rows = range(start, min(start + BATCH, last + 1)), []
        for seq in seqs:
            row = {**same, "seq": seq, "id": f"{seq:024}", "at": store.clock(), "digests": digests}
            previous = link(store.keys, previous, row)
            rows.append({**row, "hash": previous})
        with store.db.write() as connection:
            connection.execute(chain.insert(), rows)
            connection.execute(parts.insert(), [{**part, "seq": seq} for seq in seqs for part in stored])
    with store.db.write() as connection:
        connection.execute(head.delete())
        connection.execute(head.insert(), {"id": 1, "seq": last, "hash": previous})
    write_anchor(store, Anchor(last, previous))
    return previous


def measure(home: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes of the command."""
    command = [str(Path(sys.executable).with_name("askfin")), "audit", "verify"]
    child = subprocess.Popen(command, env={"ASKFIN_HOME": home}, stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(child.pid, 0)
    assert status == 0
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 1024


def main(entries: int) -> None:
    with tempfile.TemporaryDirectory() as home:
        store, done, previous = (
            Store.open(Settings(home=Path(home), database_url=None, audit_key=None, anchors=None)),
            0,
            "",
        )
        for size in (entries // 10, entries):
            done, previous = size, grow(store, done + 1, size, previous)
            seconds, megabytes = measure(home)
            print(f"{size:>9,} entries  {seconds:6.1f} s CPU  {megabytes:4.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
