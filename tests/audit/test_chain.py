from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, text
from sqlalchemy.exc import DBAPIError

from audit.anchors import anchor_folder
from audit.log import Entry, Part, append, chain, read_parts
from audit.verify import Tampered, verify
from core.audience import only


def write(store, **fields):
    entry = {
        "kind": "turn",
        "actor": "E1",
        "parts": [Part("question", only("about", "E1"), "酒店 cap?")],
    } | fields
    with store.db.write() as connection:
        return append(store, connection, Entry(**entry))


def tamper(store, *statements):
    triggers = ["audit_chain_no_update", "audit_chain_no_delete"]
    if not store.db.is_sqlite:
        triggers = ["audit_chain_append_only ON audit_chain"]
    with store.db.write() as connection:
        for statement in [*(f"DROP TRIGGER {name}" for name in triggers), *statements]:
            connection.execute(text(statement))


CUT_BACK = (
    "DELETE FROM audit_chain WHERE seq = 3",
    "DELETE FROM audit_parts WHERE seq = 3",
    "UPDATE audit_head SET seq = 2, hash = (SELECT hash FROM audit_chain WHERE seq = 2)",
)


def test_entries_written_at_once_form_one_chain(store):
    with ThreadPoolExecutor(6) as pool:
        ids = list(pool.map(lambda _: write(store), range(30)))
    assert verify(store).entries == 30
    with store.db.read() as connection:
        assert read_parts(connection, ids[7]) == {
            "question": Part("question", only("about", "E1"), "酒店 cap?")
        }


@pytest.mark.parametrize(
    ("statements", "fault"),
    [
        (["UPDATE audit_chain SET actor = 'E2' WHERE seq = 2"], "audit.edited"),
        (["UPDATE audit_parts SET content = '\"other\"' WHERE seq = 2"], "audit.edited"),
        (["UPDATE audit_parts SET audience = '[]' WHERE seq = 2"], "audit.edited"),
        (["DELETE FROM audit_chain WHERE seq = 2"], "audit.missing"),
        (["DELETE FROM audit_parts WHERE seq = 2"], "audit.content_missing"),
        (CUT_BACK, "audit.truncated"),
        (["DELETE FROM audit_chain", "DELETE FROM audit_head"], "audit.truncated"),
    ],
)
def test_tampering_shows(store, statements, fault):
    for _ in range(3):
        write(store)
    tamper(store, *statements)
    with pytest.raises(Tampered) as raised:
        verify(store)
    assert raised.value.key == fault


def test_a_cut_still_shows_after_the_log_has_grown_past_it(store):
    for _ in range(3):
        write(store)
    tamper(store, *CUT_BACK)
    for _ in range(3):
        write(store)
    with pytest.raises(Tampered, match="entry 3"):
        verify(store)


def test_removing_the_anchor_does_not_hide_a_cut(store):
    write(store)
    for path in anchor_folder(store).iterdir():
        path.unlink()
    with pytest.raises(Tampered, match="no anchor"):
        verify(store)


def test_a_declared_erasure_leaves_the_chain_whole(store):
    write(store)
    tamper(store, "DELETE FROM audit_parts")
    write(store, kind="erased", facts={"removed": [[1, 1]]}, parts=[])
    assert verify(store).without_content == 1


@pytest.mark.parametrize("statement", ["UPDATE audit_chain SET actor = 'x'", "DELETE FROM audit_chain"])
def test_the_database_refuses_to_change_the_chain(store, statement):
    write(store)
    with pytest.raises(DBAPIError, match="append-only"), store.db.write() as connection:
        connection.execute(text(statement))


def test_an_entry_that_rolls_back_leaves_no_anchor_ahead_of_the_log(store):
    write(store)
    with pytest.raises(ZeroDivisionError), store.db.write() as connection:
        append(store, connection, Entry(kind="turn", actor="E1"))
        raise ZeroDivisionError
    with store.db.read() as connection:
        assert len(connection.execute(select(chain)).all()) == verify(store).entries == 1
